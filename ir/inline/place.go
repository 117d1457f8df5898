package inline

// A callee is put in place in steps, so that it can be taken out again. A copy of its entry block's ops goes before
// the call, and its other blocks, if any, after the call's block. Each op of the copy is then verified where it stands.
// Only then is the block split at the call, and are the returns and the call replaced.

import (
	"fmt"

	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
)

// copied is the copy of a callee's body.
type copied struct {
	// start is the op before those that were put before the call, or nil if they open the block.
	start *ir.Op
	// ops has the ops at the copy's top level, as they are placed. blocks has its blocks but the entry.
	ops    []*ir.Op
	blocks []*ir.Block
	// stack has the allocations that are to move.
	stack []*ir.Op
	// results replace the call's, if the copy needs no blocks of its own. Otherwise branch, which is in no block yet,
	// ends the entry block, and the returns give the results.
	results []*ir.Value
	branch  *ir.Op
	returns []*ir.Op
}

// place inlines the call, unless an op of the callee would not verify there.
func (r *round) place(s *site) (reason string) {
	op := s.call.Operation()
	c := r.copyBefore(s)
	if op.Parent().Name() != s.callee.op.Name() || s.encloser != nil {
		if err := r.verifyCopy(c); err != nil {
			c.undo()
			return fmt.Sprintf("the callee's ops would not be valid there: %s", ir.Errors(err)[0].Message)
		}
	}
	if r.Inlined != nil {
		r.Inlined(op)
	}
	for _, top := range c.ops {
		r.noteCalls(s.caller, top)
	}
	for _, allocation := range c.stack {
		s.home.Insert(allocation, s.home.First())
	}
	if c.branch != nil {
		c.results = c.splice(op, s.callee.jump)
	}
	s.caller.size += s.callee.size - 2 // Less the call and a return.
	new(ir.Builder).Replace(op, c.results...)
	return ""
}

func (r *round) copyBefore(s *site) *copied {
	op := s.call.Operation()
	c, b, body := &copied{start: op.Prev()}, ir.Before(op), s.callee.body.Clone(nil)
	r.frames.relocate(body, op.Loc())
	if adapter, ok := s.callee.op.View().(Adapter); ok {
		s.caller.adapterOf(adapter, s.callee.op.Name())(body, op.ResultTypes())
	} else if body.Entry() != body.Last() {
		uses.EraseUnreachable(b, body)
	}
	if s.home != nil {
		s.callee.eachStackOp(body, true, func(op *ir.Op, _ bool) { c.stack = append(c.stack, op) })
	}
	entry := body.Entry()
	for i, v := range s.call.CallArguments() {
		entry.Arg(i).ReplaceUses(s.cast(b, v, entry.Arg(i).Type()))
	}
	entry.EraseArgs(func(*ir.Value) bool { return true })
	for block := range body.Blocks() {
		if end := block.Last(); s.callee.isStraight || uses.IsReturn(end) {
			for i, v := range end.Operands() {
				end.SetOperand(i, s.cast(ir.Before(end), v, op.Result(i).Type()))
			}
			c.returns = append(c.returns, end)
		}
	}
	switch end := entry.Last(); {
	case len(c.returns) == 1 && c.returns[0] == end:
		c.results = end.Operands()
		end.Erase()
		b.Inline(entry)
	case s.encloser != nil:
		c.results = s.encloser.EncloseInlined(b, body, c.returns, op.ResultTypes()).Results()
	default:
		c.branch = end
		end.Detach()
		b.Inline(entry)
		after := op.Block().Next()
		for block := range body.Blocks() {
			op.Block().Region().Insert(block, after)
			c.blocks = append(c.blocks, block)
		}
	}
	c.list(op)
	return c
}

func (c *caller) adapterOf(adapter Adapter, name string) func(*ir.Region, []ir.Type) {
	if c.adapters == nil {
		c.adapters = map[string]func(*ir.Region, []ir.Type){}
	}
	if c.adapters[name] == nil {
		c.adapters[name] = adapter.InlineAdapter(c.op)
	}
	return c.adapters[name]
}

func (s *site) cast(b *ir.Builder, v *ir.Value, t ir.Type) *ir.Value {
	if v.Type() == t {
		return v
	}
	return s.call.Operation().View().(Caster).CastInlined(b, v, t)
}

// list fills in c.ops.
func (c *copied) list(call *ir.Op) {
	first := call.Block().First()
	if c.start != nil {
		first = c.start.Next()
	}
	for op := first; op != call; op = op.Next() {
		c.ops = append(c.ops, op)
	}
	for _, block := range c.blocks {
		for op := range block.Ops() {
			c.ops = append(c.ops, op)
		}
	}
}

// verifyCopy passes over terminators, whose checks would take in the whole op around them.
func (r *round) verifyCopy(c *copied) error {
	for _, top := range c.ops {
		for op := range top.Walk() {
			if !op.Has(ir.Terminator) {
				if err := r.verifier.VerifyOperandsOf(op); err != nil {
					return err
				}
			} else if op == top && !uses.IsReturn(op) && op.Info().Parents != nil {
				return op.Errorf("belongs to the callee")
			}
		}
	}
	return nil
}

func (c *copied) undo() {
	if c.branch != nil {
		c.branch.Erase()
	}
	for _, op := range c.ops {
		op.Erase()
	}
	for _, block := range c.blocks {
		block.Detach()
	}
}

// splice splits the block at the call, leads the first half into the copy and each return to the second half, and
// returns the arguments that the second half takes.
func (c *copied) splice(call *ir.Op, jump *ir.OpInfo) []*ir.Value {
	head := call.Block()
	after := head.Next()
	if len(c.blocks) > 0 {
		after = c.blocks[len(c.blocks)-1].Next()
	}
	rest := head.Split(call)
	head.Region().Insert(rest, after)
	head.Insert(c.branch, nil)
	for _, t := range call.ResultTypes() {
		rest.AddArg(t, call.Loc())
	}
	for _, end := range c.returns {
		b := ir.Before(end)
		d := b.Draft(jump)
		d.Operands(end.Operands())
		d.Successors(rest)
		b.Create(d)
		end.Erase()
	}
	return rest.Args()
}

// noteCalls lists the calls at or inside an op of the copy. Those that are not by name wait for the next round.
func (r *round) noteCalls(c *caller, op *ir.Op) {
	if call, ok := ir.As[ir.Call](op); ok {
		ref, _ := call.CallTarget().Attr.(*ir.SymbolRefAttr)
		if callee := r.verifier.Lookup(op, ref); r.graph.Node(callee) != nil {
			c.calls = append(c.calls, pendingCall{call, callee})
		}
	}
	if _, isCallable := ir.CallableRegion(op); isCallable {
		return
	}
	for _, region := range op.Regions() {
		for block := range region.Blocks() {
			for inner := range block.Ops() {
				r.noteCalls(c, inner)
			}
		}
	}
}
