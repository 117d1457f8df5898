package check_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/check"
	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/passes"
	"github.com/odsgen/odsgen/semantics"
)

func applying(patterns ...ir.Pattern) pass.Pass {
	return pass.Pass{Name: "p", Run: func(op *ir.Op, env *pass.Env) error { return env.Rewrite(op, patterns...) }}
}

func pipelineOf(t *testing.T, text string, more ...pass.Pass) *pass.Pipeline {
	pipeline, err := pass.Parse(text, append(passes.All(), more...))
	require.NoError(t, err)
	return pipeline
}

var forgetsTheSign = ir.NewPattern("forget-the-sign", func(b *ir.Builder, op arith.MaxSIOp) bool {
	return b.Replace(op, arith.NewMaxUIOp(b, op.Lhs(), op.Rhs()).Result())
})

// An earlier --canonicalize took each condition that is a negation for the opposite of the one tested.
func TestIfsOnOppositeConditionsInOneArm(t *testing.T) {
	isNegation := func(op scf.IfOp) bool { return ir.Is[arith.XOrIOp](op.Condition().Def()) }
	merge := ir.NewPattern("merge-ifs", func(b *ir.Builder, first scf.IfOp) bool {
		second, ok := ir.As[scf.IfOp](first.Op.Next())
		if !ok || !isNegation(first) || !isNegation(second) {
			return false
		}
		arm := second.ThenRegion().Entry()
		b.Erase(arm.Last())
		b.SetBefore(first.ThenRegion().Entry().Last())
		b.Inline(arm)
		return b.Erase(second)
	})
	_, err := checked(t, `func.func @f(%y: i1, %z: i1) {
  %true = arith.constant true
  %n = arith.xori %y, %z : i1
  %nn = arith.xori %n, %true : i1
  scf.if %n { vector.print str "one" }
  scf.if %nn { vector.print str "two" }
  return
}`, pass.Of(applying(merge)))
	require.ErrorContains(t, err, "in.mlir:1:1: error: the pass 'p' changes what @f does")
	assert.ErrorContains(t, err, "in.mlir:5:3: note: it first differs after the pattern 'merge-ifs'")
}

// An earlier --memref-elide-reinterpret-cast took an argument of rank 0 for all of its allocation.
func TestAnOffsetFromABaseBufferIsDropped(t *testing.T) {
	elide := ir.NewPattern("elide", func(b *ir.Builder, load memref.LoadOp) bool {
		view, ok := ir.As[memref.ReinterpretCastOp](load.Memref().Def())
		return ok && b.Replace(load, memref.NewLoadOp(b, view.Source()).Result())
	})
	_, err := checked(t, `func.func @get(%base: memref<i64>, %at: index) -> i64 {
  %v = memref.reinterpret_cast %base to offset: [%at], sizes: [], strides: []
    : memref<i64> to memref<i64, strided<[], offset: ?>>
  %x = memref.load %v[] : memref<i64, strided<[], offset: ?>>
  return %x : i64
}`, pass.Of(applying(elide)))
	require.ErrorContains(t, err, "changes what @get does: result #0")
	assert.ErrorContains(t, err, "in.mlir:4:8: note: it first differs after the pattern 'elide'")
}

// chain returns functions that each call the one before. Each has an op that folds, and the middle one a maxsi.
func chain(n int) string {
	var text strings.Builder
	text.WriteString("func.func @f0(%x: i32) -> i32 { return %x : i32 }\n")
	for i := 1; i <= n; i++ {
		op := "minsi"
		if i == n/2 {
			op = "maxsi"
		}
		fmt.Fprintf(&text, "func.func @f%d(%%x: i32) -> i32 { %%zero = arith.constant 0 : i32\n", i)
		fmt.Fprintf(&text, "%%0 = call @f%d(%%x) : (i32) -> i32\n%%1 = arith.addi %%0, %%zero : i32\n", i-1)
		fmt.Fprintf(&text, "%%c = arith.constant 9 : i32\n%%2 = arith.%s %%1, %%c : i32\nreturn %%2 : i32 }\n", op)
	}
	return text.String()
}

func TestTheRewriteIsFoundAmongManyThatAreRight(t *testing.T) {
	_, err := checked(t, chain(6), pass.Of(applying(forgetsTheSign)))
	mistakes := ir.Errors(err)
	require.NotEmpty(t, mistakes)
	assert.Contains(t, mistakes[0].Message, "@f3")
	for _, mistake := range mistakes {
		assert.ErrorContains(t, mistake, "in.mlir:18:6: note: it first differs after the pattern 'forget-the-sign'")
	}
}

func TestANestedPassIsBlamedForItsOwnFunctionOnly(t *testing.T) {
	pipeline := pipelineOf(t, "builtin.module(func.func(cse,p))", applying(forgetsTheSign))
	checker, err := checked(t, chain(6), pipeline)
	require.Len(t, ir.Errors(err), 1)
	assert.ErrorContains(t, err, "the pass 'p' changes what @f3 does")
	assert.ErrorContains(t, err, "in.mlir:18:6: note: it first differs after the pattern 'forget-the-sign'")
	assert.Equal(t, 14, checker.Counts().Ran)
	assert.Equal(t, 6, checker.Counts().Changed)
}

func TestTheCostOfANestedPipelineIsLinear(t *testing.T) {
	allocations := func(n int) float64 {
		text := "func.func private @leaf(%x: i32) -> i32 { return %x : i32 }\n"
		for i := range n {
			text += fmt.Sprintf("func.func @f%d(%%x: i32) -> i32 { %%0 = call @leaf(%%x) : (i32) -> i32\n"+
				"%%1 = arith.andi %%0, %%0 : i32\nreturn %%1 : i32 }\n", i)
		}
		pipeline := pipelineOf(t, "builtin.module(func.func(canonicalize,cse))")
		return testing.AllocsPerRun(1, func() {
			checker := check.Checker{Semantics: semantics.All(), Inputs: 1}
			require.NoError(t, checker.Run(pass.Runner{Context: looseContext()}, pipeline, parse(t, text)))
			require.Equal(t, n, checker.Counts().Changed)
		})
	}
	assert.Less(t, allocations(400), 4.5*allocations(100))
}

func TestTheCheckLeavesTheIRAsThePassesDo(t *testing.T) {
	pipeline := pipelineOf(t, "builtin.module(func.func(canonicalize),inline)")
	plain, watched := parse(t, chain(4)), parse(t, chain(4))
	require.NoError(t, pipeline.Run(looseContext(), plain))
	checker := check.Checker{Semantics: semantics.All()}
	require.NoError(t, checker.Run(pass.Runner{Context: looseContext()}, pipeline, watched))
	assert.Equal(t, plain.String(), watched.String())
}

func TestAPassMayRelyOnTheCallersOfAPrivateFunction(t *testing.T) {
	const text = `func.func private @twice(%x: i32, %unused: f32) -> i32 {
  %0 = arith.addi %x, %x : i32
  return %0 : i32
}
func.func @f(%y: f32) -> i32 {
  %c = arith.constant 4 : i32
  %0 = call @twice(%c, %y) : (i32, f32) -> i32
  return %0 : i32
}`
	for name, reason := range map[string]string{
		"sccp": "relies on its callers", "remove-dead-values": "changes its type", "inline": "erases it",
	} {
		checker, err := checked(t, text, pipelineOf(t, "builtin.module("+name+")"))
		require.NoError(t, err)
		assert.Regexp(t, "@twice: it is private.*"+reason, checker.Summary())
		assert.Equal(t, 1, checker.Counts().Changed, name)
	}
}

func TestAnOpThatWronglySaysThatItCommutes(t *testing.T) {
	subtracts := interp.Define(func(_ arith.AddIOp, x, y int32) int32 { return x - y })
	checker := check.Checker{Semantics: append(semantics.All(), subtracts)}
	module := parse(t, `func.func @f(%x: i32) -> i32 {
  %c = arith.constant 4 : i32
  %0 = arith.addi %c, %x : i32
  return %0 : i32
}`)
	err := checker.Run(pass.Runner{Context: looseContext()}, pass.Of(applying()), module)
	assert.ErrorContains(t, err, "it first differs after the fold of this 'arith.addi'")
}

func TestTheSeedChoosesTheInputs(t *testing.T) {
	inputsOf := func(seed uint64) (seen []int64) {
		note := interp.Bind("note", func(x int64) { seen = append(seen, x) })
		checker := check.Checker{Semantics: append(semantics.All(), note), Seed: seed, Inputs: 30}
		module := parse(t, `func.func private @note(i64)
func.func @f(%x: i64) {
  %0 = arith.andi %x, %x : i64
  call @note(%0) : (i64) -> ()
  return
}`)
		require.NoError(t, checker.Run(pass.Runner{Context: looseContext()}, pass.Of(applying()), module))
		assert.Equal(t, check.Counts{Ran: 1, Changed: 1, Inputs: 30}, checker.Counts())
		return seen
	}
	assert.Equal(t, inputsOf(1), inputsOf(1))
	assert.NotEqual(t, inputsOf(1), inputsOf(2))
	assert.Subset(t, inputsOf(1), []int64{0, 1, -1, -1 << 63, 1<<63 - 1})
}

func TestInvalidIRIsNotRun(t *testing.T) {
	spoil := pass.Pass{Name: "spoil", Run: func(root *ir.Op, _ *pass.Env) error {
		root.Region(0).Entry().First().Region(0).Entry().Last().SetOperands()
		return nil
	}}
	checker := check.Checker{Semantics: semantics.All()}
	runner := pass.Runner{Context: looseContext(), SkipVerify: true}
	require.NoError(t, checker.Run(runner, pass.Of(spoil, applying()), parse(t, chain(0))))
	assert.Contains(t, checker.Summary(), "@f0: the IR is not valid after the pass")
	assert.Contains(t, checker.Summary(), "@f0: the IR was not valid before the pass")
}

// recorder is a test that notes its failures.
type recorder struct{ failures []string }

func (*recorder) Helper()             {}
func (*recorder) Logf(string, ...any) {}
func (r *recorder) Errorf(format string, args ...any) {
	r.failures = append(r.failures, fmt.Sprintf(format, args...))
}

func TestTheHelper(t *testing.T) {
	failureOf := func(text string, p pass.Pass) string {
		var r recorder
		check.Test(&r, looseContext(), semantics.All(), text, pass.Of(p))
		return strings.Join(r.failures, "\n")
	}
	assert.Empty(t, failureOf(chain(2), applying()))
	assert.Contains(t, failureOf(chain(2), applying(forgetsTheSign)), "changes what @f1 does")
	assert.Contains(t, failureOf(chain(0), applying()), "nothing was compared")
	assert.Contains(t, failureOf("func.func", applying()), "error: ")
}

func TestAMeaningThatNeedsAValueOfItsOwnTypeIsNotRun(t *testing.T) {
	measure := interp.Bind("measure", func(text string) int { return len(text) })
	checker := &check.Checker{Semantics: append(semantics.All(), measure)}
	err := checker.Run(pass.Runner{Context: looseContext()}, pipelineOf(t, "builtin.module(cse)"), parse(t, `
func.func private @measure(!my.text) -> index
func.func @f(%x: !my.text) -> index {
  %n = call @measure(%x) : (!my.text) -> index
  return %n : index
}`))
	require.NoError(t, err)
	assert.Contains(t, checker.Summary(), "it needs a value of type '!my.text', which cannot be drawn")
}
