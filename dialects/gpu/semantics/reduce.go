package semantics

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/internal/numeric"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

func barrier(*interp.Compiler, gpu.BarrierOp) interp.Step {
	return func(f *interp.Frame) {
		threadOf(f)
		f.Meet(interp.Meeting{NeedsAll: true, OrdersMemory: true}, nil)
	}
}

var reductionKinds = map[gpu.AllReduceOperation]numeric.Kind{
	gpu.AllReduceOperationAdd: numeric.Add, gpu.AllReduceOperationMul: numeric.Mul,
	gpu.AllReduceOperationAnd: numeric.And, gpu.AllReduceOperationOr: numeric.Or, gpu.AllReduceOperationXor: numeric.Xor,
	gpu.AllReduceOperationMinSI: numeric.MinSigned, gpu.AllReduceOperationMaxSI: numeric.MaxSigned,
	gpu.AllReduceOperationMinUI: numeric.MinUnsigned, gpu.AllReduceOperationMaxUI: numeric.MaxUnsigned,
	gpu.AllReduceOperationMinNumF: numeric.MinNum, gpu.AllReduceOperationMaxNumF: numeric.MaxNum,
	gpu.AllReduceOperationMinimumF: numeric.Minimum, gpu.AllReduceOperationMaximumF: numeric.Maximum,
}

// combiner makes one value of two.
type combiner func(f *interp.Frame, a, b interp.Value) interp.Value

// combinerOf combines two numbers of type t, or two vectors element by element.
func combinerOf(operation gpu.AllReduceOperation, t ir.Type) combiner {
	combine, cost := numeric.Combine(reductionKinds[operation], t), numeric.CostOf(t)
	if _, isVector := t.(*ir.VectorType); !isVector {
		return func(f *interp.Frame, a, b interp.Value) interp.Value {
			cost.Pay(f, 1, 1)
			return combine(a, b)
		}
	}
	return func(f *interp.Frame, a, b interp.Value) interp.Value {
		vector := a.Object().(*interp.Shaped)
		cost.Pay(f, vector.Sizes()[0], vector.Sizes()[0])
		return zip(f, vector, b.Object().(*interp.Shaped), combine)
	}
}

func zip(f *interp.Frame, a, b *interp.Shaped, combine numeric.Binary) interp.Value {
	result := f.NewShaped(a.Sizes())
	for i := range result.Elements() {
		result.Elements()[i] = combine(a.Elements()[i], b.Elements()[i])
	}
	return interp.Object(result)
}

// reduce gives each member the combination of all their values. It combines neighbours, and then neighbouring pairs,
// and so on. f is the frame of the running thread.
func reduce(f *interp.Frame, members []*interp.Frame, value, result interp.Slot, combine combiner) {
	for _, member := range members {
		member.Set(result, member.Get(value))
	}
	for gap := 1; gap < len(members); gap *= 2 {
		for i := 0; i+gap < len(members); i += 2 * gap {
			members[i].Set(result, combine(f, members[i].Get(result), members[i+gap].Get(result)))
		}
	}
	for _, member := range members {
		member.Set(result, members[0].Get(result))
	}
}

func allReduce(c *interp.Compiler, op gpu.AllReduceOp) interp.Step {
	var combine combiner
	if operation, isNamed := op.OpAttribute(); isNamed {
		combine = combinerOf(operation, op.Result().Type())
	} else {
		body := c.Region(op.Body())
		combine = func(f *interp.Frame, a, b interp.Value) interp.Value {
			yielded := body.Call(f, a, b)
			if len(yielded) != 1 {
				f.Fail(interp.Undefined, "has a body that ends without a value")
			}
			return yielded[0]
		}
	}
	value, result, meeting := c.Slot(op.Value()), c.Slot(op.Result()), interp.Meeting{NeedsAll: op.Uniform()}
	return func(f *interp.Frame) {
		threadOf(f)
		f.Meet(meeting, func(members []*interp.Frame) { reduce(f, members, value, result, combine) })
	}
}

func subgroupReduce(c *interp.Compiler, op gpu.SubgroupReduceOp) interp.Step {
	combine := combinerOf(op.OpAttribute(), op.Result().Type())
	value, result, isUniform := c.Slot(op.Value()), c.Slot(op.Result()), op.Uniform()
	statedSize, isClustered := op.ClusterSize()
	size, stride := int64(uint32(statedSize)), int64(uint32(op.ClusterStride()))
	return func(f *interp.Frame) {
		lanes := threadOf(f).lanes
		if isClustered && size > lanes {
			f.Fail(interp.Unsupported, "has clusters of %d lanes, but a subgroup has only %d", size, lanes)
		}
		f.Meet(interp.Meeting{Width: lanes, NeedsAll: isUniform}, func(members []*interp.Frame) {
			if !isClustered {
				reduce(f, members, value, result, combine)
				return
			}
			for _, cluster := range clustersOf(members, (size-1)*stride) {
				reduce(f, cluster, value, result, combine)
			}
		})
	}
}

// clustersOf puts together the members whose lanes differ only in some bits.
func clustersOf(members []*interp.Frame, bits int64) [][]*interp.Frame {
	clusters := make([][]*interp.Frame, laneOf(members[len(members)-1])+1)
	for _, member := range members {
		first := laneOf(member) &^ bits
		clusters[first] = append(clusters[first], member)
	}
	return slices.DeleteFunc(clusters, func(cluster []*interp.Frame) bool { return cluster == nil })
}
