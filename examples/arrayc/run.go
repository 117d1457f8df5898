package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	arithsemantics "github.com/odsgen/odsgen/dialects/arith/semantics"
	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/dialects/gpu"
	gpusemantics "github.com/odsgen/odsgen/dialects/gpu/semantics"
	memrefsemantics "github.com/odsgen/odsgen/dialects/memref/semantics"
	scfsemantics "github.com/odsgen/odsgen/dialects/scf/semantics"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/vulkan"
)

// program is a compiled program.
type program struct {
	// module has the kernel, in gpu, scf, memref and arith ops, and shader is its SPIR-V.
	module gpu.GPUModuleOp
	shader []byte
}

func (p program) kernel() gpu.GPUFuncOp { return slices.Collect(ir.All[gpu.GPUFuncOp](p.module.Op))[0] }

// run fills the last of the arrays from the others. If device is "", it uses Vulkan where that can run the shader.
func (p program) run(ctx context.Context, device string, arrays []interp.Array[float32]) error {
	switch device {
	case "cpu":
		return p.interpret(ctx, arrays)
	case "vulkan":
		return p.launch(ctx, arrays)
	case "":
		err := p.launch(ctx, arrays)
		if errors.Is(err, vulkan.ErrNoLoader) || errors.Is(err, vulkan.ErrNoDevice) || errors.Is(err, vulkan.ErrUnsupported) {
			return p.interpret(ctx, arrays)
		}
		return err
	}
	return fmt.Errorf("there is no device '%s'", device)
}

// launch runs the shader on the best Vulkan device.
func (p program) launch(ctx context.Context, arrays []interp.Array[float32]) error {
	device, err := vulkan.Open()
	if err != nil {
		return err
	}
	defer device.Close()
	kernel, err := device.Load(p.shader, "main")
	if err != nil {
		return err
	}
	var arguments []any
	for _, a := range arrays {
		arguments = append(arguments, a.Data)
	}
	return kernel.Run(ctx, kernel.GridFor(len(arrays[len(arrays)-1].Data)), arguments...)
}

// interpret runs the kernel in the interpreter, from a function that launches it.
func (p program) interpret(ctx context.Context, arrays []interp.Array[float32]) error {
	b := &ir.Builder{Loc: p.module.Op.Loc()}
	host := builtin.NewModuleOp(b)
	host.Op.SetAttr("gpu.container_module", ir.Unit)
	b.SetEnd(host.Body().Entry())
	b.Insert(p.module.Op.Clone(nil))
	signature := p.kernel().Signature()
	body := ir.NewBlock(signature.Inputs()...)
	funcs.NewFuncOp(b, "run", signature).Body().Insert(body, nil)

	b.SetEnd(body)
	threads := int64(len(arrays[len(arrays)-1].Data))
	one := arith.NewIndexConstant(b, 1)
	gpu.LaunchFuncOpArgs{
		Kernel:    ir.NewSymbolRef(p.module.SymName(), "main"),
		GridSizeX: arith.NewIndexConstant(b, (threads+blockSize-1)/blockSize), GridSizeY: one, GridSizeZ: one,
		BlockSizeX: arith.NewIndexConstant(b, blockSize), BlockSizeY: one, BlockSizeZ: one,
		KernelOperands: body.Args(),
	}.Build(b)
	funcs.NewReturnOp(b)
	if err := b.Err(); err != nil {
		return err
	}

	var arguments []any
	for _, a := range arrays {
		arguments = append(arguments, a)
	}
	meanings := slices.Concat(arithsemantics.All(), gpusemantics.All(), memrefsemantics.All(), scfsemantics.All())
	_, err := interp.New(host, meanings).Call(ctx, "run", arguments...)
	return err
}
