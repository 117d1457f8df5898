package ir

import (
	"fmt"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/english"
)

func (v *Verifier) verifyInterfaces(op *Op) error {
	view := op.View()
	for _, verify := range interfaceRules {
		if err := verify(v, view); err != nil {
			return err
		}
	}
	return nil
}

func verifyCast(_ *Verifier, view View) error {
	cast, ok := view.(Cast)
	if !ok {
		return nil
	}
	from, to := cast.Operation().OperandTypes(), cast.Operation().ResultTypes()
	if !cast.CanCast(from, to) {
		return fmt.Errorf("cannot cast %s to %s", typeList(from), typeList(to))
	}
	return nil
}

func typeList(types []Type) string {
	return "'" + render(func(p *Printer) { p.Types(types) }) + "'"
}

func verifyBranch(_ *Verifier, view View) error {
	branch, ok := view.(Branch)
	if !ok {
		return nil
	}
	for i, block := range branch.Operation().Successors() {
		passed, taken := TypesOf(branch.SuccessorOperands(i)), TypesOf(block.args)
		if !slices.Equal(passed, taken) {
			return fmt.Errorf("passes %s to successor #%d, which takes %s", typeList(passed), i, typeList(taken))
		}
	}
	return nil
}

func verifySliced(_ *Verifier, view View) error {
	s, ok := view.(Sliced)
	if !ok {
		return nil
	}
	if err := verifySliceList("offset", s.StaticOffsets(), s.Offsets()); err != nil {
		return err
	}
	if err := verifySliceList("size", s.StaticSizes(), s.Sizes()); err != nil {
		return err
	}
	if err := verifySliceList("stride", s.StaticStrides(), s.Strides()); err != nil {
		return err
	}
	if sizes, strides := len(s.StaticSizes()), len(s.StaticStrides()); sizes != strides {
		return fmt.Errorf("has %s but %s", english.Counted(sizes, "size"), english.Counted(strides, "stride"))
	}
	return nil
}

func verifySliceList(what string, static []int64, dynamic []*Value) error {
	holes := 0
	for _, n := range static {
		if n == Dynamic {
			holes++
		} else if n < 0 && what != "stride" {
			return fmt.Errorf("has the negative %s %d", what, n)
		}
	}
	if holes != len(dynamic) {
		return fmt.Errorf("needs %s, but has %d", english.Counted(holes, "dynamic "+what), len(dynamic))
	}
	return nil
}

func verifyFunction(v *Verifier, view View) error {
	function, ok := view.(Function)
	if !ok {
		return nil
	}
	op, signature := function.Operation(), function.Signature()
	if signature == nil || len(op.Regions()) == 0 {
		return nil
	}
	if err := v.verifyItemAttrs(op, argAttrsName, len(signature.Inputs())); err != nil {
		return err
	}
	if err := v.verifyItemAttrs(op, resultAttrsName, len(signature.Results())); err != nil {
		return err
	}
	entry := op.Region(0).first
	if entry == nil {
		return nil
	}
	// An op may have more block arguments than its signature, as a gpu.func does; its own hook says.
	args, inputs := TypesOf(entry.args), signature.Inputs()
	if !slices.Equal(args[:min(len(args), len(inputs))], inputs) {
		return fmt.Errorf("has a body that takes %s, but a signature that takes %s", typeList(args), typeList(inputs))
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
	}
	if len(array.Items()) != count {
		return fmt.Errorf("needs %d dictionaries in '%s', but has %d", count, name, len(array.Items()))
	}
	for i, item := range array.Items() {
		dict, _ := item.(*DictAttr)
		for _, a := range dict.Entries() {
			if err := v.verifyItemAttr(op, name, i, a); err != nil {
				return err
			}
		}
	}
	return nil
}

// verifyItemAttr puts an attribute of argument or result i to the dialect that it is named after.
func (v *Verifier) verifyItemAttr(op *Op, list string, i int, a NamedAttr) error {
	if !strings.Contains(a.Name, ".") {
		return fmt.Errorf("has '%s' in '%s', where each name must start with a dialect", a.Name, list)
	}
	d := v.dialectOf(a)
	if d == nil {
		return nil
	}
	hook := d.VerifyArgAttr
	if list == resultAttrsName {
		hook = d.VerifyResultAttr
	}
	if hook == nil {
		return nil
	}
	return hook(v, op, i, a)
}
