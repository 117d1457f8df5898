package conversion

// A value may become several, or none. The IR stays valid on the way through two more shapes of unrealized cast: a
// split has one operand and a result for each part, and a join is the reverse. A pattern that asks for the parts of
// a join gets its operands. A split that was made before its operand became a join is bypassed at the end.

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/ir"
)

// TypeSplitter is a TypeConverter by which a value may become several values, or none.
type TypeSplitter interface {
	TypeConverter
	// SplitType returns the types of the parts that stand for a t, or says why there are none.
	SplitType(t ir.Type) ([]ir.Type, error)
}

// SplitFunc is a TypeSplitter that is one function.
type SplitFunc func(t ir.Type) ([]ir.Type, error)

// SplitType calls f.
func (f SplitFunc) SplitType(t ir.Type) ([]ir.Type, error) { return f(t) }

// ConvertType calls f, and fails unless t has one part.
func (f SplitFunc) ConvertType(t ir.Type) (ir.Type, error) {
	parts, err := f(t)
	if err != nil {
		return nil, err
	}
	if len(parts) != 1 {
		return nil, fmt.Errorf("%s becomes %d values, where one is needed", t, len(parts))
	}
	return parts[0], nil
}

// partsOf returns the types that stand for t. If there are none, it returns t, and the pattern has declined.
func (r *Rewriter) partsOf(t ir.Type) []ir.Type {
	if r.splitter == nil {
		return []ir.Type{r.ConvertedType(t)}
	}
	parts, err := r.splitter.SplitType(t)
	if err != nil {
		r.decline(err)
		return []ir.Type{t}
	}
	return parts
}

// Split returns the parts that stand for v. If its type does not convert, it returns v, and the pattern has declined.
func (r *Rewriter) Split(v *ir.Value) []*ir.Value {
	types := r.partsOf(v.Type())
	switch {
	case len(types) == 1:
		return []*ir.Value{r.Cast(v, types[0])}
	case isJoinOf(v.Def(), types):
		r.Tentative(v.Def())
		return v.Def().Operands()
	case len(types) == 0:
		return nil
	}
	key := castKey{value: v}
	first := r.casts[key]
	if first == nil || first.Def().IsErased() || first.Def().Operand(0) != v {
		defer r.Save()()
		r.setAfterDefinition(v)
		first = r.newCastOp(types, []*ir.Value{v}, v.Loc()).Result(0)
		r.casts[key] = first
	}
	return first.Def().Results()
}

// Join returns a t that stands for some parts, to give to Replace or Inline. Splitting it gives the parts back.
func (r *Rewriter) Join(t ir.Type, parts ...*ir.Value) *ir.Value {
	if len(parts) == 1 && parts[0] != nil && parts[0].Type() == t {
		return parts[0]
	}
	return r.newCastOp([]ir.Type{t}, parts, r.Loc).Result(0)
}

func isUnrealized(op *ir.Op) bool { return op != nil && ir.Is[builtin.UnrealizedConversionCastOp](op) }

func isJoinOf(op *ir.Op, types []ir.Type) bool {
	return isUnrealized(op) && op.NumResults() == 1 && slices.Equal(op.OperandTypes(), types)
}

// bypassSplit makes split(join(parts)) the parts, and join(split(v)) v.
func bypassSplit(op *ir.Op) {
	if op.NumOperands() == 0 {
		return
	}
	inner := op.Operand(0).Def()
	if inner == op || !isUnrealized(inner) || !slices.Equal(inner.Results(), op.Operands()) {
		return
	}
	if slices.Equal(inner.OperandTypes(), op.ResultTypes()) {
		for i, result := range op.Results() {
			result.ReplaceUses(inner.Operand(i))
		}
	}
}

// splitArguments gives a block an argument for each part of those that it has, and joins them for their users.
func (r *Rewriter) splitArguments(block *ir.Block) {
	r.attempt.final = true
	defer r.Save()()
	r.SetStart(block)
	old := map[*ir.Value]bool{}
	for _, arg := range slices.Clone(block.Args()) {
		old[arg] = true
		var parts []*ir.Value
		for _, t := range r.partsOf(arg.Type()) {
			parts = append(parts, block.AddArg(t, arg.Loc()))
		}
		if arg.IsUsed() {
			arg.ReplaceUses(r.Join(arg.Type(), parts...))
		}
	}
	block.EraseArgs(func(arg *ir.Value) bool { return old[arg] })
}
