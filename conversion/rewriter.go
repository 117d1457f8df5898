package conversion

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/ir"
)

// Rewriter is what a pattern builds with. It inserts before the op being converted, with that
// op's location.
type Rewriter struct {
	*ir.Builder
	// Types is the conversion's type converter.
	Types TypeConverter

	attempt attempt
	casts   map[castKey]*ir.Value
	// disposable lists the ops that go at the end if nothing uses them.
	disposable []*ir.Op
	absorbed   map[*ir.Op]bool
	reasons    map[*ir.Op]error
}

type castKey struct {
	value *ir.Value
	to    ir.Type
}

// attempt is what the running pattern has done. It listens to the builder.
type attempt struct {
	built []*ir.Op
	// final is set once IR that was there before has changed.
	final bool
	// commit holds the changes that wait until the pattern has succeeded.
	commit []func()
}

func (a *attempt) Inserted(op *ir.Op)   { a.built = append(a.built, op) }
func (a *attempt) Changed(*ir.Op)       { a.final = true }
func (a *attempt) Erasing(*ir.Op)       { a.final = true }
func (*attempt) Declined(func() string) {}

func newRewriter(types TypeConverter) *Rewriter {
	r := &Rewriter{Types: types, casts: map[castKey]*ir.Value{}, absorbed: map[*ir.Op]bool{}, reasons: map[*ir.Op]error{}}
	r.Builder = &ir.Builder{Listener: &r.attempt}
	return r
}

// try runs one pattern, and takes back what it built if it declines.
func (r *Rewriter) try(p Pattern, op *ir.Op, check func(*ir.Op) error) error {
	a := &r.attempt
	*a = attempt{built: a.built[:0], commit: a.commit[:0]}
	r.SetBefore(op)
	r.Loc = op.Loc()
	err := p.Apply(r, op)
	if check != nil && !a.final {
		for i := 0; i < len(a.built) && err == nil; i++ {
			err = check(a.built[i])
		}
	}
	switch {
	case err == nil:
		for _, change := range a.commit {
			change()
		}
	case !a.final:
		for _, built := range slices.Backward(a.built) {
			if !built.IsErased() {
				built.Erase()
			}
		}
	}
	return err
}

// Converted returns v as a value of its converted type.
func (r *Rewriter) Converted(v *ir.Value) (*ir.Value, error) {
	t, err := r.Types.ConvertType(v.Type())
	if err != nil {
		return nil, err
	}
	return r.Cast(v, t), nil
}

// AllConverted is Converted for a list.
func (r *Rewriter) AllConverted(values []*ir.Value) ([]*ir.Value, error) {
	converted := make([]*ir.Value, len(values))
	for i, v := range values {
		var err error
		if converted[i], err = r.Converted(v); err != nil {
			return nil, err
		}
	}
	return converted, nil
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
	if known := r.casts[key]; known != nil && !known.Def().IsErased() && known.Def().Operand(0) == v {
		return known
	}
	b := &ir.Builder{Loc: v.Loc()}
	if def := v.Def(); def != nil {
		b.SetAfter(def)
	} else {
		b.SetStart(v.Block())
	}
	r.casts[key] = r.cast(b, v, t)
	return r.casts[key]
}

func (r *Rewriter) cast(b *ir.Builder, v *ir.Value, t ir.Type) *ir.Value {
	op := builtin.NewUnrealizedConversionCastOp(b, []ir.Type{t}, v).Operation()
	r.Tentative(op)
	return op.Result(0)
}

// castSource returns the one operand of the unrealized cast that gives v, or nil.
func castSource(v *ir.Value) *ir.Value {
	def := v.Def()
	if !ir.Is[builtin.UnrealizedConversionCastOp](def) || def.NumOperands() != 1 || def.NumResults() != 1 {
		return nil
	}
	return def.Operand(0)
}

// Replace makes values, which may have other types, stand for the results of op, and erases op.
// It takes effect when the pattern has succeeded. It returns what the users of op will then use,
// one value for each result.
func (r *Rewriter) Replace(op *ir.Op, values ...*ir.Value) []*ir.Value {
	values = slices.Clone(values)
	for i, old := range op.Results() {
		if i < len(values) && values[i].Type() != old.Type() {
			values[i] = r.cast(ir.Before(op), values[i], old.Type())
			r.attempt.built = append(r.attempt.built, values[i].Def())
		}
	}
	r.attempt.commit = append(r.attempt.commit, func() { r.Builder.Replace(op, values...) })
	return values
}

// Tentative marks an op that goes at the end of the conversion if its results are unused.
func (r *Rewriter) Tentative(op *ir.Op) { r.disposable = append(r.disposable, op) }

// Absorb is for an op that has no counterpart, because the patterns of its users do its work.
// It goes once they are converted. If a user remains, so does op, for the reason given.
func (r *Rewriter) Absorb(op *ir.Op, reason error) {
	r.Tentative(op)
	r.absorbed[op], r.reasons[op] = true, reason
}

// ConvertBlock gives a block's arguments their converted types. The ops that use them see the
// old types until they are converted too. The pattern cannot decline once this has succeeded.
func (r *Rewriter) ConvertBlock(block *ir.Block) error {
	types, err := ConvertTypes(r.Types, ir.TypesOf(block.Args()))
	if err != nil {
		return err
	}
	r.attempt.final = true
	for i, arg := range slices.Backward(block.Args()) {
		old := arg.Type()
		if old == types[i] {
			continue
		}
		uses := slices.Collect(arg.Uses())
		arg.SetType(types[i])
		b := &ir.Builder{Loc: arg.Loc()}
		b.SetStart(block)
		back := r.cast(b, arg, old)
		for _, use := range uses {
			use.Set(back)
		}
	}
	return nil
}

// tidy removes the casts that undo each other, and then the disposable ops that nothing uses.
func (r *Rewriter) tidy() {
	disposable := map[*ir.Op]bool{}
	for _, op := range r.disposable {
		if op.IsErased() || disposable[op] {
			continue
		}
		disposable[op] = true
		if op.NumResults() != 1 {
			continue
		}
		result := op.Result(0)
		for v, steps := castSource(result), 0; v != nil && v != result && steps < maxCastChain; v, steps = castSource(v), steps+1 {
			if v.Type() == result.Type() {
				result.ReplaceUses(v)
				break
			}
		}
	}
	for work := r.disposable; len(work) > 0; {
		op := work[len(work)-1]
		work = work[:len(work)-1]
		if !disposable[op] || op.IsErased() || op.IsUsed() {
			continue
		}
		for _, v := range op.Operands() {
			work = append(work, v.Def())
		}
		op.Erase()
	}
}

// maxCastChain bounds the search for a cast that undoes another: casts in a graph region may form a ring.
const maxCastChain = 4
