package tospirv

import (
	"sync"

	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

var spirvOps = sync.OnceValue(func() map[string]*ir.OpInfo {
	infos := map[string]*ir.OpInfo{}
	for _, info := range spirv.Dialect().Ops {
		infos[info.Name] = info
	}
	return infos
})

// emit builds a SPIR-V op of one result and no attributes. The op is named by its zero view,
// such as spirv.IAddOp{}, so that tables can list ops.
func (l *lowering) emit(kind ir.View, t ir.Type, operands ...*ir.Value) *ir.Value {
	d := l.Draft(spirvOps()[kind.OpName()])
	d.Result(t)
	for _, v := range operands {
		d.Operand(v)
	}
	return l.Create(d).Result(0)
}

// apply is emit for an op whose result has the type of its first operand.
func (l *lowering) apply(kind ir.View, operands ...*ir.Value) *ir.Value {
	return l.emit(kind, operands[0].Type(), operands...)
}

// test is emit for an op that gives a boolean for each element.
func (l *lowering) test(kind ir.View, operands ...*ir.Value) *ir.Value {
	return l.emit(kind, ir.WithElem(operands[0].Type(), ir.I1), operands...)
}

func (l *lowering) choose(condition, yes, no *ir.Value) *ir.Value {
	return l.emit(spirv.SelectOp{}, yes.Type(), condition, yes, no)
}

// shift builds a shift of x by a constant.
func (l *lowering) shift(kind ir.View, x *ir.Value, by int) *ir.Value {
	return l.apply(kind, x, l.integer(x.Type(), int64(by)))
}

// extended picks the instruction from the target's extended set.
func (l *lowering) extended(gl, cl ir.View) ir.View {
	if l.types.target.isKernel() {
		return cl
	}
	return gl
}

func (l *lowering) vectorOf(elements ...*ir.Value) *ir.Value {
	t := ir.VectorOf([]int64{int64(len(elements))}, elements[0].Type())
	return spirv.NewCompositeConstructOp(l.Builder, t, elements...).Result()
}

// splat returns the constant of the scalar or vector type t with every element equal to elem.
func (l *lowering) splat(t ir.Type, elem ir.Attribute) *ir.Value {
	if vector, ok := t.(*ir.VectorType); ok {
		elem = ir.NewDense(vector, elem)
	}
	return spirv.NewConstantOp(l.Builder, t, elem).Operation().Result(0)
}

func (l *lowering) integer(t ir.Type, n int64) *ir.Value {
	return l.splat(t, ir.NewInt(ir.ElemOrSelf(t), n))
}

// float needs t to be a float type or a vector of one.
func (l *lowering) float(t ir.Type, x float64) *ir.Value {
	return l.splat(t, ir.NewFloat(ir.ElemOrSelf(t).(*ir.FloatType), x))
}

func (l *lowering) extract(t ir.Type, composite *ir.Value, member int64) *ir.Value {
	indices := ir.NewArray(ir.NewInt(ir.I32, member))
	return spirv.CompositeExtractOpArgs{Component: t, Composite: composite, Indices: indices}.Build(l.Builder).Component()
}

// bitcast returns v as a t, which has as many bits.
func (l *lowering) bitcast(v *ir.Value, t ir.Type) *ir.Value {
	if v.Type() == t {
		return v
	}
	return l.emit(spirv.BitcastOp{}, t, v)
}

func (l *lowering) accessChain(t ir.Type, base *ir.Value, indices ...*ir.Value) *ir.Value {
	return spirv.AccessChainOpArgs{ComponentPtr: t, BasePtr: base, Indices: indices}.Build(l.Builder).ComponentPtr()
}

func (l *lowering) read(pointer *ir.Value) *ir.Value {
	return l.emit(spirv.LoadOp{}, pointerOf(pointer).Pointee(), pointer)
}

func (l *lowering) write(pointer, v *ir.Value) *ir.Op {
	return spirv.NewStoreOp(l.Builder, pointer, v).Operation()
}

// variable declares a Function variable where SPIR-V wants it: at the start of the function around op.
func (l *lowering) variable(op *ir.Op, pointer *spirv.PointerType) *ir.Value {
	defer l.Save()()
	for inner := op; inner.Parent() != nil; inner = inner.Parent() {
		if inner.Parent().Has(ir.IsolatedFromAbove) && ir.Is[ir.Function](inner.Parent()) {
			l.SetStart(inner.Block().Region().Entry())
			break
		}
	}
	return spirv.VariableOpArgs{Pointer: pointer, StorageClass: spirv.StorageClassFunction}.Build(l.Builder).Pointer()
}

func elemWidth(t ir.Type) int { return ir.BitWidth(ir.ElemOrSelf(t)) }

func isBool(t ir.Type) bool { return ir.ElemOrSelf(t) == ir.Type(ir.I1) }

func isFloat(t ir.Type) bool {
	_, ok := ir.ElemOrSelf(t).(*ir.FloatType)
	return ok
}

func isMemRef(t ir.Type) bool {
	switch t.(type) {
	case *ir.MemRefType, *ir.UnrankedMemRefType:
		return true
	}
	return false
}

// contains reports whether root, or an op inside it, passes the test.
func contains(root *ir.Op, test func(*ir.Op) bool) bool {
	for op := range root.Walk() {
		if test(op) {
			return true
		}
	}
	return false
}
