package interp

// Region is a region that is ready to run. It shares the frame of the op that holds it.
type Region struct {
	entry *block
	// ownsStack is whether what the region allocates on the stack is freed when it ends.
	ownsStack bool
	// isRanked is whether its blocks have been given their order, which only the threads of a team need.
	isRanked bool
}

type block struct {
	args  []Slot
	steps []placedStep
	// A block is left by one of its edges. If it has none, the region ends and yields these.
	edges  []edge
	yields []Slot
	blockOrder
}

type placedStep struct {
	run Step
	at  int32
}

type edge struct {
	to     *block
	passed []Slot
}

// Args returns the slots of the region's arguments, which the caller sets before each run.
func (r *Region) Args() []Slot { return r.entry.args }

// Run runs the region, and returns the slots of the operands of the terminator that left it.
func (r *Region) Run(f *Frame) []Slot {
	if f.thread.worker != nil {
		return r.runOnThread(f)
	}
	outer, stack := f.at, len(f.thread.stack)
	b := r.entry
	for {
		f.Spend(int64(len(b.steps)) + 1)
		for _, step := range b.steps {
			f.at = step.at
			step.run(f)
		}
		if len(b.edges) == 0 {
			break
		}
		b = f.follow(b)
	}
	if r.ownsStack && len(f.thread.stack) > stack {
		f.thread.unwind(stack, f.code.ops[outer])
	}
	f.at = outer
	return b.yields
}

// follow takes the edge that a block's terminator has chosen.
func (f *Frame) follow(b *block) *block {
	taken := &b.edges[f.successor]
	f.successor = 0
	f.Move(taken.to.args, taken.passed)
	return taken.to
}

// Call is Run, for a caller that has values and not slots.
func (r *Region) Call(f *Frame, args ...Value) []Value {
	f.SetAll(r.entry.args, args)
	return f.GetAll(r.Run(f))
}

// Jump makes the running terminator go to its successor i, and not to its first.
func (f *Frame) Jump(i int) { f.successor = int32(i) }
