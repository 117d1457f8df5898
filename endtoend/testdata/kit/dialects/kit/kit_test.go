package kit

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/ir"
)

func parse(line string, allowStubs bool) (*ir.Op, error) {
	context := ir.NewContext(builtin.Dialect(), funcs.Dialect(), Dialect())
	context.AllowStubs = allowStubs
	return context.Parse("in",
		"func.func @f(%arg0: f32, %arg1: index, %arg2: i32, %arg3: !kit.box<f32, 2[3, 4]>, %arg4: vector<2xf16>) {\n"+line+"\nreturn }")
}

func TestTextRoundTrips(t *testing.T) {
	for _, line := range []string{
		`%0 = kit.mix left %arg0 whole : f32`,
		`%0 = kit.mix "far right" %arg0 over %arg1 with(%arg2, %arg0 : i32, f32) count 2 go access <read, write> {fastmath = #arith.fastmath<fast>} : f32`,
		`%0 = kit.test %arg4 seed -5 {a = #kit.label<text = "x", type = i8>, b = #kit.label<text = "", size = 1>} : vector<2xf16>`,
		`%0:2 = kit.open %arg3[(%arg2, %arg2), ()] "note" : <f32, 2[3, 4]> -> (i1, i8)`,
		`kit.open %arg3[] quietly : <f32, 2[3, 4]> -> ()`,
		"kit.scope {\n      %0 = test %arg0 seed 0 : f32\n    }",
		`kit.list(, end)`,
		"%0 = kit.pack(%arg0, %arg1) : tuple<f32, index>\n    %1:2 = kit.unpack %0 : tuple<f32, index>",
		`"kit.list"(%arg2) : (i32) -> ()`, // Its custom form would be misread.
	} {
		root, err := parse(line, false)
		require.NoError(t, err)
		assert.Contains(t, root.String(), line+"\n")
	}
}

func TestInvalidText(t *testing.T) {
	for line, want := range map[string]string{
		`%0 = kit.mix lfet %arg0 whole : f32`:                                         "did you mean 'left'?",
		`%0 = kit.mix left %arg2 whole : i32`:                                         "operand #0 ('type') must be a float",
		`%0 = kit.mix left %arg0 whole go go : f32`:                                   "only once",
		`%0 = "kit.test"(%arg4) <{seed = 1}> : (vector<2xf16>) -> i1`:                 "requires that the result is i1 in the input's shape",
		`%0 = kit.pack(%arg0) : tuple<f32, index>`:                                    "2 type",
		`%0 = "kit.pack"(%arg0) : (f32) -> tuple<i8>`:                                 "requires that parts has the members of whole",
		`"kit.end"() : () -> ()`:                                                      "must be directly inside 'kit.scope'",
		`"kit.list"() {t = !kit.box<i8, 1>} : () -> ()`:                               "expected a FloatType, found 'i8'",
		`"kit.list"() {l = #kit.label<size = 1>} : () -> ()`:                          "the parameter 'text' is missing",
		`%0 = "kit.mix"(%arg0) <{side = 0 : i32}> : (f32) -> f32`:                     "operandSegmentSizes",
		`"kit.open"(%arg3) <{rows = array<i32: 1>}> : (!kit.box<f32, 2[3, 4]>) -> ()`: "add up to 1, not 0",
	} {
		_, err := parse(line, false)
		assert.ErrorContains(t, err, want, line)
	}
}

func TestStubsRefuseUnlessAllowed(t *testing.T) {
	_, err := parse(`"kit.odd"(%arg2) : (i32) -> ()`, false)
	assert.ErrorContains(t, err, "isEven is not implemented")
	_, err = parse(`"kit.odd"(%arg2) : (i32) -> ()`, true)
	assert.NoError(t, err)
	_, err = parse(`"kit.odd"(%arg0) : (f32) -> ()`, true)
	assert.ErrorContains(t, err, "must be of odd width", "what can be checked without the stub still is")
}

func TestBuildersAndAccessors(t *testing.T) {
	block := ir.NewBlock(ir.F32, ir.Index)
	b := ir.AtEnd(block)
	mix := NewMixOp(b, block.Arg(0), nil, nil, SideRight)
	test := TestOpArgs{Input: mix.Result(), Seed: 9}.Build(b)
	require.NoError(t, b.Err())
	assert.Equal(t, ir.Type(ir.I1), test.Result().Type())
	assert.Equal(t, int64(7), mix.Count())

	mix.SetRange(block.Arg(1))
	mix.SetExtras([]*ir.Value{block.Arg(0)})
	mix.SetAccess(AccessRead | AccessWrite)
	access, present := mix.Access()
	assert.True(t, present)
	assert.Equal(t, "read, write", access.String())
	assert.Same(t, block.Arg(1), mix.Range())
	assert.Len(t, mix.Extras(), 1)

	sided, ok := ir.As[Sided](mix.Op)
	require.True(t, ok)
	assert.Equal(t, SideRight, sided.Side())
	assert.Equal(t, uint32(2), Weighed(NewBoxType(ir.F32, 2, nil)).Weight())
	assert.Same(t, NewBoxType(ir.F32, 2, []int64{1}), NewBoxType(ir.F32, 2, []int64{1}))
	assert.Zero(t, testing.AllocsPerRun(10, func() { ir.As[MixOp](mix.Op) }))

	NewTestOp(b, nil, 0)
	assert.ErrorContains(t, b.Err(), "operand 'input' is nil")
}
