package tospirv

import (
	"errors"
	"fmt"
	"strings"

	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/internal/printf"
	"github.com/odsgen/odsgen/ir"
)

// printf format, args -> OpenCL's printf, or a note that Vulkan's validation layer prints
func (l *lowering) printf(g *globals, op gpu.PrintfOp) error {
	isKernel := l.types.target.isKernel()
	if !isKernel && !l.types.finishing {
		return errors.New("only --compile-to-spirv lowers it for a shader")
	}
	format, values, err := l.printed(op)
	if err != nil && l.types.finishing {
		return err
	}
	if err != nil {
		format, values = op.Format(), l.AllConverted(op.Args()) // As in MLIR, the device is left to judge it.
	}
	if isKernel {
		spirv.CLPrintfOpArgs{Result: ir.I32, Format: g.text(l, format), Arguments: values}.Build(l.Builder)
		return l.Replace(op)
	}
	arguments := []ir.Attribute{ir.NewString(format)}
	for range values {
		arguments = append(arguments, ir.Unit)
	}
	const debugPrintf = 1
	spirv.NonSemanticOpArgs{
		Set: "NonSemantic.DebugPrintf", Number: debugPrintf, Arguments: ir.NewArray(arguments...), Values: values,
	}.Build(l.Builder)
	return l.Replace(op)
}

// printed returns the format and the values as a device takes them. A device has integers of 32 bits, and of 64 with
// the length l. So each integer is first made what C would have read, and the format then states only that.
func (l *lowering) printed(op gpu.PrintfOp) (format string, values []*ir.Value, err error) {
	conversions, tail := printf.Split(op.Format())
	var text strings.Builder
	for i, c := range conversions {
		if i == len(op.Args()) {
			return "", nil, fmt.Errorf("it has no argument for %s", c.Spec)
		}
		x := l.printedValue(op.Args()[i], c)
		if x == nil {
			return "", nil, fmt.Errorf("a device cannot print %s with %s", op.Args()[i].Type(), c.Spec)
		}
		length := ""
		if x.Type() == ir.Type(ir.I64) || x.Type() == ir.Type(ir.F64) && !l.types.target.isKernel() {
			length = "l"
		}
		text.WriteString(printf.Escape(c.Lead) + c.WithLength(length))
		values = append(values, x)
	}
	return text.String() + printf.Escape(tail), values, nil
}

// printedValue returns nil if the device cannot print v with that conversion.
func (l *lowering) printedValue(v *ir.Value, c printf.Conversion) *ir.Value {
	switch {
	case !c.IsFixed() || c.IsVector:
	case c.TakesInteger(), c.Verb == 'c' && l.types.target.isKernel():
		return l.printedInteger(v, c)
	case c.TakesFloat():
		return l.printedFloat(v)
	}
	return nil
}

// printedInteger returns nil for a float.
func (l *lowering) printedInteger(v *ir.Value, c printf.Conversion) *ir.Value {
	if isFloat(v.Type()) {
		return nil
	}
	how, promotion := zeroBits, zeroBits
	if c.IsSigned() {
		how = signBits
	}
	if c.ExtendsSign(v.Type()) {
		promotion = signBits
	}
	x := l.number(v, promotion)
	x = l.bitcast(x, ir.IntegerOf(elemWidth(x.Type()), ir.Signless))
	switch c.Bits() {
	case 8, 16:
		return l.extend(l.resize(x, ir.I32, promotion), c.Bits(), how)
	case 32:
		return l.resize(x, ir.I32, promotion)
	}
	if promotion != how && !isBool(v.Type()) {
		return l.resize(x, ir.I64, promotion)
	}
	return l.atLeast32Bits(x, promotion)
}

// printedFloat returns nil for what is not held as a float.
func (l *lowering) printedFloat(v *ir.Value) *ir.Value {
	switch t := l.typeOf(v); {
	case !isFloat(t):
		return nil
	case elemWidth(t) < 32:
		return l.emit(spirv.FConvertOp{}, ir.F32, l.Converted(v))
	}
	return l.Converted(v)
}

// text returns the address of a new string in a kernel's constant memory.
func (g *globals) text(l *lowering, s string) *ir.Value {
	name := g.freshName("__printf_format__")
	characters := make([]ir.Attribute, len(s)+1)
	for i, c := range []byte(s + "\x00") {
		characters[i] = ir.NewInt(ir.I8, int64(int8(c)))
	}
	array := spirv.ArrayOf(ir.I8, uint32(len(characters)), 0)
	t := spirv.PointerTo(array, spirv.StorageClassUniformConstant)
	restore := l.Save()
	l.SetStart(g.body)
	value := g.freshName(name + "_value")
	if l.types.finishing {
		contents := ir.NewDense(ir.TensorOf([]int64{int64(len(characters))}, ir.I8), characters...)
		g.symbols[value] = spirv.GlobalConstantOpArgs{SymName: value, Type: array, Value: contents}.Build(l.Builder).Op
	} else {
		// MLIR can initialize a variable only with specialization constants.
		for i, c := range characters {
			part := g.freshName(fmt.Sprintf("%s_%d", name, i))
			g.symbols[part] = spirv.SpecConstantOpArgs{SymName: part, DefaultValue: c.(ir.TypedAttr)}.Build(l.Builder).Op
			characters[i] = ir.NewSymbolRef(part)
		}
		whole := spirv.SpecConstantCompositeOpArgs{SymName: value, Type: array, Constituents: ir.NewArray(characters...)}
		g.symbols[value] = whole.Build(l.Builder).Op
	}
	variable := spirv.GlobalVariableOpArgs{Type: t, SymName: name, Initializer: ir.NewSymbolRef(value)}
	g.symbols[name] = variable.Build(l.Builder).Op
	restore()
	return l.cellPointer(addressOf(l.Builder, name, t), ir.Static(0))
}

// freshName returns a name that the module lacks: the one wanted, or that with a number after it.
func (g *globals) freshName(wanted string) string {
	name := wanted
	for n := len(g.symbols); g.symbols[name] != nil; n++ {
		name = fmt.Sprint(wanted, n)
	}
	return name
}
