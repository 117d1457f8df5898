package endtoend

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/internal/testkit/testtool"
)

// rulesModule returns the module in testdata/rules, once it is generated.
func rulesModule(t testing.TB) string {
	t.Helper()
	dir := newModule(t, filesUnder(t, "endtoend/testdata/rules", everything, "."))
	run(t, dir, "", command(t, "odsgen"), "defs")
	return dir
}

// The results of "shared" and "locations" are also what mlir-tblgen 22 gives for the same rules, except for t.maybe:
// there its code crashes, or leaves the segment sizes unset.
func TestGeneratedRulesRewrite(t *testing.T) {
	dir, tool := rulesModule(t), filepath.Join(t.TempDir(), "rules-opt")
	run(t, dir, "", "go", "vet", "./...")
	run(t, dir, "", "go", "build", "-o", tool, "./cmd/rules-opt")
	run(t, dir, "", "go", "test", ".")
	apply := func(name string, flags ...string) string {
		argv := []string{tool, "--allow-unregistered-dialect", "cases/" + name + ".mlir"}
		return run(t, dir, "", append(argv, flags...)...)
	}
	for name, flags := range map[string]string{
		"shared":    "--shared",
		"locations": "--shared --mlir-print-debuginfo --mlir-print-local-scope",
		"own":       "--own",
		"across":    "--across",
		"canonical": "--canonicalize",
	} {
		t.Run(name, func(t *testing.T) {
			got, golden := apply(name, strings.Fields(flags)...), "endtoend/testdata/rules/cases/"+name+".golden"
			if *update {
				require.NoError(t, os.WriteFile(golden, []byte(got), 0o666))
			}
			assert.Equal(t, read(t, golden), got)
		})
	}
	t.Run("a rule that gives up leaves nothing behind, and says why", func(t *testing.T) {
		assert.Equal(t, apply("declined"), apply("declined", "--own"))
		remarks := combined(t, dir, tool, "--own", "--explain-patterns", "cases/declined.mlir")
		for _, want := range []string{
			":2:8: remark: GivesNothing declines 't.case': nothing($0) gave nothing",
			":2:8: remark: OtherType declines 't.case': attribute 'n' of t.case is not 205",
			":3:8: remark: CannotInfer declines 't.case': 't.widen' op the operand is as wide as can be",
			":4:8: remark: UnwrittenCall declines 't.case': the hook unwrittenValue is not implemented",
			":5:8: remark: UnwrittenSupplement declines 't.case': the hook unwrittenEffect is not implemented",
			":6:8: remark: OtherType declines 't.case': the replacement has another type, which a user does not accept",
			":8:8: remark: UnwrittenTest declines 't.case': the hook unwrittenTest is not implemented",
			":9:8: remark: InGo declines 't.case': operand 'a' of t.case is not a constant",
			":10:8: remark: Retried declines 't.case': the type of $x fails the constraint F32",
		} {
			assert.Contains(t, remarks, want)
		}
	})
	t.Run("a PatternName turns a rule off", func(t *testing.T) {
		assert.Contains(t, apply("canonical", "--canonicalize=disable-patterns=drop-sign"), `"t.abs"(%0)`)
	})
	t.Run("check lists the rules that wait for a hook", func(t *testing.T) {
		listed := run(t, dir, "", command(t, "odsgen"), "check", "defs")
		assert.Contains(t, listed, "the rule UnwrittenCall does not fire until you write unwrittenValue")
		assert.NotContains(t, listed, "the rule Chosen")
	})
	t.Run("a second run changes nothing", func(t *testing.T) {
		before := filesUnder(t, dir, everything, ".")
		run(t, dir, "", command(t, "odsgen"), "defs")
		assert.Equal(t, before, filesUnder(t, dir, everything, "."))
	})
}

func TestRulesOverLLVMsDialectsPassVet(t *testing.T) {
	includes := testtool.Includes(t)
	dir := newModule(t, filesUnder(t, "endtoend/testdata", everything, "rules-llvm"))
	run(t, dir, "", command(t, "odsgen"), "check", "-I", includes, "rules-llvm")
	printed := combined(t, dir, command(t, "odsgen"), "-I", includes, "rules-llvm")
	assert.Contains(t, printed, "in 1 dialect(s), and 19 rule(s)")
	assert.NotContains(t, printed, "left out")
	run(t, dir, "", "go", "vet", "./...")
}

// BenchmarkRules reports the time of a rewrite by a generated rule over that by the same pattern written by hand.
func BenchmarkRules(b *testing.B) {
	dir, result := rulesModule(b), regexp.MustCompile(`BenchmarkCost/([a-z]+).* ([\d.]+) rule/hand`)
	for b.Loop() {
		output := run(b, dir, "", "go", "test", "-run", "^$", "-bench", "Cost", "-benchtime", "1001x", ".")
		for _, found := range result.FindAllStringSubmatch(output, -1) {
			ratio, err := strconv.ParseFloat(found[2], 64)
			require.NoError(b, err)
			b.ReportMetric(ratio, found[1]+"-rule/hand")
		}
	}
}

// combined returns all that a program prints, and requires it to succeed.
func combined(t *testing.T, dir string, argv ...string) string {
	t.Helper()
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Dir = dir
	output, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s", output)
	return string(output)
}
