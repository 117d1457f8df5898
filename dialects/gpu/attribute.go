package gpu

import (
	"errors"
	"fmt"
	"strings"

	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/ir"
)

func verifyOpAttr(_ *ir.Verifier, op *ir.Op, a ir.NamedAttr) error {
	switch a.Name {
	case "gpu.known_block_size", "gpu.known_grid_size", "gpu.known_cluster_size":
		if sizes, ok := a.Value.(*ir.DenseArrayAttr); !ok || sizes.Elem() != ir.I32 || len(sizes.Ints()) != 3 {
			return fmt.Errorf("needs an array<i32> of three sizes as its %s", a.Name)
		}
	case ContainerModuleAttrName:
		if a.Value == ir.Unit && !ir.Is[builtin.ModuleOp](op) {
			return fmt.Errorf("is not a builtin.module, so it cannot be a %s", a.Name)
		}
	}
	return nil
}

func isOfDialect(_ *ir.Verifier, a ir.Attribute) bool {
	return !strings.HasPrefix(a.AttrName(), "builtin.")
}

// isTarget reports whether a may describe a device. Of the library's attributes, MLIR takes only one for that.
func isTarget(v *ir.Verifier, a ir.Attribute) bool {
	if _, isUnknown := a.(*ir.OpaqueAttr); v.Strict() && !isUnknown {
		return a.AttrName() == "spirv.target_env"
	}
	return isOfDialect(v, a)
}

func verifySelectObjectAttr(v *ir.Verifier, a *SelectObjectAttr) error {
	target := a.Target()
	if n, ok := target.(*ir.IntegerAttr); target == nil || ok && n.Int() >= 0 || isTarget(v, target) {
		return nil
	}
	return errors.New("an object is selected by its position, counted from 0, or by its target")
}

// verifyHandler refuses, in a strict context, an attribute of the library that MLIR does not take for a handler.
func verifyHandler(v *ir.Verifier, handler ir.Attribute) error {
	switch handler.(type) {
	case nil, *SelectObjectAttr, *ir.OpaqueAttr:
		return nil
	}
	if v.Strict() {
		return fmt.Errorf("has %s as its offloading handler, which is not one", handler)
	}
	return nil
}

func (op BinaryOp) verify(v *ir.Verifier) error { return verifyHandler(v, op.OffloadingHandler()) }

func (op GPUModuleOp) verify(v *ir.Verifier) error {
	for _, target := range op.Targets().Items() {
		if !isTarget(v, target) {
			return fmt.Errorf("has %s among its targets, which describes no device", target)
		}
	}
	return verifyHandler(v, op.OffloadingHandler())
}
