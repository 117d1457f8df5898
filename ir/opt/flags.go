package opt

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/cli"
	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/ir/pass"
)

// options holds the flags that an opt tool adds to those of cli.Command.
type options struct {
	// splitMarker is "" unless the input is split.
	splitMarker, outputMarker                string
	expect                                   expectMode
	noModule, verifyEach, roundTrip          bool
	oneThread, explain, timing, dumpPipeline bool
	showDialects, listPasses                 bool
	dumps                                    dumpOptions
	trace, statistics, totals, runReproducer bool
	// reproducer is the file to write if the pipeline fails.
	reproducer string
	check      checkOptions

	// The texts of --pass-pipeline, and the passes that were given as flags.
	pipelines []string
	single    []passFlag
}

type passFlag struct {
	pass    pass.Pass
	options string
}

const defaultMarker = "// -----"

func (o *options) addFlags(c *cli.Command) {
	c.Switch(&o.showDialects, "show-dialects", "list the dialects")
	c.Switch(&o.listPasses, "list-passes", "list the passes and their options")
	c.Switch(&o.noModule, "no-implicit-module", "read exactly one op, and put no module around it")
	c.Switch(&o.roundTrip, "verify-roundtrip", "check that the input, printed in either form, reads back the same")
	c.BoolVar(&o.verifyEach, "verify-each", true, "verify after each pass; with =false, only after the last")
	c.Switch(&o.explain, "explain-patterns", "say why each rewrite that declined did so")
	c.Switch(&o.trace, "trace-patterns", "name each rewrite that applied, with its op")
	c.Switch(&o.statistics, "mlir-pass-statistics", "write what the passes counted to standard error")
	c.Func("mlir-pass-statistics-display", "show the counts in this `FORM`: pipeline, or list for each pass's totals",
		o.setDisplay)
	c.StringVar(&o.reproducer, "mlir-pass-pipeline-crash-reproducer", "",
		"if a pass fails or panics, write the input and the pipeline to this `FILE`")
	c.Switch(&o.runReproducer, "run-reproducer", "run the pipeline that such a file holds")
	c.Switch(&o.timing, "mlir-timing", "write the time of each pass to standard error")
	c.Switch(&o.oneThread, "mlir-disable-threading", "use one core; the output is the same")
	c.Switch(&o.dumpPipeline, "dump-pass-pipeline", "write the pipeline to standard error")
	c.Optional("split-input-file", "treat each part between lines of '"+defaultMarker+"', or of =MARKER, on its own",
		func(marker string) { o.splitMarker = cmp.Or(marker, defaultMarker) })
	c.StringVar(&o.outputMarker, "output-split-marker", defaultMarker, "put this `LINE` between the parts of the output")
	c.Var(&o.expect, "verify-diagnostics",
		"compare the errors with the input's expected-error comments; =only-expected allows others")

	c.Switch(&o.dumps.beforeAll, "mlir-print-ir-before-all", "write the IR to standard error before each pass")
	c.Switch(&o.dumps.afterAll, "mlir-print-ir-after-all", "write the IR to standard error after each pass")
	c.Func("mlir-print-ir-before", "write the IR before these `PASSES`, listed with commas", appendList(&o.dumps.before))
	c.Func("mlir-print-ir-after", "write the IR after these `PASSES`, listed with commas", appendList(&o.dumps.after))
	c.Switch(&o.dumps.onlyChanged, "mlir-print-ir-after-change", "write the IR after a pass only if the pass changed it")
	c.Switch(&o.dumps.onlyFailed, "mlir-print-ir-after-failure", "write the IR after a pass only if the pass failed")

	addPipeline := func(text string) error {
		o.pipelines = append(o.pipelines, text)
		return nil
	}
	c.Func("pass-pipeline", "run this `PIPELINE`; -p for short", addPipeline)
	c.Func("p", "", addPipeline)
}

func (o *options) setDisplay(form string) error {
	if form != "list" && form != "pipeline" {
		return errors.New("it must be 'pipeline' or 'list'")
	}
	o.totals = form == "list"
	return nil
}

func appendList(list *[]string) func(string) error {
	return func(text string) error {
		*list = append(*list, strings.Split(text, ",")...)
		return nil
	}
}

func (o *options) addPassFlags(c *cli.Command, passes []pass.Pass) error {
	for _, p := range passes {
		if p.Name == "" || p.Name[0] == '-' || strings.ContainsAny(p.Name, "=(){}, ") {
			return fmt.Errorf("'%s' cannot name a pass, because it cannot be written as a flag", p.Name)
		}
		if c.Lookup(p.Name) != nil {
			return fmt.Errorf("the pass '%s' has the name of a flag", p.Name)
		}
		c.Optional(p.Name, "", func(options string) { o.single = append(o.single, passFlag{p, options}) })
	}
	return nil
}

// sortedPasses returns the tool's passes in order of name. Of two with the same name, it keeps the one that wins.
func (t Tool) sortedPasses() []pass.Pass {
	byName := map[string]pass.Pass{}
	for _, p := range t.Passes {
		if earlier, isTaken := byName[p.Name]; !isTaken || earlier.GivesWay || !p.GivesWay {
			byName[p.Name] = p
		}
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b pass.Pass) int { return cmp.Compare(a.Name, b.Name) })
}

// buildPipeline returns the pipeline that the flags ask for.
func (o *options) buildPipeline(passes []pass.Pass) (*pass.Pipeline, error) {
	var names []string
	for _, p := range passes {
		names = append(names, p.Name)
	}
	for _, name := range slices.Concat(o.dumps.before, o.dumps.after) {
		if !slices.Contains(names, name) {
			hint := source.Suggest(name, slices.Values(names))
			return nil, fmt.Errorf("cannot print the IR around an unknown pass '%s'%s", name, hint)
		}
	}
	if len(o.pipelines) > 0 {
		if len(o.pipelines)+len(o.single) > 1 || o.runReproducer {
			return nil, errors.New("--pass-pipeline must be the only flag that adds passes")
		}
		return pass.Parse(o.pipelines[0], passes)
	}
	pipeline := pass.Of()
	return pipeline, o.addSinglePasses(pipeline)
}

func (o *options) addSinglePasses(pipeline *pass.Pipeline) error {
	for _, f := range o.single {
		if err := pipeline.Add(f.pass, f.options); err != nil {
			return err
		}
	}
	return nil
}
