// Package cli is what the opt, translate and run drivers share: flags spelt as MLIR's, one input and one output.
package cli

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"text/tabwriter"

	"golang.org/x/term"

	"github.com/odsgen/odsgen/internal/outfile"
	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/internal/version"
	"github.com/odsgen/odsgen/ir"
)

// standard is the file name that means standard input or output.
const standard = "-"

// Command is one run of a tool. A flag with no usage text is left out of the help.
type Command struct {
	*flag.FlagSet
	Context *ir.Context
	Print   ir.PrintOptions
	// Help and Version are the flags of those names.
	Help, Version bool

	input, output string
}

// New returns a command with the flags of a tool that reads IR and writes it.
func New(name string, dialects []*ir.Dialect) *Command {
	c := NewReader(name, dialects)
	c.StringVar(&c.output, "o", standard, "write to this `FILE`, which a failure leaves as it was")
	c.Switch(&c.Print.Generic, "mlir-print-op-generic", "print every op in the generic form")
	c.Switch(&c.Print.DebugInfo, "mlir-print-debuginfo", "print locations")
	c.Switch(&c.Print.LocalScope, "mlir-print-local-scope", "print attributes and types in place, with no aliases")
	return c
}

// NewReader returns a command with the flags that every tool has.
func NewReader(name string, dialects []*ir.Dialect) *Command {
	c := &Command{
		FlagSet: flag.NewFlagSet(name, flag.ContinueOnError),
		Context: ir.NewContext(dialects...),
		input:   standard,
		output:  standard,
	}
	c.SetOutput(io.Discard)
	c.Switch(&c.Help, "help", "show this text")
	c.Switch(&c.Help, "h", "")
	c.Switch(&c.Version, "version", "show the version")
	c.Switch(&c.Context.AllowUnregistered, "allow-unregistered-dialect",
		"accept ops, types and attributes of unknown dialects")
	c.Switch(&c.Context.AllowStubs, "allow-stubs", "skip unwritten verifiers, and keep unreadable types as text")
	c.Switch(&c.Context.Strict, "strict-mlir", "refuse what MLIR would refuse")
	return c
}

// Switch adds a flag that is off unless it is given.
func (c *Command) Switch(target *bool, name, usage string) { c.BoolVar(target, name, false, usage) }

// Optional adds a flag that may have a value after '='. With none, set gets "".
func (c *Command) Optional(name, usage string, set func(value string)) {
	c.BoolFunc(name, usage, func(value string) error {
		if value == "true" { // What package flag passes when there is no '='.
			value = ""
		}
		set(value)
		return nil
	})
}

// ParseArgs reads flags, which may come before and after the one input file. Package flag stops at the first argument
// that is not a flag, so it is started again after the file.
func (c *Command) ParseArgs(args []string) error {
	for files := 0; ; files++ {
		if err := c.Parse(args); err != nil {
			return c.explain(err)
		}
		if c.output == "" {
			return errors.New("-o needs a file's name, or '-' for standard output")
		}
		if c.NArg() == 0 {
			return nil
		}
		if files > 0 && c.Lookup("o") == nil {
			return fmt.Errorf("%s reads one file, but '%s' is a second", c.Name(), c.Arg(0))
		}
		if files > 0 {
			return fmt.Errorf("%s reads one file, but '%s' is a second; the output is named with -o", c.Name(), c.Arg(0))
		}
		c.input = c.Arg(0)
		args = c.Args()[1:]
	}
}

// explain adds a suggestion to the error for an unknown flag, which package flag gives only as text.
func (c *Command) explain(err error) error {
	name, unknown := strings.CutPrefix(err.Error(), "flag provided but not defined: -")
	if !unknown {
		return err
	}
	var known []string
	c.VisitAll(func(f *flag.Flag) { known = append(known, dashed(f.Name)) })
	// MLIR's prefix is easy to forget, and leaving it out is too big a difference for Suggest to notice.
	if c.Lookup("mlir-"+name) != nil {
		return fmt.Errorf("unknown flag '--%s'; did you mean '--mlir-%[1]s'?", name)
	}
	hint := cmp.Or(source.Suggest(dashed(name), slices.Values(known)), "; see --help")
	return fmt.Errorf("unknown flag '%s'%s", dashed(name), hint)
}

func dashed(name string) string {
	if len(name) == 1 {
		return "-" + name
	}
	return "--" + name
}

// HelpText returns the introduction, in which NAME stands for the tool, and a table of the flags.
func (c *Command) HelpText(introduction string) string {
	var rows [][2]string
	c.VisitAll(func(f *flag.Flag) {
		if value, usage := flag.UnquoteUsage(f); usage != "" {
			rows = append(rows, [2]string{strings.TrimSpace(dashed(f.Name) + " " + value), usage})
		}
	})
	return strings.ReplaceAll(introduction, "NAME", c.Name()) + "\nFlags:\n" + Table(rows)
}

// VersionText returns the line that --version prints.
func (c *Command) VersionText() string {
	return fmt.Sprintf("%s, from odsgen version %s\n", c.Name(), version.Text())
}

// Table returns the rows, indented and in two columns.
func Table(rows [][2]string) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		_, _ = fmt.Fprintf(table, "  %s\t%s\n", row[0], row[1]) // Writes to a strings.Builder do not fail.
	}
	_ = table.Flush()
	return text.String()
}

// Read returns the input, and its name for diagnostics.
func (c *Command) Read(stdin io.Reader, stderr io.Writer) (name string, data []byte, err error) {
	if c.input != standard {
		data, err = os.ReadFile(c.input)
		return c.input, data, err
	}
	if stdin == nil {
		return "", nil, errors.New("no input file is named, and there is no standard input")
	}
	if file, ok := stdin.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		_, _ = fmt.Fprintf(stderr, "%s: reading from the terminal; see --help\n", c.Name()) // Only a courtesy.
	}
	data, err = io.ReadAll(stdin)
	return "<stdin>", data, err
}

// WritesFile reports whether -o names a file.
func (c *Command) WritesFile() bool { return c.output != standard }

// Write gives the output what write produces. A file keeps its old contents unless all of it succeeds.
func (c *Command) Write(stdout io.Writer, write func(io.Writer) error) error {
	if c.WritesFile() {
		return outfile.Write(c.output, write)
	}
	return write(stdout)
}
