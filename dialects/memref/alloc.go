package memref

import (
	"errors"
	"fmt"

	"github.com/odsgen/odsgen/internal/shapes"
	"github.com/odsgen/odsgen/ir"
)

// VerifyAllocation checks that an op which allocates a t has a size for each dynamic dimension,
// and a symbol for each unknown of the layout.
func VerifyAllocation(t *ir.MemRefType, sizes, symbols []*ir.Value) error {
	unknowns := 0
	if m, ok := t.Layout().(*ir.AffineMapAttr); ok {
		unknowns = m.NumSymbols()
	} else if strides, offset, ok := t.Strides(); ok && t.Layout() != nil {
		unknowns = shapes.CountDynamic(strides) + shapes.CountDynamic([]int64{offset})
	}
	if len(symbols) != unknowns {
		return fmt.Errorf("has %d symbols, but the layout of '%s' needs %d", len(symbols), t, unknowns)
	}
	return verifySizes(t, sizes)
}

func verifySizes(t *ir.MemRefType, sizes []*ir.Value) error {
	if wanted := shapes.CountDynamic(t.Shape()); len(sizes) != wanted {
		return fmt.Errorf("has %d dynamic sizes, but '%s' needs %d", len(sizes), t, wanted)
	}
	return nil
}

func (op AllocOp) verify(*ir.Verifier) error {
	return VerifyAllocation(op.MemrefType(), op.DynamicSizes(), op.SymbolOperands())
}

func (op AllocaOp) verify(*ir.Verifier) error {
	if allocationScope(op.Op) == nil {
		return errors.New("must be inside an allocation scope, such as a function")
	}
	return VerifyAllocation(op.MemrefType(), op.DynamicSizes(), op.SymbolOperands())
}

// allocationScope returns the nearest op around op that frees stack memory, or nil.
func allocationScope(op *ir.Op) *ir.Op {
	scope := op.Parent()
	for scope != nil && !scope.Has(ir.AutomaticAllocationScope) {
		scope = scope.Parent()
	}
	return scope
}

func (op ReallocOp) verify(*ir.Verifier) error {
	if err := verifyRowMajor(op.SourceType(), op.ResultType()); err != nil {
		return err
	}
	if err := verifySameMemory(op.SourceType(), op.ResultType()); err != nil {
		return err
	}
	return verifySizes(op.ResultType(), ir.Maybe(op.DynamicResultSize()))
}

func parseScopeResults(p *ir.Parser) []ir.Type {
	if !p.Accept("->") {
		return nil
	}
	return p.ResultTypes()
}

func printScopeResults(p *ir.Printer, _ *ir.Op, types []ir.Type) {
	if len(types) > 0 {
		p.Print(" -> (")
		p.Types(types)
		p.Print(")")
	}
}
