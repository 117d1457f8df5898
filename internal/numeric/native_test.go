package numeric_test

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/internal/testkit/running"
	"github.com/odsgen/odsgen/internal/testkit/testtool"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/semantics"
)

// probe is some ops, which make %r from %a and %b.
type probe struct {
	ops     string
	in, out ir.Type
	// ulps is how far the C library may be off.
	ulps int64
}

func typeNamed(name string) ir.Type {
	if float := ir.FloatNamed(name); float != nil {
		return float
	}
	width, _ := new(big.Int).SetString(name[1:], 10)
	return ir.IntegerOf(int(width.Int64()), ir.Signless)
}

// probes returns a probe for each type and each of the words. In the format, OP, IN and OUT stand for those. If outs
// is empty, the result has the operands' type.
func probes(ins, outs, words, format string, ulps int64) (all []probe) {
	for in := range strings.FieldsSeq(ins) {
		for out := range strings.FieldsSeq(cmp.Or(outs, in)) {
			for word := range strings.FieldsSeq(words) {
				ops := strings.NewReplacer("OP", word, "IN", in, "OUT", out).Replace(format)
				all = append(all, probe{ops, typeNamed(in), typeNamed(out), ulps})
			}
		}
	}
	return all
}

const same, mathUnary, mathBinary = "", "%r = math.OP %a : IN", "%r = math.OP %a, %b : IN"

// wideProbes has the types that the evaluator of package refine lacks.
// It leaves out floordivsi, which MLIR expands wrongly above 64 bits.
func wideProbes() []probe {
	const integers, arith, cast = "i65 i128", "%r = arith.OP %a, %b : IN", "%r = arith.OP %a : IN to OUT"
	return slices.Concat(
		probes(integers, same, `addi subi muli andi ori xori shli shrsi shrui divsi divui remsi remui
			ceildivsi ceildivui minsi minui maxsi maxui`, arith, 0),
		probes(integers, same, "addi subi muli shli", "%r = arith.OP %a, %b overflow<nsw, nuw> : IN", 0),
		probes(integers, same, "mulsi mului", "%low, %r = arith.OP_extended %a, %b : IN", 0),
		probes(integers, "i1", "addui", "%sum, %r = arith.OP_extended %a, %b : IN, i1", 0),
		probes(integers, "i1", "eq slt sge ule ugt", "%r = arith.cmpi OP, %a, %b : IN", 0),
		probes(integers, same, "absi ctlz cttz ctpop", mathUnary, 0),
		probes("i1 i64 i65", "i128", "extsi extui", cast, 0),
		probes("i128", "i7 i65", "trunci", cast, 0),
		probes("i64 i128", "f32 f64 f80 f128", "sitofp uitofp", cast, 0),
		probes("f32 f64 f80 f128", "i64 i128", "fptosi fptoui", cast, 0),
		probes("f32 f64", "f80 f128", "extf", cast, 0),
		probes("f80 f128", "f32 f64", "truncf", cast, 0),
		probes("f32 f64 f80 f128", same, "addf subf mulf divf remf", arith, 0),
		probes("f80 f128", "i1", "oeq olt uge uno", "%r = arith.cmpf OP, %a, %b : IN", 0),
		probes("f64 f80 f128", same, "sqrt rsqrt absf ceil floor trunc round roundeven", mathUnary, 0),
		probes("f80 f128", "i1", "isnan isfinite", mathUnary, 0),
		probes("f32 f64 f80 f128", same, "fma", "%r = math.OP %a, %b, %a : IN", 0),
		probes("f80 f128", same, "exp exp2 log log2 log10 sin cos tan asin acos atan sinh cosh tanh", mathUnary, 2),
		probes("f128", same, "powf atan2", mathBinary, 1),
	)
}

func libraryProbes() []probe {
	return slices.Concat(
		probes("f32 f64", same, `exp exp2 expm1 log log2 log10 log1p cbrt erf erfc
			sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh`, mathUnary, 4),
		probes("f32 f64", same, "powf atan2", mathBinary, 1),
	)
}

// samples returns the values at the edges of a type, and a few in its middle.
func samples(t ir.Type) (all []interp.Value) {
	width, one := uint(ir.BitWidth(t)), big.NewInt(1)
	sign := new(big.Int).Lsh(one, width-1)
	if _, isFloat := t.(*ir.FloatType); !isFloat {
		for _, n := range []int64{0, 1, 2, 63, 64, -1, -7, math.MaxInt64} {
			all = append(all, interp.Int(t, n))
		}
		long := new(big.Int).Exp(big.NewInt(3), big.NewInt(80), nil)
		return append(all, interp.BigInt(t, sign), interp.BigInt(t, new(big.Int).Sub(sign, one)), interp.BigInt(t, long))
	}
	for _, x := range []float64{0, 1e-5, 0.5, 1, 2.5, 3, 88.5, 709.7, 1e22, math.Inf(1)} {
		all = append(all, interp.Float(t, x), interp.Float(t, -x))
	}
	third := new(big.Float).SetPrec(128).Quo(big.NewFloat(1), big.NewFloat(3))
	// The largest number is one below infinity, but keeps the leading 1 that an f80 stores.
	largest := new(big.Int).Sub(interp.Float(t, math.Inf(1)).BigBits(), one)
	if width == 80 {
		largest.SetBit(largest, 63, 1).SetBit(largest, 64, 0)
	}
	return append(all, interp.Float(t, math.NaN()), interp.BigInt(t, one), interp.BigInt(t, largest),
		interp.BigInt(t, ir.NewBigFloat(t.(*ir.FloatType), third).Bits()))
}

// outcome is what the interpreter gives for a probe's operands.
type outcome struct {
	probe   probe
	a, b, r interp.Value
}

// outcomes leaves out the operands for which the result is poison or undefined.
func (p probe) outcomes(t *testing.T) (all []outcome) {
	module := running.Parse(t, fmt.Sprintf("func.func @f(%%a: %s, %%b: %[1]s) -> %s {\n%s\nreturn %%r : %[2]s\n}",
		p.in, p.out, p.ops))
	machine, seconds := interp.New(module, semantics.All()), samples(p.in)
	if !strings.Contains(p.ops, "%b") {
		seconds = seconds[:1]
	}
	for _, a := range samples(p.in) {
		for _, b := range seconds {
			err := machine.Do(t.Context(), func(f *interp.Frame) {
				if r := f.Call(module.Region(0).Entry().First(), a, b)[0]; !r.IsPoison() {
					all = append(all, outcome{p, a, b, r})
				}
			})
			if err != nil {
				require.Equal(t, interp.Undefined, err.(*interp.Error).Kind, err)
			}
		}
	}
	require.NotEmpty(t, all, p.ops)
	return all
}

// nativeLoop applies a probe to the pairs in a table of i128, and prints the two halves of each result.
const nativeLoop = `
memref.global constant @tableID : memref<COUNTx2xi128> = dense<[PAIRS]>
func.func @probeID() {
  %table = memref.get_global @tableID : memref<COUNTx2xi128>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %count = arith.constant COUNT : index
  %half = arith.constant 64 : i256
  scf.for %i = %c0 to %count step %c1 {
    %a0 = memref.load %table[%i, %c0] : memref<COUNTx2xi128>
    %b0 = memref.load %table[%i, %c1] : memref<COUNTx2xi128>
    %a1 = arith.extui %a0 : i128 to i256
    %b1 = arith.extui %b0 : i128 to i256
    %a2 = arith.trunci %a1 : i256 to iINBITS
    %b2 = arith.trunci %b1 : i256 to iINBITS
    %a = arith.bitcast %a2 : iINBITS to IN
    %b = arith.bitcast %b2 : iINBITS to IN
    OPS
    %r1 = arith.bitcast %r : OUT to iOUTBITS
    %r2 = arith.extui %r1 : iOUTBITS to i256
    %r3 = arith.shrui %r2, %half : i256
    %upper = arith.trunci %r3 : i256 to i64
    %lower = arith.trunci %r2 : i256 to i64
    vector.print %upper : i64
    vector.print %lower : i64
  }
  return
}`

func (p probe) nativeText(id int, outcomes []outcome) string {
	pairs := make([]string, len(outcomes))
	for i, o := range outcomes {
		pairs[i] = fmt.Sprintf("[%d, %d]", o.a.BigBits(), o.b.BigBits())
	}
	return strings.NewReplacer("ID", fmt.Sprint(id), "COUNT", fmt.Sprint(len(pairs)), "PAIRS", strings.Join(pairs, ", "),
		"INBITS", fmt.Sprint(ir.BitWidth(p.in)), "OUTBITS", fmt.Sprint(ir.BitWidth(p.out)),
		"IN", p.in.String(), "OUT", p.out.String(), "OPS", p.ops).Replace(nativeLoop)
}

func pipe(t *testing.T, input, tool string, args ...string) string {
	var messages strings.Builder
	command := exec.CommandContext(t.Context(), testtool.Path(t, tool), args...)
	command.Stdin, command.Stderr = strings.NewReader(input), &messages
	output, err := command.Output()
	require.NoError(t, err, messages.String())
	return string(output)
}

func (o outcome) agreesWith(native *big.Int) bool {
	if float, ok := o.probe.out.(*ir.FloatType); ok {
		isNaN := func(bits *big.Int) bool { return ir.NewFloatFromBits(float, bits).Big() == nil }
		if isNaN(native) || isNaN(o.r.BigBits()) {
			return isNaN(native) == isNaN(o.r.BigBits())
		}
	}
	return new(big.Int).Sub(native, o.r.BigBits()).CmpAbs(big.NewInt(o.probe.ulps)) <= 0
}

func TestWideTypesGiveWhatCompiledCodeGives(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("only x86 computes in f80")
	}
	compareNatively(t, wideProbes(), "--arith-expand")
}

func TestFunctionsGiveWhatTheCLibraryGives(t *testing.T) {
	compareNatively(t, libraryProbes(), "--convert-math-to-libm")
}

func compareNatively(t *testing.T, probes []probe, firstPass string) {
	libraries := strings.TrimSuffix(testtool.Includes(t), "include") + "lib/"
	var all []outcome
	var program, calls strings.Builder
	for id, p := range probes {
		outcomes := p.outcomes(t)
		all = append(all, outcomes...)
		program.WriteString(p.nativeText(id, outcomes))
		fmt.Fprintf(&calls, "call @probe%d() : () -> ()\n", id)
	}
	fmt.Fprintf(&program, "\nfunc.func @main() {\n%s return\n}", &calls)
	lowered := pipe(t, program.String(), "mlir-opt", firstPass,
		"--convert-scf-to-cf", "--convert-vector-to-llvm", "--convert-to-llvm", "--reconcile-unrealized-casts")
	printed := strings.Fields(pipe(t, lowered, "mlir-runner", "--entry-point-result=void",
		"--shared-libs="+libraries+"libmlir_c_runner_utils.so"))

	require.Len(t, printed, 2*len(all))
	half := func(text string) *big.Int {
		n, _ := new(big.Int).SetString(text, 10)
		return interp.BigInt(ir.I64, n).BigBits()
	}
	for i, o := range all {
		native := half(printed[2*i])
		native.Lsh(native, 64).Or(native, half(printed[2*i+1]))
		if p := o.probe; !o.agreesWith(native) {
			assert.Failf(t, "a difference", "%s of %s and %s is %s, and natively %s",
				p.ops, o.a.Text(p.in), o.b.Text(p.in), o.r.Text(p.out), interp.BigInt(p.out, native).Text(p.out))
		}
	}
}
