package transform

import (
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/dialects/affine"
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
)

func (lowerPass) run(root *ir.Op, env *pass.Env) error {
	var ops []*ir.Op
	for op := range root.Walk() {
		if op.Info().DialectName() != "affine" || ir.Is[affine.YieldOp](op) {
			continue
		}
		if err := checkLowerable(op, env.Context); err != nil {
			return op.Errorf("cannot be lowered: %v", err)
		}
		ops = append(ops, op)
	}
	for _, op := range ops {
		c := calculator{ir.Before(op), map[int64]*ir.Value{}}
		values := c.lower(op)
		if slices.ContainsFunc(values, func(v *ir.Value) bool { return v.Def() == op }) {
			return op.Errorf("cannot be lowered: it is defined as its own result")
		}
		c.Replace(op, values...)
		if err := c.Err(); err != nil {
			return err
		}
	}
	return nil
}

func checkLowerable(op *ir.Op, context *ir.Context) error {
	if op.PartlyUnread() {
		return errors.New("it has a type that could not be read")
	}
	switch op := op.View().(type) {
	case affine.ForOp:
		return checkSteps(op.Step())
	case affine.ParallelOp:
		_, _, steps := op.Bounds()
		return errors.Join(checkSteps(steps...), checkReductions(op))
	case affine.DmaStartOp:
		source, target, tag, _ := op.Transfer()
		return checkPlaces(source, target, tag)
	case affine.DmaWaitOp:
		tag, _ := op.Transfer()
		return checkPlaces(tag)
	case affine.VectorLoadOp, affine.VectorStoreOp:
		if uses.IsDisplaced(context, "vector") {
			return errors.New("it would become an op of the library's vector dialect, and this tool has its own")
		}
		return nil
	case affine.ApplyOp, affine.MinOp, affine.MaxOp, affine.LinearizeIndexOp, affine.DelinearizeIndexOp, affine.IfOp,
		affine.LoadOp, affine.StoreOp, affine.PrefetchOp:
		return nil
	}
	return errors.New("it is not an op of the library's affine dialect")
}

func checkSteps(steps ...int64) error {
	for _, step := range steps {
		if step <= 0 {
			return fmt.Errorf("the step %d is not positive", step)
		}
	}
	return nil
}

func checkPlaces(places ...affine.Place) error {
	for _, place := range places {
		t, given := place.Memref.Type().(*ir.MemRefType), len(place.Subscripts.Results)
		if given != t.Rank() {
			return fmt.Errorf("it has %d subscript(s) for '%s'", given, t)
		}
	}
	return nil
}

// lower builds what takes the place of op, and returns the values for its results.
func (c calculator) lower(op *ir.Op) []*ir.Value {
	switch op := op.View().(type) {
	case affine.ApplyOp:
		return c.results(affine.FormulaOf(op.Map(), op.MapOperands()...))
	case affine.MinOp:
		return []*ir.Value{c.least(affine.FormulaOf(op.Map(), op.Operands()...))}
	case affine.MaxOp:
		return []*ir.Value{c.greatest(affine.FormulaOf(op.Map(), op.Operands()...))}
	case affine.LinearizeIndexOp:
		return []*ir.Value{c.position(op)}
	case affine.DelinearizeIndexOp:
		return c.indices(op)
	}
	lowered := c.counterpart(op).Operation()
	copyAttrs(op, lowered)
	return lowered.Results()
}

// copyAttrs copies the discardable attributes, but for those in which a transfer keeps its maps.
func copyAttrs(from, to *ir.Op) {
	isTransfer := ir.Is[affine.DmaStartOp](from) || ir.Is[affine.DmaWaitOp](from)
	for _, a := range from.DiscardableAttrs() {
		if !isTransfer || !slices.Contains([]string{"src_map", "dst_map", "tag_map"}, a.Name) {
			to.SetAttr(a.Name, a.Value)
		}
	}
}

// counterpart builds the one op that does what a loop, a conditional or an access does.
func (c calculator) counterpart(op *ir.Op) ir.View {
	b := c.Builder
	switch op := op.View().(type) {
	case affine.ForOp:
		from, to := op.Bounds()
		lower, upper := c.greatest(from), c.least(to)
		return take(scf.NewForOp(b, op.Op.ResultTypes(), lower, upper, c.constant(op.Step()), op.Inits()...), op.Op)
	case affine.IfOp:
		return take(scf.NewIfOp(b, op.Op.ResultTypes(), c.condition(op)), op.Op)
	case affine.ParallelOp:
		return c.parallel(op)
	case affine.LoadOp:
		return memref.NewLoadOp(b, op.Memref(), c.results(op.Subscripts())...)
	case affine.StoreOp:
		return memref.NewStoreOp(b, op.Value(), op.Memref(), c.results(op.Subscripts())...)
	case affine.VectorLoadOp:
		return vector.NewLoadOp(b, op.ResultType(), op.Memref(), c.results(op.Subscripts())...)
	case affine.VectorStoreOp:
		return vector.NewStoreOp(b, op.Value(), op.Memref(), c.results(op.Subscripts())...)
	case affine.PrefetchOp:
		at := c.results(op.Subscripts())
		return memref.NewPrefetchOp(b, op.Memref(), at, op.IsWrite(), op.LocalityHint(), op.IsDataCache())
	case affine.DmaStartOp:
		source, target, tag, sizes := op.Transfer()
		return memref.NewDmaStartOp(b, slices.Concat(c.place(source), c.place(target), sizes[:1], c.place(tag), sizes[1:])...)
	}
	tag, count := op.View().(affine.DmaWaitOp).Transfer()
	return memref.NewDmaWaitOp(b, tag.Memref, c.results(tag.Subscripts), count)
}

func (c calculator) place(p affine.Place) []*ir.Value {
	return slices.Insert(c.results(p.Subscripts), 0, p.Memref)
}

// take moves the regions of an affine op into an scf op, and makes them end with scf.yield.
func take(to ir.View, from *ir.Op) ir.View {
	for i, region := range from.Regions() {
		if region.Entry() != nil {
			yield := region.Entry().Last()
			copyAttrs(yield, scf.NewYieldOp(ir.Before(yield), yield.Operands()...).Op)
			yield.Erase()
			to.Operation().Region(i).Take(region)
		}
	}
	return to
}
