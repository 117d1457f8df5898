package toy

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/ir/transform"
)

// after runs a pass on a function's body and some symbols. It returns the IR, and why the pass left ops alone.
func after(t *testing.T, name, symbols, body string) (text, reasons string) {
	context := ir.NewContext(builtin.Dialect(), Dialect())
	root, err := context.Parse("in", symbols+"\ntoy.func @main(%c: i1, %n: index, %x: i32) {\n"+body+"\ntoy.return }")
	require.NoError(t, err)
	pipeline, err := pass.Parse("builtin.module("+name+")", transform.Passes())
	require.NoError(t, err)
	runner := pass.Runner{Context: context, Declined: func(op *ir.Op, _, reason string) {
		reasons += op.Name() + ": " + reason + "\n"
	}}
	require.NoError(t, runner.Run(pipeline, root))
	return strings.Join(strings.Fields(root.String()), " "), reasons
}

const (
	licm  = "loop-invariant-code-motion"
	twice = "toy.func private @twice(%a: i32) -> i32 { %0 = toy.sum %a, %a : i32 toy.return %0 : i32 }"
	slot  = "%p = toy.slot i32 toy.store %x, %p : i32\n"
	store = " %y = toy.sum %x, %x : i32 toy.store %y, %p : i32 "
	show  = "\n%v = toy.load %p : i32 toy.print %v : i32"
)

func TestOpsTakePartWithLittleGo(t *testing.T) {
	for _, tc := range []struct{ name, pass, symbols, body, want string }{
		{"a call is inlined with casts", "inline", twice,
			"%0 = toy.generic_call @twice(%n) : (index) -> i64 toy.print %0 : i64",
			"%0 = toy.cast %arg1 : index to i32 %1 = toy.sum %0, %0 : i32 %2 = toy.cast %1 : i32 to i64"},
		{"a constant comes back through a Pure return", "sccp", twice,
			"%0 = toy.lit 4 : i32 %1 = toy.generic_call @twice(%0) : (i32) -> i32 toy.print %1 : i32",
			"%1 = toy.lit 8 : i32 %2 = toy.generic_call @twice(%0) : (i32) -> i32 toy.print %1"},
		{"a slot passes along branches", "mem2reg", "",
			slot + "toy.cond_br %c, ^a, ^b ^a:" + store + "toy.br ^b ^b:" + show,
			"toy.cond_br %arg0, ^bb1, ^bb2(%arg2 : i32)"},
		{"a slot passes through regions", "mem2reg", "", slot + "toy.for %n { toy.if %c {" + store + "} }" + show,
			"toy.for %arg1 with %arg2 : i32 -> i32"},
		{"a slot passes through a while loop", "mem2reg", "",
			slot + "toy.while () : () -> () { toy.condition(%c) } do {" + store + "toy.yield }" + show,
			"toy.while(%arg2) : (i32) -> i32"},
		{"a slot that is filled stays", "mem2reg", "", slot + "toy.fill %p" + show, "toy.fill"},
		{"a branch loses an operand", "remove-dead-values", "",
			"toy.cond_br %c, ^a(%x : i32), ^a(%x : i32) ^a(%unused: i32):", "toy.cond_br %arg0, ^bb1, ^bb1 "},
		{"a symbol that says when it can go stays", "symbol-dce", `toy.global "private" @g toy.ctor "private" @c`, "",
			`module { toy.ctor "private" @c toy.func`},
	} {
		t.Run(tc.name, func(t *testing.T) {
			text, _ := after(t, tc.pass, tc.symbols, tc.body)
			assert.Contains(t, text, tc.want)
		})
	}
}

func TestABranchThatCannotChangeKeepsItsArguments(t *testing.T) {
	for _, branch := range []string{"toy.try", "toy.leap"} {
		for _, name := range []string{"canonicalize", "remove-dead-values"} {
			text, _ := after(t, name, "", branch+" ^a(%x : i32) ^a(%unused: i32):")
			assert.Contains(t, text, "^bb1(%0: i32):", "%s on %s", name, branch)
		}
		// To merge the last two blocks, each branch would have to pass what is printed.
		text, _ := after(t, "canonicalize{region-simplify=aggressive}", "", `%y = toy.sum %x, %x : i32
			toy.cond_br %c, ^a, ^b
			^a: toy.print %c : i1 `+branch+` ^left
			^b: toy.print %n : index `+branch+` ^right
			^left: toy.print %x : i32 toy.return
			^right: toy.print %y : i32`)
		assert.Equal(t, 4, strings.Count(text, "toy.print"), text)
	}
}

func TestAPassSaysWhyAnOpDoesNotTakePart(t *testing.T) {
	const (
		retry = "%r = toy.retry -> i32 { toy.yield %x : i32 } toy.print %r : i32"
		rigid = "toy.func private @rigid(%a: i32) { toy.return }"
	)
	for _, tc := range []struct{ pass, symbols, body, want string }{
		{"inline", rigid, "toy.rigid_call @rigid(%n) : index", "toy.rigid_call: its types are not the callee's, and it lacks"},
		{"inline", rigid, "toy.spawn @rigid on %n (%x) : i32", "toy.spawn: it has operands besides"},
		{"inline", "", "toy.rigid_call @nowhere(%n) : index", "toy.rigid_call: its method CallTarget gives no symbol"},
		{"inline", twice + "%0 = toy.lit 1 : i32 %1 = toy.generic_call @twice(%0) : (i32) -> i32", "", "not inside a function"},

		{"mem2reg", "", slot + "toy.print %p : index" + show, "toy.slot: 'toy.print' uses its pointer, and needs"},
		{"mem2reg", "", slot + "%w = toy.load %p : i8", "uses its pointer other than to load or store all of it"},
		{"mem2reg", "", slot + "toy.fill %p" + show, "'toy.fill' uses its pointer, and does too much"},
		{"mem2reg", "", "%p = toy.slot i32" + show, "may be read before any store"},
		{"mem2reg", "", slot + "toy.retry {" + store + "}" + show, "inside 'toy.retry', which needs RegionBranchOpInterface"},
		{"mem2reg", "", slot + "toy.cond_br %c, ^a, ^b ^a:" + store + "toy.try ^b ^b:" + show, "must pass along 'toy.try'"},
		{"mem2reg", twice, "%p = toy.generic_call @twice(%x) : (i32) -> index" + show, "needs PromotableAllocationOpInterface"},

		{licm, "", "toy.for %n { %0 = toy.div %x by %x }", "toy.div: it may fail where the loop does not run"},
		{licm, "", "toy.for %n { toy.print %x : i32 }", "toy.print: its effects are not known"},
		{licm, "", "toy.for %n { toy.store %x, %n : i32 }", "toy.store: it has an effect"},
		{licm, "", "toy.for %n { toy.if %c { %0 = toy.div %x by %x } }", "toy.if: what it holds cannot be speculated"},

		{"sccp", "", retry, "toy.retry: values are not followed through it; it needs RegionBranchOpInterface"},
		{"sccp", "", "toy.try ^a(%x : i32) ^a(%y: i32):", "toy.try: values are not followed along it"},
		{"sccp", twice, "%0 = toy.generic_call @twice(%n) : (index) -> i32", "toy.generic_call: values are not followed"},
		{"sccp", twice, "%0 = toy.generic_call @twice(%n) : (index) -> i32", "toy.func: it may have calls that are not"},
		{"sccp", "", "%0 = toy.lit 1 : i32 %1 = toy.div %0 by %0", "toy.div: no operand varies, but it has no fold"},
		{"sccp", "", "%0 = toy.lit true toy.cond_br %0, ^a, ^a ^a:", "lacks the method SuccessorFor"},
		{"sccp", "", "%0 = toy.lit true toy.if %0 { toy.print %x : i32 }", "'toy.if' lacks the method ChooseRegion"},
		{"sccp", "", "%0 = toy.lit 1 : i8 %1 = toy.sum %0, %0 : i8 toy.print %1 : i8", "builds none in materializeConstant"},

		{"remove-dead-values", "", retry, "toy.retry: values are not followed through it"},
		{"remove-dead-values", twice, "%0 = toy.generic_call @twice(%x) : (i32) -> i32", "toy.func: its results stay"},
	} {
		_, reasons := after(t, tc.pass, tc.symbols, tc.body)
		assert.Contains(t, reasons, tc.want, "%s on %s", tc.pass, tc.body)
	}
}

func TestAPassThatDoesAllItCanHasNothingToExplain(t *testing.T) {
	for _, name := range []string{"mem2reg", "sccp", "remove-dead-values"} {
		_, reasons := after(t, name, "", slot+"toy.cond_br %c, ^a, ^b ^a:"+store+"toy.br ^b ^b:"+show)
		assert.Empty(t, reasons, name)
	}
}
