package unroll

// A shader cannot take a pointer for one of another type. So an access to the result of a type_cast goes to its source:
// to several of its elements, if they are smaller, and to a part of one, if they are larger.

import (
	"errors"
	"slices"

	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
)

var errViewOfTypeCast = errors.New("a device cannot change the type of a pointer, so its result can only be accessed")

func isTypeCast(base *ir.Value) bool { return ir.Is[vector.TypeCastOp](base.Def()) }

// checkTypeCast refuses a store to a part of a vector that other threads can reach, since all of it is written.
func checkTypeCast(op vector.TypeCastOp) error {
	if op.MemrefType().Rank() >= op.ResultType().Rank() || ir.Is[memref.AllocaOp](op.Memref().Def()) {
		return nil
	}
	for use := range op.Result().Uses() {
		effects, known := use.Op().Effects()
		writes := slices.ContainsFunc(effects, func(e ir.Effect) bool { return e.Kind == ir.Writes })
		if writes || !known || ir.Is[vector.TypeCastOp](use.Op()) {
			return errors.New("only the vectors of a memref.alloca can be written in parts")
		}
	}
	return nil
}

// smallerElements returns the indices in the source of the elements that make up one of the result.
func smallerElements(cast vector.TypeCastOp, at []lane) (elements [][]lane) {
	for _, index := range strided.Indices(cast.MemrefType().Shape()[len(at):]) {
		element := slices.Clone(at)
		for _, i := range index {
			element = append(element, indexLane(i))
		}
		elements = append(elements, element)
	}
	return elements
}

func (u *unroller) loadThrough(cast vector.TypeCastOp, at []lane) (lanes []lane) {
	source, rank := cast.Memref(), cast.MemrefType().Rank()
	if rank < len(at) {
		return u.partAt(elementType(source), u.loadElement(source, at[:rank]), at[rank:])
	}
	for _, element := range smallerElements(cast, at) {
		lanes = append(lanes, u.loadElement(source, element)...)
	}
	return lanes
}

func (u *unroller) storeThrough(cast vector.TypeCastOp, at, lanes []lane) {
	source, rank := cast.Memref(), cast.MemrefType().Rank()
	if rank < len(at) {
		whole := u.withPartAt(elementType(source), u.loadElement(source, at[:rank]), at[rank:], lanes)
		u.storeElement(source, at[:rank], whole)
		return
	}
	n := countOf(elementType(source))
	for i, element := range smallerElements(cast, at) {
		u.storeElement(source, element, lanes[i*n:(i+1)*n])
	}
}
