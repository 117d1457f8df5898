package tospirv

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/conversion"
	"github.com/odsgen/odsgen/ir"
)

// Sources is a set of dialects to lower.
type Sources uint

// The dialects that have patterns.
const (
	Arith Sources = 1 << iota
	CF
	Func
	GPU
	Index
	Math
	MemRef
	SCF
	UB

	AllSources = Arith | CF | Func | GPU | Index | Math | MemRef | SCF | UB
)

var sourceDialects = []struct {
	source Sources
	name   string
	rules  func() []rule
}{
	{Arith, "arith", arithRules},
	{CF, "cf", branchRules},
	{Func, "func", functionRules},
	{GPU, "gpu", gpuRules},
	{Index, "index", indexRules},
	{Math, "math", mathRules},
	{MemRef, "memref", memrefRules},
	{SCF, "scf", structuredRules},
	{UB, "ub", undefinedRules},
}

// holds reports whether op belongs to one of the dialects.
func (s Sources) holds(op *ir.Op) bool {
	for _, d := range sourceDialects {
		if s&d.source != 0 && op.Info().DialectName() == d.name {
			return true
		}
	}
	return false
}

// NewConverter returns a partial conversion of the dialects to SPIR-V, good for one call of Apply.
// A downstream compiler appends its own patterns, and sets Target.Illegal.
func NewConverter(types *TypeConverter, from Sources) *conversion.Converter {
	l := &lowering{types: types, views: map[*ir.Value]view{}, globals: map[*ir.Op]*globals{}}
	c := &conversion.Converter{Types: types, Target: conversion.Target{Check: types.target.check}}
	for _, d := range sourceDialects {
		if from&d.source == 0 {
			continue
		}
		for _, r := range d.rules() {
			c.Patterns = append(c.Patterns, l.pattern(r))
		}
	}
	return c
}

// lowering is what the patterns of one conversion share.
type lowering struct {
	*conversion.Rewriter
	types *TypeConverter
	// views describes the memrefs that lowered ops made, by the value that their users see.
	views map[*ir.Value]view
	// globals holds the variables of each module.
	globals map[*ir.Op]*globals
}

// rule lowers the ops of one name. When it runs, the type of every operand and result that is no
// memref is known to convert.
type rule struct {
	root  string
	lower func(l *lowering, op *ir.Op) error
}

func on[T ir.View](lower func(l *lowering, op T) error) rule {
	var zero T
	return rule{zero.OpName(), func(l *lowering, op *ir.Op) error {
		view, ok := ir.As[T](op)
		if !ok {
			return fmt.Errorf("it is not the %s that odsgen defines", op.Name())
		}
		return lower(l, view)
	}}
}

func (l *lowering) pattern(r rule) conversion.Pattern {
	return conversion.Pattern{Root: r.root, Apply: func(rewriter *conversion.Rewriter, op *ir.Op) error {
		for _, t := range slices.Concat(op.OperandTypes(), op.ResultTypes()) {
			if _, isMemRef := t.(ir.BaseMemRefType); isMemRef {
				continue
			}
			if _, err := l.types.ConvertType(t); err != nil {
				return err
			}
		}
		l.Rewriter = rewriter
		return r.lower(l, op)
	}}
}

// typeOf returns the converted type of an operand or result that is no memref.
func (l *lowering) typeOf(v *ir.Value) ir.Type {
	t, _ := l.types.ConvertType(v.Type()) // Checked before the rule ran.
	return t
}

// in returns an operand that is no memref, converted.
func (l *lowering) in(v *ir.Value) *ir.Value { return l.Cast(v, l.typeOf(v)) }

// replace is Replace as the last line of a rule.
func (l *lowering) replace(op *ir.Op, values ...*ir.Value) error {
	l.Replace(op, values...)
	return nil
}

// elementwise is a rule for an op on scalars or vectors. A tensor becomes an array, on which SPIR-V cannot compute.
func elementwise(kind ir.View, lower func(l *lowering, op *ir.Op) error) rule {
	return rule{kind.OpName(), func(l *lowering, op *ir.Op) error {
		for _, v := range slices.Concat(op.Operands(), op.Results()) {
			if _, ok := v.Type().(*ir.TensorType); ok {
				return fmt.Errorf("SPIR-V computes on scalars and vectors, not on %s", v.Type())
			}
			if isFloat(v.Type()) && !isFloat(l.typeOf(v)) {
				return fmt.Errorf("the target can store %s, but not compute with it", v.Type())
			}
		}
		return lower(l, op)
	}}
}
