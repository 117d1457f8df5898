package transform

import (
	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
)

// maxChain bounds how far back from the body an op may be. Without it, many launches that use the end of one long chain
// would each get a copy of all of it.
const maxChain = 64

func (sinkIndexComputationsPass) run(root *ir.Op, _ *pass.Env) error {
	launches, err := launchesIn(root)
	if err != nil {
		return err
	}
	for _, launch := range launches {
		s := sinker{captures: capturesOf(launch), sinks: map[*ir.Op]bool{}, copies: map[*ir.Op]*ir.Op{}}
		s.b.SetBefore(launch.Body().Entry().First())
		for _, v := range s.values {
			if s.canSink(v.Def(), maxChain) {
				s.replace(v, s.copyOf(v))
			}
		}
	}
	return nil
}

// sinker repeats ops at the start of one launch.
type sinker struct {
	captures
	b      ir.Builder
	sinks  map[*ir.Op]bool
	copies map[*ir.Op]*ir.Op
}

func isCheap(op *ir.Op) bool {
	switch op.View().(type) {
	case memref.DimOp, arith.CmpIOp, arith.SelectOp:
		return true
	}
	return op.Has(ir.ConstantLike)
}

// canSink reports whether op is cheap, and each of its operands can sink too or is used by the body anyway.
func (s *sinker) canSink(op *ir.Op, chain int) bool {
	if sinks, known := s.sinks[op]; known || op == nil || chain == 0 || !isCheap(op) {
		return sinks
	}
	s.sinks[op] = false // In a graph region, op may be among its own operands.
	for _, v := range op.Operands() {
		if !s.canSink(v.Def(), chain-1) && s.uses[v] == nil {
			return false
		}
	}
	s.sinks[op] = true
	return true
}

// copyOf returns what stands for v in the body.
func (s *sinker) copyOf(v *ir.Value) *ir.Value {
	op := v.Def()
	if !s.sinks[op] {
		return v
	}
	if s.copies[op] == nil {
		s.sinks[op] = false // Ends a cycle, as above.
		repeated := op.Clone(nil)
		for i, operand := range op.Operands() {
			repeated.SetOperand(i, s.copyOf(operand))
		}
		s.sinks[op], s.copies[op] = true, s.b.Insert(repeated)
	}
	return s.copies[op].Result(v.Index())
}
