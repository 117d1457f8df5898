package transform

// A pass that assumes the worst of an op looks, from outside, as if it did nothing. Under --explain-patterns, these
// say where values are not followed, and what the op's author could add.

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/internal/flowgraph"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/dataflow"
	"github.com/odsgen/odsgen/ir/pass"
)

// decliner hears why the running pass leaves an op alone.
type decliner func(op *ir.Op, reason string)

// declinerOf returns nil if no one is listening.
func declinerOf(env *pass.Env) decliner {
	if env.Declined == nil {
		return nil
	}
	return func(op *ir.Op, reason string) { env.Declined(op, env.PassName(), reason) }
}

// explainFlow reports each op that passes values where the graph cannot follow them.
func (declined decliner) explainFlow(root *ir.Op, graph *flowgraph.Graph) {
	for op := range root.Walk() {
		if reason := gapAt(op, graph); reason != "" {
			declined(op, reason)
		}
	}
	for _, c := range graph.Callables {
		if c.IsOpen && c.Op != root && !c.Op.IsPublic() && len(c.Entry.Args())+len(c.Returned) > 0 {
			declined(c.Op, "it may have calls that are not followed, so its arguments and results stay unknown")
		}
	}
}

func gapAt(op *ir.Op, graph *flowgraph.Graph) (reason string) {
	edges, hasEdges := graph.Edges[op]
	losesValues := slices.ContainsFunc(edges, func(e flowgraph.Edge) bool { return len(e.Others) > 0 })
	takesValues := func(r *ir.Region) bool { return r.Entry() != nil && len(r.Entry().Args()) > 0 }
	switch {
	case len(op.Successors()) > 0 && losesValues:
		return "values are not followed along it; it needs BranchOpInterface and both of its methods"
	case flowgraph.IsExit(op) && graph.IsCallable(op.Parent()) && losesValues && op.NumOperands() > 0:
		return "values are not followed back from it; it must be ReturnLike or Pure, and have the result types"
	case hasEdges || graph.IsCallable(op):
	case ir.Is[ir.Call](op):
		return "values are not followed through it; its callee is not known, has no body, or has other types"
	case len(op.Regions()) > 0 && (op.NumResults() > 0 || slices.ContainsFunc(op.Regions(), takesValues)):
		return "values are not followed through it; it needs RegionBranchOpInterface and the method RegionEdges"
	}
	return ""
}

// explainConstants reports each op that makes no use of its constant operands.
func (declined decliner) explainConstants(root *ir.Op, graph *flowgraph.Graph, facts *dataflow.Facts[constant]) {
	varies := func(v *ir.Value) bool {
		c, _ := facts.Of(v)
		return c.value == nil
	}
	for op := range root.Walk() {
		if op == root || !facts.Reaches(op.Block()) {
			continue
		}
		edges, hasEdges := graph.Edges[op]
		if hasEdges {
			if len(edges) > 1 && graph.Callees[op] == nil && readsOnlyConstants(op, graph, varies) {
				declined.explainChoice(op)
			}
			continue
		}
		hasInput := op.NumOperands() > 0 || op.Has(ir.ConstantLike)
		if !hasInput || slices.ContainsFunc(op.Operands(), varies) || !slices.ContainsFunc(op.Results(), varies) {
			continue
		}
		if op.Info().Fold != nil || op.Info().FoldAll != nil {
			declined(op, "no operand varies, but its fold gives no constant")
		} else if len(op.Regions()) == 0 && !ir.Is[ir.Call](op) {
			declined(op, "no operand varies, but it has no fold")
		}
	}
}

func readsOnlyConstants(op *ir.Op, graph *flowgraph.Graph, varies func(*ir.Value) bool) bool {
	reads := graph.Reads(op)
	for i, isRead := range reads {
		if isRead && varies(op.Operand(i)) {
			return false
		}
	}
	return slices.Contains(reads, true)
}

func (declined decliner) explainChoice(op *ir.Op) {
	const lead = "constants could decide where it leads, but "
	if len(op.Successors()) > 0 {
		if !ir.Is[ir.Decider](op) {
			declined(op, lead+"it lacks the method SuccessorFor of ir.Decider")
		}
		return
	}
	owner := op
	if op.Has(ir.Terminator) {
		owner = op.Parent()
	}
	if _, chooses := owner.View().(ir.RegionChooser); !chooses && !owner.Has(ir.ParallelRegion) {
		declined(op, fmt.Sprintf(lead+"'%s' lacks the method ChooseRegion of ir.RegionChooser", owner.Name()))
	}
}

func whyNotBuilt(c constant, v *ir.Value) string {
	lack := "has no hasConstantMaterializer"
	if _, ok := c.maker.Hooks.(ir.ConstantMaterializer); ok {
		lack = "builds none in materializeConstant"
	}
	return fmt.Sprintf("a value of type %s is always the constant %s, but the dialect '%s' %s",
		v.Type(), c.value, c.maker.DialectName(), lack)
}

// explainSignatures reports the functions whose calls are all known, and that still keep what is not used.
func (declined decliner) explainSignatures(graph *flowgraph.Graph) {
	isUnused := func(v *ir.Value) bool { return !v.IsUsed() }
	for _, c := range graph.Callables {
		hasDeadArgument := slices.ContainsFunc(c.Entry.Args(), isUnused)
		hasDeadResult := slices.ContainsFunc(c.Returned, func(result *ir.Value) bool {
			return !slices.ContainsFunc(c.Calls, func(call *ir.Op) bool { return call.Result(result.Index()).IsUsed() })
		})
		switch {
		case c.IsOpen || !hasDeadArgument && !hasDeadResult:
		case !canChangeSignature(c):
			declined(c.Op, "its signature stays, because it is not a function with the attribute function_type")
		case hasDeadArgument && !canDropArguments(c):
			declined(c.Op, "its arguments stay, because those of a call are not one variadic group of operands")
		case hasDeadResult && !canDropResults(c):
			declined(c.Op, "its results stay, because a call, or a way out, has a fixed number of them")
		}
	}
}
