package conversion

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
)

// Retype returns a pattern that keeps each op of type T and converts its types: those of its operands,
// its results, the arguments of its blocks and, for a function, its signature. It suits func.func,
// func.call and func.return, branches, and the ops of scf. List a region's terminators with its op.
//
// With a [TypeSplitter], a variadic operand or result may become any number of values. Each part of a
// function's argument or result keeps the attributes of the whole.
func Retype[T ir.View]() Pattern {
	p := NewPattern(func(r *Rewriter, view T) error {
		retype := r.retypeInPlace
		if r.splitter != nil {
			retype = r.retypeInParts
		}
		if err := retype(view.Operation()); err != nil {
			return fmt.Errorf("its types do not convert: %w", err)
		}
		return nil
	})
	p.Local = true
	return p
}

func (r *Rewriter) retypeInPlace(op *ir.Op) error {
	defined := uses.DefinedBy(op)
	signature := r.signatureFor(op)
	operands := r.AllConverted(op.Operands())
	types := r.ConvertedTypes(ir.TypesOf(defined))
	if err := r.Err(); err != nil {
		return err
	}
	if signature != nil {
		op.SetAttr("function_type", signature)
	}
	op.SetOperands(operands...)
	r.retype(defined, types)
	return nil
}

// signatureFor returns the converted type of a function, and nil for any other op.
func (r *Rewriter) signatureFor(op *ir.Op) *ir.TypeAttr {
	function, ok := ir.As[ir.Function](op)
	if !ok {
		return nil
	}
	return ir.NewTypeAttr(r.ConvertedSignature(function.Signature()))
}

func (r *Rewriter) retypeInParts(op *ir.Op) error {
	signature := r.signatureFor(op)
	operands := r.AllConverted(op.Operands())
	r.ConvertedTypes(ir.TypesOf(uses.DefinedBy(op))) // Only to decline before anything changes.
	counts := slices.Concat(r.segmentSizes(op), r.attrsOfParts(op))
	if err := r.Err(); err != nil {
		return err
	}
	r.attempt.final = true
	if signature != nil {
		op.SetAttr("function_type", signature)
	}
	op.SetOperands(operands...)
	for _, a := range counts {
		op.SetAttr(a.Name, a.Value)
	}
	for _, region := range op.Regions() {
		for block := range region.Blocks() {
			r.splitArguments(block)
		}
	}
	return r.splitResults(op)
}

// segmentSizes returns the attributes that say how op's converted operands and results fall into groups.
// It declines if a group cannot hold its parts.
func (r *Rewriter) segmentSizes(op *ir.Op) (attrs []ir.NamedAttr) {
	info := op.Info()
	operands, results := r.groupSizes(info.Operands, op.OperandsIn), r.groupSizes(info.Results, op.ResultsIn)
	if op.Has(ir.SizedOperands) {
		attrs = append(attrs, sizesAttr("operandSegmentSizes", operands))
	}
	if op.Has(ir.SizedResults) {
		attrs = append(attrs, sizesAttr("resultSegmentSizes", results))
	}
	for g, group := range info.Operands {
		if group.Arity != ir.VariadicOfVariadic {
			continue
		}
		var sizes []int
		for _, list := range op.OperandListsIn(g) {
			sizes = append(sizes, r.countParts(list))
		}
		attrs = append(attrs, sizesAttr(info.Attrs[group.SizesSlot].Name, sizes))
	}
	return attrs
}

func sizesAttr(name string, sizes []int) ir.NamedAttr {
	return ir.NamedAttr{Name: name, Value: ir.NewDenseArray(ir.I32, sizes)}
}

func (r *Rewriter) groupSizes(groups []ir.ValueDef, valuesIn func(g int) []*ir.Value) []int {
	sizes := make([]int, len(groups))
	for g, group := range groups {
		sizes[g] = r.countParts(valuesIn(g))
		if group.Arity == ir.Single && sizes[g] != 1 || group.Arity == ir.Optional && sizes[g] > 1 {
			name := "'" + group.Name + "'"
			if group.Name == "" {
				name = "an operand or result with no name"
			}
			r.decline(fmt.Errorf("%s is one value, and would become %d; only a variadic one may", name, sizes[g]))
		}
	}
	return sizes
}

func (r *Rewriter) countParts(values []*ir.Value) int {
	return len(r.ConvertedTypes(ir.TypesOf(values)))
}

// attrsOfParts returns the arg_attrs and res_attrs of a function or a call, with an entry for each part.
func (r *Rewriter) attrsOfParts(op *ir.Op) (attrs []ir.NamedAttr) {
	repeat := func(name string, types []ir.Type) {
		wholes, ok := op.Attr(name).(*ir.ArrayAttr)
		if !ok || len(wholes.Items()) != len(types) {
			return
		}
		var parts []ir.Attribute
		for i, whole := range wholes.Items() {
			parts = append(parts, slices.Repeat([]ir.Attribute{whole}, len(r.partsOf(types[i])))...)
		}
		attrs = append(attrs, ir.NamedAttr{Name: name, Value: ir.NewArray(parts...)})
	}
	switch view := op.View().(type) {
	case ir.Function:
		repeat("arg_attrs", view.Signature().Inputs())
		repeat("res_attrs", view.Signature().Results())
	case ir.Call:
		repeat("arg_attrs", ir.TypesOf(view.CallArguments()))
		repeat("res_attrs", op.ResultTypes())
	}
	return attrs
}

// splitResults converts op's results. An op cannot change their number, so then a new one takes its place.
func (r *Rewriter) splitResults(op *ir.Op) error {
	types := r.ConvertedTypes(op.ResultTypes())
	if !slices.ContainsFunc(op.ResultTypes(), func(t ir.Type) bool { return len(r.partsOf(t)) != 1 }) {
		r.retype(op.Results(), types)
		return nil
	}
	r.Listener = nil // It would take the op, and all that it holds, for work that is still to do.
	parts := uses.WithResults(r.Builder, op, types).Results()
	r.Listener = &r.attempt

	wholes := op.Results()
	for i, whole := range wholes {
		n := len(r.partsOf(whole.Type()))
		wholes[i] = r.Join(whole.Type(), parts[:n]...)
		parts = parts[n:]
	}
	return r.Replace(op, wholes...)
}
