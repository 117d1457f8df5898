package opt

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"runtime/debug"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
)

type options struct {
	input, output                            string
	split, verifyDiagnostics, noModule       bool
	verifyEach, oneThread                    bool
	explain, timing, printBefore, printAfter bool
	help, version, showDialects, listPasses  bool
	print                                    ir.PrintOptions
	pipeline                                 *pass.Pipeline
}

// ownFlags returns the flags that name no pass, and sets the options to their defaults.
func (s *session) ownFlags() *flag.FlagSet {
	flags := flag.NewFlagSet(s.tool.Name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&s.output, "o", "-", "write to this `FILE`, which a failure leaves as it was")
	flags.BoolVar(&s.verifyEach, "verify-each", true, "verify after each pass; with =false, only after the last")
	for _, f := range []struct {
		name   string
		target *bool
		usage  string
	}{
		{"help", &s.help, "show this text"},
		{"version", &s.version, "show the version"},
		{"show-dialects", &s.showDialects, "list the dialects"},
		{"list-passes", &s.listPasses, "list the passes and their options"},
		{"split-input-file", &s.split, "treat each part between lines of '" + splitMarker + "' on its own"},
		{"verify-diagnostics", &s.verifyDiagnostics, "compare the errors with the input's expected-error comments"},
		{"no-implicit-module", &s.noModule, "read exactly one op, and put no module around it"},
		{"allow-unregistered-dialect", &s.context.AllowUnregistered, "accept ops, types and attributes of unknown dialects"},
		{"allow-stubs", &s.context.AllowStubs, "accept ops whose verifiers are not written yet"},
		{"strict-mlir", &s.context.Strict, "refuse what MLIR would refuse"},
		{"explain-patterns", &s.explain, "say why each rewrite that declined did so"},
		{"mlir-print-op-generic", &s.print.Generic, "print every op in the generic form"},
		{"mlir-print-debuginfo", &s.print.DebugInfo, "print locations"},
		{"mlir-print-local-scope", &s.print.LocalScope, "print attributes and types in place, with no aliases"},
		{"mlir-print-ir-before-all", &s.printBefore, "write the IR to standard error before each pass"},
		{"mlir-print-ir-after-all", &s.printAfter, "write the IR to standard error after each pass"},
		{"mlir-timing", &s.timing, "write the time of each pass to standard error"},
		{"mlir-disable-threading", &s.oneThread, "use one core; the output is the same"},
	} {
		flags.BoolVar(f.target, f.name, false, f.usage)
	}
	return flags
}

// passes returns the tool's passes in order of name.
func (t Tool) passes() []pass.Pass {
	byName := map[string]pass.Pass{}
	for _, p := range t.Passes {
		byName[p.Name] = p
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b pass.Pass) int { return cmp.Compare(a.Name, b.Name) })
}

func (s *session) parseFlags(args []string) error {
	flags, passes := s.ownFlags(), s.tool.passes()
	// The flag package would bury these errors in words of its own, so they are raised after it has run.
	var single []func() error
	var whole []string
	flags.Func("pass-pipeline", "", func(text string) error { whole = append(whole, text); return nil })
	for _, p := range passes {
		if flags.Lookup(p.Name) != nil {
			return fmt.Errorf("the pass '%s' has the name of a flag", p.Name)
		}
		flags.BoolFunc(p.Name, "", func(options string) error {
			if options == "true" { // What package flag passes when there is no '='.
				options = ""
			}
			single = append(single, func() error { return s.pipeline.Add(p, options) })
			return nil
		})
	}
	err := s.parseArgs(flags, args)
	switch s.pipeline = new(pass.Pipeline); {
	case err != nil:
	case len(whole) > 0 && len(whole)+len(single) > 1:
		err = errors.New("--pass-pipeline must be the only flag that names passes")
	case len(whole) > 0:
		s.pipeline, err = pass.Parse(whole[0], passes)
	}
	for _, add := range single {
		err = cmp.Or(err, add())
	}
	return err
}

// parseArgs lets flags come before and after the file.
func (s *session) parseArgs(flags *flag.FlagSet, args []string) error {
	s.input = "-"
	for files := 0; ; files++ {
		if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
			s.help = true
			return nil
		} else if err != nil {
			return withSuggestion(flags, err)
		} else if flags.NArg() == 0 {
			return nil
		} else if files > 0 {
			return fmt.Errorf("%s reads one file, but '%s' is a second", s.tool.Name, flags.Arg(0))
		}
		s.input, args = flags.Arg(0), flags.Args()[1:]
	}
}

func withSuggestion(flags *flag.FlagSet, err error) error {
	name, unknown := strings.CutPrefix(err.Error(), "flag provided but not defined: -")
	if !unknown {
		return err
	}
	var known []string
	flags.VisitAll(func(f *flag.Flag) { known = append(known, "--"+f.Name) })
	return fmt.Errorf("unknown flag or pass '--%s'%s", name, cmp.Or(source.Suggest("--"+name, slices.Values(known)), "; see --help"))
}

const usage = `%[1]s reads IR text, verifies it, runs passes on it and prints it.

Usage:
  %[1]s [FILE] [-o FILE] [--PASS[=OPTIONS]]... [--pass-pipeline=PIPELINE]

Examples:
  %[1]s in.mlir --canonicalize --cse -o out.mlir
  %[1]s --canonicalize='top-down=false max-iterations=2' < in.mlir
  %[1]s in.mlir --pass-pipeline='builtin.module(func.func(canonicalize{top-down=false},cse))'

Flags:
`

// information returns what the flags ask to be told, or "".
func (s *session) information() string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	// Writes to a strings.Builder do not fail.
	printf := func(format string, args ...any) { _, _ = fmt.Fprintf(table, format, args...) }
	if s.help {
		printf(usage, s.tool.Name)
		(&session{context: ir.NewContext()}).ownFlags().VisitAll(func(f *flag.Flag) {
			value, usage := flag.UnquoteUsage(f)
			printf("  %s%s %s\t%s\n", "--"[:min(len(f.Name), 2)], f.Name, value, usage)
		})
		printf("\nPasses:\n")
	}
	switch {
	case s.help || s.listPasses:
		for _, p := range s.tool.passes() {
			printf("  --%s\t%s\n", p.Name, p.Summary)
			for _, option := range p.Options {
				name, help := option.Describe()
				printf("      %s\t%s\n", name, help)
			}
		}
	case s.version:
		printf("%s version %s\n", s.tool.Name, version())
	case s.showDialects:
		var names []string
		for d := range s.context.Dialects() {
			names = append(names, d.Name)
		}
		printf("Available Dialects: %s\n", strings.Join(names, ","))
	}
	_ = table.Flush()
	return text.String()
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Sum != "" {
		return info.Main.Version
	}
	return "(development)"
}
