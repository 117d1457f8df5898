package tospirv

import (
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/conversion"
	"github.com/odsgen/odsgen/conversion/tospirv/internal/complexops"
	"github.com/odsgen/odsgen/dialects/complexes"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
)

// complexRules lower the ops that make a complex number, which is a vector of two, and take it apart. Those that
// compute have been expanded by then, so one that is left is refused.
func complexRules() []rule {
	rules := []rule{
		on((*lowering).complexConstant),
		on(func(l *lowering, op complexes.CreateOp) error {
			return l.Replace(op, l.vectorOf(l.Converted(op.Real()), l.Converted(op.Imaginary())))
		}),
		on(func(l *lowering, op complexes.ReOp) error { return l.complexPart(op.Op, 0) }),
		on(func(l *lowering, op complexes.ImOp) error { return l.complexPart(op.Op, 1) }),
		on((*lowering).complexBits),
	}
	for _, info := range complexes.Dialect().Ops {
		if !slices.ContainsFunc(rules, func(r rule) bool { return r.root == info.Name }) {
			rules = append(rules, rule{root: info.Name, lower: func(l *lowering, op *ir.Op) error {
				if err := checkComplex(op, l.types); err != nil {
					return err
				}
				return errors.New("only --convert-complex-to-spirv, --convert-gpu-to-spirv and Compile expand it")
			}})
		}
	}
	return rules
}

func (l *lowering) complexPart(op *ir.Op, i int64) error {
	return l.Replace(op, l.extract(l.typeOf(op.Result(0)), l.Converted(op.Operand(0)), i))
}

func (l *lowering) complexConstant(op complexes.ConstantOp) error {
	t := l.typeOf(op.Complex()).(*ir.VectorType)
	return l.Replace(op, spirv.NewConstantOp(l.Builder, t, ir.NewDense(t, op.Value().Items()...)).Constant())
}

// complexTable returns the constant of an array that holds the elements of a complex tensor.
func complexTable(value ir.Attribute, t *spirv.ArrayType) (ir.Attribute, error) {
	elements, err := elementsOf(value, int64(t.Count()))
	if err != nil {
		return nil, err
	}
	for i, z := range elements {
		elements[i] = ir.NewDense(t.Elem().(*ir.VectorType), z.(*ir.ArrayAttr).Items()...)
	}
	return ir.NewArray(slices.Repeat(elements, int(t.Count())/len(elements))...), nil
}

// bitcast z -> Bitcast z, which also puts the first component in the low bits
func (l *lowering) complexBits(op complexes.BitcastOp) error {
	from, to := l.Converted(op.Operand()), l.typeOf(op.Result())
	if bitsOf(from.Type()) != bitsOf(to) || isBool(from.Type()) || isBool(to) {
		return fmt.Errorf("the target holds %s and %s in different numbers of bits", op.Operand().Type(), op.Result().Type())
	}
	return l.Replace(op, l.bitcast(from, to))
}

// checkComplex says why the ops into which op would be expanded could not be lowered.
func checkComplex(op *ir.Op, types *typeConverter) error {
	computes, isElementary := complexops.Computes(op)
	if !computes {
		return errors.New("it is not an op on floats of at most 64 bits that odsgen defines")
	}
	for _, v := range op.Operands() {
		if _, err := types.ConvertType(v.Type()); err != nil {
			return err
		}
	}
	if isElementary && !types.target.isKernel() && bitsOf(op.Operand(0).Type()) > 64 {
		return errDoubles
	}
	return nil
}

// expandComplex rewrites the complex arithmetic in root into that of floats, except where a caller has a pattern.
func expandComplex(root *ir.Op, types *typeConverter) error {
	var ops []*ir.Op
	for op := range root.Walk() {
		if fromComplex.holds(op) && checkComplex(op, types) == nil && !types.claimed[op] {
			ops = append(ops, op)
		}
	}
	for _, op := range ops {
		flags, _ := fastMathOf(op, types.options)
		if err := complexops.Expand(op, flags); err != nil {
			return err
		}
	}
	return nil
}

// run lowers the ops of other dialects that the expansion builds, and leaves those that were there before.
func (p convertComplexPass) run(root *ir.Op, env *pass.Env) error {
	const built = fromArith | fromMath | fromSCF
	flags := conversionFlags(p.convertComplexOptions)
	types := newTypeConverter(envAround(root), flags.options())
	if err := foldWhatStays(newConverter(types, fromComplex), root); err != nil {
		return err
	}
	older := map[*ir.Op]bool{}
	for op := range root.Walk() {
		if built.holds(op) {
			older[op] = true
		}
	}
	if err := expandComplex(root, types); err != nil {
		return err
	}
	c := newConverter(types, fromComplex|built)
	for i, pattern := range c.Patterns {
		c.Patterns[i].Apply = func(r *conversion.Rewriter, op *ir.Op) error {
			if older[op] {
				return errors.New("it is not an op of the complex dialect")
			}
			return pattern.Apply(r, op)
		}
	}
	reportTo(env, c)
	return c.Apply(root)
}
