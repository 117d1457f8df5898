package gpu

import (
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/ir"
)

func parseSizeType(p *ir.Parser, clusterSizeX ir.OperandRef) (size, clusterX, clusterY, clusterZ ir.Type) {
	size = ir.Index
	if p.Accept(":") {
		size = p.Type()
	}
	if clusterSizeX == (ir.OperandRef{}) {
		return size, nil, nil, nil
	}
	return size, size, size, size
}

func printSizeType(p *ir.Printer, _ *ir.Op, size ir.Type, _ *ir.Value, clusterX, _, _ ir.Type) {
	if clusterX != nil && clusterX != size {
		p.UseGenericForm()
	} else if size != ir.Index {
		p.Print(": ")
		p.Type(size)
	}
}

func parseKernelOperands(p *ir.Parser) (operands []ir.OperandRef, types []ir.Type) {
	if p.Accept("args") {
		p.List("(", ")", func() {
			operands = append(operands, p.Operand())
			types = append(types, p.ColonType())
		})
	}
	return operands, types
}

func printKernelOperands(p *ir.Printer, _ *ir.Op, operands []*ir.Value, _ []ir.Type) {
	if len(operands) == 0 {
		return
	}
	p.Print("args(")
	ir.Each(p, operands, func(v *ir.Value) {
		p.Operand(v)
		p.Print(" : ")
		p.Type(v.Type())
	})
	p.Print(")")
}

func (op LaunchFuncOp) verify(*ir.Verifier) error {
	if module, ok := ir.Enclosing[builtin.ModuleOp](op.Op); !ok || module.Op.Attr(ContainerModuleAttrName) != ir.Unit {
		return fmt.Errorf("must be in a module marked %s", ContainerModuleAttrName)
	}
	sizes := slices.Concat(ir.Maybe(op.ClusterSizeX()), ir.Maybe(op.ClusterSizeY()), ir.Maybe(op.ClusterSizeZ()))
	cluster := ir.TypesOf(sizes)
	if len(cluster) > 0 && (len(cluster) != 3 || len(slices.Compact(cluster)) != 1) {
		return errors.New("needs three cluster sizes of one type, or none")
	}
	return nil
}

func (op LaunchFuncOp) verifySymbolUses(v *ir.Verifier) error {
	module, _ := ir.Enclosing[builtin.ModuleOp](op.Op)
	name := op.Kernel()
	container := v.In(module.Op, name.Root())
	// MLIR checks only the launches that are directly in a function, so a deeper one may name what is not there.
	if container == nil && op.Op.Parent().Parent() != module.Op {
		return nil
	}
	if ir.Is[BinaryOp](container) {
		return nil
	}
	if !ir.Is[GPUModuleOp](container) {
		return fmt.Errorf("launches from @%s, which is not a gpu.module", name.Root())
	}
	kernel := v.Lookup(module.Op, name)
	if !ir.Is[ir.Function](kernel) {
		return fmt.Errorf("launches %s, which is not a function", name)
	}
	if kernel.Attr(KernelAttrName) != ir.Unit {
		return fmt.Errorf("launches %s, which is not marked as a kernel", name)
	}
	// Another kind of function has been lowered, and its arguments with it.
	if f, ok := ir.As[GPUFuncOp](kernel); ok && f.Signature() != nil {
		if given, wanted := ir.TypesOf(op.KernelOperands()), f.Signature().Inputs(); !slices.Equal(given, wanted) {
			return fmt.Errorf("passes %v to %s, which takes %v", given, name, wanted)
		}
	}
	return nil
}
