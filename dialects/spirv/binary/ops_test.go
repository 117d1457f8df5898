package binary_test

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/spirv/binary"
	"github.com/odsgen/odsgen/dialects/spirv/transform"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
	generic "github.com/odsgen/odsgen/ir/transform"
)

var (
	referenceEntry = regexp.MustCompile("(?s)### `(spirv\\.[\\w.]+)`\n.*?```mlir\n(.*?)```")
	funcHeader     = regexp.MustCompile(`func\.func (.*) \{`)
	funcReturn     = regexp.MustCompile(`(?m)^\s*return\b(.*)$`)
	moduleHeader   = regexp.MustCompile(`^spirv\.module.*\n`)
)

// examples returns the example of each op in the dialect's reference, as a module that can be written.
func examples(t testing.TB) map[string]string {
	pages, err := filepath.Glob("../../../docs/dialects/spirv/*.md")
	require.NoError(t, err)
	all := map[string]string{}
	for _, page := range pages {
		text, err := os.ReadFile(page)
		require.NoError(t, err)
		for _, entry := range referenceEntry.FindAllStringSubmatch(string(text), -1) {
			body := funcHeader.ReplaceAllString(entry[2], `spirv.func $1 "None" {`)
			body = funcReturn.ReplaceAllStringFunc(body, func(line string) string {
				if _, value, _ := strings.Cut(line, "return"); value != "" {
					return "spirv.ReturnValue" + value
				}
				return "spirv.Return"
			})
			if moduleHeader.MatchString(body) {
				body = strings.TrimSuffix(moduleHeader.ReplaceAllString(body, ""), "}\n")
			} else if globals, ops, _ := strings.Cut("\n"+body, "\n%"); ops != "" && !strings.Contains(body, "spirv.func") {
				body = globals + "\nspirv.func @f() \"None\" {\n%" + ops + "spirv.Return\n}\n"
			}
			all[entry[1]] = strings.Replace(head, "Logical GLSL450", "Physical64 OpenCL", 1) + body + "}"
		}
	}
	for _, info := range spirv.Dialect().Ops {
		assert.NotEmpty(t, all[info.Name], "%s has no example", info.Name)
	}
	return all
}

func named(root *ir.Op, name string) (found []*ir.Op) {
	for op := range root.Walk() {
		if op.Name() == name {
			found = append(found, op)
		}
	}
	return found
}

func TestEveryOpGoesThroughABinary(t *testing.T) {
	// These come back as another op or, being unused, not at all.
	vanishes := regexp.MustCompile(`Constant|Merge$|mlir\.|GlobalValue|\.(Nop|Undef|KHR.Poison)$`)
	for name, text := range examples(t) {
		t.Run(name, func(t *testing.T) {
			before := parse(t, text)
			after := parse(t, read(t, write(t, text)))
			if vanishes.MatchString(name) {
				return
			}
			was, is := named(before.Op, name), named(after.Op, name)
			require.Len(t, is, len(was))
			assert.Equal(t, len(was[0].Operands()), len(is[0].Operands()))
			if name != "spirv.module" && name != "spirv.ARM.Graph" {
				assert.Equal(t, ir.NewDict(was[0].Attrs()...).String(), ir.NewDict(is[0].Attrs()...).String())
			}
		})
	}
}

const (
	oddTypes = `[
		i1, i7, i8, si32, ui32, i64, i128, index, f16, bf16, f32, f64, f80, f8E5M2, none, () -> (), tensor<*xf32>,
		vector<i32>, vector<1xi32>, vector<2xi1>, vector<2xi32>, vector<3xf32>, vector<4xf32>, vector<5xi32>,
		vector<2x2xi32>, vector<[4]xf32>, !spirv.struct<()>, !spirv.struct<(i32)>, !spirv.struct<(i32, i32)>,
		!spirv.struct<S, (!spirv.ptr<!spirv.struct<S>, Generic>)>, !spirv.struct<T, (!spirv.struct<T>)>,
		!spirv.array<2 x i32>, !spirv.array<@f x f32>, !spirv.array<4294967295 x f32>, !spirv.rtarray<f32>,
		!spirv.ptr<f32, Function>, !spirv.ptr<none, Generic>, !spirv.ptr<i32, Workgroup, stride=4>,
		!spirv.untyped_ptr<Function>, !spirv.matrix<3 x vector<2xf32>>, !spirv.sampler,
		!spirv.image<none, Buffer, NoDepth, Arrayed, MultiSampled, NoSampler, Unknown>,
		!spirv.coopmatrix<2x2xi8, Subgroup, MatrixA>, !spirv.coopmatrix<?x2xf32, Device, MatrixB, [@n, 2 : i32]>,
		!spirv.arm.tensor<*xf32>, !spirv.arm.tensor<2xi32>, !spirv.long_vector<"x", unit>]`
	oddAttrs = `[
		unit, true, 0 : i32, -1 : i32, 3 : i32, 1099511627776, 1 : i128, 0.5 : f32, "", "x", @f, @f::@g, @missing,
		[], [unit], [[]], [@f], [-2 : i32], [0 : i32, 9 : i32], [{}], {}, array<i32>, array<i32: 1, 0, 5>,
		dense<1> : vector<2xi32>, dense<[1, 2]> : tensor<2xi32>, dense<> : tensor<0xi32>, #spirv.scope<Device>,
		#spirv.memory_access<Aligned|MakePointerVisible|AliasScopeINTELMask>, #spirv.image_operands<Grad|Offset>,
		#spirv.storage_class<Input>, #spirv.group_operation<ClusteredReduce>, #spirv.decoration<Location>]`
)

// damage changes a type, an attribute or the operands of op, as a generic form could have them.
func damage(t *rapid.T, op *ir.Op, types, attrs []ir.Attribute) {
	values := slices.Concat(op.Operands(), op.Results())
	names := []string{"location", "built_in", "spec_id", "alignment"}
	for _, def := range op.Info().Attrs {
		names = append(names, def.Name, def.Name)
	}
	switch choice := rapid.IntRange(0, 7).Draw(t, "change"); {
	case choice < 4 && len(values) > 0:
		chosen := rapid.SampledFrom(values).Draw(t, "value")
		to := rapid.SampledFrom(types).Draw(t, "type").(*ir.TypeAttr).Value()
		from := chosen.Type()
		for _, v := range values {
			if v == chosen || choice > 0 && v.Type() == from {
				v.SetType(to)
			}
		}
	case choice == 4 && op.NumOperands() > 0:
		op.SetOperands(rapid.SliceOfN(rapid.SampledFrom(op.Operands()), 0, op.NumOperands()+1).Draw(t, "operands")...)
	case choice == 5:
		op.SetAttr(rapid.SampledFrom(names).Draw(t, "removed"), nil)
	default:
		name := rapid.SampledFrom(names).Draw(t, "name")
		op.SetAttr(name, rapid.SampledFrom(slices.Concat(attrs, attrs, types)).Draw(t, "attribute"))
	}
	if f, ok := ir.Enclosing[spirv.FuncOp](op); ok {
		signature := ir.FunctionOf(ir.TypesOf(f.Body().Entry().Args()), f.Signature().Results())
		f.Op.SetAttr("function_type", ir.NewTypeAttr(signature))
	}
}

// A damaged op is refused, or else can be printed, read back, simplified, analysed and written. Nothing panics.
func TestMalformedOps(t *testing.T) {
	items := func(text string) []ir.Attribute {
		list, err := context.ParseAttr(text)
		require.NoError(t, err)
		return list.(*ir.ArrayAttr).Items()
	}
	all, types, attrs := examples(t), items(oddTypes), items(oddAttrs)
	names := slices.Sorted(maps.Keys(all))
	rapid.Check(t, func(r *rapid.T) {
		for range 20 {
			name := names[rapid.Uint32().Draw(r, "op")*2654435761%uint32(len(names))] // Rapid itself would favour the first few.
			module := parse(t, all[name])
			for range rapid.IntRange(1, 2).Draw(r, "changes") {
				damage(r, named(module.Op, name)[0], types, attrs)
			}
			if text := module.Op.String(); context.Verify(module.Op) == nil {
				again, err := context.ParseOp("printed", text)
				require.NoError(r, err, text)
				require.Equal(r, text, again.String())
				if data, err := binary.Write(module); err == nil {
					_, _ = binary.Read(context, data) // An op may verify with what no binary can hold.
				}
				require.NoError(r, pass.Of(generic.Canonicalize()).Run(context, again), text)
				module.Op.SetAttr(spirv.TargetEnvName, spirv.DefaultTargetEnv())
				_ = transform.UpdateVCE(module) // The target lacks most things.
			}
		}
	})
}

// FuzzRead checks that no input panics the reader, and that one that it accepts gives text that reads back,
// and a binary that reads back if it gives one.
func FuzzRead(f *testing.F) {
	for _, data := range binaries(f) {
		f.Add(data)
	}
	all := examples(f)
	for i, name := range slices.Sorted(maps.Keys(all)) {
		if i%4 == 0 || strings.Contains(name, "Constant") {
			f.Add(write(f, all[name]))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		module, err := binary.Read(context, data)
		if err != nil {
			require.ErrorAs(t, err, new(*binary.Error))
			return
		}
		parse(t, module.Op.String())
		data, err = binary.Write(module)
		if err != nil {
			require.ErrorAs(t, err, new(*ir.Error))
			return
		}
		read(t, data)
	})
}

func TestAConstantOfAStructThatHoldsItselfIsRefused(t *testing.T) {
	for _, value := range []string{"dense<[1, 2]>", "dense<1>"} {
		module := parse(t, `spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {
			"spirv.GlobalConstant"() <{sym_name = "c", value = `+value+` : vector<2xi32>,
				type = !spirv.array<2 x !spirv.struct<T, (!spirv.struct<T>)>>}> : () -> ()
		}`)
		_, err := binary.Write(module)
		assert.ErrorContains(t, err, "uses the struct 'T', which holds itself")
	}
}

func TestAStructThatHoldsItselfHasNoComponentToReplicate(t *testing.T) {
	_, err := context.Parse("in.mlir",
		`%0 = spirv.EXT.ConstantCompositeReplicate [1 : i32] : !spirv.struct<T, (!spirv.struct<T>)>`)
	assert.ErrorContains(t, err, "which is not a component of")
}
