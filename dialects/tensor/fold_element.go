package tensor

import (
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// extract(x, i) -> the element that x was made with or given there; extract(cast(x), i) -> extract(x, i)
func (op ExtractOp) fold() ir.Mixed {
	source := op.Tensor()
	if splat := splatOf(source); splat != nil {
		return ir.Mixed{Attr: splat}
	}
	if index, ok := constantIndices(op.Indices(), shapeOf(source)); ok {
		if element := listedElement(source, index); !element.IsNone() {
			return element
		}
	}
	switch def := source.Def().View().(type) {
	case InsertOp:
		if sameIndices(def.Indices(), op.Indices()) {
			return ir.Mixed{Value: def.Scalar()}
		}
	case CastOp:
		if def.SourceType().HasRank() {
			return foldOperand(op.Op, 0, def.Source())
		}
	}
	return ir.Mixed{}
}

// listedElement returns the element at an index within bounds, if the tensor is a constant or a from_elements.
func listedElement(source *ir.Value, index []int64) ir.Mixed {
	switch constant := source.Constant().(type) {
	case *ir.DenseAttr:
		return ir.Mixed{Attr: constant.At(position(index, shapeOf(source)))}
	case *ir.SparseAttr:
		return ir.Mixed{Attr: sparseElement(constant, index)}
	}
	if list := source.Def(); ir.Is[FromElementsOp](list) {
		return ir.Mixed{Value: list.Operand(position(index, shapeOf(source)))}
	}
	return ir.Mixed{}
}

func sameValue(x, y *ir.Value) bool {
	return x == y || x.Constant() != nil && x.Constant() == y.Constant()
}

func sameIndices(a, b []*ir.Value) bool { return slices.EqualFunc(a, b, sameValue) }

// maxCopiedOps keeps a chain of generates, each of which extracts twice from the last, from doubling at each link.
const maxCopiedOps = 64

// roomLeft takes from room the number of ops in op, and in each generate whose body may in turn be copied into it.
// It stops counting once the room is negative.
func (op GenerateOp) roomLeft(room int) int {
	for inner := range op.Op.Walk() {
		room--
		if room < 0 {
			break
		}
		if extract, ok := ir.As[ExtractOp](inner); ok {
			if other, ok := ir.As[GenerateOp](originOf(extract.Tensor()).Def()); ok {
				room = other.roomLeft(room)
			}
		}
	}
	return room
}

// extract(generate(body), i) -> body(i)
func (op ExtractOp) canonicalize(b *ir.Builder) bool {
	generate, ok := ir.As[GenerateOp](op.Tensor().Def())
	if !ok || yielded(generate.Body()) == op.Result() { // A graph region allows cycles.
		return false
	}
	if generate.roomLeft(maxCopiedOps) < 0 {
		return b.Decline("the element takes more than %d ops to compute", maxCopiedOps)
	}
	if hasEffects(generate.Op) {
		return b.Decline("the body may write memory, or read what has changed since")
	}
	body := generate.Body().Clone(nil).Entry()
	end := body.Last()
	b.Inline(body, op.Indices()...)
	element := end.Operand(0)
	b.Erase(end)
	return b.Replace(op, element)
}

// insert(x, t, i) -> t, if t has x there already
func (op InsertOp) fold() ir.Mixed {
	if splat := splatOf(op.Dest()); splat != nil && splat == op.Scalar().Constant() {
		return ir.Mixed{Value: op.Dest()}
	}
	old, ok := ir.As[ExtractOp](op.Scalar().Def())
	if ok && old.Tensor() == op.Dest() && sameIndices(old.Indices(), op.Indices()) {
		return ir.Mixed{Value: op.Dest()}
	}
	return ir.Mixed{}
}

// insert(x, cast(t), i) -> cast(insert(x, t, i)), if the cast only forgets
func (op InsertOp) canonicalize(b *ir.Builder) bool {
	dest := Uncast(op.Dest())
	if dest == op.Dest() {
		return false
	}
	op.SetDest(dest)
	return changedTo(b, op.Op, shapeOf(dest))
}
