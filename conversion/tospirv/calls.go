package tospirv

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/callgraph"
	"github.com/odsgen/odsgen/ir/inline"
	"github.com/odsgen/odsgen/ir/transform"
)

const (
	// maxInlinedOps bounds a function after inlining, which can double its size at each level of calls.
	maxInlinedOps = 1 << 20
	// smallFunction is the most ops of a function that is inlined at each of several calls, though it need not be.
	smallFunction = 16
)

const visibilityAttr = "sym_visibility"

// callNeeds is what a function asks of the calls of it.
type callNeeds struct {
	// mustInline is set if no SPIR-V call can stand for a call of it: if it takes or returns a memref, which a pointer
	// cannot wholly describe, or has several results, or needs its kernel.
	mustInline bool
	// needsKernel is set if it, or a function that it calls, has a collective op or asks for the block's size.
	needsKernel bool
	// size counts its ops once all that must be inlined is.
	size int
}

// resolveCalls drops the functions that no kernel reaches, and inlines those that must be. Unless keepsCalls is set,
// it also inlines those that are small or have one call. Without freeBranches, it leaves each function one block.
func resolveCalls(module *ir.Op, freeBranches, keepsCalls bool) error {
	visibilities := map[*ir.Op]ir.Attribute{}
	for function := range ir.All[ir.Function](module) {
		op := function.Operation()
		// The ops of a block that cannot run need not define a value before they use it, as a binary's must.
		uses.EraseUnreachable(new(ir.Builder), op.Region(0))
		visibilities[op] = op.Attr(visibilityAttr)
		op.SetAttr(visibilityAttr, ir.NewString("private"))
		if kernel, ok := function.(gpu.GPUFuncOp); ok && kernel.IsKernel() {
			op.SetAttr(visibilityAttr, nil)
		}
	}
	dropUncalled(module, keepsCalls)
	if err := runPasses(module, transform.SymbolDCE()); err != nil {
		return err
	}
	graph := callgraph.New(module)
	needs, err := needsOfCalls(graph)
	if err != nil {
		return err
	}
	for _, n := range graph.Nodes {
		if function, ok := ir.As[ir.Function](n.Op); ok && (needs[n.Op].mustInline || !freeBranches) {
			encloseBlocks(function)
		}
	}
	if err := inlineCalls(module, graph, needs, keepsCalls); err != nil {
		return err
	}
	for op, visibility := range visibilities {
		op.SetAttr(visibilityAttr, visibility)
	}
	return nil
}

// dropUncalled erases the functions that no kernel calls, though an attribute may name them: they may be for the host.
// With keepsCalls, a call of another dialect is left to the caller's pattern, and does not count.
func dropUncalled(module *ir.Op, keepsCalls bool) {
	graph := callgraph.New(module)
	var pending []*callgraph.Node
	for function := range ir.All[gpu.GPUFuncOp](module) {
		if function.IsKernel() {
			pending = append(pending, graph.Node(function.Op))
		}
	}
	reached := map[*ir.Op]bool{}
	for ; len(pending) > 0; pending = pending[1:] {
		n := pending[0]
		if reached[n.Op] {
			continue
		}
		reached[n.Op] = true
		for _, e := range n.Calls {
			if e.Callee != nil && (!keepsCalls || ir.Is[funcs.CallOp](e.Call.Operation())) {
				pending = append(pending, e.Callee)
			}
		}
	}
	for _, function := range slices.Collect(ir.All[ir.Function](module)) {
		if !reached[function.Operation()] {
			function.Operation().Erase()
		}
	}
}

// needsOfCalls also refuses recursion, and inlining that would be too large.
func needsOfCalls(graph *callgraph.Graph) (map[*ir.Op]callNeeds, error) {
	needs := map[*ir.Op]callNeeds{}
	for _, group := range graph.Components() {
		n := group[len(group)-1]
		var own callNeeds
		for op := range n.Op.Walk() {
			own.size++
			own.needsKernel = own.needsKernel || ir.Is[gpu.BlockDimOp](op) || isCollective(op)
		}
		for _, e := range n.Calls {
			if e.Callee == nil {
				continue
			}
			called, isDone := needs[e.Callee.Op]
			if !isDone {
				return nil, e.Call.Operation().Errorf(
					"cannot be lowered: it calls %s again, and a device has no recursion", e.Call.CallTarget().Attr)
			}
			own.needsKernel = own.needsKernel || called.needsKernel
			if called.mustInline {
				own.size += called.size
			}
			if called.mustInline && own.size > maxInlinedOps {
				return nil, e.Call.Operation().Errorf(
					"cannot be lowered: it must be inlined, which would give its function over %d ops", maxInlinedOps)
			}
		}
		if function, ok := ir.As[funcs.FuncOp](n.Op); ok && n.Body != nil {
			inputs, results := function.Signature().Inputs(), function.Signature().Results()
			passesMemRef := slices.ContainsFunc(slices.Concat(inputs, results), isMemRef)
			own.mustInline = own.needsKernel || len(results) > 1 || passesMemRef
		}
		needs[n.Op] = own
	}
	return needs, nil
}

func inlineCalls(module *ir.Op, graph *callgraph.Graph, needs map[*ir.Op]callNeeds, keepsCalls bool) error {
	if len(graph.Edges) == 0 {
		return nil
	}
	config := inline.Config{
		Context: optimizingContext(), MaxRounds: 1, MaxCopied: maxInlinedOps, FixedFrames: true, TrustUnregistered: true,
	}
	for _, n := range graph.Nodes {
		if !needs[n.Op].mustInline {
			config.MaxCopied += smallFunction * needs[n.Op].size
			continue
		}
		n.Op.SetAttr("no_inline", nil)
		for _, e := range n.Callers {
			e.Call.Operation().SetAttr("no_inline", nil)
		}
	}
	config.Wanted = func(call, callee *ir.Op, _, size int) bool {
		// Anywhere else, several blocks would need a dispatcher, which costs more than a call.
		fits := callee.Region(0).Entry() == callee.Region(0).Last() || ir.Is[ir.Function](call.Parent())
		isWorthwhile := size <= smallFunction || len(graph.Node(callee).Callers) == 1
		return needs[callee].mustInline || !keepsCalls && fits && isWorthwhile
	}
	var refusal error
	config.Declined = func(call, callee *ir.Op, reason string) {
		if refusal == nil && needs[callee].mustInline {
			refusal = call.Errorf("cannot be lowered: it must be inlined, but %s", reason)
		}
	}
	if err := inline.Calls(module, config); err != nil {
		return err
	}
	return refusal
}

func isReturn(op *ir.Op) bool { return ir.Is[funcs.ReturnOp](op) || ir.Is[gpu.ReturnOp](op) }

// encloseBlocks makes a function's body one block that ends in a return, by moving its blocks
// into an scf.execute_region.
func encloseBlocks(function ir.Function) {
	body := function.Operation().Region(0)
	entry := body.Entry()
	if entry == nil || entry == body.Last() && isReturn(entry.Last()) {
		return
	}
	b, results := enclose(body, isReturn, function.Signature().Results())
	if ir.Is[gpu.GPUFuncOp](function.Operation()) {
		gpu.NewReturnOp(b, results...)
	} else {
		funcs.NewReturnOp(b, results...)
	}
}

// enclose moves all that a region holds into an scf.execute_region, which yields where the region had an exit. It
// returns a builder at the end of the one block that is left, and the results for that block's terminator.
func enclose(region *ir.Region, isExit func(*ir.Op) bool, results []ir.Type) (*ir.Builder, []*ir.Value) {
	entry := region.Entry()
	entry.Split(entry.First())
	inner := ir.NewRegion()
	for entry.Next() != nil {
		block := entry.Next()
		inner.Insert(block, nil)
		if exit := block.Last(); isExit(exit) {
			scf.NewYieldOp(ir.Before(exit), exit.Operands()...)
			exit.Erase()
		}
	}
	b := ir.AtEnd(entry)
	b.Loc = region.Parent().Loc()
	return b, scf.ExecuteRegionOpArgs{Results: results, Region: inner}.Build(b).Op.Results()
}
