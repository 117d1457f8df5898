#!/usr/bin/env bash
# Rewrites parser_gen.go from TableGen.g4. Needs ANTLR 4.13.2 as `antlr4` (conda-forge: antlr).
set -euo pipefail
cd "$(dirname "$0")"
out=$(mktemp -d)
trap 'rm -rf "$out"' EXIT
antlr4 -Dlanguage=Go -no-listener -no-visitor -Werror -package syntax -o "$out" TableGen.g4
# ANTLR ends each rule with an unreachable goto, which `go vet` rejects, to keep its label in use.
sed -e '/goto errorExit \/\/ Trick/d' -e 's/^errorExit:$/\tif false {\n\t\tgoto errorExit\n\t}\nerrorExit:/' \
  "$out"/tablegen*.go | gofmt >parser_gen.go
