package conversion_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/conversion"
	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/ir"
)

var (
	sumToProduct = conversion.NewPattern(func(r *conversion.Rewriter, op arith.AddIOp) error {
		return r.Replace(op, arith.NewMulIOp(r.Builder, op.Lhs(), arith.NewIndexConstant(r.Builder, 2)).Result())
	})
	productToShift = conversion.NewPattern(func(r *conversion.Rewriter, op arith.MulIOp) error {
		return r.Replace(op, arith.NewShLIOp(r.Builder, op.Lhs(), arith.NewIndexConstant(r.Builder, 1)).Result())
	})
)

func isSumOrProduct(op *ir.Op) bool { return ir.Is[arith.AddIOp](op) || ir.Is[arith.MulIOp](op) }

func TestWhatAPatternBuildsIsConvertedOnlyWithChain(t *testing.T) {
	for chain, want := range map[bool]string{false: "arith.muli", true: "arith.shli"} {
		for _, local := range []bool{false, true} {
			context, module := parse(t, doubler)
			c := conversion.Converter{Chain: chain, Patterns: []conversion.Pattern{productToShift, sumToProduct}}
			c.Patterns[0].Local, c.Patterns[1].Local = local, true
			c.Target.Illegal = isSumOrProduct
			require.NoError(t, c.Apply(module))
			require.NoError(t, context.Verify(module))
			assert.Contains(t, module.String(), want)
		}
	}
}

func TestOnlyTheEndOfAChainIsChecked(t *testing.T) {
	_, module := parse(t, doubler)
	var checked []string
	c := conversion.Converter{Chain: true, Patterns: []conversion.Pattern{productToShift, sumToProduct}}
	c.Target = conversion.Target{Illegal: isSumOrProduct, Check: func(op *ir.Op) error {
		checked = append(checked, op.Name())
		return nil
	}}
	require.NoError(t, c.Apply(module))
	assert.Equal(t, []string{"arith.constant", "arith.constant", "arith.shli"}, checked)
}

func TestABuiltOpThatRemainsIsAnErrorWhereItsSourceWas(t *testing.T) {
	refuse := conversion.NewPattern(func(*conversion.Rewriter, arith.MulIOp) error { return errors.New("too big") })
	for _, local := range []bool{false, true} {
		_, module := parse(t, doubler)
		c := conversion.Converter{Chain: true, Patterns: []conversion.Pattern{sumToProduct, refuse}}
		c.Patterns[0].Local, c.Patterns[1].Local = local, local
		c.Target.Illegal = isSumOrProduct
		assert.EqualError(t, c.Apply(module), "in.mlir:2:8: error: 'arith.muli' op cannot be lowered: too big")
	}
}

func TestAChainThatGrowsForeverIsAnError(t *testing.T) {
	_, module := parse(t, doubler)
	twoSums := conversion.NewPattern(func(r *conversion.Rewriter, op arith.AddIOp) error {
		first := arith.NewAddIOp(r.Builder, op.Lhs(), op.Rhs())
		return r.Replace(op, arith.NewAddIOp(r.Builder, first.Result(), op.Rhs()).Result())
	})
	c := conversion.Converter{Chain: true, Patterns: []conversion.Pattern{twoSums}}
	c.Target.Illegal = isSumOrProduct
	errs := ir.Errors(c.Apply(module))
	require.Len(t, errs, 1)
	assert.Contains(t, errs[0].Message, "patterns have built it anew 256 times")
}

func TestAnOpThatAPatternMovesIsNotPartOfItsChain(t *testing.T) {
	const depth = 300
	_, module := parse(t, "func.func @f() {\n"+strings.Repeat("scf.execute_region {\n", depth)+
		strings.Repeat("scf.yield\n}\n", depth)+"return\n}")
	rebuild := conversion.NewPattern(func(r *conversion.Rewriter, op scf.ExecuteRegionOp) error {
		d := r.Draft(op.Operation().Info())
		d.Attr("no_inline", ir.Unit)
		d.Regions(op.Region())
		r.Create(d)
		return r.Replace(op)
	})
	c := conversion.Converter{Chain: true, Patterns: []conversion.Pattern{rebuild}}
	c.Target.Illegal = func(op *ir.Op) bool { return ir.Is[scf.ExecuteRegionOp](op) && op.Attr("no_inline") == nil }
	require.NoError(t, c.Apply(module))
	assert.Equal(t, depth, strings.Count(module.String(), "no_inline"))
}
