package vector

import (
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// transferText holds the parts of a transfer that a read and a write spell alike. An assemblyFormat cannot state
// them, because the defaults of both attributes and the type of the mask depend on the types that come last.
type transferText struct {
	base        ir.OperandRef
	indices     []ir.OperandRef
	mask        []ir.OperandRef
	permutation ir.Attribute
	inBounds    ir.Attribute
	typesAt     ir.Pos

	baseType   ir.ShapedType
	vectorType *ir.VectorType
}

// parsePlace reads `%base[%i, %j]`.
func (x *transferText) parsePlace(p *ir.Parser) {
	x.base = p.Operand()
	p.List("[", "]", func() { x.indices = append(x.indices, p.Operand()) })
}

// parseTail reads `, %mask {attributes} : first, second`.
func (x *transferText) parseTail(p *ir.Parser) (first, second ir.Type) {
	if p.Accept(",") {
		x.mask = append(x.mask, p.Operand())
	}
	if p.At("{") {
		attrs := ir.NewDict(p.Dict()...)
		x.permutation, x.inBounds = attrs.Get("permutation_map"), attrs.Get("in_bounds")
		for _, entry := range attrs.Entries() {
			p.SetAttr(entry.Name, entry.Value)
		}
	}
	x.typesAt = p.Pos()
	p.Expect(":")
	types := p.Types()
	if len(types) != 2 {
		p.ErrorAt(x.typesAt, "a transfer has two types: those of its base and of its vector")
	}
	return types[0], types[1]
}

// settle checks the types, and gives the op the attributes that its text leaves out.
func (x *transferText) settle(p *ir.Parser, base, vector ir.Type) {
	if err := verifyTransferBase(base); err != nil {
		p.ErrorAt(x.typesAt, "a transfer %v", err)
	}
	x.baseType = base.(ir.ShapedType)
	x.vectorType, _ = vector.(*ir.VectorType)
	if x.vectorType == nil {
		p.ErrorAt(x.typesAt, "a transfer moves a vector, not '%s'", vector)
	}
	if x.permutation == nil {
		if transferRank(x.baseType, x.vectorType) > len(x.baseType.Shape()) {
			p.ErrorAt(x.typesAt, "'%s' has more dimensions than '%s', so a permutation_map is needed", vector, base)
		}
		rank := len(x.baseType.Shape())
		x.permutation = mapOfDims(rank, lastDims(rank, max(transferRank(x.baseType, x.vectorType), 0)))
		p.SetAttr("permutation_map", x.permutation)
	}
	m, ok := x.permutation.(*ir.AffineMapAttr)
	if !ok {
		p.ErrorAt(p.OpPos(), "the permutation_map must be an affine map")
	}
	if x.inBounds == nil {
		p.SetAttr("in_bounds", promisesAttr(make([]bool, len(m.Results()))))
	}
}

func (x *transferText) resolveMask(p *ir.Parser) *ir.Value {
	if x.mask == nil {
		return nil
	}
	if _, ok := x.baseType.Elem().(*ir.VectorType); ok {
		p.ErrorAt(x.mask[0].Pos(), "this transfer %v", errMaskOnVectors)
	}
	m := x.permutation.(*ir.AffineMapAttr)
	dims, ok := dimsOfMap(m)
	if !ok || len(dims) != x.vectorType.Rank() {
		p.ErrorAt(x.typesAt, "this transfer %v", verifyTransferMap(m, x.baseType, x.vectorType))
	}
	return p.Resolve(x.mask[0], transferMaskType(x.vectorType, dims))
}

func (TransferReadOp) parse(p *ir.Parser) (args TransferReadOpArgs) {
	var x transferText
	x.parsePlace(p)
	p.Expect(",")
	padding := p.Operand()
	base, vector := x.parseTail(p)
	x.settle(p, base, vector)
	args.Base = p.Resolve(x.base, base)
	args.Indices = p.ResolveEach(x.indices, ir.Index)
	args.Padding = p.Resolve(padding, x.baseType.Elem())
	args.Mask = x.resolveMask(p)
	args.Vector = vector
	return args
}

func (TransferWriteOp) parse(p *ir.Parser) (args TransferWriteOpArgs) {
	var x transferText
	value := p.Operand()
	p.Expect(",")
	x.parsePlace(p)
	vector, base := x.parseTail(p)
	x.settle(p, base, vector)
	args.ValueToStore = p.Resolve(value, vector)
	args.Base = p.Resolve(x.base, base)
	args.Indices = p.ResolveEach(x.indices, ir.Index)
	args.Mask = x.resolveMask(p)
	if !isMemRef(args.Base) {
		args.Result = base
	}
	return args
}

func (op TransferReadOp) print(p *ir.Printer) {
	printTransferPlace(p, op)
	p.Print(", ")
	p.Operand(op.Padding())
	printTransferTail(p, op, op.BaseType(), op.VectorType())
}

func (op TransferWriteOp) print(p *ir.Printer) {
	p.Print(" ")
	p.Operand(op.ValueToStore())
	p.Print(",")
	printTransferPlace(p, op)
	printTransferTail(p, op, op.ValueToStoreType(), op.BaseType())
}

func printTransferPlace(p *ir.Printer, op transferOp) {
	p.Print(" ")
	p.Operand(op.Base())
	p.Print("[")
	p.Operands(op.Indices())
	p.Print("]")
}

func printTransferTail(p *ir.Printer, op transferOp, types ...ir.Type) {
	if op.Mask() != nil {
		p.Print(", ")
		p.Operand(op.Mask())
	}
	elided := []string{"operandSegmentSizes"}
	if op.PermutationMap() == usualMap(op.BaseType(), movedType(op)) {
		elided = append(elided, "permutation_map")
	}
	if !slices.Contains(promises(op), true) {
		elided = append(elided, "in_bounds")
	}
	p.AttrDict(op.Operation(), elided...)
	p.Print(" : ")
	p.Types(types)
}
