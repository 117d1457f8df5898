package inline

// Inlining goes in rounds, because simplifying what was inlined can turn an indirect call into a direct one.
//
// A round takes the functions callees first. It expands the calls of each and simplifies it, so that callers copy
// the finished body. That alone would be quadratic on a chain in which each function is called once, as each body would
// be copied once for every link above it. So a function whose only use is one call waits. It is copied as it stands
// when its caller is expanded, and its own calls are then expanded in their final place.
//
// Such a copy is free, because the original dies. Every other copy is paid for from a budget that is linear in the
// input. A recursive function is inlined only where that is free, which is at most once. So inlining always ends.

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/callgraph"
)

// Config tunes Calls. Only the Context must be set.
type Config struct {
	_ ir.Keyed
	// Context has the dialects whose branches and enclosing ops may be built.
	Context *ir.Context
	// Wanted, if set, chooses among the calls that could be inlined. The sizes count ops.
	Wanted func(call, callee *ir.Op, callerSize, calleeSize int) bool
	// Simplify, if set, is given each isolated callable before anything is inlined, and again whenever something has
	// been inlined into it. It may work on them in parallel.
	Simplify func(callables []*ir.Op) error
	// MaxRounds limits how often the call graph is looked at afresh; 0 means 4.
	MaxRounds int
	// MaxCopied limits the ops that are copied, not counting the body of a function that has no other use.
	// 0 means 50,000, and 10 for each op of the input.
	MaxCopied int
	// FixedFrames says that each op that allocates on the stack will have one place for all the times that it runs, as
	// on a device. Such an op may then go anywhere.
	FixedFrames bool
	// TrustUnregistered says that an unregistered op, unless it ends a callee's block, is the same in any function.
	TrustUnregistered bool
	// Declined, if set, hears why a call stays. It may hear of one call in each round. callee is nil if it is not known.
	Declined func(call, callee *ir.Op, reason string)
	// Inlined, if set, hears of each call that is about to be replaced.
	Inlined func(call *ir.Op)
	// Warn, if set, hears of the first call that stays because of MaxCopied.
	Warn func(warning *ir.Error)
}

const (
	defaultRounds           = 4
	baseCopies, copiesPerOp = 50_000, 10
	// maxNesting keeps the output well within what the parser reads.
	maxNesting = 400
)

// inliner is what lasts from round to round.
type inliner struct {
	Config
	// budget is how many more ops may be copied.
	budget    int
	hasWarned bool
	frames    callFrames
	jumps     map[string]*ir.OpInfo
	enclosers map[string]Encloser
}

// round is what is known of one call graph.
type round struct {
	*inliner
	graph    *callgraph.Graph
	verifier *ir.Verifier
	callees  map[*ir.Op]*callee
	// waiting has the functions whose one call has not been met yet. ready has those to expand next.
	waiting     map[*ir.Op]bool
	ready       []*ir.Op
	isRecursive map[*ir.Op]bool
}

// Calls inlines the calls in the functions under root, and erases each function that is private and then has no use.
// It reads and changes nothing outside root. An error is one that Simplify returned.
func Calls(root *ir.Op, config Config) error {
	in := &inliner{
		Config: config, frames: callFrames{}, jumps: map[string]*ir.OpInfo{}, enclosers: map[string]Encloser{},
	}
	in.budget = cmp.Or(config.MaxCopied, baseCopies+copiesPerOp*sizeOf(root))
	if err := in.simplify(isolatedCallables(root, nil)); err != nil {
		return err
	}
	for left := cmp.Or(config.MaxRounds, defaultRounds); ; left-- {
		graph := callgraph.New(root)
		eraseUnused(graph)
		if left > 0 {
			changed, err := in.newRound(graph).run()
			if err != nil {
				return err
			}
			if changed {
				continue
			}
		}
		in.explainUntried(graph)
		return nil
	}
}

// explainUntried reports the calls that no round looks at.
func (in *inliner) explainUntried(graph *callgraph.Graph) {
	if in.Declined == nil {
		return
	}
	for _, e := range graph.Edges {
		switch call := e.Call.Operation(); {
		case call.IsErased():
		case e.Callee == nil:
			in.Declined(call, nil, "its method CallTarget gives no symbol or value that is known to be callable")
		case e.Caller == nil:
			in.Declined(call, e.Callee.Op, "it is not inside a function or another callable op")
		}
	}
}

func sizeOf(op *ir.Op) (n int) {
	for range op.Walk() {
		n++
	}
	return n
}

// isolatedCallables appends the outermost ones at or inside op.
func isolatedCallables(op *ir.Op, found []*ir.Op) []*ir.Op {
	if body, _ := ir.CallableRegion(op); body != nil && op.Has(ir.IsolatedFromAbove) {
		return append(found, op)
	}
	for _, region := range op.Regions() {
		for block := range region.Blocks() {
			for inner := range block.Ops() {
				found = isolatedCallables(inner, found)
			}
		}
	}
	return found
}

func (in *inliner) simplify(callables []*ir.Op) error {
	if in.Simplify == nil || len(callables) == 0 {
		return nil
	}
	return in.Simplify(callables)
}

// eraseUnused erases each function that nothing can mention, and then those that only it mentioned.
func eraseUnused(graph *callgraph.Graph) {
	counts := map[*ir.Op]int{}
	var unused []*ir.Op
	for _, n := range graph.Nodes {
		if n.Body == nil || !n.Op.Has(ir.Symbol) || n.Op.IsUsed() || !graph.Uses.SeesAll(n.Op) {
			continue
		}
		for range graph.Uses.Of(n.Op) {
			counts[n.Op]++
		}
		if counts[n.Op] == 0 {
			unused = append(unused, n.Op)
		}
	}
	for ; len(unused) > 0; unused = unused[1:] {
		if unused[0].IsErased() {
			continue
		}
		for op := range unused[0].Walk() {
			for use := range graph.Uses.By(op) {
				if counts[use.Symbol] == 1 {
					unused = append(unused, use.Symbol)
				}
				counts[use.Symbol]--
			}
		}
		unused[0].Erase()
	}
}

func (in *inliner) newRound(graph *callgraph.Graph) *round {
	return &round{
		inliner: in, graph: graph, verifier: new(ir.Builder).Verifier(),
		callees: map[*ir.Op]*callee{}, waiting: map[*ir.Op]bool{}, isRecursive: map[*ir.Op]bool{},
	}
}

// plan returns the functions that do not wait, callees first.
func (r *round) plan() (order []*ir.Op) {
	for _, group := range r.graph.Components() {
		for _, n := range group {
			if n.Body == nil || n.Op.IsErased() {
				continue
			}
			callers := slices.DeleteFunc(slices.Clone(n.Callers), func(e *callgraph.Edge) bool {
				return e.Call.Operation().IsErased()
			})
			callsItself := slices.ContainsFunc(callers, func(e *callgraph.Edge) bool { return e.Caller == n })
			r.isRecursive[n.Op] = len(group) > 1 || callsItself
			if len(callers) == 1 && callers[0].Caller != nil && !callsItself && !n.Escapes && n.Op.Has(ir.Symbol) {
				r.waiting[n.Op] = true
			} else {
				order = append(order, n.Op)
			}
		}
	}
	return order
}

func (r *round) run() (changed bool, err error) {
	var uncalled []*ir.Op // No one copies these, so they can be simplified together.
	for _, next := range r.plan() {
		for r.ready = append(r.ready, next); len(r.ready) > 0; r.ready = r.ready[1:] {
			op := r.ready[0]
			if op.IsErased() || !r.expand(op) {
				continue
			}
			changed = true
			delete(r.callees, op)
			switch n := r.graph.Node(op); {
			case !op.Has(ir.IsolatedFromAbove):
			case len(n.Callers) == 0 && n.Parent == nil:
				uncalled = append(uncalled, op)
			default:
				if err := r.simplify([]*ir.Op{op}); err != nil {
					return false, err
				}
			}
		}
	}
	return changed, r.simplify(uncalled)
}

// caller is a function whose calls are being expanded.
type caller struct {
	op   *ir.Op
	size int
	// calls are yet to be tried. The last goes first, so that splitting a block moves each op at most once.
	calls    []pendingCall
	adapters map[string]func(body *ir.Region, results []ir.Type)
}

type pendingCall struct {
	ir.Call
	callee *ir.Op
}

// expand tries each call in a function, and those that inlining brings into it.
func (r *round) expand(function *ir.Op) (changed bool) {
	c := &caller{op: function}
	for _, e := range r.graph.Node(function).Calls {
		if e.Callee != nil && !e.Call.Operation().IsErased() {
			c.calls = append(c.calls, pendingCall{e.Call, e.Callee.Op})
		}
	}
	if len(c.calls) > 0 && r.Wanted != nil {
		c.size = sizeOf(function) - 1
	}
	for len(c.calls) > 0 {
		call := c.calls[len(c.calls)-1]
		c.calls = c.calls[:len(c.calls)-1]
		isFree := r.waiting[call.callee]
		delete(r.waiting, call.callee)
		reason := r.try(c, call, isFree)
		if reason == "" {
			changed = true
			continue
		}
		if isFree {
			r.ready = append(r.ready, call.callee)
		}
		if r.Declined != nil {
			r.Declined(call.Operation(), call.callee, reason)
		}
	}
	return changed
}

// try inlines a call, or says why not.
func (r *round) try(c *caller, call pendingCall, isFree bool) (reason string) {
	op := call.Operation()
	if r.isRecursive[call.callee] && !isFree || call.callee.Contains(op) {
		return "the callee is recursive"
	}
	s := &site{caller: c, call: call.Call, callee: r.calleeOf(call.callee)}
	if s.callee.refusal != "" {
		return s.callee.refusal
	}
	if r.Wanted != nil && !r.Wanted(op, call.callee, c.size, s.callee.size) {
		return "it is not thought worth inlining"
	}
	if reason := r.survey(s); reason != "" {
		return reason
	}
	if !isFree && !r.pay(op, s.callee.size) {
		return "inlining has reached its limit on growth"
	}
	return r.place(s)
}

// pay takes from the budget, if that has enough.
func (in *inliner) pay(call *ir.Op, size int) bool {
	if size <= in.budget {
		in.budget -= size
		return true
	}
	if in.Warn != nil && !in.hasWarned {
		limit := fmt.Sprintf("%d ops, and %d for each op of the input", baseCopies, copiesPerOp)
		if in.MaxCopied != 0 {
			limit = fmt.Sprintf("%d ops", in.MaxCopied)
		}
		in.Warn(call.Errorf("is not inlined, and others may not be, because inlining copies at most %s", limit))
	}
	in.hasWarned = true
	return false
}
