package conversion

import "github.com/odsgen/odsgen/ir"

// TypeConverter says what each type becomes.
type TypeConverter interface {
	// ConvertType returns the type that stands for t, which may be t, or says why there is none.
	ConvertType(t ir.Type) (ir.Type, error)
}

// TypeFunc is a TypeConverter that is one function.
type TypeFunc func(t ir.Type) (ir.Type, error)

// ConvertType calls f.
func (f TypeFunc) ConvertType(t ir.Type) (ir.Type, error) { return f(t) }

// ConvertedType returns the type that stands for t. If there is none, it returns t, and the pattern has declined.
func (r *Rewriter) ConvertedType(t ir.Type) ir.Type {
	if r.types == nil {
		return t
	}
	converted, err := r.types.ConvertType(t)
	if err != nil {
		r.decline(err)
		return t
	}
	return converted
}

// ConvertedTypes is ConvertedType for a list. With a [TypeSplitter], each type gives all its parts.
func (r *Rewriter) ConvertedTypes(types []ir.Type) []ir.Type {
	converted := make([]ir.Type, 0, len(types))
	for _, t := range types {
		if r.splitter != nil {
			converted = append(converted, r.partsOf(t)...)
		} else {
			converted = append(converted, r.ConvertedType(t))
		}
	}
	return converted
}

// ConvertedSignature is ConvertedType for the arguments and results of a function.
func (r *Rewriter) ConvertedSignature(t *ir.FunctionType) *ir.FunctionType {
	return ir.FunctionOf(r.ConvertedTypes(t.Inputs()), r.ConvertedTypes(t.Results()))
}

// ConvertBlock gives a block's arguments their converted types. The ops that use them see the old
// types until they are converted too. If the pattern has declined, or does so here, the block is
// left as it is and the reason is returned. Otherwise the pattern can no longer be taken back.
func (r *Rewriter) ConvertBlock(block *ir.Block) error {
	types := r.ConvertedTypes(ir.TypesOf(block.Args()))
	if err := r.Err(); err != nil {
		return err
	}
	if r.splitter != nil {
		r.splitArguments(block)
	} else {
		r.retype(block.Args(), types)
	}
	return nil
}

// retype changes the types of values in place, and casts them back for their users.
func (r *Rewriter) retype(values []*ir.Value, types []ir.Type) {
	r.attempt.final = true
	for i := len(values) - 1; i >= 0; i-- {
		v, old := values[i], values[i].Type()
		if old == types[i] {
			continue
		}
		v.SetType(types[i])
		if !v.IsUsed() {
			continue
		}
		back := r.castAtDefinition(v, old)
		for use := range v.Uses() {
			if use.Op() != back.Def() {
				use.Set(back)
			}
		}
	}
}
