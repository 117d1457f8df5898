package transform

// --remove-dead-values marks what is needed, and then removes the rest.
//
// An op is kept if it has an effect and may run, or if one of its results is needed. A kept op needs the operands that
// it reads. What it only passes on is needed if the slot that receives it is. A slot is a set of values that can only
// be removed together, along with all that is passed to them: a block's argument, a channel through an op's regions,
// an argument of a function, or one result of each of a function's calls. In
//
//	func private @f(%a, %b) -> (i32, i32) { return %a, %b }
//	%r:2 = call @f(%x, %y)
//	return %r#0
//
// %r#0 is needed, and so in turn the slot of the first result, %a, its slot, and %x. The other two slots go.
//
// A value that cannot be removed is in no slot, and needs whatever a kept op passes to it. So no value is left without
// a definition, and the pass builds no poison.

import (
	"errors"
	"slices"

	"github.com/odsgen/odsgen/internal/flowgraph"
	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/dataflow"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/ir/rewrite"
)

// reachability finds the blocks that may run. Only constant ops decide a branch for it: a value that is computed stays
// in the program, and need not come out as its fold does.
var reachability = dataflow.Forward[struct{}]{
	Unknown:  func(*ir.Value) (none struct{}) { return none },
	Join:     func(a, _ struct{}) struct{} { return a },
	Transfer: func(*ir.Op, func(*ir.Value) struct{}) []struct{} { return nil },
}

func (p removeDeadValuesPass) run(root *ir.Op, env *pass.Env) error {
	var b ir.Builder
	if mayFindMore := p.sweep(&b, root); mayFindMore {
		p.sweep(&b, root)
	}
	if declined := declinerOf(env); declined != nil && b.Err() == nil {
		graph := flowgraph.Of(root)
		declined.explainFlow(root, graph)
		declined.explainSignatures(graph)
	}
	if b.Err() != nil || !p.Canonicalize {
		return b.Err()
	}
	return simplifyRegionBranches(root, env)
}

// sweep removes what is not needed. More may be found by another if it has cut a branch, or may have erased the op that
// took the address of a private function.
func (p removeDeadValuesPass) sweep(b *ir.Builder, root *ir.Op) (mayFindMore bool) {
	graph := flowgraph.Of(root)
	m := &marker{
		graph: graph, reaches: reachability.Solve(root).Reaches, slots: findSlots(root, graph, p.Canonicalize),
		kept: map[*ir.Op]bool{}, needed: map[*ir.Value]bool{},
	}
	m.mark(root)
	erased := m.eraseOps(root)
	p.Ops.Add(erased)
	p.Passed.Add(m.slots.removeUnneeded(b))
	for _, c := range graph.Callables {
		wasTaken := erased > 0 && c.IsOpen && c.Op != root && !c.Op.IsPublic()
		wasCut := !m.reaches(c.Entry) && !c.Op.IsErased() && cutBranches(c)
		mayFindMore = mayFindMore || wasTaken || wasCut
	}
	return mayFindMore
}

// cutBranches makes a function that never runs return where it would branch on a value, if it can return without one.
// It reports whether it changed anything.
func cutBranches(c *flowgraph.Callable) (changed bool) {
	exits := exitsOf(c)
	if len(exits) == 0 || exits[0].NumOperands() > 0 || !exits[0].Has(ir.ReturnLike) {
		return false
	}
	for block := range c.Entry.Region().Blocks() {
		if branch := block.Last(); len(block.Successors()) > 1 && branch.NumOperands() > 0 && branch.NumResults() == 0 {
			block.Insert(exits[0].Clone(nil), nil)
			branch.Erase()
			changed = true
		}
	}
	return changed
}

type marker struct {
	graph   *flowgraph.Graph
	reaches func(*ir.Block) bool
	slots   *slots
	kept    map[*ir.Op]bool
	needed  map[*ir.Value]bool
	pending []*ir.Value // Needed values whose definitions are yet to be kept.
	idle    []*ir.Op    // Ops that would have an effect, but never run.
}

func (m *marker) mark(root *ir.Op) {
	m.keepInside(root)
	for len(m.pending) > 0 {
		v := m.pending[len(m.pending)-1]
		m.pending = m.pending[:len(m.pending)-1]
		if m.needed[v] {
			continue
		}
		m.needed[v] = true
		if s := m.slots.of[v]; s != nil && !s.isNeeded {
			s.isNeeded = true
			m.pending = append(m.pending, s.waiting...)
		}
		if def := v.Def(); def != nil && def != root && (root.Has(ir.IsolatedFromAbove) || root.Contains(def)) {
			m.keep(def)
		}
	}
	// The pass removes values, not code. So an op that never runs goes only if it uses a value that goes.
	for _, op := range m.idle {
		if !slices.ContainsFunc(op.Operands(), func(v *ir.Value) bool { return !m.needed[v] }) {
			m.kept[op] = true
		}
	}
}

func (m *marker) keep(op *ir.Op) {
	if m.kept[op] {
		return
	}
	m.kept[op] = true
	for i, isRead := range m.graph.Reads(op) {
		if isRead {
			m.pending = append(m.pending, op.Operand(i))
		}
	}
	for _, edge := range m.graph.Edges[op] {
		for i, v := range edge.Passed {
			if s := m.slots.of[edge.Inputs[i]]; s != nil && !s.isNeeded {
				s.waiting = append(s.waiting, v)
			} else {
				m.pending = append(m.pending, v)
			}
		}
	}
	m.keepInside(op)
}

func (m *marker) keepInside(op *ir.Op) {
	if op.Has(ir.FixedBody) {
		for inner := range op.Walk() {
			m.pending = append(m.pending, uses.DefinedBy(inner)...)
			if inner != op {
				m.keep(inner)
			}
		}
		return
	}
	for _, region := range op.Regions() {
		for block := range region.Blocks() {
			m.keepEffects(block)
		}
	}
}

// keepEffects keeps the ops of a block that matter even if their results do not.
func (m *marker) keepEffects(block *ir.Block) {
	parent := block.Parent()
	// An op of which less is known may have rules for what it holds, which bind even where it never runs.
	holdsAnything := m.graph.IsCallable(parent) || ir.Is[ir.RegionBranch](parent)
	neverRuns := holdsAnything && !m.reaches(block)
	for op := range block.Ops() {
		_, isSymbol := op.SymbolName()
		switch {
		case rewrite.IsRemovable(op):
		case !neverRuns || op.Next() == nil || op.NumOperands() == 0 || isSymbol:
			m.keep(op)
		case len(op.Regions()) == 0:
			m.idle = append(m.idle, op)
		}
	}
}

// eraseOps erases the ops inside parent that are not kept, and counts them.
func (m *marker) eraseOps(parent *ir.Op) (count int64) {
	for _, region := range parent.Regions() {
		for block := range region.Blocks() {
			for op := range block.Ops() {
				if m.kept[op] {
					count += m.eraseOps(op)
				} else {
					op.Erase()
					count++
				}
			}
		}
	}
	return count
}

// simplifyRegionBranches applies the canonicalizations of the ops that branch between regions, and with them all folds,
// in each isolated op that has such ops.
func simplifyRegionBranches(root *ir.Op, env *pass.Env) error {
	var patterns []ir.Pattern
	var scopes []*ir.Op
	isKnown, isScope := map[*ir.OpInfo]bool{}, map[*ir.Op]bool{}
	for branch := range ir.All[ir.RegionBranch](root) {
		op := branch.Operation()
		if info := op.Info(); !isKnown[info] && info.Patterns != nil {
			isKnown[info] = true
			patterns = append(patterns, info.Patterns()...)
		}
		for op != root && !op.Has(ir.IsolatedFromAbove) {
			op = op.Parent()
		}
		if !isScope[op] {
			isScope[op] = true
			scopes = append(scopes, op)
		}
	}
	config := env.RewriteConfig()
	config.KeepBlocks = true
	for _, scope := range scopes {
		if scope.IsErased() {
			continue
		}
		if err := rewrite.Apply(scope, patterns, config); err != nil && !errors.Is(err, rewrite.ErrNotConverged) {
			return err
		}
	}
	return nil
}
