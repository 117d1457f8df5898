package conversion

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/ir"
)

// castKey has no type for the split of a value.
type castKey struct {
	value *ir.Value
	to    ir.Type
}

// Converted returns v as a value of its converted type. If there is none, it returns v, and the pattern has declined.
func (r *Rewriter) Converted(v *ir.Value) *ir.Value { return r.Cast(v, r.ConvertedType(v.Type())) }

// AllConverted is Converted for a list. With a [TypeSplitter], each value gives all its parts.
func (r *Rewriter) AllConverted(values []*ir.Value) []*ir.Value {
	converted := make([]*ir.Value, 0, len(values))
	for _, v := range values {
		if r.splitter != nil {
			converted = append(converted, r.Split(v)...)
		} else {
			converted = append(converted, r.Converted(v))
		}
	}
	return converted
}

// Cast returns v as a t: v itself, the value that it was cast from, or an unrealized cast, which
// stands just after v's definition and is shared by all who ask.
func (r *Rewriter) Cast(v *ir.Value, t ir.Type) *ir.Value {
	if v.Type() == t {
		return v
	}
	if source := castSource(v); source != nil && source.Type() == t {
		r.Tentative(v.Def())
		return source
	}
	key := castKey{v, t}
	cast := r.casts[key]
	if cast == nil || cast.Def().IsErased() || cast.Def().Operand(0) != v {
		cast = r.castAtDefinition(v, t)
		r.casts[key] = cast
	}
	return cast
}

func (r *Rewriter) castAtDefinition(v *ir.Value, t ir.Type) *ir.Value {
	defer r.Save()()
	r.setAfterDefinition(v)
	return r.newCast(v, t, v.Loc())
}

func (r *Rewriter) setAfterDefinition(v *ir.Value) {
	if def := v.Def(); def != nil {
		r.SetAfter(def)
	} else {
		r.SetStart(v.Block())
	}
}

func (r *Rewriter) castBefore(op *ir.Op, v *ir.Value, t ir.Type) *ir.Value {
	r.SetBefore(op)
	return r.newCast(v, t, op.Loc())
}

func (r *Rewriter) newCast(v *ir.Value, t ir.Type, loc ir.Location) *ir.Value {
	return r.newCastOp([]ir.Type{t}, []*ir.Value{v}, loc).Result(0)
}

func (r *Rewriter) newCastOp(types []ir.Type, operands []*ir.Value, loc ir.Location) *ir.Op {
	op := builtin.NewUnrealizedConversionCastOp(r.Builder, types, operands...).Operation()
	op.SetLoc(loc)
	r.Tentative(op)
	return op
}

// castSource returns the one operand of the unrealized cast that gives v, or nil.
func castSource(v *ir.Value) *ir.Value {
	if !isCast(v.Def()) {
		return nil
	}
	return v.Def().Operand(0)
}

func isCast(op *ir.Op) bool {
	return op != nil && op.NumOperands() == 1 && op.NumResults() == 1 && ir.Is[builtin.UnrealizedConversionCastOp](op)
}

// isBridge reports whether op is a cast, a split or a join.
func isBridge(op *ir.Op) bool {
	return (op.NumOperands() == 1 || op.NumResults() == 1) && isUnrealized(op)
}

// maxCastChain bounds the search for a cast that undoes another: casts in a graph region may form a ring.
const maxCastChain = 4

// tidy removes the casts that undo each other, and then the disposable ops that nothing uses.
func (r *Rewriter) tidy() {
	for _, op := range r.disposable {
		if isCast(op) {
			bypassCasts(op.Result(0))
		} else if r.splitter != nil && !op.IsErased() && isBridge(op) {
			bypassSplit(op)
		}
	}
	r.eraseUnused()
}

// bypassCasts gives the users of a cast's result an earlier value in its chain of casts, if one has the same type.
func bypassCasts(result *ir.Value) {
	source := result
	for range maxCastChain {
		source = castSource(source)
		if source == nil || source == result {
			return
		}
		if source.Type() == result.Type() {
			result.ReplaceUses(source)
			return
		}
	}
}

// eraseUnused goes through the disposable ops from last to first, which mostly puts a user before
// what it uses. An op that still has users waits, and is tried again whenever one of them goes.
func (r *Rewriter) eraseUnused() {
	waiting := map[*ir.Op]bool{}
	work := slices.Clone(r.disposable)
	for len(work) > 0 {
		op := work[len(work)-1]
		work = work[:len(work)-1]
		if op.IsErased() {
			continue
		}
		if op.IsUsed() {
			waiting[op] = true
			continue
		}
		for k := range op.NumOperands() {
			if def := op.Operand(k).Def(); waiting[def] {
				work = append(work, def)
			}
		}
		op.Erase()
	}
}
