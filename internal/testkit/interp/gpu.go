package interp

import (
	"iter"
	"maps"
	"slices"

	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/ir"
)

// A block is one subgroup. Each of its threads is a coroutine, which runs until it needs the others. The threads that
// are furthest behind then go on together, so threads that have parted meet again as early as they can.

// grid is the sizes of one launch, each for x, y and z.
type grid struct{ blocks, threads, cluster []int64 }

// thread is one lane of a block.
type thread struct {
	grid
	block, id []int64
	lane      int
	meet      func(*machine) bool
	// active has, by lane, the threads that wait at the same op. It has nil for the rest.
	active []*machine
	result []Value
}

func (m *machine) gpu(op *ir.Op) []Value {
	switch op := op.View().(type) {
	case gpu.LaunchOp:
		m.launch(op)
		return make([]Value, op.Op.NumResults())
	case gpu.LaunchFuncOp:
		m.launchFunc(op)
		return make([]Value, op.Op.NumResults())
	case gpu.WaitOp: // All work is done at once.
		return make([]Value, op.Op.NumResults())
	}
	m.undefinedIf(m.thread == nil, "runs on the host")
	if op, ok := op.View().(interface{ Dimension() gpu.Dimension }); ok {
		return []Value{{Bits: uint64(m.position()[op.Dimension()])}}
	}
	if !m.thread.meet(m) {
		panic(stop{}) // Another thread has failed.
	}
	return m.thread.result
}

// position returns what the running index op gives along each axis.
func (m *machine) position() []int64 {
	t := m.thread
	switch m.op.View().(type) {
	case gpu.BlockIdOp:
		return t.block
	case gpu.ThreadIdOp:
		return t.id
	case gpu.GridDimOp:
		return t.blocks
	case gpu.BlockDimOp:
		return t.threads
	case gpu.ClusterIdOp:
		return quotients(t.block, t.cluster)
	case gpu.ClusterDimOp:
		return quotients(t.blocks, t.cluster)
	case gpu.ClusterDimBlocksOp:
		return t.cluster
	}
	m.unsupported()
	return nil
}

func quotients(a, b []int64) []int64 { return []int64{a[0] / b[0], a[1] / b[1], a[2] / b[2]} }

// gridOf reads the sizes of the grid, of a block and of a cluster, which may be nil.
func (m *machine) gridOf(sizes ...*ir.Value) grid {
	g := grid{m.indices(sizes[:3]), m.indices(sizes[3:6]), []int64{1, 1, 1}}
	if sizes[6] != nil {
		g.cluster = m.indices(sizes[6:])
	}
	m.undefinedIf(slices.Min(slices.Concat(g.blocks, g.threads, g.cluster)) < 1, "has a size that is not positive")
	return g
}

func (m *machine) launch(op gpu.LaunchOp) {
	g := m.gridOf(op.GridSizeX(), op.GridSizeY(), op.GridSizeZ(), op.BlockSizeX(), op.BlockSizeY(), op.BlockSizeZ(),
		op.ClusterSizeX(), op.ClusterSizeY(), op.ClusterSizeZ())
	m.runGrid(g, m.module, op.WorkgroupAttributions(), func(lane *machine, shared []Value) {
		t := lane.thread
		indices := slices.Concat(t.block, t.id, g.blocks, g.threads)
		if op.ClusterSizeX() != nil {
			indices = slices.Concat(indices, quotients(t.block, g.cluster), g.cluster)
		}
		var args []Value
		for _, n := range indices {
			args = append(args, Value{Bits: uint64(n)})
		}
		maps.Copy(lane.values, m.values)
		lane.region(op.Body(), slices.Concat(args, shared, buffersFor(op.PrivateAttributions()))...)
	})
}

func (m *machine) launchFunc(op gpu.LaunchFuncOp) {
	g := m.gridOf(op.GridSizeX(), op.GridSizeY(), op.GridSizeZ(), op.BlockSizeX(), op.BlockSizeY(), op.BlockSizeZ(),
		op.ClusterSizeX(), op.ClusterSizeY(), op.ClusterSizeZ())
	kernel, ok := ir.As[gpu.GPUFuncOp](new(ir.Symbols).Lookup(op.Op, op.Kernel()))
	if !ok {
		m.unsupported()
	}
	blocks, knowsGrid := kernel.KnownGridSize()
	threads, knowsBlock := kernel.KnownBlockSize()
	same := func(known int32, size int64) bool { return int64(known) == size }
	m.undefinedIf(knowsGrid && !slices.EqualFunc(blocks, g.blocks, same), "breaks the known_grid_size")
	m.undefinedIf(knowsBlock && !slices.EqualFunc(threads, g.threads, same), "breaks the known_block_size")
	m.runGrid(g, kernel.Op.Parent(), kernel.WorkgroupAttributions(), func(lane *machine, shared []Value) {
		private := buffersFor(kernel.PrivateAttributions())
		lane.region(kernel.Body(), slices.Concat(m.all(op.KernelOperands()), shared, private)...)
	})
}

// buffersFor allocates a memref of static shape for each argument.
func buffersFor(args []*ir.Value) (buffers []Value) {
	for _, arg := range args {
		sizes := arg.Type().(*ir.MemRefType).Shape()
		buffers = append(buffers, NewView(slices.Repeat([]Value{{Poison: true}}, int(product(sizes))), sizes...))
	}
	return buffers
}

// point returns the nth position in a box, where x changes fastest.
func point(n int64, box []int64) []int64 {
	return []int64{n % box[0], n / box[0] % box[1], n / box[0] / box[1]}
}

// runGrid runs one block after another. The threads find the functions that they call in module.
func (m *machine) runGrid(g grid, module *ir.Op, workgroup []*ir.Value, body func(lane *machine, shared []Value)) {
	for block := range product(g.blocks) {
		shared := buffersFor(workgroup)
		var lanes []iter.Seq[*machine]
		for n := range product(g.threads) {
			lanes = append(lanes, func(meet func(*machine) bool) {
				t := &thread{grid: g, block: point(block, g.blocks), id: point(n, g.threads), lane: int(n), meet: meet}
				body(&machine{module: module, steps: m.steps, thread: t, values: map[*ir.Value]Value{}}, shared)
			})
		}
		runBlock(lanes)
	}
}

func runBlock(lanes []iter.Seq[*machine]) {
	waiting := make([]*machine, len(lanes))
	resume := make([]func() (*machine, bool), len(lanes))
	for i, lane := range lanes {
		next, abandon := iter.Pull(lane)
		defer func() {
			defer func() { _ = recover() }() // A thread that is abandoned unwinds by a panic.
			abandon()
		}()
		resume[i] = next
		waiting[i], _ = next()
	}
	for {
		active := furthestBehind(waiting)
		if active == nil {
			return
		}
		for _, m := range active {
			if m != nil {
				m.thread.active = active
				m.thread.result = m.collective()
			}
		}
		for i, m := range active {
			if m != nil {
				waiting[i], _ = resume[i]()
			}
		}
	}
}

// furthestBehind keeps the threads that are least far on. It returns nil once all are done.
func furthestBehind(waiting []*machine) (active []*machine) {
	var least []int64
	for i, m := range waiting {
		if m == nil {
			continue
		}
		progress := m.progress()
		if active == nil || slices.Compare(progress, least) < 0 {
			active, least = make([]*machine, len(waiting)), progress
		}
		if slices.Equal(progress, least) {
			active[i] = m
		}
	}
	return active
}

// progress lists, from the outside in, the place of each op around the running one, and the trip of each scf.for.
// It knows nothing of callers, so threads may meet only in the kernel itself.
func (m *machine) progress() (places []int64) {
	for op := m.op; !ir.Is[gpu.LaunchOp](op) && !ir.Is[gpu.GPUFuncOp](op); op = op.Parent() {
		if ir.Is[ir.Function](op) {
			m.unsupported()
		}
		var ops, blocks int64
		for earlier := op.Prev(); earlier != nil; earlier = earlier.Prev() {
			ops++
		}
		for earlier := op.Block().Prev(); earlier != nil; earlier = earlier.Prev() {
			blocks++
		}
		places = append(places, ops, blocks, int64(slices.Index(op.Parent().Regions(), op.Block().Region())))
		if ir.Is[scf.ForOp](op.Parent()) {
			places = append(places, m.known(op.Block().Arg(0)))
		}
	}
	slices.Reverse(places)
	return places
}

// collective returns this thread's results of an op at which the active threads have met.
func (m *machine) collective() []Value {
	active, lane := m.thread.active, int64(m.thread.lane)
	// from returns the op's first operand as another lane has it.
	from := func(source int64) Value {
		if source < 0 || source >= int64(len(active)) || active[source] == nil {
			return Value{Poison: true}
		}
		return active[source].values[m.op.Operand(0)]
	}
	isPartial := slices.Contains(active, nil)
	switch op := m.op.View().(type) {
	case gpu.BarrierOp:
		m.undefinedIf(isPartial, "is not reached by all threads")
		return nil
	case gpu.ShuffleOp:
		offset := m.known(op.Offset())
		source := [...]int64{lane ^ offset, lane + offset, lane - offset, offset}[op.Mode()]
		if source < 0 || source >= m.known(op.Width()) {
			return []Value{{Poison: true}, {}}
		}
		return []Value{from(source), {Bits: 1}}
	case gpu.SubgroupBroadcastOp:
		if op.Lane() != nil {
			return []Value{from(m.known(op.Lane()))}
		}
		return []Value{from(int64(slices.IndexFunc(active, func(m *machine) bool { return m != nil })))}
	case gpu.AllReduceOp:
		m.undefinedIf(op.Uniform() && isPartial, "is not uniform")
		operation, isNamed := op.OpAttribute()
		return m.sum(isNamed && operation == gpu.AllReduceOperationAdd, func(int64) bool { return true })
	case gpu.SubgroupReduceOp:
		m.undefinedIf(op.Uniform() && isPartial, "is not uniform")
		size, isClustered := op.ClusterSize()
		stride := op.ClusterStride()
		return m.sum(op.OpAttribute() == gpu.AllReduceOperationAdd, func(other int64) bool {
			return !isClustered || other%stride == lane%stride && other/stride/size == lane/stride/size
		})
	}
	m.unsupported()
	return nil
}

// sum adds up the running op's operand over some of the active lanes. It is the only reduction that runs here.
func (m *machine) sum(isSum bool, includes func(lane int64) bool) []Value {
	if !isSum {
		m.unsupported()
	}
	var total Value
	for lane, other := range m.thread.active {
		if other != nil && includes(int64(lane)) {
			v := other.values[m.op.Operand(0)]
			if v.Poison {
				return []Value{v}
			}
			total.Bits = truncate(total.Bits+v.Bits, ir.BitWidth(m.op.Operand(0).Type()))
		}
	}
	return []Value{total}
}
