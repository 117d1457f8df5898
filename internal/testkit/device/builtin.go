package device

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// builtIn is a function of OpenCL's that a kernel calls. Its types are in LLVM's syntax.
type builtIn struct {
	// mangled spells the types of the parameters, as in the function's symbol.
	name, mangled string
	result        string
	// parameters are named %a0, %a1 and so on.
	parameters []string
}

// intrinsics gives LLVM's name for each of OpenCL's functions that it has.
var intrinsics = map[string]string{
	"fmin": "minnum", "fmax": "maxnum", "fabs": "fabs", "copysign": "copysign", "fma": "fma", "sqrt": "sqrt",
	"ceil": "ceil", "floor": "floor", "trunc": "trunc", "round": "round", "rint": "rint",
	"pow": "pow", "exp": "exp", "exp2": "exp2", "log": "log", "log2": "log2", "log10": "log10",
	"sin": "sin", "cos": "cos", "tan": "tan", "asin": "asin", "acos": "acos", "atan": "atan", "atan2": "atan2",
	"sinh": "sinh", "cosh": "cosh", "tanh": "tanh", "popcount": "ctpop",
}

// fromLibm lists the functions of one scalar that the C library computes, as doubles.
var fromLibm = []string{"acosh", "asinh", "atanh", "cbrt", "erf", "erfc", "expm1", "log1p"}

// floatClasses gives the mask of llvm.is.fpclass for each test.
var floatClasses = map[string]int{"isnan": 0x3, "isinf": 0x204, "isnormal": 0x108, "isfinite": 0x1f8}

// unsignedOperand matches mangled parameters of which the first is unsigned, a vector of that or a pointer to that.
var unsignedOperand = regexp.MustCompile(`^(Dv\d+_|PU3AS\dV)?[htjm]`)

func (f builtIn) isUnsigned() bool  { return unsignedOperand.MatchString(f.mangled) }
func (f builtIn) arguments() string { return strings.Join(f.parameters, ", ") }

func (f builtIn) call(function string) string {
	return fmt.Sprintf("%%r = call %s @%s(%s)", f.result, function, f.arguments())
}

// body returns instructions that leave the function's value in %r, or "" if opencl.c has the function.
func (f builtIn) body() string {
	if operation, ok := strings.CutPrefix(strings.Replace(f.name, "atom_", "atomic_", 1), "atomic_"); ok {
		return f.atomic(operation)
	}
	switch {
	case intrinsics[f.name] != "":
		return f.call("llvm." + intrinsics[f.name])
	case slices.Contains(fromLibm, f.name):
		return f.asDouble()
	case floatClasses[f.name] != 0:
		return fmt.Sprintf("%%is = call %s @llvm.is.fpclass(%s, i32 %d)\n%%r = zext %[1]s %%is to %[4]s",
			integerType.ReplaceAllString(f.result, "i1"), f.arguments(), floatClasses[f.name], f.result)
	case f.name == "fmod":
		return fmt.Sprintf("%%r = frem %s, %%a1", f.parameters[0])
	case f.name == "rsqrt":
		return fmt.Sprintf("%%s = call %s @llvm.sqrt(%s)\n%%r = fdiv %[1]s 1.0, %%s", f.result, f.arguments())
	case f.name == "mul_hi":
		return f.upperProduct()
	case strings.HasPrefix(f.name, "convert_") && integerWidth(f.result) > 0 && integerWidth(f.arguments()) > 0:
		return f.resize()
	case strings.HasPrefix(f.name, "convert_") && f.isUnsigned():
		return fmt.Sprintf("%%r = uitofp %s to %s", f.arguments(), f.result)
	case f.name == "abs":
		return fmt.Sprintf("%%r = call %s @llvm.abs(%s, i1 false)", f.result, f.arguments())
	case (f.name == "min" || f.name == "max") && f.isUnsigned():
		return f.call("llvm.u" + f.name)
	case f.name == "min" || f.name == "max":
		return f.call("llvm.s" + f.name)
	}
	return ""
}

func (f builtIn) asDouble() string {
	if f.result == "double" {
		return f.call(f.name)
	}
	return fmt.Sprintf("%%x = fpext %s to double\n%%y = call double @%s(double %%x)\n%%r = fptrunc double %%y to %s",
		f.arguments(), f.name, f.result)
}

var integerType = regexp.MustCompile(`i\d+`)

// integerWidth returns 0 for a type that has no integers.
func integerWidth(t string) int {
	width, _ := strconv.Atoi(strings.TrimPrefix(integerType.FindString(t), "i"))
	return width
}

func (f builtIn) resize() string {
	cast := "sext"
	switch {
	case integerWidth(f.result) < integerWidth(f.arguments()):
		cast = "trunc"
	case f.isUnsigned():
		cast = "zext"
	}
	return fmt.Sprintf("%%r = %s %s to %s", cast, f.arguments(), f.result)
}

func (f builtIn) upperProduct() string {
	extend := "sext"
	if f.isUnsigned() {
		extend = "zext"
	}
	wide, width := integerType.ReplaceAllString(f.result, "i128"), strconv.Itoa(integerWidth(f.result))
	if wide != "i128" {
		width = "splat (i128 " + width + ")"
	}
	return strings.Join([]string{
		fmt.Sprintf("%%x = %s %s to %s", extend, f.parameters[0], wide),
		fmt.Sprintf("%%y = %s %s to %s", extend, f.parameters[1], wide),
		fmt.Sprintf("%%p = mul %s %%x, %%y", wide),
		fmt.Sprintf("%%h = lshr %s %%p, %s", wide, width),
		fmt.Sprintf("%%r = trunc %s %%h to %s", wide, f.result),
	}, "\n")
}

func (f builtIn) atomic(operation string) string {
	switch {
	case operation == "cmpxchg":
		return fmt.Sprintf("%%both = cmpxchg %s seq_cst seq_cst\n%%r = extractvalue {%s, i1} %%both, 0",
			f.arguments(), f.result)
	case f.isUnsigned() && (operation == "min" || operation == "max"):
		operation = "u" + operation
	}
	return fmt.Sprintf("%%r = atomicrmw %s %s seq_cst", operation, f.arguments())
}
