package tospirv

import (
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/conversion"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
)

// conversionFlags are the options that the conversions have in common, each under a type of its own.
type conversionFlags convertGPUOptions

func (f conversionFlags) options() Options {
	return Options{
		Index64:           f.Index64,
		BoolBits:          f.BoolBits,
		NoNarrowEmulation: !f.EmulateNarrow,
		NoFloatEmulation:  !f.EmulateFloats,
		FastMath:          f.FastMath,
	}
}

func (p convertArithPass) run(root *ir.Op, env *pass.Env) error {
	return conversionFlags(p.convertArithOptions).convert(root, env, fromArith, fromArith)
}

func (p convertCFPass) run(root *ir.Op, env *pass.Env) error {
	return conversionFlags(p.convertCFOptions).convert(root, env, fromCF, 0)
}

func (p convertFuncPass) run(root *ir.Op, env *pass.Env) error {
	return conversionFlags(p.convertFuncOptions).convert(root, env, fromFunc, 0)
}

func (p convertIndexPass) run(root *ir.Op, env *pass.Env) error {
	return conversionFlags(p.convertIndexOptions).convert(root, env, fromIndex, fromIndex)
}

func (p convertMathPass) run(root *ir.Op, env *pass.Env) error {
	return conversionFlags(p.convertMathOptions).convert(root, env, fromMath, 0)
}

func (p convertMemRefPass) run(root *ir.Op, env *pass.Env) error {
	return conversionFlags(p.convertMemRefOptions).convert(root, env, fromMemRef, 0)
}

func (p convertSCFPass) run(root *ir.Op, env *pass.Env) error {
	const from = fromSCF | fromArith | fromFunc | fromIndex | fromMemRef
	return conversionFlags(p.convertSCFOptions).convert(root, env, from, 0)
}

func (p convertTensorPass) run(root *ir.Op, env *pass.Env) error {
	return conversionFlags(p.convertTensorOptions).convert(root, env, fromTensor|fromArith|fromFunc, 0)
}

func (p convertVectorPass) run(root *ir.Op, env *pass.Env) error {
	return conversionFlags(p.convertVectorOptions).convert(root, env, fromVector|fromUB, 0)
}

func (p convertUBPass) run(root *ir.Op, env *pass.Env) error {
	return conversionFlags(p.convertUBOptions).convert(root, env, fromUB, 0)
}

func (p convertGPUPass) run(root *ir.Op, _ *pass.Env) error {
	options := conversionFlags(p.convertGPUOptions).options()
	return eachGPUModule(root, func(module gpu.GPUModuleOp) error { return convertGPUModule(module, options) })
}

func (lowerABIAttrsPass) run(module spirv.ModuleOp, _ *pass.Env) error { return lowerABI(module, nil) }

func (p mapMemorySpacesPass) run(root *ir.Op, _ *pass.Env) error {
	openCL := p.Client == "opencl"
	if stated := spirv.LookupTargetEnv(root); stated != nil {
		t := newTarget(stated)
		openCL = t.isKernel() || openCL && !t.isShader()
	}
	return mapStorageClasses(root, openCL)
}

// convert lowers what it can of some dialects, and fails if an op of the required ones remains.
func (f conversionFlags) convert(root *ir.Op, env *pass.Env, from, required sources) error {
	c := newConverter(newTypeConverter(envAround(root), f.options()), from)
	if required != 0 {
		c.Target.Illegal = required.holds
	}
	reportTo(env, c)
	if err := foldWhatStays(c, root); err != nil {
		return err
	}
	return c.Apply(root)
}

// reportTo lets a trace of the pass see what its patterns do.
func reportTo(env *pass.Env, c *conversion.Converter) {
	if env.Declined != nil {
		c.Declined = func(op *ir.Op, reason error) { env.Declined(op, env.PassName(), reason.Error()) }
	}
	if env.Applied != nil {
		c.Applied = func(op *ir.Op) { env.Applied(op, env.PassName()) }
	}
}

func eachGPUModule(root *ir.Op, lower func(gpu.GPUModuleOp) error) error {
	var errs []error
	for _, module := range slices.Collect(ir.All[gpu.GPUModuleOp](root)) {
		if module.Operation() == root {
			return root.Errorf("is lowered by a pass on the module around it")
		}
		errs = append(errs, lower(module))
	}
	return errors.Join(errs...)
}

// target reads the options of --compile-to-spirv.
func (p compileModulesPass) target(root *ir.Op) (Target, error) {
	target := Target{
		Platform: Platform(slices.Index(platformNames(), p.Platform)),
		Index64:  p.Index64,
		FastMath: p.FastMath,

		PackArguments: p.PackArguments,
	}
	for d, size := range p.WorkgroupSize {
		if d >= len(target.WorkgroupSize) || size < 1 || size > math.MaxInt32 {
			return Target{}, ir.Errorf(root.Loc(), "the option 'workgroup-size' takes up to three positive numbers")
		}
		target.WorkgroupSize[d] = int32(size)
	}
	isSeparator := func(c rune) bool { return c == ',' || c == ' ' }
	for name := range strings.FieldsFuncSeq(p.Capabilities, isSeparator) {
		c, ok := spirv.CapabilityGrammar.Lookup(name)
		if !ok {
			return Target{}, ir.Errorf(root.Loc(),
				"the option 'capabilities' names '%s', which is not a SPIR-V capability", name)
		}
		target.Capabilities = append(target.Capabilities, spirv.Capability(c))
	}
	return target, nil
}

func (p compileModulesPass) run(root *ir.Op, env *pass.Env) error {
	target, err := p.target(root)
	if err != nil {
		return err
	}
	if err := outlineLaunches(root, env); err != nil {
		return err
	}
	target.Warn = env.Warn
	launched, err := noteLaunches(root, target)
	if err != nil {
		return err
	}
	return eachGPUModule(root, func(from gpu.GPUModuleOp) error {
		module, err := Compile(from, target)
		if err != nil {
			return err
		}
		ir.Before(from.Operation()).Insert(module.Operation())
		if !launched[from.Operation()] {
			from.Operation().Erase()
		}
		return nil
	})
}
