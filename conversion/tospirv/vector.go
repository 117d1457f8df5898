package tospirv

// The rules for vector ops take the vectors that convert: those that the target has and, in Compile, any other as an
// array of its lanes. Compile first unrolls what they do not lower, so arrays are only built, moved and taken apart.

import (
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/conversion/tospirv/internal/unroll"
	"github.com/odsgen/odsgen/dialects/affine"
	affinepasses "github.com/odsgen/odsgen/dialects/affine/transform"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/ir"
)

// lowerAffine leaves alone a user's own dialect of that name, and a module whose affine ops are all claimed.
func lowerAffine(module *ir.Op, claimed claims) error {
	for op := range module.Walk() {
		if claimed[op] || ir.Is[affine.YieldOp](op) {
			continue
		}
		if op.Info().DialectName() == "affine" && slices.Contains(affine.Dialect().Ops, op.Info()) {
			return runPasses(module, affinepasses.Lower())
		}
	}
	return nil
}

func unrollVectors(module *ir.Op, types *typeConverter) error {
	return unroll.Module(module, types.claimed, unroll.Target{
		HasLength: types.hasVectorOf, IndexBits: types.index.Width(), FastMath: types.options.FastMath,
	})
}

func vectorRules() []rule {
	rules := []rule{
		on((*lowering).castLanes),
		on((*lowering).reduceLanes),
		on((*lowering).loadLanes),
		on((*lowering).storeLanes),
		ternaryRule(vector.FMAOp{}, num.fma),
	}
	for _, kind := range []ir.View{vector.StepOp{}, vector.ConstantMaskOp{}} {
		rules = append(rules, named(kind, func(l *lowering, op *ir.Op) error { return l.constant(op, unroll.Constant(op)) }))
	}
	for _, kind := range []ir.View{
		vector.BroadcastOp{}, vector.ShapeCastOp{}, vector.TransposeOp{}, vector.ShuffleOp{},
		vector.InterleaveOp{}, vector.DeinterleaveOp{}, vector.ToElementsOp{}, vector.FromElementsOp{},
		vector.ExtractOp{}, vector.InsertOp{}, vector.ExtractStridedSliceOp{}, vector.InsertStridedSliceOp{},
	} {
		rules = append(rules, named(kind, (*lowering).moveLanes))
	}
	return onlyOf(vector.Dialect(), rules)
}

// onlyOf keeps some rules from the ops of a user's dialect that has the name of one of the library's.
func onlyOf(dialect *ir.Dialect, rules []rule) []rule {
	for i, r := range rules {
		rules[i].lower = func(l *lowering, op *ir.Op) error {
			if !slices.Contains(dialect.Ops, op.Info()) {
				return fmt.Errorf("it is not the %s that odsgen defines", op.Name())
			}
			return r.lower(l, op)
		}
	}
	return rules
}

func (l *lowering) moveLanes(op *ir.Op) error {
	moves, err := unroll.Moves(op)
	switch {
	case err != nil:
		return err
	case moves == nil:
		return l.moveDynamically(op)
	}
	results := make([]*ir.Value, len(moves))
	for i, sources := range moves {
		results[i] = l.assemble(op, l.typeOf(op.Result(i)), sources)
	}
	return l.Replace(op, results...)
}

// assemble returns the value of type t whose lanes come from op's operands.
func (l *lowering) assemble(op *ir.Op, t ir.Type, sources []unroll.Source) *ir.Value {
	defined := slices.DeleteFunc(slices.Clone(sources), func(s unroll.Source) bool { return s == unroll.Poison })
	if len(defined) == 0 {
		return spirv.NewUndefOp(l.Builder, t).Result()
	}
	operand := func(s unroll.Source) *ir.Value { return l.Converted(op.Operand(s.Operand)) }
	lane := func(s unroll.Source) *ir.Value { return l.member(operand(s), s.Lane) }

	// Most lanes may stay where they are in the last operand that has the result's type.
	var kept unroll.Source
	for _, s := range defined {
		if s.Operand >= kept.Operand && operand(s).Type() == t {
			kept = s
		}
	}
	var moved []int
	for i, s := range sources {
		if s == unroll.Poison {
			sources[i] = defined[0]
		} else if s != (unroll.Source{Operand: kept.Operand, Lane: i}) {
			moved = append(moved, i)
		}
	}
	switch canKeep := operand(kept).Type() == t; {
	case canKeep && len(moved) == 0:
		return operand(kept)
	case isVector(t) && l.canShuffle(op, sources):
		return l.shuffleLanes(op, t, sources)
	case canKeep && len(moved) == 1 && len(sources) > 1:
		return withMember(l.Builder, operand(kept), moved[0], lane(sources[moved[0]]))
	}
	members := make([]*ir.Value, len(sources))
	for i, s := range sources {
		members[i] = lane(s)
	}
	return l.compose(t, members...)
}

// canShuffle reports whether the sources lie in at most two vectors. In a kernel these must have one type, or else
// Khronos's translator to LLVM stops, in its release 15.
func (l *lowering) canShuffle(op *ir.Op, sources []unroll.Source) bool {
	typeOf := func(s unroll.Source) ir.Type { return l.typeOf(op.Operand(s.Operand)) }
	return op.NumOperands() <= 2 && !slices.ContainsFunc(sources, func(s unroll.Source) bool {
		return !isVector(typeOf(s)) || l.types.target.isKernel() && typeOf(s) != typeOf(sources[0])
	})
}

func (l *lowering) shuffleLanes(op *ir.Op, t ir.Type, sources []unroll.Source) *ir.Value {
	byOperand := func(a, b unroll.Source) int { return a.Operand - b.Operand }
	low, high := slices.MinFunc(sources, byOperand).Operand, slices.MaxFunc(sources, byOperand).Operand
	first, second := l.Converted(op.Operand(low)), l.Converted(op.Operand(high))
	_, inFirst := membersOf(first.Type())
	components := make([]ir.Attribute, len(sources))
	for i, s := range sources {
		components[i] = ir.NewInt(ir.I32, int64((s.Operand-low)*inFirst+s.Lane))
	}
	return spirv.NewVectorShuffleOp(l.Builder, t, first, second, ir.NewArray(components...)).Result()
}

// extract v[i], insert x, v[i] -> VectorExtractDynamic, VectorInsertDynamic, or an access to a copy of an array
func (l *lowering) moveDynamically(op *ir.Op) error {
	var whole, part *ir.Value
	var position []ir.Mixed
	switch op := op.View().(type) {
	case vector.ExtractOp:
		whole, part, position = op.Source(), op.Result(), op.Position()
	case vector.InsertOp:
		whole, part, position = op.Dest(), op.ValueToStore(), op.Position()
	}
	if _, count := membersOf(l.typeOf(part)); count > 1 {
		return errors.New("only one lane can have a dynamic position")
	}
	x, at := l.Converted(whole), l.placeIn(whole, l.allMixed(position))
	if part.Def() == op {
		return l.Replace(op, l.memberAt(op, x, at))
	}
	return l.Replace(op, l.withMemberAt(op, x, at, l.Converted(part)))
}

// bitcast x -> Bitcast x
func (l *lowering) castLanes(op vector.BitCastOp) error {
	x, t := l.Converted(op.Source()), l.typeOf(op.Result())
	if elemWidth(op.SourceType()) == elemWidth(op.ResultType()) && x.Type() == t {
		return l.Replace(op, x)
	}
	for _, v := range []*ir.Value{op.Source(), op.Result()} {
		if held := l.typeOf(v); isBool(held) || elemWidth(held) != elemWidth(v.Type()) {
			return fmt.Errorf("%s is held as %s on this target, which has other bits", v.Type(), held)
		}
	}
	return l.Replace(op, l.bitcast(x, t))
}
