package ir

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// agreement is a trait that asks all operands, and perhaps all results, to be alike.
type agreement struct {
	trait       Trait
	withResults bool
	what        string
	alike       func(a, b Type) bool
}

var agreements = [...]agreement{
	{SameOperandsAndResultType, true, "type", compatibleTypes},
	{SameTypeOperands, false, "type", func(a, b Type) bool { return a == b }},
	{SameOperandsAndResultShape, true, "shape", CompatibleShapes},
	{SameOperandsShape, false, "shape", CompatibleShapes},
	{SameOperandsAndResultElementType, true, "element type", sameElem},
	{SameOperandsElementType, false, "element type", sameElem},
	{SameOperandsAndResultRank, true, "rank", sameRank},
}

func sameElem(a, b Type) bool { return ElemOrSelf(a) == ElemOrSelf(b) }

func sameRank(a, b Type) bool {
	x, isX := a.(ShapedType)
	y, isY := b.(ShapedType)
	return !isX || !isY || !x.HasRank() || !y.HasRank() || len(x.Shape()) == len(y.Shape())
}

// CompatibleShapes reports whether neither type is shaped, or both are and might have one shape at run time.
func CompatibleShapes(a, b Type) bool {
	x, isX := a.(ShapedType)
	y, isY := b.(ShapedType)
	if !isX || !isY {
		return isX == isY
	}
	if !slices.Equal(scalableDims(a), scalableDims(b)) {
		return false
	}
	return !x.HasRank() || !y.HasRank() ||
		slices.EqualFunc(x.Shape(), y.Shape(), func(m, n int64) bool { return m == n || m == Dynamic || n == Dynamic })
}

func scalableDims(t Type) []bool {
	if vector, ok := t.(*VectorType); ok {
		return vector.Scalable()
	}
	return nil
}

func compatibleTypes(a, b Type) bool {
	x, isX := a.(*TensorType)
	y, isY := b.(*TensorType)
	return sameElem(a, b) && CompatibleShapes(a, b) && (!isX || !isY || x.encoding == y.encoding)
}

// typeAt counts through the operands and then the results.
func (op *Op) typeAt(i int) Type {
	if i < len(op.operands) {
		return op.Operand(i).typ
	}
	return op.results[i-len(op.operands)].typ
}

func (v *Verifier) verifyTraits(op *Op) error {
	if op.Has(Terminator) && op.next != nil {
		return errors.New("is a terminator, so it must be the last op of its block")
	}
	for i := range agreements {
		if a := &agreements[i]; op.Has(a.trait) {
			if err := a.verify(op); err != nil {
				return err
			}
		}
	}
	if op.Has(Symbol) {
		if err := verifySymbol(op); err != nil {
			return err
		}
	}
	if op.Has(Elementwise) {
		return verifyElementwise(op)
	}
	return nil
}

func (a *agreement) verify(op *Op) error {
	n, who := len(op.operands), "operands"
	if a.withResults {
		n, who = n+len(op.results), "operands and results"
	}
	if a.trait != SameTypeOperands && (len(op.operands) == 0 || a.withResults && len(op.results) == 0 && a.trait != SameOperandsAndResultRank) {
		return fmt.Errorf("needs %s", who)
	}
	for i := 1; i < n; i++ {
		for _, j := range [...]int{0, i - 1} {
			if x, y := op.typeAt(j), op.typeAt(i); x != y && !a.alike(x, y) {
				return fmt.Errorf("needs the same %s for all %s, but has '%s' and '%s'", a.what, who, x, y)
			}
		}
	}
	return nil
}

// containerKind is "vector" or "tensor" for the types over which an elementwise op maps, and "" for scalars.
func containerKind(t Type) string {
	switch t.(type) {
	case *VectorType, *TensorType, *UnrankedTensorType:
		return t.TypeName()
	}
	return ""
}

func verifyElementwise(op *Op) error {
	var first Type
	for i := range len(op.operands) + len(op.results) {
		t, isResult := op.typeAt(i), i >= len(op.operands)
		switch kind := containerKind(t); {
		case isResult && (kind == "") != (first == nil):
			return errors.New("works element by element, so its results must be vectors or tensors exactly when an operand is")
		case kind == "":
		case first == nil:
			first = t
		case kind != containerKind(first) || !CompatibleShapes(first, t):
			return fmt.Errorf("works element by element, so '%s' and '%s' must be the same kind of container with the same shape", first, t)
		}
	}
	return nil
}

func (v *Verifier) verifyInterfaces(op *Op) error {
	switch view := op.View().(type) {
	case Function:
		return v.verifyFunction(op, view.Signature())
	case Branch:
		return verifyBranch(view)
	case Sliced:
		return verifySliced(view)
	case Cast:
		if from, to := op.OperandTypes(), op.ResultTypes(); !view.CanCast(from, to) {
			return fmt.Errorf("cannot cast %s to %s", typeList(from), typeList(to))
		}
	}
	return nil
}

func typeList(types []Type) string {
	return "'" + render(func(p *Printer) { p.Types(types) }) + "'"
}

func verifyBranch(branch Branch) error {
	for i, block := range branch.Operation().Successors() {
		if passed, taken := TypesOf(branch.SuccessorOperands(i)), TypesOf(block.args); !slices.Equal(passed, taken) {
			return fmt.Errorf("passes %s to successor #%d, which takes %s", typeList(passed), i, typeList(taken))
		}
	}
	return nil
}

func verifySliced(s Sliced) error {
	for _, list := range [...]struct {
		what    string
		static  []int64
		dynamic []*Value
	}{{"offset", s.StaticOffsets(), s.Offsets()}, {"size", s.StaticSizes(), s.Sizes()}, {"stride", s.StaticStrides(), s.Strides()}} {
		holes := 0
		for _, n := range list.static {
			if n == Dynamic {
				holes++
			} else if n < 0 && list.what != "stride" {
				return fmt.Errorf("has the negative %s %d", list.what, n)
			}
		}
		if holes != len(list.dynamic) {
			return fmt.Errorf("needs %s, but has %d", counted(holes, "dynamic "+list.what), len(list.dynamic))
		}
	}
	if sizes, strides := len(s.StaticSizes()), len(s.StaticStrides()); sizes != strides {
		return fmt.Errorf("has %s but %s", counted(sizes, "size"), counted(strides, "stride"))
	}
	return nil
}

func (v *Verifier) verifyFunction(op *Op, signature *FunctionType) error {
	if signature == nil || len(op.Regions()) == 0 {
		return nil
	}
	if err := v.verifyItemAttrs(op, argAttrsName, len(signature.Inputs())); err != nil {
		return err
	}
	if err := v.verifyItemAttrs(op, resultAttrsName, len(signature.Results())); err != nil {
		return err
	}
	// An op may have more block arguments than its signature, as a gpu.func does; its own hook says.
	if entry := op.Region(0).first; entry != nil {
		if args, inputs := TypesOf(entry.args), signature.Inputs(); !slices.Equal(args[:min(len(args), len(inputs))], inputs) {
			return fmt.Errorf("has a body that takes %s, but a signature that takes %s", typeList(args), typeList(inputs))
		}
	}
	return nil
}

const (
	argAttrsName    = "arg_attrs"
	resultAttrsName = "res_attrs"
)

// verifyItemAttrs checks the dictionaries of a function's arguments or results.
func (v *Verifier) verifyItemAttrs(op *Op, name string, count int) error {
	array, ok := op.Attr(name).(*ArrayAttr)
	if !ok {
		return nil
	} else if len(array.Items()) != count {
		return fmt.Errorf("needs %d dictionaries in '%s', but has %d", count, name, len(array.Items()))
	}
	for i, item := range array.Items() {
		dict, _ := item.(*DictAttr)
		for _, a := range dict.Entries() {
			if !strings.Contains(a.Name, ".") {
				return fmt.Errorf("has '%s' in '%s', where each name must start with a dialect", a.Name, name)
			}
			d := v.dialectOf(a)
			if d == nil {
				continue
			}
			hook := d.VerifyArgAttr
			if name == resultAttrsName {
				hook = d.VerifyResultAttr
			}
			if hook != nil {
				if err := hook(v, op, i, a); err != nil {
					return err
				}
			}
		}
	}
	return nil
}
