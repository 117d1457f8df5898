package unroll

import (
	"errors"
	"slices"

	"github.com/odsgen/odsgen/conversion"
	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/ir"
)

// maxCarried is the most lanes that are carried in pieces. More would not stay in registers anyway.
const maxCarried = 256

func (target Target) isCarriedInPieces(t ir.Type) bool {
	return !target.isNative(t) && checkType(t) == nil && countOf(t) <= maxCarried
}

// carriesPieces reports whether op is a loop or a conditional with such a vector, or the terminator of one.
func (target Target) carriesPieces(op *ir.Op) bool {
	if ir.Is[scf.YieldOp](op) || ir.Is[scf.ConditionOp](op) {
		op = op.Parent()
	}
	switch op.View().(type) {
	case scf.ForOp, scf.WhileOp, scf.IfOp:
		return slices.ContainsFunc(slices.Concat(op.OperandTypes(), op.ResultTypes()), target.isCarriedInPieces)
	}
	return false
}

// splitCarried lets loops and conditionals carry each piece of a vector as a value of its own, so that it is not taken
// apart and put together on each trip. Casts stand between the pieces and the vector.
func (target Target) splitCarried(root *ir.Op) error {
	carriers := map[*ir.Op]bool{}
	for op := range root.Walk() {
		if target.carriesPieces(op) {
			carriers[op] = true
		}
	}
	if len(carriers) == 0 {
		return nil
	}
	c := conversion.Converter{Types: conversion.SplitFunc(func(t ir.Type) (pieces []ir.Type, _ error) {
		if !target.isCarriedInPieces(t) {
			return []ir.Type{t}, nil
		}
		for start, end := range piecesOf(countOf(t), rowOf(t)) {
			pieces = append(pieces, pieceType(end-start, elemOf(t)))
		}
		return pieces, nil
	})}
	for _, p := range []conversion.Pattern{
		conversion.Retype[scf.ForOp](), conversion.Retype[scf.WhileOp](), conversion.Retype[scf.IfOp](),
		conversion.Retype[scf.YieldOp](), conversion.Retype[scf.ConditionOp](),
	} {
		retype := p.Apply
		p.Apply = func(r *conversion.Rewriter, op *ir.Op) error {
			if !carriers[op] {
				return errors.New("it carries no vector that is cut into pieces")
			}
			return retype(r, op)
		}
		c.Patterns = append(c.Patterns, p)
	}
	return c.Apply(root)
}

// isRegrouping reports whether op is a cast between a vector and its pieces.
func (target Target) isRegrouping(op *ir.Op) bool {
	if !ir.Is[builtin.UnrealizedConversionCastOp](op) {
		return false
	}
	cuts := func(whole, pieces []ir.Type) bool {
		if len(whole) != 1 || !target.isCarriedInPieces(whole[0]) {
			return false
		}
		count := 0
		for _, t := range pieces {
			if elemOf(t) == elemOf(whole[0]) && target.isNative(t) {
				count += countOf(t)
			} else {
				return false
			}
		}
		return count == countOf(whole[0])
	}
	return cuts(op.OperandTypes(), op.ResultTypes()) || cuts(op.ResultTypes(), op.OperandTypes())
}

// regroup deals the lanes of op's operands out to its results.
func (u *unroller) regroup(op *ir.Op) (results [][]lane) {
	var lanes []lane
	for _, v := range op.Operands() {
		lanes = append(lanes, u.lanes(v)...)
	}
	for _, t := range op.ResultTypes() {
		results, lanes = append(results, lanes[:countOf(t)]), lanes[countOf(t):]
	}
	return results
}
