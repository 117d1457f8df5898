//go:build linux

package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var programs = flag.String("programs", "", "a `folder` of programs for mlir-runner, which adds the row \"run\"")

// toLLVM takes a program in any of the library's dialects to what mlir-runner reads.
var toLLVM = strings.Fields(`--convert-elementwise-to-linalg --one-shot-bufferize=bufferize-function-boundaries
	--convert-bufferization-to-memref --convert-linalg-to-loops --convert-vector-to-scf --expand-realloc
	--expand-strided-metadata --lower-affine --convert-scf-to-cf --convert-complex-to-standard --convert-math-to-libm
	--arith-expand --convert-vector-to-llvm --convert-to-llvm --reconcile-unrealized-casts`)

// entryFlag finds the function that a test's RUN lines start at.
var entryFlag = regexp.MustCompile(`RUN:.* --?e[ =](\w+)`)

// runRow compares interpreting each program in a folder with compiling it and running that.
func runRow(llvm, folder string) (row, error) {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return row{}, err
	}
	paths, err := filepath.Glob(filepath.Join(folder, "*.mlir"))
	if err != nil || len(paths) == 0 {
		return row{}, fmt.Errorf("%s has no .mlir files", folder)
	}
	libraries := fmt.Sprintf("--shared-libs=%s/libmlir_runner_utils.so,%[1]s/libmlir_c_runner_utils.so", llvm+"/../lib")
	r := row{name: "run", figures: []figure{wall, cpu}}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			return row{}, err
		}
		flags := command{"-e", "main", "--entry-point-result=void", libraries}
		if match := entryFlag.FindSubmatch(text); match != nil {
			flags[1] = string(match[1])
		}
		r.ours = append(r.ours, slices.Concat(command{"./odsrun", path}, flags))
		r.theirs = append(r.theirs,
			slices.Concat(command{llvm + "/mlir-opt", path, "-o", "lowered.mlir"}, toLLVM),
			slices.Concat(command{llvm + "/mlir-runner", "lowered.mlir"}, flags))
	}
	return r, nil
}
