package flow

import "github.com/odsgen/odsgen/ir"

// Choice returns the edges from `from` for an op that runs one of its regions once, and whose results are what that
// region passes back. An empty region stands for running none.
func Choice(op, from *ir.Op) []ir.RegionEdge {
	if from != op {
		return []ir.RegionEdge{{Passed: passedBy(from), Inputs: op.Results()}}
	}
	var edges []ir.RegionEdge
	skips := false
	for _, region := range op.Regions() {
		if region.Entry() != nil {
			edges = append(edges, ir.RegionEdge{To: region})
		} else {
			skips = true
		}
	}
	if skips {
		edges = append(edges, ir.RegionEdge{Inputs: op.Results()})
	}
	return edges
}

// Loop returns the edges from `from` for an op that runs its one region any number of times. It carries values from
// inits, its last operands, through the last arguments of the region to its results.
func Loop(op, from *ir.Op, inits []*ir.Value) []ir.RegionEdge {
	passed, body := inits, op.Region(0)
	if from != op {
		passed = passedBy(from)
	}
	leave := ir.RegionEdge{Passed: passed, Inputs: op.Results()}
	if body.Entry() == nil {
		return []ir.RegionEdge{leave}
	}
	args := body.Entry().Args()
	return []ir.RegionEdge{{To: body, Passed: passed, Inputs: args[max(len(args)-len(inits), 0):]}, leave}
}

// passedBy returns a terminator's operands. One that names RegionBranchTerminatorOpInterface, and is not ReturnLike,
// passes only its last group, if that is variadic.
func passedBy(terminator *ir.Op) []*ir.Value {
	groups := terminator.Info().Operands
	if last := len(groups) - 1; terminator.Has(ir.RegionTerminator) && last >= 0 && groups[last].Arity == ir.Variadic {
		return terminator.OperandsIn(last)
	}
	return terminator.Operands()
}

// Edge is an edge with the op that it starts from.
type Edge struct {
	From *ir.Op
	ir.RegionEdge
}

// Edges returns all edges of op: those from the op itself, and then those from each terminator. It returns nil if
// op is not an [ir.RegionBranch].
func Edges(op *ir.Op) (edges []Edge) {
	branch, ok := ir.As[ir.RegionBranch](op)
	if !ok {
		return nil
	}
	add := func(from *ir.Op) {
		for _, edge := range branch.RegionEdges(from) {
			edges = append(edges, Edge{from, edge})
		}
	}
	add(op)
	for _, region := range op.Regions() {
		for block := range region.Blocks() {
			if end := block.Last(); end != nil && end.Has(ir.Terminator) && len(end.Successors()) == 0 {
				add(end)
			}
		}
	}
	return edges
}
