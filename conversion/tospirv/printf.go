package tospirv

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

// printf format, args -> OpenCL's printf, or a note that Vulkan's validation layer prints
func (l *lowering) printf(g *globals, op gpu.PrintfOp) error {
	isKernel := l.types.target.isKernel()
	if !isKernel && !l.types.finishing {
		return errors.New("only --compile-to-spirv lowers it for a shader")
	}
	format, values, err := l.printed(op)
	if err != nil {
		return err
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

// conversionSpec matches the flags with the width and precision, the length, and the letter.
var conversionSpec = regexp.MustCompile(`(?s)%([-+ #0]*\d*(?:\.\d*)?)(hh|h|ll|l|j|z|t|L)?(.?)`)

// printed returns the format and the values as a device takes them. A device has integers of 32 bits, and of 64 with
// the length l. So each integer is first made what C would have read, and the format then states only that.
func (l *lowering) printed(op gpu.PrintfOp) (format string, values []*ir.Value, err error) {
	format, _, _ = strings.Cut(op.Format(), "\x00")
	args := op.Args()
	format = conversionSpec.ReplaceAllStringFunc(format, func(spec string) string {
		parts := conversionSpec.FindStringSubmatch(spec)
		flags, length, letter := parts[1], parts[2], parts[3]
		if spec == "%%" || err != nil {
			return spec
		}
		if len(values) == len(args) {
			err = fmt.Errorf("it has no argument for %s", spec)
			return spec
		}
		v := args[len(values)]
		var x *ir.Value
		switch integers := "diouxX"; {
		case letter == "c" && l.types.target.isKernel():
			fallthrough
		case letter != "" && strings.Contains(integers, letter):
			x = l.printedInteger(v, length, letter == "d" || letter == "i")
		case letter != "" && strings.Contains("aAeEfFgG", letter):
			x = l.printedFloat(v)
		}
		if x == nil {
			err = fmt.Errorf("a device cannot print %s with %s", v.Type(), spec)
			return spec
		}
		values = append(values, x)
		if x.Type() == ir.Type(ir.I64) || x.Type() == ir.Type(ir.F64) && !l.types.target.isKernel() {
			flags += "l"
		}
		return "%" + flags + letter
	})
	if err != nil && !l.types.finishing {
		return op.Format(), l.AllConverted(args), nil // As in MLIR, the device is left to judge it.
	}
	return format, values, err
}

// printedInteger returns nil for a float.
func (l *lowering) printedInteger(v *ir.Value, length string, isSigned bool) *ir.Value {
	if isFloat(v.Type()) {
		return nil
	}
	how := zeroBits
	if isSigned {
		how = signBits
	}
	// An integer that has no sign of its own is extended as the format reads it.
	promotion := how
	if integer, ok := v.Type().(*ir.IntegerType); ok && integer.Signedness() == ir.Signed {
		promotion = signBits
	} else if ok && (integer == ir.I1 || integer.Signedness() == ir.Unsigned) {
		promotion = zeroBits
	}
	x := l.number(v, promotion)
	x = l.bitcast(x, ir.IntegerOf(elemWidth(x.Type()), ir.Signless))
	switch length {
	case "hh":
		return l.extend(l.resize(x, ir.I32, promotion), 8, how)
	case "h":
		return l.extend(l.resize(x, ir.I32, promotion), 16, how)
	case "":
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
