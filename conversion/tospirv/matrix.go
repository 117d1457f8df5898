package tospirv

import (
	"errors"
	"fmt"
	"math"

	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

func matrixRules() []rule {
	return []rule{
		on((*lowering).loadMatrix),
		on((*lowering).storeMatrix),
		on((*lowering).multiplyMatrices),
		on((*lowering).constantMatrix),
		on((*lowering).extractFromMatrix),
		on((*lowering).insertIntoMatrix),
		on((*lowering).eachOfMatrix),
	}
}

var matrixUses = map[gpu.MMARole]spirv.CooperativeMatrixUseKHR{
	gpu.MMARoleA: spirv.CooperativeMatrixUseKHRMatrixA,
	gpu.MMARoleB: spirv.CooperativeMatrixUseKHRMatrixB,
	gpu.MMARoleC: spirv.CooperativeMatrixUseKHRMatrixAcc,
}

// matrix keeps the type of the elements, since a device lists the matrices that it has by that type.
func (c *typeConverter) matrix(t *gpu.MMAMatrixType) (ir.Type, error) {
	if !c.target.has(spirv.CapabilityCooperativeMatrixKHR) {
		return nil, fmt.Errorf("%s needs the capability CooperativeMatrixKHR", t)
	}
	if t.Rows() == 0 || t.Columns() == 0 {
		return nil, fmt.Errorf("%s has no elements", t)
	}
	elem := t.Elem()
	if c.signless && !isFloat(elem) {
		elem = ir.IntegerOf(ir.BitWidth(elem), ir.Signless)
	}
	shape := []int64{t.Rows(), t.Columns()}
	return spirv.NewCooperativeMatrixType(shape, elem, spirv.ScopeSubgroup, matrixUses[t.Role()], nil), nil
}

func isMatrix(t ir.Type) bool {
	_, ok := t.(*gpu.MMAMatrixType)
	return ok
}

// scalarOf is ir.ElemOrSelf for matrices too.
func scalarOf(t ir.Type) ir.Type {
	if matrix, ok := t.(*gpu.MMAMatrixType); ok {
		return matrix.Elem()
	}
	return ir.ElemOrSelf(t)
}

func givesMatrix(op *ir.Op) bool { return op.NumResults() == 1 && isMatrix(op.Result(0).Type()) }

func matrixElem(matrix ir.Type) ir.Type { return matrix.(*spirv.CooperativeMatrixType).Elem() }

// matrixPlace is where a matrix lies in memory. The stride counts cells.
type matrixPlace struct {
	pointer, stride *ir.Value
	layout          spirv.CooperativeMatrixLayoutKHR
	access          *spirv.MemoryAccessAttr
	alignment       *ir.IntegerAttr
}

// locateMatrix takes memory whose cells hold several elements too, since the instructions read any type as bits.
func (l *lowering) locateMatrix(
	memref *ir.Value, indices []*ir.Value, lead int64, transposed bool,
) (matrixPlace, error) {
	v, err := l.viewOf(memref)
	if err != nil {
		return matrixPlace{}, err
	}
	at, err := l.position(v, l.indices(indices))
	if err != nil {
		return matrixPlace{}, err
	}
	pointer, count := v.first, l.packing(v, memref)
	if pointer == nil {
		pointer, at = v.origin, l.plus(v.at, at)
	}
	start, isStatic := at.Int()
	switch class := pointerOf(pointer).StorageClass(); {
	case at.IsNone():
		return matrixPlace{}, errLostOffset
	case isImage(v) || class == spirv.StorageClassFunction || class == spirv.StorageClassPrivate:
		return matrixPlace{}, errors.New("a matrix lies in a buffer or in workgroup memory, which its lanes share")
	case lead < 0 || lead > math.MaxInt32:
		return matrixPlace{}, fmt.Errorf("its leadDimension, %d, is not a stride that SPIR-V takes", lead)
	case lead%count != 0 || isStatic && start%count != 0:
		return matrixPlace{}, fmt.Errorf("the target packs %d elements into a word, and each row must start one", count)
	case count > 1:
		at = l.cellIndex(at, count)
	}
	p := matrixPlace{pointer: l.cellPointer(pointer, at), stride: l.integer(ir.I32, lead/count)}
	if transposed {
		p.layout = spirv.CooperativeMatrixLayoutKHRColumnMajor
	}
	if pointerOf(pointer).StorageClass() == spirv.StorageClassPhysicalStorageBuffer {
		p.access = spirv.NewMemoryAccessAttr(spirv.MemoryAccessAligned)
		p.alignment = ir.NewInt(ir.I32, int64(elemWidth(cellOf(pointer))/8))
	}
	return p, nil
}

func (l *lowering) loadMatrix(op gpu.SubgroupMmaLoadMatrixOp) error {
	p, err := l.locateMatrix(op.SrcMemref(), op.Indices(), op.LeadDimension(), op.Transpose())
	if err != nil {
		return err
	}
	return l.Replace(op, spirv.KHRCooperativeMatrixLoadOpArgs{
		Result: l.typeOf(op.Res()), Pointer: p.pointer, Stride: p.stride, MatrixLayout: p.layout,
		MemoryOperand: p.access, Alignment: p.alignment,
	}.Build(l.Builder).Result())
}

func (l *lowering) storeMatrix(op gpu.SubgroupMmaStoreMatrixOp) error {
	p, err := l.locateMatrix(op.DstMemref(), op.Indices(), op.LeadDimension(), op.Transpose())
	if err != nil {
		return err
	}
	spirv.KHRCooperativeMatrixStoreOpArgs{
		Object: l.Converted(op.Src()), Pointer: p.pointer, Stride: p.stride, MatrixLayout: p.layout,
		MemoryOperand: p.access, Alignment: p.alignment,
	}.Build(l.Builder)
	return l.Replace(op)
}

// subgroup_mma_compute a, b, c -> CooperativeMatrixMulAdd, which takes integers as unsigned unless it is told otherwise
func (l *lowering) multiplyMatrices(op gpu.SubgroupMmaComputeOp) error {
	isSigned := func(factor *ir.Value) bool {
		integer, ok := factor.Type().(*gpu.MMAMatrixType).Elem().(*ir.IntegerType)
		return ok && integer.Signedness() == ir.Signed
	}
	const signedSum = spirv.CooperativeMatrixOperandsKHRCSigned | spirv.CooperativeMatrixOperandsKHRResultSigned
	var signs spirv.CooperativeMatrixOperandsKHR
	if isSigned(op.OpA()) {
		signs |= spirv.CooperativeMatrixOperandsKHRASigned | signedSum
	}
	if isSigned(op.OpB()) {
		signs |= spirv.CooperativeMatrixOperandsKHRBSigned | signedSum
	}
	product := spirv.KHRCooperativeMatrixMulAddOpArgs{
		A: l.Converted(op.OpA()), B: l.Converted(op.OpB()), C: l.Converted(op.OpC()), Result: l.typeOf(op.Res()),
	}
	holdsFloats := func(matrix *ir.Value) bool { return isFloat(matrixElem(matrix.Type())) }
	if holdsFloats(product.A) != holdsFloats(product.C) || holdsFloats(product.B) != holdsFloats(product.C) {
		return errors.New("a device multiplies matrices of floats or of integers, and not of both")
	}
	if signs != 0 {
		product.MatrixOperands = spirv.NewCooperativeMatrixOperandsKHRAttr(signs)
	}
	return l.Replace(op, product.Build(l.Builder).Result())
}

// asElement converts a number to or from the type in which a matrix holds it, if the target holds it in another.
func (l *lowering) asElement(x *ir.Value, t ir.Type) *ir.Value {
	if isFloat(t) && x.Type() != t {
		return l.emit(spirv.FConvertOp{}, t, x)
	}
	return l.resize(x, t, anyBits)
}

func (l *lowering) constantMatrix(op gpu.SubgroupMmaConstantMatrixOp) error {
	t := l.typeOf(op.Res())
	x := l.asElement(l.Converted(op.Value()), matrixElem(t))
	return l.Replace(op, spirv.NewCompositeConstructOp(l.Builder, t, x).Result())
}

// ownElement returns the place of an element among those that a lane holds, which have one dimension.
func (l *lowering) ownElement(indices []*ir.Value) (ir.Mixed, error) {
	if len(indices) != 1 {
		return ir.Mixed{}, errors.New("the elements that a lane holds have one index in SPIR-V")
	}
	at := l.indices(indices)[0]
	if n, isStatic := at.Int(); isStatic && (n < 0 || n > math.MaxInt32) {
		return at, fmt.Errorf("no lane holds an element %d", n)
	}
	return at, nil
}

func (l *lowering) elementOf(variable, i *ir.Value) *ir.Value {
	elem := matrixElem(pointerOf(variable).Pointee())
	return l.accessChain(spirv.PointerTo(elem, spirv.StorageClassFunction), variable, i)
}

func (l *lowering) extractFromMatrix(op gpu.SubgroupMmaExtractThreadLocalOp) error {
	at, err := l.ownElement(op.Indices())
	if err != nil {
		return err
	}
	matrix := l.Converted(op.Matrix())
	var x *ir.Value
	if n, isStatic := at.Int(); isStatic {
		x = l.extract(matrixElem(matrix.Type()), matrix, n)
	} else {
		x = l.read(l.elementOf(l.copyOf(op.Op, matrix), at.Value))
	}
	return l.Replace(op, l.asElement(x, l.typeOf(op.Res())))
}

func (l *lowering) insertIntoMatrix(op gpu.SubgroupMmaInsertThreadLocalOp) error {
	at, err := l.ownElement(op.Indices())
	if err != nil {
		return err
	}
	matrix := l.Converted(op.Matrix())
	x := l.asElement(l.Converted(op.Value()), matrixElem(matrix.Type()))
	if n, isStatic := at.Int(); isStatic {
		return l.Replace(op, withMember(l.Builder, matrix, int(n), x))
	}
	variable := l.copyOf(op.Op, matrix)
	l.write(l.elementOf(variable, at.Value), x)
	return l.Replace(op, l.read(variable))
}

// matrixOperation has an instruction that takes whole matrices, or else a formula for each pair of elements.
type matrixOperation struct {
	operands int
	onFloats bool
	whole    ir.View
	each     func(x, y num) num
}

var matrixOperations = map[gpu.MMAElementwise]matrixOperation{
	gpu.MMAElementwiseAddF:    {2, true, spirv.FAddOp{}, nil},
	gpu.MMAElementwiseSubF:    {2, true, spirv.FSubOp{}, nil},
	gpu.MMAElementwiseMulF:    {2, true, spirv.FMulOp{}, nil},
	gpu.MMAElementwiseDivF:    {2, true, spirv.FDivOp{}, nil},
	gpu.MMAElementwiseMinF:    {2, true, nil, least.of},
	gpu.MMAElementwiseMaxF:    {2, true, nil, greatest.of},
	gpu.MMAElementwiseNegateF: {1, true, spirv.FNegateOp{}, nil},
	gpu.MMAElementwiseExtF:    {1, true, spirv.FConvertOp{}, nil},
	gpu.MMAElementwiseAddI:    {2, false, spirv.IAddOp{}, nil},
	gpu.MMAElementwiseSubI:    {2, false, spirv.ISubOp{}, nil},
	gpu.MMAElementwiseMulI:    {2, false, spirv.IMulOp{}, nil},
	gpu.MMAElementwiseDivS:    {2, false, spirv.SDivOp{}, nil},
	gpu.MMAElementwiseDivU:    {2, false, spirv.UDivOp{}, nil},
	gpu.MMAElementwiseNegateS: {1, false, spirv.SNegateOp{}, nil},
}

// fits checks what the op's verifier leaves open.
func (m matrixOperation) fits(op gpu.SubgroupMmaElementwiseOp) bool {
	result := op.Res().Type().(*gpu.MMAMatrixType)
	fits := len(op.Args()) == m.operands && isFloat(result.Elem()) == m.onFloats
	for _, arg := range op.Args() {
		t := arg.Type().(*gpu.MMAMatrixType)
		if op.OpType() == gpu.MMAElementwiseExtF {
			fits = fits && isFloat(t.Elem()) && ir.BitWidth(t.Elem()) < ir.BitWidth(result.Elem())
			t = gpu.NewMMAMatrixType(t.Rows(), t.Columns(), result.Elem(), t.Role())
		}
		fits = fits && t == result
	}
	return fits
}

// subgroup_mma_elementwise -> the instruction, or a loop over the elements that each lane holds
func (l *lowering) eachOfMatrix(op gpu.SubgroupMmaElementwiseOp) error {
	operation, t := matrixOperations[op.OpType()], l.typeOf(op.Res())
	if !operation.fits(op) {
		return fmt.Errorf("%s does not give %s from %v", op.OpType(), op.Res().Type(), op.Op.OperandTypes())
	}
	c, args := l.floatsOf(op.Op), l.AllConverted(op.Args())
	if operation.whole == nil {
		x, y := l.copyOf(op.Op, args[0]), l.copyOf(op.Op, args[1])
		length := spirv.NewKHRCooperativeMatrixLengthOp(l.Builder, t).Result()
		l.repeat([]*ir.Value{l.integer(ir.I32, 0)}, func(i []*ir.Value) *ir.Value {
			return l.test(spirv.ULessThanOp{}, i[0], length)
		}, func(i []*ir.Value) []*ir.Value {
			own := l.elementOf(x, i[0])
			l.write(own, operation.each(num{c, l.read(own)}, num{c, l.read(l.elementOf(y, i[0]))}).v)
			return []*ir.Value{word{c, i[0]}.plus(1).v}
		})
		return l.Replace(op, l.read(x))
	}
	kind := operation.whole
	mayScale := op.OpType() == gpu.MMAElementwiseMulF && l.types.target.has(spirv.CapabilityMatrix)
	for i, arg := range args {
		if filled, ok := ir.As[spirv.CompositeConstructOp](arg.Def()); ok && mayScale {
			kind, args = spirv.MatrixTimesScalarOp{}, []*ir.Value{args[1-i], filled.Op.Operand(0)}
			break
		}
	}
	result := num{c, l.emit(kind, t, args...)}
	if operation.onFloats && operation.operands == 2 {
		result = result.pinnedUnlessFree()
	}
	return l.Replace(op, result.v)
}
