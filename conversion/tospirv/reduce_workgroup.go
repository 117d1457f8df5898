package tospirv

// Vulkan has no instruction that reduces a workgroup, and OpenCL has one only for some operations. The rest go through
// a small array in workgroup memory. Its last slot takes the result, and is written only between two barriers. The
// others are read only before the last barrier. So a thread that goes on to the next reduction, or round a loop,
// overwrites nothing that a slower one has yet to read, and all reductions of one type share one array.

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/conversion/tospirv/internal/divergence"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

// prepareReductions marks as uniform each reduction that all threads of a workgroup are sure to reach together, where
// that matters: a workgroup's reduction needs it, and OpenCL has a subgroup's without an extension only then.
func prepareReductions(module *ir.Op, types *typeConverter) {
	d := divergence.New(fromAll.holds)
	for _, op := range slices.Collect(module.Walk()) {
		all, isAll := ir.As[gpu.AllReduceOp](op)
		if isAll {
			encloseBody(all)
		}
		matters := isAll || ir.Is[gpu.SubgroupReduceOp](op) && types.finishing && types.target.isKernel()
		if matters && op.Attr("uniform") == nil && d.IsReachedTogether(op) {
			op.SetAttr("uniform", ir.Unit)
		}
	}
}

// all_reduce x -> the instruction, or a reduction through workgroup memory
func (l *lowering) allReduce(g *globals, op gpu.AllReduceOp) error {
	if !op.Uniform() {
		return errors.New("a device reduces a workgroup only if all of its threads take part; if they do, mark it uniform")
	}
	operation, isNamed := op.OpAttribute()
	if !isNamed {
		return l.reduceByBody(g, op)
	}
	r, x, err := l.reducerFor(g, op.Op, operation)
	if err != nil {
		return err
	}
	if r.canReduceWhole() {
		return r.finish(r.across(threadGroup{scope: spirv.ScopeWorkgroup, isWhole: true}, x))
	}
	// Lavapipe 22 gives a wrong SubgroupId and NumSubgroups unless its 8 lanes divide each row of the workgroup.
	threads, columns := workgroupAround(op.Op)
	t := l.types.target
	if t.isShader() && t.has(spirv.CapabilityGroupNonUniformArithmetic) && threads > 0 && columns%8 == 0 {
		return r.finish(l.exchangeFor(g, op.Op, x.Type(), threads).bySubgroups(r, x))
	}
	return r.finish(l.byHalves(g, op.Op, x, r.combine))
}

// workgroupAround counts the threads of the workgroup that runs op, and those along x. They are 0 if that is not known.
func workgroupAround(op *ir.Op) (threads, columns int64) {
	if function, ok := ir.Enclosing[ir.Function](op); ok && entryABI(function.Operation()) != nil {
		for _, size := range entryABI(function.Operation()).WorkgroupSize().Ints() {
			threads, columns = min(max(threads, 1)*size, 1<<30), cmp.Or(columns, size)
		}
	}
	return threads, columns
}

func (l *lowering) reduceByBody(g *globals, op gpu.AllReduceOp) error {
	if op.Body().NumBlocks() > 1 {
		return errors.New("its body has several blocks")
	}
	t := l.typeOf(op.Value())
	x := l.atLeast32Bits(l.Converted(op.Value()), zeroBits)
	total := l.byHalves(g, op.Op, x, func(a, b *ir.Value) *ir.Value {
		combined := l.splice(op.Body().Entry(), l.resize(a, t, anyBits), l.resize(b, t, anyBits))[0]
		return l.atLeast32Bits(l.Converted(combined), zeroBits)
	})
	return l.Replace(op, l.resize(total, t, anyBits))
}

// encloseBody makes the body of a reduction one block, by moving its blocks into an scf.execute_region.
func encloseBody(op gpu.AllReduceOp) {
	if op.Body().NumBlocks() > 1 {
		b, results := enclose(op.Body(), ir.Is[gpu.YieldOp], op.Op.ResultTypes())
		gpu.NewYieldOp(b, results...)
	}
}

// exchange is the array through which the threads of a workgroup pass their partial results.
type exchange struct {
	*floatContext
	*globals
	array *ir.Value
	// slots does not count the one for the result.
	slots int64
}

func (l *lowering) exchangeFor(g *globals, op *ir.Op, elem ir.Type, slots int64) exchange {
	e := exchange{floatContext: l.floatsOf(op), globals: g, slots: slots}
	name := fmt.Sprintf("__reduction__%dx%s__", e.slots, elem)
	t := spirv.PointerTo(spirv.ArrayOf(elem, uint32(e.slots+1), 0), spirv.StorageClassWorkgroup)
	if g.symbols[name] == nil || g.symbols[name].IsErased() {
		g.declare(l, name, t)
	}
	e.array = addressOf(l.Builder, name, t)
	return e
}

func (e exchange) word(v *ir.Value) word { return word{e.floatContext, v} }
func (e exchange) count(n int64) word    { return e.word(e.integer(ir.I32, n)) }

func (e exchange) slot(i word) *ir.Value {
	return e.accessChain(spirv.PointerTo(cellOf(e.array), spirv.StorageClassWorkgroup), e.array, i.v)
}

// under compares without signs, so that a difference that went below zero is under nothing.
func (w word) under(x word) *ir.Value { return w.compare(spirv.ULessThanOp{}, x).v }

// reductionSemantics orders only workgroup memory: a reduction promises nothing about buffers.
const reductionSemantics = spirv.MemorySemanticsAcquireRelease | spirv.MemorySemanticsWorkgroupMemory

func (e exchange) wait() {
	spirv.NewControlBarrierOp(e.Builder, spirv.ScopeWorkgroup, spirv.ScopeWorkgroup, reductionSemantics)
}

// result returns what one thread has put in the last slot.
func (e exchange) result() *ir.Value {
	e.wait()
	return e.read(e.slot(e.count(e.slots)))
}

// bySubgroups reduces each subgroup, and then has one thread combine those few results. That assumes nothing about the
// size of a subgroup, or about which of its lanes are in use. There is a slot for each thread, in case each is a
// subgroup.
func (e exchange) bySubgroups(r reducer, x *ir.Value) *ir.Value {
	l := e.lowering
	subgroup := e.word(e.builtIn(l, spirv.BuiltInSubgroupId, ir.I32))
	subgroups := e.word(e.builtIn(l, spirv.BuiltInNumSubgroups, ir.I32))
	partial := r.across(threadGroup{scope: spirv.ScopeSubgroup}, x)
	isElected := l.inSubgroup(spirv.GroupNonUniformElectOp{}, ir.I1)
	l.either(isElected, func() { l.write(e.slot(subgroup), partial) }, nil)
	e.wait()
	l.either(l.apply(spirv.LogicalAndOp{}, isElected, subgroup.under(e.count(1))), func() {
		const next, total = 0, 1
		final := l.iterate(e.op, []*ir.Value{next: e.count(1).v, total: partial}, func(state []*ir.Value) *ir.Value {
			return e.word(state[next]).under(subgroups)
		}, func(state []*ir.Value) []*ir.Value {
			i := e.word(state[next])
			return []*ir.Value{next: i.plus(1).v, total: r.combine(state[total], l.read(e.slot(i)))}
		})
		l.write(e.slot(e.count(e.slots)), final(total))
	}, nil)
	return e.result()
}

// maxGivers bounds the partial results that byHalves hands on at once. A larger workgroup takes more rounds.
const maxGivers = 128

// byHalves needs no subgroups, and calls combine once. In each round the last of the threads that still hold a partial
// result, at most half of them, hand it to the first.
func (l *lowering) byHalves(g *globals, op *ir.Op, x *ir.Value, combine func(a, b *ir.Value) *ir.Value) *ir.Value {
	threads, _ := workgroupAround(op)
	e := l.exchangeFor(g, op, x.Type(), min(cmp.Or(threads, maxGivers), maxGivers))
	thread := e.word(l.resize(e.builtIn(l, spirv.BuiltInLocalInvocationIndex, l.launchIndexType()), ir.I32, zeroBits))
	partial := l.copyOf(e.op, x)
	l.repeat([]*ir.Value{e.threadCount().v}, func(holders []*ir.Value) *ir.Value {
		return e.count(1).under(e.word(holders[0]))
	}, func(holders []*ir.Value) []*ir.Value {
		givers := e.word(holders[0]).right(1).atMost(e.slots)
		left := e.word(holders[0]).sub(givers)
		i := thread.sub(left)
		l.either(i.under(givers), func() { l.write(e.slot(i), l.read(partial)) }, nil)
		e.wait()
		l.either(thread.under(givers), func() { l.write(partial, combine(l.read(partial), l.read(e.slot(thread)))) }, nil)
		e.wait()
		return []*ir.Value{left.v}
	})
	l.either(thread.under(e.count(1)), func() { l.write(e.slot(e.count(e.slots)), l.read(partial)) }, nil)
	return e.result()
}

func (e exchange) threadCount() word {
	if threads, _ := workgroupAround(e.op); threads > 0 {
		return e.count(threads)
	}
	elem := e.launchIndexType()
	sizes := e.builtIn(e.lowering, spirv.BuiltInWorkgroupSize, ir.VectorOf([]int64{3}, elem))
	area := e.apply(spirv.IMulOp{}, e.extract(elem, sizes, 0), e.extract(elem, sizes, 1))
	return e.word(e.resize(e.apply(spirv.IMulOp{}, area, e.extract(elem, sizes, 2)), ir.I32, zeroBits))
}
