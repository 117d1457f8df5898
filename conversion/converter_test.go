package conversion_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/conversion"
	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/ir"
)

const doubler = `func.func @double(%x: index) -> index {
  %0 = arith.addi %x, %x : index
  return %0 : index
}`

func parse(t *testing.T, text string) (*ir.Context, *ir.Op) {
	t.Helper()
	context := ir.NewContext(builtin.Dialect(), funcs.Dialect(), arith.Dialect())
	module, err := context.Parse("in.mlir", text)
	require.NoError(t, err)
	return context, module
}

func TestWhatAPatternBuiltIsTakenBack(t *testing.T) {
	refusal := errors.New("not today")
	for name, c := range map[string]conversion.Converter{
		"when it declines": {Patterns: []conversion.Pattern{conversion.NewPattern(func(r *conversion.Rewriter, op arith.AddIOp) error {
			return errors.Join(narrowSum(r, op), refusal)
		})}},
		"when the target refuses it": {
			Patterns: []conversion.Pattern{conversion.NewPattern(narrowSum)},
			Target:   conversion.Target{Check: func(*ir.Op) error { return refusal }},
		},
	} {
		t.Run(name, func(t *testing.T) {
			_, module := parse(t, doubler)
			before := module.String()
			var heard error
			c.Types, c.Declined = indexToI32, func(_ *ir.Op, reason error) { heard = reason }
			require.NoError(t, c.Apply(module))
			assert.Equal(t, before, module.String())
			assert.ErrorIs(t, heard, refusal)
		})
	}
}

func TestTheNextPatternIsTried(t *testing.T) {
	_, module := parse(t, doubler)
	c := conversion.Converter{Types: indexToI32, Patterns: []conversion.Pattern{
		conversion.NewPattern(func(*conversion.Rewriter, arith.AddIOp) error { return errors.New("no") }),
		conversion.NewPattern(narrowSum),
	}}
	require.NoError(t, c.Apply(module))
	assert.Contains(t, module.String(), "arith.addi %0, %0 : i32")
}

func TestAnIllegalOpIsAnErrorAtItsPlace(t *testing.T) {
	_, module := parse(t, doubler)
	c := conversion.Converter{
		Types:    conversion.TypeFunc(func(ir.Type) (ir.Type, error) { return nil, errors.New("index has no width") }),
		Target:   conversion.Target{Illegal: ir.Is[arith.AddIOp]},
		Patterns: []conversion.Pattern{conversion.NewPattern(narrowSum)},
	}
	errs := ir.Errors(c.Apply(module))
	require.Len(t, errs, 1)
	_, line, _, _ := errs[0].Loc.Position()
	assert.Equal(t, 2, line)
	assert.Contains(t, errs[0].Message, "index has no width")
}

func TestAFullConversionLeavesNoCast(t *testing.T) {
	context, module := parse(t, doubler)
	c := conversion.Converter{Types: indexToI32, Patterns: []conversion.Pattern{
		conversion.NewPattern(narrowSum),
		conversion.Retype[funcs.FuncOp](), conversion.Retype[funcs.ReturnOp](),
	}}
	require.NoError(t, c.Apply(module))
	require.NoError(t, context.Verify(module))
	assert.Contains(t, module.String(), "@double(%arg0: i32) -> i32")
	assert.NotContains(t, module.String(), "cast")
}
