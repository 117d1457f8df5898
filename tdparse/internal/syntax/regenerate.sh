#!/usr/bin/env bash
# Rewrites parser_gen.go from TableGen.g4. Needs ANTLR 4.13.2 as `antlr4` (conda-forge: antlr).
set -euo pipefail
cd "$(dirname "$0")"
out=$(mktemp -d)
trap 'rm -rf "$out"' EXIT
antlr4 -Dlanguage=Go -no-listener -no-visitor -Werror -package syntax -o "$out" TableGen.g4
# ANTLR ends each rule with an unreachable goto, which `go vet` rejects, to keep its label in use.
# The commonest contexts come from the arenas of arena.go.
sed -E -e '/goto errorExit \/\/ Trick/d' -e 's/^errorExit:$/\tif false {\n\t\tgoto errorExit\n\t}\nerrorExit:/' \
  -e '/^func New(Argument|Atom|Operand|Piece|Reference|Value)Context/,/^}/s/new\((\w+)Context\)/parser.(*TableGen).arenas.\l\1.next()/' \
  "$out"/tablegen*.go | gofmt >parser_gen.go
