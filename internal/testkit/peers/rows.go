//go:build linux

package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/odsgen/odsgen/internal/testkit/workload"
	"github.com/odsgen/odsgen/internal/version"
)

// row is one job, done by each side. prepare, if set, runs before each turn and is not timed.
type row struct {
	name         string
	figures      []figure
	ours, theirs []command
	prepare      func() error
}

// setUp builds our commands into scratch, writes the inputs there, and makes it the current folder.
func setUp(scratch string) error {
	project, err := os.Getwd()
	if err != nil {
		return err
	}
	if _, err := measure(command{"go", "build", "-o", scratch + "/", "./cmd/..."}); err != nil {
		return err
	}
	if err := os.Chdir(scratch); err != nil {
		return err
	}
	goMod := fmt.Sprintf("module example.test/peers\nrequire %s v0.0.0\nreplace %[1]s => %q\n", version.Module, project)
	for name, text := range map[string]string{
		"go.mod":         goMod,
		"empty.mlir":     "",
		"functions.mlir": workload.Functions(*functions, nil),
		"shader.mlir":    workload.Shader(*functions),
	} {
		if err := os.WriteFile(filepath.Join(scratch, name), []byte(text), 0o666); err != nil {
			return err
		}
	}
	return nil
}

// rowsFor takes LLVM's folders of programs and of headers.
func rowsFor(llvm, include string) []row {
	// alike is a row in which our tool and MLIR's get the same arguments.
	alike := func(name, tool string, args ...string) row {
		return row{
			name:    name,
			figures: []figure{wall, memory},
			ours:    []command{slices.Concat(command{"./ods" + tool, "-o", "ours.out"}, args)},
			theirs:  []command{slices.Concat(command{llvm + "/mlir-" + tool, "-o", "theirs.out"}, args)},
		}
	}
	read := alike("spirv-read", "translate", "--deserialize-spirv", "--no-implicit-module", "shader.spv")
	read.prepare = func() error {
		_, err := measure(command{"./odstranslate", "--serialize-spirv", "shader.mlir", "-o", "shader.spv"})
		return err
	}
	return []row{
		generateRow(llvm, include),
		compileRow(include),
		alike("start-up", "opt", "empty.mlir"),
		alike("round-trip", "opt", "functions.mlir"),
		alike("canonicalize", "opt", "--canonicalize", "--cse", "functions.mlir"),
		alike("optimize", "opt", "--inline", "--sccp", "--loop-invariant-code-motion", "--mem2reg", "functions.mlir"),
		alike("lower", "opt", "--convert-memref-to-spirv", "--convert-arith-to-spirv", "functions.mlir"),
		alike("spirv-write", "translate", "--serialize-spirv", "--no-implicit-module", "shader.mlir"),
		read,
	}
}

// spirvFile returns the path of a file of MLIR's spirv dialect, such as "Ops.td".
func spirvFile(include, name string) string { return include + "/mlir/Dialect/SPIRV/IR/SPIRV" + name }

func generateSPIRV(include string) command {
	return command{"./odsgen", "--dialect", "spirv", "-I", include, spirvFile(include, "Ops.td")}
}

// generateRow compares one run of odsgen with all the runs of mlir-tblgen that MLIR's spirv dialect needs.
func generateRow(llvm, include string) row {
	var tblgen []command
	for file, backends := range map[string][]string{
		"Ops.td": {"op-decls", "op-defs", "dialect-decls", "dialect-defs", "spirv-serialization", "spirv-avail-impls"},
		"Base.td": {
			"enum-decls", "enum-defs", "spirv-enum-avail-decls", "spirv-enum-avail-defs",
			"spirv-capability-implication", "spirv-attr-utils",
		},
		"Attributes.td": {"attrdef-decls", "attrdef-defs"},
	} {
		for _, backend := range backends {
			tblgen = append(tblgen, command{
				llvm + "/mlir-tblgen", "--gen-" + backend, "-dialect=spirv", "-I", include, spirvFile(include, file),
			})
		}
	}
	return row{
		name:    "generate",
		figures: []figure{cpu},
		ours:    []command{generateSPIRV(include)},
		theirs:  tblgen,
		prepare: func() error { return errors.Join(os.RemoveAll("generated"), os.RemoveAll("dialects")) },
	}
}

// compileRow compares building the generated Go with merely checking MLIR's header for the same ops.
func compileRow(include string) row {
	build := command{"go", "build", "./..."}
	check := command{"g++", "-std=c++17", "-fsyntax-only", "-I", include, "-x", "c++", spirvFile(include, "Ops.h")}
	return row{
		name:    "compile",
		figures: []figure{cpu},
		ours:    []command{build},
		theirs:  []command{check},
		prepare: func() error {
			if _, err := measure(generateSPIRV(include), command{"go", "mod", "tidy"}, build); err != nil {
				return err
			}
			return defeatBuildCache()
		},
	}
}

// defeatBuildCache gives each generated package a file that no build has seen. The runtime stays cached.
func defeatBuildCache() error {
	stamp := fmt.Appendf(nil, "package spirv\n\nconst Stamp = %d\n", time.Now().UnixNano())
	for _, folder := range []string{"generated/spirv", "dialects/spirv"} {
		if err := os.WriteFile(folder+"/stamp.go", stamp, 0o666); err != nil {
			return err
		}
	}
	return nil
}
