package vector

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/ub"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pred"
)

func toElements(b *ir.Builder, v *ir.Value) []*ir.Value {
	return NewToElementsOp(b, pred.Repeat(pred.Elem(v.Type()), ir.NumElements(v.Type())), v).Elements()
}

// to_elements(moves(from_elements(a, b))) -> a, b; to_elements(broadcast(a)) -> a, a
func (op ToElementsOp) fold() ([]ir.Mixed, bool) {
	if op.SourceType().Scalable() != nil {
		return nil, false
	}
	path := traceBack(op.Source())
	switch value := path[len(path)-1].constant(op.SourceType()); {
	case ub.IsPoison(value):
		return slices.Repeat([]ir.Mixed{{Attr: value}}, op.Op.NumResults()), true
	case pred.Splat(value) != nil:
		return slices.Repeat([]ir.Mixed{{Attr: pred.Splat(value)}}, op.Op.NumResults()), true
	}
	for _, s := range earliestFirst(path, 0) {
		var results []ir.Mixed
		for _, scalar := range s.elements() {
			results = append(results, ir.Mixed{Value: scalar})
		}
		if results != nil {
			return results, true
		}
	}
	return nil, false
}

// to_elements(moves(x)) -> to_elements(x), if x has no more lanes
func (op ToElementsOp) canonicalize(b *ir.Builder) bool {
	for _, s := range earliestFirst(traceBack(op.Source()), atOperand) {
		lanes := s.lanes()
		if lanes == nil || !isVectorType(s.source.Type()) || ir.NumElements(s.source.Type()) > int64(len(lanes)) {
			continue
		}
		scalars, results := toElements(b, s.source), make([]*ir.Value, len(lanes))
		for i, lane := range lanes {
			results[i] = scalars[lane]
		}
		return b.Replace(op, results...)
	}
	return b.Decline("the lanes do not come from a smaller or equal vector")
}

// from_elements(constants) -> constant; from_elements(x[0], x[1]) -> x
func (op FromElementsOp) fold() ir.Mixed {
	if value := op.constant(); value != nil {
		return ir.Mixed{Attr: value}
	}
	if s, ok := op.run(); ok && s.isValue(op.DestType()) {
		return foldTo(s.source, op.Dest())
	}
	return ir.Mixed{}
}

func (op FromElementsOp) constant() ir.Attribute {
	var lanes []ir.Attribute
	for i := range op.Op.NumOperands() {
		path := traceBack(op.Op.Operand(i))
		lane := path[len(path)-1].constant(op.DestType().Elem())
		if lane == nil || i > 0 && ub.IsPoison(lane) != ub.IsPoison(lanes[0]) {
			return nil
		}
		lanes = append(lanes, lane)
	}
	if ub.IsPoison(lanes[0]) {
		return lanes[0]
	}
	return ir.NewDense(op.DestType(), lanes...)
}

// run returns the operands as a selection, if they are taken in order out of one vector.
func (op FromElementsOp) run() (selection, bool) {
	var source *ir.Value
	var first int64
	for i := range op.Op.NumOperands() {
		s, ok := tracer{}.step(selectAll(op.Op.Operand(i)))
		if !ok || s.source == nil || s.lanes() == nil {
			return s, false
		}
		lane := s.lanes()[0]
		if i == 0 {
			source, first = s.source, lane
		}
		if s.source != source || lane != first+int64(i) {
			return s, false
		}
	}
	flat := selectBox(nil, []offset{{n: first}}, []extent{{n: int64(op.Op.NumOperands())}})
	return flat.regrouped([]extent{{n: ir.NumElements(source.Type())}}, source)
}

func (FromElementsOp) patterns() []ir.Pattern {
	return []ir.Pattern{
		ir.NewPattern("from-equal-elements", fromEqualElements),
		ir.NewPattern("from-elements-in-order", fromElementsInOrder),
	}
}

// from_elements(a, a) -> broadcast(a)
func fromEqualElements(b *ir.Builder, op FromElementsOp) bool {
	elements := slices.Compact(op.Elements())
	if len(elements) > 1 {
		return b.Decline("the elements differ")
	}
	return b.Replace(op, NewBroadcastOp(b, op.DestType(), elements[0]).Vector())
}

// from_elements(x[1, 0], x[1, 1]) -> shape_cast(x[1])
func fromElementsInOrder(b *ir.Builder, op FromElementsOp) bool {
	s, ok := op.run()
	if !ok {
		return b.Decline("the elements are not neighbouring lanes of one vector")
	}
	if !s.isAll() && !ir.Is[ExtractOp](op.Op.Operand(0).Def()) {
		return b.Decline("the elements are only some of those of a to_elements")
	}
	if v := s.build(b, op.DestType()); v != nil {
		return b.Replace(op, v)
	}
	source := s.source.Type().(*ir.VectorType)
	for indices := source.Rank() - 1; indices > 0; indices-- {
		if position, ok := s.asExtract(partType(source, indices)); ok {
			part := Extract(b, s.source, position...).Result()
			return b.Replace(op, NewShapeCastOp(b, op.DestType(), part).Result())
		}
	}
	return b.Decline("the elements are not all the lanes at one position")
}
