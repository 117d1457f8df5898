package gpu

import (
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/directive"
)

// The names of attributes that no definition declares.
const (
	// KernelAttrName marks a function that the host may launch.
	KernelAttrName = "gpu.kernel"
	// ContainerModuleAttrName marks a module that may launch kernels.
	ContainerModuleAttrName = "gpu.container_module"

	workgroupCountName = "workgroup_attributions"
)

// NewKernel builds a function that the host may launch. It has no body yet: see ir.Builder.StartBody.
func NewKernel(b *ir.Builder, name string, arguments ...ir.Type) GPUFuncOp {
	op := NewGPUFuncOp(b, ir.FunctionOf(arguments, nil))
	op.Op.SetAttr("sym_name", ir.NewString(name))
	op.Op.SetAttr(KernelAttrName, ir.Unit)
	return op
}

// SymName returns the function's name.
func (op GPUFuncOp) SymName() string {
	name, _ := op.Op.SymbolName()
	return name
}

// IsKernel reports whether the host may launch the function.
func (op GPUFuncOp) IsKernel() bool { return op.Op.Attr(KernelAttrName) == ir.Unit }

// workgroupCount returns how many workgroup buffers a function or a launch has.
func workgroupCount(op *ir.Op) int64 {
	if n, ok := op.Attr(workgroupCountName).(*ir.IntegerAttr); ok {
		return n.Int()
	}
	return 0
}

// attributions returns the body's arguments that follow the function's own.
func (op GPUFuncOp) attributions() []*ir.Value {
	return op.Body().Entry().Args()[len(op.Signature().Inputs()):]
}

// WorkgroupAttributions returns the buffers that the threads of a block share.
func (op GPUFuncOp) WorkgroupAttributions() []*ir.Value {
	return op.attributions()[:workgroupCount(op.Op)]
}

// PrivateAttributions returns the buffers of which each thread has its own.
func (op GPUFuncOp) PrivateAttributions() []*ir.Value {
	return op.attributions()[workgroupCount(op.Op):]
}

// parseAttributions reads `keyword(%a: type {attrs}, ...)` if it comes next. attrs is nil if no argument has any.
func parseAttributions(p *ir.Parser, keyword string) (args []ir.Argument, attrs *ir.ArrayAttr) {
	if !p.Accept(keyword) {
		return nil, nil
	}
	var dicts []ir.Attribute
	p.List("(", ")", func() {
		arg := p.TypedArgument(true)
		args = append(args, arg)
		dicts = append(dicts, ir.NewDict(arg.Attrs.Entries()...))
	})
	if !slices.ContainsFunc(args, func(arg ir.Argument) bool { return len(arg.Attrs.Entries()) > 0 }) {
		return args, nil
	}
	return args, ir.NewArray(dicts...)
}

func printAttributions(p *ir.Printer, keyword string, args []*ir.Value, attrs *ir.ArrayAttr) {
	if len(args) == 0 {
		return
	}
	p.Print(" " + keyword + "(")
	first := true
	for i, arg := range args {
		var dict *ir.DictAttr
		if i < len(attrs.Items()) {
			dict, _ = attrs.Items()[i].(*ir.DictAttr)
		}
		p.Comma(&first)
		p.Operand(arg)
		p.Print(" : ")
		p.Type(arg.Type())
		if len(dict.Entries()) > 0 {
			p.Print(" ")
			p.Dict(dict.Entries())
		}
	}
	p.Print(")")
}

func (GPUFuncOp) parse(p *ir.Parser) GPUFuncOpArgs {
	p.SetAttr("sym_name", ir.NewString(p.Symbol()))
	pos := p.Pos()
	s := directive.ParseSignature(p)
	if len(s.Args) != len(s.Type.Inputs()) {
		p.ErrorAt(pos, "the arguments of a gpu.func need names")
	}
	workgroup, workgroupAttrs := parseAttributions(p, "workgroup")
	private, privateAttrs := parseAttributions(p, "private")
	p.SetAttr(workgroupCountName, ir.NewInt(ir.I64, int64(len(workgroup))))
	if p.Accept("kernel") {
		p.SetAttr(KernelAttrName, ir.Unit)
	}
	p.KeywordAttrDict()
	return GPUFuncOpArgs{
		FunctionType: s.Type, ArgAttrs: s.ArgAttrs, ResAttrs: s.ResultAttrs,
		WorkgroupAttribAttrs: workgroupAttrs, PrivateAttribAttrs: privateAttrs,
		Body: p.Region(slices.Concat(s.Args, workgroup, private)...),
	}
}

func (op GPUFuncOp) print(p *ir.Printer) {
	p.Print(" ")
	p.Symbol(op.SymName())
	directive.PrintSignature(p, op)
	printAttributions(p, "workgroup", op.WorkgroupAttributions(), op.WorkgroupAttribAttrs())
	printAttributions(p, "private", op.PrivateAttributions(), op.PrivateAttribAttrs())
	if op.IsKernel() {
		p.Print(" kernel")
	}
	p.KeywordAttrDict(op.Op, "sym_name", "function_type", "arg_attrs", "res_attrs",
		"workgroup_attrib_attrs", "private_attrib_attrs", workgroupCountName, KernelAttrName)
	directive.PrintBody(p, op)
}

func (op GPUFuncOp) verify(*ir.Verifier) error {
	inputs, shared := len(op.Signature().Inputs()), workgroupCount(op.Op)
	if op.IsKernel() && len(op.Signature().Results()) > 0 {
		return errors.New("is a kernel, so it cannot have results")
	}
	if args := len(op.Body().Entry().Args()); shared < 0 || int64(args-inputs) < shared {
		return fmt.Errorf("has %d arguments and %d workgroup buffers, but a body that takes %d", inputs, shared, args)
	}
	if err := verifyAttributions(op.WorkgroupAttributions(), AddressSpaceWorkgroup); err != nil {
		return err
	}
	return verifyAttributions(op.PrivateAttributions(), AddressSpacePrivate)
}

func verifyAttributions(args []*ir.Value, space AddressSpace) error {
	for _, arg := range args {
		t, ok := arg.Type().(*ir.MemRefType)
		if !ok {
			return fmt.Errorf("needs a ranked memref as a %s buffer, but has '%s'", space, arg.Type())
		}
		// A target's own numbering of memory spaces is not checked.
		if given, ok := t.Space().(*AddressSpaceAttr); ok && given.Value() != space {
			return fmt.Errorf("has a %s buffer in the address space %s", space, given.Value())
		}
	}
	return nil
}

func (op ReturnOp) verify(*ir.Verifier) error {
	function, _ := ir.As[GPUFuncOp](op.Op.Parent())
	if given, wanted := op.Op.OperandTypes(), function.Signature().Results(); !slices.Equal(given, wanted) {
		return fmt.Errorf("returns %v, but @%s is declared to return %v", given, function.SymName(), wanted)
	}
	return nil
}
