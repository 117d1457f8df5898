// Package version says which odsgen the running program was built from.
package version

import (
	"runtime/debug"
	"slices"
)

// Module is odsgen's module path.
const Module = "github.com/odsgen/odsgen"

// Published returns the version by which the go command fetched odsgen, and so can fetch it again.
// It is "" for a build from a folder, whose pseudo-version may name a commit that exists nowhere else.
func Published() string {
	if m := module(); m.Sum != "" && m.Replace == nil {
		return m.Version
	}
	return ""
}

// Text describes the build, for --version.
func Text() string {
	switch m := module(); {
	case Published() != "":
		return m.Version
	case m.Replace != nil:
		return "(built from " + m.Replace.Path + ")"
	case m.Version == "" || m.Version == "(devel)":
		return "(built from a checkout)"
	default:
		return m.Version + " (built from a checkout)"
	}
}

// module finds odsgen in the build: as the main module, or as what a downstream tool depends on.
func module() *debug.Module {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, m := range slices.Concat(info.Deps, []*debug.Module{&info.Main}) {
			if m.Path == Module {
				return m
			}
		}
	}
	return &debug.Module{}
}
