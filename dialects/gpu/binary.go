package gpu

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	gen "github.com/odsgen/odsgen/generated/gpu"
	"github.com/odsgen/odsgen/ir"
)

func verifyKernelMetadataAttr(_ *ir.Verifier, a *KernelMetadataAttr) error {
	if a.Name().Value() == "" {
		return errors.New("a kernel needs a name")
	}
	for _, item := range a.ArgAttrs().Items() {
		if _, ok := item.(*ir.DictAttr); !ok {
			return fmt.Errorf("the attributes of a kernel's argument are a dictionary, and not %s", item)
		}
	}
	return nil
}

func byName(a, b *KernelMetadataAttr) int { return strings.Compare(a.Name().Value(), b.Name().Value()) }

func parseSortedKernels(p *ir.Parser) (kernels []*KernelMetadataAttr) {
	if p.Accept("[") {
		kernels = ir.Commas(p, func() *KernelMetadataAttr {
			return ir.StrippedAttr(p, "gpu.kernel_metadata", gen.ParseKernelMetadataAttr)
		})
		p.Expect("]")
	}
	slices.SortStableFunc(kernels, byName)
	return kernels
}

func printSortedKernels(p *ir.Printer, kernels []*KernelMetadataAttr) {
	if len(kernels) > 0 {
		p.Print("[")
		ir.Each(p, kernels, func(kernel *KernelMetadataAttr) { p.Attr(kernel) })
		p.Print("]")
	}
}

func verifyKernelTableAttr(_ *ir.Verifier, a *KernelTableAttr) error {
	seen := map[string]bool{}
	for _, kernel := range a.Kernels() {
		if seen[kernel.Name().Value()] {
			return fmt.Errorf("the table has two kernels named %s", kernel.Name())
		}
		seen[kernel.Name().Value()] = true
	}
	return nil
}

// parseObject reads `format = "bytes"`, or just the bytes of a fatbin.
func parseObject(p *ir.Parser) (format CompilationTarget, object *ir.StringAttr) {
	format = CompilationTargetFatbin
	if p.AtKeyword() {
		format = CompilationTarget(p.EnumCase(&gen.CompilationTargetEnum))
		p.Expect("=")
	}
	return format, ir.AttrAs[*ir.StringAttr](p, nil, "a string")
}

func printObject(p *ir.Printer, format CompilationTarget, object *ir.StringAttr) {
	if format != CompilationTargetFatbin {
		p.Print(format.String() + " = ")
	}
	p.Attr(object)
}

func verifyObjectAttr(v *ir.Verifier, a *ObjectAttr) error {
	if a.Target() == nil || !isTarget(v, a.Target()) {
		return errors.New("an object needs the target that it was compiled for")
	}
	return nil
}

func parseOffloadingHandler(p *ir.Parser) ir.Attribute {
	if !p.Accept("<") {
		return NewSelectObjectAttr(nil)
	}
	handler := p.Attr()
	p.Expect(">")
	return handler
}

func printOffloadingHandler(p *ir.Printer, _ *ir.Op, handler ir.Attribute) {
	if handler == nil {
		p.UseGenericForm()
	} else if handler != NewSelectObjectAttr(nil) {
		p.Print("<")
		p.Attr(handler)
		p.Print(">")
	}
}
