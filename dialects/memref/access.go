package memref

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/internal/opsyntax"
	"github.com/odsgen/odsgen/ir"
)

func verifyIndices(t *ir.MemRefType, indices []*ir.Value) error {
	if len(indices) != t.Rank() {
		return fmt.Errorf("needs one index for each dimension of '%s', but has %d", t, len(indices))
	}
	return nil
}

func (op LoadOp) verify(*ir.Verifier) error     { return verifyIndices(op.MemrefType(), op.Indices()) }
func (op StoreOp) verify(*ir.Verifier) error    { return verifyIndices(op.MemrefType(), op.Indices()) }
func (op PrefetchOp) verify(*ir.Verifier) error { return verifyIndices(op.MemrefType(), op.Indices()) }

func (op AtomicRMWOp) verify(*ir.Verifier) error {
	_, isFloat := op.Value().Type().(*ir.FloatType)
	wantsFloat := slices.Contains([]arith.AtomicRMWKind{
		arith.AtomicRMWKindAddf, arith.AtomicRMWKindMulf,
		arith.AtomicRMWKindMaximumf, arith.AtomicRMWKindMaxnumf, arith.AtomicRMWKindMinimumf, arith.AtomicRMWKindMinnumf,
	}, op.Kind())
	if op.Kind() != arith.AtomicRMWKindAssign && isFloat != wantsFloat {
		return fmt.Errorf("cannot apply %s to '%s'", op.Kind(), op.Value().Type())
	}
	return verifyIndices(op.MemrefType(), op.Indices())
}

func (op GenericAtomicRMWOp) verify(*ir.Verifier) error {
	body := op.AtomicBody().Entry()
	if body == nil || len(body.Args()) != 1 || body.Arg(0).Type() != op.Result().Type() {
		return fmt.Errorf("needs a body that takes one '%s'", op.Result().Type())
	}
	for outer := range body.Ops() {
		for inner := range outer.Walk() {
			if effects, known := inner.Effects(); len(effects) > 0 || !known {
				return inner.Errorf("may have an effect on memory, so it cannot be in a memref.generic_atomic_rmw")
			}
		}
	}
	return verifyIndices(op.MemrefType(), op.Indices())
}

func (op AtomicYieldOp) verify(*ir.Verifier) error {
	if given, wanted := op.Result().Type(), op.Op.Parent().Result(0).Type(); given != wanted {
		return fmt.Errorf("yields '%s' for an element of type '%s'", given, wanted)
	}
	return nil
}

func parseIntent(p *ir.Parser) *ir.IntegerAttr { return opsyntax.ParseEither(p, "write", "read") }
func parseCache(p *ir.Parser) *ir.IntegerAttr  { return opsyntax.ParseEither(p, "data", "instr") }

func printIntent(p *ir.Printer, _ *ir.Op, isWrite *ir.IntegerAttr) {
	opsyntax.PrintEither(p, isWrite, "write", "read")
}

func printCache(p *ir.Printer, _ *ir.Op, isData *ir.IntegerAttr) {
	opsyntax.PrintEither(p, isData, "data", "instr")
}
