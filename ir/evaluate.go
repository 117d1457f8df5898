package ir

import "slices"

// An op's fold is the only place that says what it computes from constants, but a fold reads the op's operands and
// may change the op. So Evaluate folds a stand-in: a copy that knows the op's block, neighbours and users, and of which
// none of them knows. An operand that is given a constant is replaced by the result of a made-up constant op. Each
// other operand is the real value, though the copy is not on its list of uses, so a fold can look at its definition.

// Decider is a terminator that can tell which of its successors it takes. An op is one by having the method.
type Decider interface {
	View
	// SuccessorFor returns the position of the successor that is taken when the operands have these values, or false
	// if that depends on more. There is an entry for each operand, which is nil if its value is not known.
	SuccessorFor(constants []Attribute) (int, bool)
}

// maxInPlaceFolds bounds how often Evaluate folds again after a change in place.
const maxInPlaceFolds = 8

// Evaluate returns what the op's results would fold to if its operands had these values, and leaves the IR as it is.
// There is an entry for each operand, which is nil if its value is not known.
//
// Each result is a constant or an existing value. Evaluate returns nil if the op does not fold, and for an op that has
// regions. Like a fold, it must not run while another goroutine works in the same isolated op.
func (op *Op) Evaluate(constants []Attribute) []Mixed {
	canFold := op.info.Fold != nil || op.info.FoldAll != nil || Is[Cast](op)
	if !canFold || len(op.results) == 0 || len(op.Regions()) > 0 || op.PartlyUnread() {
		return nil
	}
	standIn := op.standIn(constants)
	defer standIn.SetOperands() // A change in place may have put it on a list of uses.
	for range maxInPlaceFolds {
		results, inPlace := standIn.foldOnce()
		if !inPlace {
			return standIn.translate(results, op)
		}
	}
	return nil
}

// supposed is the kind of the made-up constant ops.
var supposed = &OpInfo{
	OpDef: &OpDef{Name: "builtin.supposed", Traits: ConstantLike | KnownEffects, Attrs: []AttrDef{{Name: "value"}}},
	Fold:  func(op *Op) Mixed { return Mixed{Attr: op.slots[0]} },
}

// suppose returns a value that stands where v does, and is the constant a.
func suppose(v *Value, a Attribute) *Value {
	op := allocate(0, 1, 1)
	op.info = supposed
	op.block = v.Block()
	op.slots[0] = a
	op.results[0] = Value{typ: v.typ, op: op}
	return &op.results[0]
}

func (op *Op) standIn(constants []Attribute) *Op {
	standIn := allocate(len(op.operands), len(op.results), len(op.slots))
	standIn.info, standIn.loc = op.info, op.loc
	standIn.block, standIn.prev, standIn.next, standIn.order = op.block, op.prev, op.next, op.order
	copy(standIn.slots, op.slots)
	if op.rare != nil {
		standIn.rare = &rareParts{attrs: slices.Clone(op.rare.attrs), properties: op.rare.properties}
	}
	for i, result := range op.results {
		standIn.results[i] = Value{typ: result.typ, op: standIn, first: result.first}
	}
	values := op.Operands()
	made := map[*Value]*Value{} // Operands that are one value stay so.
	for i, v := range values {
		if constants[i] == nil || constants[i] == v.Constant() {
			continue
		}
		if made[v].Constant() != constants[i] {
			made[v] = suppose(v, constants[i])
		}
		values[i] = made[v]
	}
	if op.Has(Commutative) {
		isConstant := func(v *Value) bool { return v.Constant() != nil }
		variables := slices.DeleteFunc(slices.Clone(values), isConstant)
		values = append(variables, slices.DeleteFunc(values, func(v *Value) bool { return !isConstant(v) })...)
	}
	for i, v := range values {
		use := &standIn.operands[i]
		*use = Use{value: v, owner: standIn, link: &use.next} // It is alone on a list of its own.
	}
	return standIn
}

func (op *Op) foldOnce() (results []Mixed, inPlace bool) {
	switch {
	case Is[Cast](op) && slices.Equal(op.OperandTypes(), op.ResultTypes()):
		for _, v := range op.Operands() {
			results = append(results, Mixed{Value: v})
		}
	case op.info.Fold != nil:
		result := op.info.Fold(op)
		return []Mixed{result}, result.Value == op.Result(0)
	case op.info.FoldAll != nil:
		if all, ok := op.info.FoldAll(op); ok {
			return all, len(all) == 0
		}
	}
	return results, false
}

// translate turns what a stand-in folded to into results for the original, or returns nil if they cannot be that.
func (op *Op) translate(results []Mixed, original *Op) []Mixed {
	if len(results) != len(op.results) {
		return nil
	}
	results = slices.Clone(results)
	for i, m := range results {
		switch def := m.Value.Def(); {
		case m.Attr != nil:
			results[i].Value = nil
		case m.Value == nil || m.Value.typ != op.results[i].typ || def == op || def == original:
			return nil
		case def != nil && def.info == supposed:
			results[i] = Mixed{Attr: def.slots[0]}
		}
	}
	return results
}
