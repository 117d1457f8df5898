package tospirv

import (
	"errors"
	"fmt"

	"github.com/odsgen/odsgen/conversion"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

// sources is a set of dialects to lower.
type sources uint

const (
	fromArith sources = 1 << iota
	fromCF
	fromComplex
	fromFunc
	fromGPU
	fromIndex
	fromMath
	fromMemRef
	fromSCF
	fromTensor
	fromUB
	fromVector

	fromAll = ^sources(0)
)

var sourceDialects = []struct {
	source sources
	name   string
	rules  func() []rule
}{
	{fromArith, "arith", arithRules},
	{fromCF, "cf", branchRules},
	{fromComplex, "complex", complexRules},
	{fromFunc, "func", functionRules},
	{fromGPU, "gpu", gpuRules},
	{fromIndex, "index", indexRules},
	{fromMath, "math", mathRules},
	{fromMemRef, "memref", memrefRules},
	{fromSCF, "scf", structuredRules},
	{fromTensor, "tensor", tensorRules},
	{fromUB, "ub", undefinedRules},
	{fromVector, "vector", vectorRules},
}

// holds reports whether op belongs to one of the dialects.
func (s sources) holds(op *ir.Op) bool {
	for _, d := range sourceDialects {
		if s&d.source != 0 && op.Info().DialectName() == d.name {
			return true
		}
	}
	return false
}

// NewConverter returns the conversion behind the passes: its Types give the SPIR-V type for a
// builtin one on the target, and its Patterns lower what they can of every dialect that has any.
// A compiler may append patterns of its own, and set Target.Illegal.
func NewConverter(env *spirv.TargetEnvAttr, options Options) *conversion.Converter {
	return newConverter(newTypeConverter(env, options), fromAll)
}

func newConverter(types *typeConverter, from sources) *conversion.Converter {
	c := &conversion.Converter{Types: types, Target: conversion.Target{Check: types.target.check}}
	for _, d := range sourceDialects {
		if from&d.source == 0 {
			continue
		}
		for _, r := range d.rules() {
			c.Patterns = append(c.Patterns, r.pattern(types))
		}
	}
	return c
}

// lowering is what the rules share while they convert a function.
type lowering struct {
	*conversion.Rewriter
	types *typeConverter
	// views describes the memrefs that lowered ops made, by the value that their users see.
	views map[*ir.Value]*view
	// globals holds the variables of each module. Only a global rule may use it.
	globals map[*ir.Op]*globals
}

// rule lowers the ops of one name. When it runs, the type of every operand and result that is not
// a memref is known to convert.
type rule struct {
	root  string
	lower func(l *lowering, op *ir.Op) error
	// global is set if the rule reaches outside its op's function.
	global bool
}

func named(kind ir.View, lower func(l *lowering, op *ir.Op) error) rule {
	return rule{root: kind.OpName(), lower: lower}
}

func on[T ir.View](lower func(l *lowering, op T) error) rule {
	var zero T
	return named(zero, func(l *lowering, op *ir.Op) error {
		view, ok := ir.As[T](op)
		if !ok {
			return fmt.Errorf("it is not the %s that odsgen defines", op.Name())
		}
		return lower(l, view)
	})
}

func global(r rule) rule {
	r.global = true
	return r
}

// refuse is the rule for an op that nothing in SPIR-V stands for.
func refuse(kind ir.View, reason string) rule {
	return named(kind, func(*lowering, *ir.Op) error { return errors.New(reason) })
}

// onlyFinishing keeps a rule for Compile. The separate passes leave its ops, as MLIR's do.
func onlyFinishing(r rule) rule {
	lower := r.lower
	r.lower = func(l *lowering, op *ir.Op) error {
		if !l.types.finishing {
			return errors.New("only --compile-to-spirv lowers it")
		}
		return lower(l, op)
	}
	return r
}

func (r rule) pattern(types *typeConverter) conversion.Pattern {
	apply := func(rewriter *conversion.Rewriter, op *ir.Op) error {
		if types.claimed[op] {
			return errClaimed
		}
		for i := range numValues(op) {
			v := valueAt(op, i)
			if isMemRef(v.Type()) {
				continue
			}
			if _, err := types.ConvertType(v.Type()); err != nil {
				return err
			}
		}
		l := conversion.State[lowering](rewriter)
		l.Rewriter = rewriter
		l.types = types
		err := r.lower(l, op)
		types.layouts.noteFailure(op, err)
		return err
	}
	return conversion.Pattern{Root: r.root, Local: !r.global, Apply: apply}
}

func numValues(op *ir.Op) int { return op.NumOperands() + op.NumResults() }

// valueAt counts an op's operands and then its results.
func valueAt(op *ir.Op, i int) *ir.Value {
	if i < op.NumOperands() {
		return op.Operand(i)
	}
	return op.Result(i - op.NumOperands())
}

// typeOf returns the converted type of a value.
func (l *lowering) typeOf(v *ir.Value) ir.Type { return l.ConvertedType(v.Type()) }

// elementwise is a rule for an op on scalars or vectors. A tensor becomes an array, on which SPIR-V cannot compute.
func elementwise(kind ir.View, lower func(l *lowering, op *ir.Op) error) rule {
	return named(kind, func(l *lowering, op *ir.Op) error {
		for i := range numValues(op) {
			v := valueAt(op, i)
			held := l.typeOf(v)
			if isArray(held) {
				return fmt.Errorf("SPIR-V computes on scalars and vectors, not on %s", v.Type())
			}
			heldAsBits := isFloat(v.Type()) && !isFloat(held)
			onlyConverts := ir.ElemOrSelf(held) == ir.Type(ir.BF16)
			if heldAsBits || onlyConverts && !ir.Is[ir.Cast](op) {
				return fmt.Errorf("the target can store %s, but not compute with it", v.Type())
			}
		}
		return lower(l, op)
	})
}
