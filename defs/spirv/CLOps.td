// The extended instructions of OpenCL.std.

#ifndef ODSGEN_SPIRV_CLOPS_TD
#define ODSGEN_SPIRV_CLOPS_TD

include "odsgen/spirv/Instruction.td"

let extendedSet = "OpenCL.std" in {
  class SpvCL<string name, int number, string what, dag takes, list<Type> gives, list<Trait> rules = []>
      : SpvOp<"CL." # name, number, what, takes, gives, rules>;
  class SpvCLUnary<string name, int number, string what, SpvKind kind = SpvFloats> : SpvUnary<"CL." # name, number, what, kind>;
  class SpvCLBinary<string name, int number, string what, SpvKind kind = SpvFloats> : SpvUniform<"CL." # name, number, what, kind, ["lhs", "rhs"]>;
  class SpvCLTernary<string name, int number, string what, SpvKind kind = SpvFloats> : SpvUniform<"CL." # name, number, what, kind, ["x", "y", "z"]>;
}

// Floats.

def SPIRV_CLSinOp : SpvCLUnary<"sin", 57, "sine">;
def SPIRV_CLCosOp : SpvCLUnary<"cos", 14, "cosine">;
def SPIRV_CLTanOp : SpvCLUnary<"tan", 62, "tangent">;
def SPIRV_CLAsinOp : SpvCLUnary<"asin", 3, "arc sine">;
def SPIRV_CLAcosOp : SpvCLUnary<"acos", 0, "arc cosine">;
def SPIRV_CLAtanOp : SpvCLUnary<"atan", 6, "arc tangent">;
def SPIRV_CLSinhOp : SpvCLUnary<"sinh", 59, "hyperbolic sine">;
def SPIRV_CLCoshOp : SpvCLUnary<"cosh", 15, "hyperbolic cosine">;
def SPIRV_CLTanhOp : SpvCLUnary<"tanh", 63, "hyperbolic tangent">;
def SPIRV_CLAsinhOp : SpvCLUnary<"asinh", 4, "inverse hyperbolic sine">;
def SPIRV_CLAcoshOp : SpvCLUnary<"acosh", 1, "inverse hyperbolic cosine">;
def SPIRV_CLAtanhOp : SpvCLUnary<"atanh", 8, "inverse hyperbolic tangent">;
def SPIRV_CLSqrtOp : SpvCLUnary<"sqrt", 61, "square root">;
def SPIRV_CLRsqrtOp : SpvCLUnary<"rsqrt", 56, "1 / sqrt(x)">;
def SPIRV_CLCeilOp : SpvCLUnary<"ceil", 12, "rounds up">;
def SPIRV_CLFloorOp : SpvCLUnary<"floor", 25, "rounds down">;
def SPIRV_CLRintOp : SpvCLUnary<"rint", 53, "rounds to the nearest integer, with ties to even">;
def SPIRV_CLRoundOp : SpvCLUnary<"round", 55, "rounds to the nearest integer, with ties away from zero">;
def SPIRV_CLErfOp : SpvCLUnary<"erf", 18, "the error function">;
def SPIRV_CLExpOp : SpvCLUnary<"exp", 19, "e to the power x">;
def SPIRV_CLLogOp : SpvCLUnary<"log", 37, "natural logarithm">;
def SPIRV_CLFAbsOp : SpvCLUnary<"fabs", 23, "the magnitude of a float">;
def SPIRV_CLAtan2Op : SpvCLBinary<"atan2", 7, "the angle whose tangent is lhs / rhs">;
def SPIRV_CLFMaxOp : SpvCLBinary<"fmax", 27, "the greater float, passing over NaN">;
def SPIRV_CLFMinOp : SpvCLBinary<"fmin", 28, "the lesser float, passing over NaN">;
def SPIRV_CLPowOp : SpvCLBinary<"pow", 48, "lhs to the power rhs">;
def SPIRV_CLFmaOp : SpvCLTernary<"fma", 26, "x * y + z, rounded once">;
def SPIRV_CLMixOp : SpvCLTernary<"mix", 99, "x + (y - x) * z">;

let beyondMLIR = 1 in {
  def SPIRV_CLSinpiOp : SpvCLUnary<"sinpi", 60, "sin(pi * x)">;
  def SPIRV_CLCospiOp : SpvCLUnary<"cospi", 16, "cos(pi * x)">;
  def SPIRV_CLTanpiOp : SpvCLUnary<"tanpi", 64, "tan(pi * x)">;
  def SPIRV_CLAsinpiOp : SpvCLUnary<"asinpi", 5, "asin(x) / pi">;
  def SPIRV_CLAcospiOp : SpvCLUnary<"acospi", 2, "acos(x) / pi">;
  def SPIRV_CLAtanpiOp : SpvCLUnary<"atanpi", 9, "atan(x) / pi">;
  def SPIRV_CLCbrtOp : SpvCLUnary<"cbrt", 11, "cube root">;
  def SPIRV_CLTruncOp : SpvCLUnary<"trunc", 66, "rounds toward zero">;
  def SPIRV_CLErfcOp : SpvCLUnary<"erfc", 17, "1 - erf(x)">;
  def SPIRV_CLExp2Op : SpvCLUnary<"exp2", 20, "2 to the power x">;
  def SPIRV_CLExp10Op : SpvCLUnary<"exp10", 21, "10 to the power x">;
  def SPIRV_CLExpm1Op : SpvCLUnary<"expm1", 22, "exp(x) - 1">;
  def SPIRV_CLLog2Op : SpvCLUnary<"log2", 38, "logarithm to base 2">;
  def SPIRV_CLLog10Op : SpvCLUnary<"log10", 39, "logarithm to base 10">;
  def SPIRV_CLLog1pOp : SpvCLUnary<"log1p", 40, "log(1 + x)">;
  def SPIRV_CLLogbOp : SpvCLUnary<"logb", 41, "a float's exponent, as a float">;
  def SPIRV_CLSignOp : SpvCLUnary<"sign", 103, "-1.0, 1.0 or a zero">;
  def SPIRV_CLLgammaOp : SpvCLUnary<"lgamma", 35, "the logarithm of the gamma function's magnitude">;
  def SPIRV_CLTgammaOp : SpvCLUnary<"tgamma", 65, "the gamma function">;
  def SPIRV_CLDegreesOp : SpvCLUnary<"degrees", 96, "radians to degrees">;
  def SPIRV_CLRadiansOp : SpvCLUnary<"radians", 100, "degrees to radians">;
  def SPIRV_CLAtan2piOp : SpvCLBinary<"atan2pi", 10, "atan2(lhs, rhs) / pi">;
  def SPIRV_CLCopysignOp : SpvCLBinary<"copysign", 13, "the magnitude of lhs with the sign of rhs">;
  def SPIRV_CLFdimOp : SpvCLBinary<"fdim", 24, "max(lhs - rhs, 0)">;
  def SPIRV_CLFmaxCommonOp : SpvCLBinary<"fmax_common", 97, "the greater of two finite floats">;
  def SPIRV_CLFminCommonOp : SpvCLBinary<"fmin_common", 98, "the lesser of two finite floats">;
  def SPIRV_CLFmodOp : SpvCLBinary<"fmod", 29, "the remainder of a quotient rounded toward zero">;
  def SPIRV_CLRemainderOp : SpvCLBinary<"remainder", 51, "the remainder of a quotient rounded to the nearest">;
  def SPIRV_CLHypotOp : SpvCLBinary<"hypot", 32, "sqrt(lhs * lhs + rhs * rhs)">;
  def SPIRV_CLMaxmagOp : SpvCLBinary<"maxmag", 43, "the float of greater magnitude">;
  def SPIRV_CLMinmagOp : SpvCLBinary<"minmag", 44, "the float of lesser magnitude">;
  def SPIRV_CLNextafterOp : SpvCLBinary<"nextafter", 47, "the float next to lhs, toward rhs">;
  def SPIRV_CLPowrOp : SpvCLBinary<"powr", 50, "lhs, which is not negative, to the power rhs">;
  def SPIRV_CLStepOp : SpvCLBinary<"step", 101, "0.0 if rhs is below lhs, and otherwise 1.0">;
  def SPIRV_CLMadOp : SpvCLTernary<"mad", 42, "x * y + z, rounded in any way">;
  def SPIRV_CLFclampOp : SpvCLTernary<"fclamp", 95, "min(max(x, y), z)">;
  def SPIRV_CLSmoothstepOp : SpvCLTernary<"smoothstep", 102, "rises smoothly from 0.0 to 1.0 as z goes from x to y">;
}

// Faster and less exact.

let beyondMLIR = 1 in {
  def SPIRV_CLHalfCosOp : SpvCLUnary<"half_cos", 67, "cosine, to half precision", SpvFloats32>;
  def SPIRV_CLHalfSinOp : SpvCLUnary<"half_sin", 78, "sine, to half precision", SpvFloats32>;
  def SPIRV_CLHalfTanOp : SpvCLUnary<"half_tan", 80, "tangent, to half precision", SpvFloats32>;
  def SPIRV_CLHalfExpOp : SpvCLUnary<"half_exp", 69, "exp, to half precision", SpvFloats32>;
  def SPIRV_CLHalfExp2Op : SpvCLUnary<"half_exp2", 70, "exp2, to half precision", SpvFloats32>;
  def SPIRV_CLHalfExp10Op : SpvCLUnary<"half_exp10", 71, "exp10, to half precision", SpvFloats32>;
  def SPIRV_CLHalfLogOp : SpvCLUnary<"half_log", 72, "log, to half precision", SpvFloats32>;
  def SPIRV_CLHalfLog2Op : SpvCLUnary<"half_log2", 73, "log2, to half precision", SpvFloats32>;
  def SPIRV_CLHalfLog10Op : SpvCLUnary<"half_log10", 74, "log10, to half precision", SpvFloats32>;
  def SPIRV_CLHalfRecipOp : SpvCLUnary<"half_recip", 76, "1 / x, to half precision", SpvFloats32>;
  def SPIRV_CLHalfRsqrtOp : SpvCLUnary<"half_rsqrt", 77, "rsqrt, to half precision", SpvFloats32>;
  def SPIRV_CLHalfSqrtOp : SpvCLUnary<"half_sqrt", 79, "sqrt, to half precision", SpvFloats32>;
  def SPIRV_CLHalfDivideOp : SpvCLBinary<"half_divide", 68, "lhs / rhs, to half precision", SpvFloats32>;
  def SPIRV_CLHalfPowrOp : SpvCLBinary<"half_powr", 75, "powr, to half precision", SpvFloats32>;
  def SPIRV_CLNativeCosOp : SpvCLUnary<"native_cos", 81, "the device's own cosine">;
  def SPIRV_CLNativeSinOp : SpvCLUnary<"native_sin", 92, "the device's own sine">;
  def SPIRV_CLNativeTanOp : SpvCLUnary<"native_tan", 94, "the device's own tangent">;
  def SPIRV_CLNativeExpOp : SpvCLUnary<"native_exp", 83, "the device's own exp">;
  def SPIRV_CLNativeExp2Op : SpvCLUnary<"native_exp2", 84, "the device's own exp2">;
  def SPIRV_CLNativeExp10Op : SpvCLUnary<"native_exp10", 85, "the device's own exp10">;
  def SPIRV_CLNativeLogOp : SpvCLUnary<"native_log", 86, "the device's own log">;
  def SPIRV_CLNativeLog2Op : SpvCLUnary<"native_log2", 87, "the device's own log2">;
  def SPIRV_CLNativeLog10Op : SpvCLUnary<"native_log10", 88, "the device's own log10">;
  def SPIRV_CLNativeRecipOp : SpvCLUnary<"native_recip", 90, "the device's own 1 / x">;
  def SPIRV_CLNativeRsqrtOp : SpvCLUnary<"native_rsqrt", 91, "the device's own rsqrt">;
  def SPIRV_CLNativeSqrtOp : SpvCLUnary<"native_sqrt", 93, "the device's own sqrt">;
  def SPIRV_CLNativeDivideOp : SpvCLBinary<"native_divide", 82, "the device's own lhs / rhs">;
  def SPIRV_CLNativePowrOp : SpvCLBinary<"native_powr", 89, "the device's own powr">;
}

// Floats with integers, or with a second result in memory.

defvar SpvLikeX = AllTypesMatch<["x", "result"]>;

let beyondMLIR = 1 in {
  def SPIRV_CLLdexpOp : SpvCL<"ldexp", 34, "x times 2 to the power n",
      (ins SpvFloats:$x, SpvInts32:$n), [SpvFloats], [Pure, SpvLikeX, SpvSameShape<"x", "n">]>;
  def SPIRV_CLPownOp : SpvCL<"pown", 49, "x to the power n",
      (ins SpvFloats:$x, SpvInts32:$n), [SpvFloats], [Pure, SpvLikeX, SpvSameShape<"x", "n">]>;
  def SPIRV_CLRootnOp : SpvCL<"rootn", 54, "x to the power 1 / n",
      (ins SpvFloats:$x, SpvInts32:$n), [SpvFloats], [Pure, SpvLikeX, SpvSameShape<"x", "n">]>;
  def SPIRV_CLIlogbOp : SpvCL<"ilogb", 33, "a float's exponent, as an integer",
      (ins SpvFloats:$x), [SpvInts32], [Pure, SpvSameShape<"x", "result">]>;
  def SPIRV_CLNanOp : SpvCL<"nan", 46, "a quiet NaN that may carry a code",
      (ins SpvInts:$code), [SpvFloats], [Pure, SpvSameShape<"code", "result">, SpvSameWidth<"code", "result">]>;
  def SPIRV_CLFractOp : SpvCL<"fract", 30, "gives x - floor(x), and stores floor(x)",
      (ins SpvFloats:$x, SpvPointerTo<SpvFloats>:$pointer), [SpvFloats], [SpvLikeX, SpvPointee<"pointer", "x">]>;
  def SPIRV_CLModfOp : SpvCL<"modf", 45, "gives a float's fraction, and stores its whole part",
      (ins SpvFloats:$x, SpvPointerTo<SpvFloats>:$pointer), [SpvFloats], [SpvLikeX, SpvPointee<"pointer", "x">]>;
  def SPIRV_CLSincosOp : SpvCL<"sincos", 58, "gives a sine, and stores the cosine",
      (ins SpvFloats:$x, SpvPointerTo<SpvFloats>:$pointer), [SpvFloats], [SpvLikeX, SpvPointee<"pointer", "x">]>;
  def SPIRV_CLFrexpOp : SpvCL<"frexp", 31, "gives a float's significand, and stores its exponent",
      (ins SpvFloats:$x, SpvPointerTo<SpvInts32>:$pointer), [SpvFloats], [SpvLikeX, SpvPointsToAsMany<"pointer", "x">]>;
  def SPIRV_CLLgammaROp : SpvCL<"lgamma_r", 36, "gives lgamma(x), and stores the gamma function's sign",
      (ins SpvFloats:$x, SpvPointerTo<SpvInts32>:$pointer), [SpvFloats], [SpvLikeX, SpvPointsToAsMany<"pointer", "x">]>;
  def SPIRV_CLRemquoOp : SpvCL<"remquo", 52, "gives remainder(x, y), and stores the quotient's low bits",
      (ins SpvFloats:$x, SpvFloats:$y, SpvPointerTo<SpvInts32>:$pointer), [SpvFloats], [AllTypesMatch<["x", "y", "result"]>,
      SpvPointsToAsMany<"pointer", "x">]>;
}

// Geometry.

def SpvPoint : SpvEither<SpvFloat, SpvVectorOf<SpvFloat, [2, 3, 4]>>;

let beyondMLIR = 1 in {
  def SPIRV_CLCrossOp : SpvCLBinary<"cross", 104, "cross product", SpvVectorOf<SpvFloat, [3, 4]>>;
  def SPIRV_CLNormalizeOp : SpvCLUnary<"normalize", 107, "scales a vector to length 1", SpvPoint>;
  def SPIRV_CLFastNormalizeOp : SpvCLUnary<"fast_normalize", 110, "normalize, to half precision", SpvPoint>;
  def SPIRV_CLLengthOp : SpvCL<"length", 106, "the length of a vector", (ins SpvPoint:$p), [SpvFloat], [Pure, SpvComponent<"p", "result">]>;
  def SPIRV_CLFastLengthOp : SpvCL<"fast_length", 109, "length, to half precision",
      (ins SpvPoint:$p), [SpvFloat], [Pure, SpvComponent<"p", "result">]>;
  def SPIRV_CLDistanceOp : SpvCL<"distance", 105, "the distance between two points",
      (ins SpvPoint:$p0, SpvPoint:$p1), [SpvFloat], [Pure, AllTypesMatch<["p0", "p1"]>, SpvComponent<"p0", "result">]>;
  def SPIRV_CLFastDistanceOp : SpvCL<"fast_distance", 108, "distance, to half precision",
      (ins SpvPoint:$p0, SpvPoint:$p1), [SpvFloat], [Pure, AllTypesMatch<["p0", "p1"]>, SpvComponent<"p0", "result">]>;
}

// Integers.

def SPIRV_CLSAbsOp : SpvCLUnary<"s_abs", 141, "the magnitude of a signed integer", SpvInts>;
def SPIRV_CLSMaxOp : SpvCLBinary<"s_max", 156, "the greater signed integer", SpvInts>;
def SPIRV_CLUMaxOp : SpvCLBinary<"u_max", 157, "the greater unsigned integer", SpvInts>;
def SPIRV_CLSMinOp : SpvCLBinary<"s_min", 158, "the lesser signed integer", SpvInts>;
def SPIRV_CLUMinOp : SpvCLBinary<"u_min", 159, "the lesser unsigned integer", SpvInts>;

let beyondMLIR = 1 in {
  def SPIRV_CLUAbsOp : SpvCLUnary<"u_abs", 201, "an unsigned integer itself", SpvInts>;
  def SPIRV_CLClzOp : SpvCLUnary<"clz", 151, "counts leading zeros", SpvInts>;
  def SPIRV_CLCtzOp : SpvCLUnary<"ctz", 152, "counts trailing zeros", SpvInts>;
  def SPIRV_CLPopcountOp : SpvCLUnary<"popcount", 166, "counts the bits that are set", SpvInts>;
  def SPIRV_CLSAbsDiffOp : SpvCLBinary<"s_abs_diff", 142, "the distance between signed integers", SpvInts>;
  def SPIRV_CLUAbsDiffOp : SpvCLBinary<"u_abs_diff", 202, "the distance between unsigned integers", SpvInts>;
  def SPIRV_CLSAddSatOp : SpvCLBinary<"s_add_sat", 143, "signed sum, saturating", SpvInts>;
  def SPIRV_CLUAddSatOp : SpvCLBinary<"u_add_sat", 144, "unsigned sum, saturating", SpvInts>;
  def SPIRV_CLSSubSatOp : SpvCLBinary<"s_sub_sat", 162, "signed difference, saturating", SpvInts>;
  def SPIRV_CLUSubSatOp : SpvCLBinary<"u_sub_sat", 163, "unsigned difference, saturating", SpvInts>;
  def SPIRV_CLSHaddOp : SpvCLBinary<"s_hadd", 145, "signed mean, rounded down", SpvInts>;
  def SPIRV_CLUHaddOp : SpvCLBinary<"u_hadd", 146, "unsigned mean, rounded down", SpvInts>;
  def SPIRV_CLSRhaddOp : SpvCLBinary<"s_rhadd", 147, "signed mean, rounded up", SpvInts>;
  def SPIRV_CLURhaddOp : SpvCLBinary<"u_rhadd", 148, "unsigned mean, rounded up", SpvInts>;
  def SPIRV_CLSMulHiOp : SpvCLBinary<"s_mul_hi", 160, "the high half of a signed product", SpvInts>;
  def SPIRV_CLUMulHiOp : SpvCLBinary<"u_mul_hi", 203, "the high half of an unsigned product", SpvInts>;
  def SPIRV_CLRotateOp : SpvCLBinary<"rotate", 161, "rotates the bits of lhs left", SpvInts>;
  def SPIRV_CLSClampOp : SpvCLTernary<"s_clamp", 149, "signed min(max(x, y), z)", SpvInts>;
  def SPIRV_CLUClampOp : SpvCLTernary<"u_clamp", 150, "unsigned min(max(x, y), z)", SpvInts>;
  def SPIRV_CLSMadHiOp : SpvCLTernary<"s_mad_hi", 153, "s_mul_hi(x, y) + z", SpvInts>;
  def SPIRV_CLUMadHiOp : SpvCLTernary<"u_mad_hi", 204, "u_mul_hi(x, y) + z", SpvInts>;
  def SPIRV_CLSMadSatOp : SpvCLTernary<"s_mad_sat", 155, "signed x * y + z, saturating", SpvInts>;
  def SPIRV_CLUMadSatOp : SpvCLTernary<"u_mad_sat", 154, "unsigned x * y + z, saturating", SpvInts>;
  def SPIRV_CLSMul24Op : SpvCLBinary<"s_mul24", 169, "multiplies signed integers that fit 24 bits", SpvInts32>;
  def SPIRV_CLUMul24Op : SpvCLBinary<"u_mul24", 170, "multiplies unsigned integers that fit 24 bits", SpvInts32>;
  def SPIRV_CLSMad24Op : SpvCLTernary<"s_mad24", 167, "s_mul24(x, y) + z", SpvInts32>;
  def SPIRV_CLUMad24Op : SpvCLTernary<"u_mad24", 168, "u_mul24(x, y) + z", SpvInts32>;
  def SPIRV_CLSUpsampleOp : SpvCL<"s_upsample", 165, "joins two halves into a signed integer",
      (ins SpvInts:$hi, SpvInts:$lo), [SpvKind<SpvInts, "i64">], [Pure, SameTypeOperands, SpvSameShape<"hi", "result">, SpvRelated<"hi",
      "result", "doublesWidth", "have widths of one to two">]>;
  def SPIRV_CLUUpsampleOp : SpvCL<"u_upsample", 164, "joins two halves into an unsigned integer",
      (ins SpvInts:$hi, SpvInts:$lo), [SpvKind<SpvInts, "i64">], [Pure, SameTypeOperands, SpvSameShape<"hi", "result">, SpvRelated<"hi",
      "result", "doublesWidth", "have widths of one to two">]>;
}

// Choosing bits and components.

def SpvShuffled : SpvVectorOf<SpvNumber, [2, 4, 8, 16]>;
defvar SpvShuffleRules = [Pure, AllElementTypesMatch<["x", "result"]>, SpvSameShape<"mask", "result">, SpvSameWidth<"mask", "result">];

let beyondMLIR = 1 in {
  def SPIRV_CLBitselectOp : SpvCLTernary<"bitselect", 186, "each bit from y where z has it set, and otherwise from x", SpvNumbers>;
  def SPIRV_CLSelectOp : SpvCL<"select", 187, "each component from b where c says so, and otherwise from a",
      (ins SpvNumbers:$a, SpvNumbers:$b, SpvInts:$c), [SpvNumbers], [Pure, AllTypesMatch<["a", "b", "result"]>, SpvSameShape<"a", "c">,
      SpvSameWidth<"a", "c">]>;
  def SPIRV_CLShuffleOp : SpvCL<"shuffle", 182, "picks components of a vector at run time",
      (ins SpvShuffled:$x, SpvVectorOf<SpvInt>:$mask), [SpvShuffled], SpvShuffleRules>;
  def SPIRV_CLShuffle2Op : SpvCL<"shuffle2", 183, "picks components of two vectors at run time",
      (ins SpvShuffled:$x, SpvShuffled:$y, SpvVectorOf<SpvInt>:$mask), [SpvShuffled], SpvShuffleRules # [AllTypesMatch<["x", "y"]>]>;
}

// Memory. An offset counts whole vectors.

def SpvHalfPointer : SpvEither<SpvPointerTo<SpvKind<F16, "f16">>, SpvUntyped>;
def SpvNumberPointer : SpvEither<SpvPointerTo<SpvNumber>, SpvUntyped>;
def SpvWideFloat : SpvKind<FloatOfWidths<[32, 64]>, "f32">;

class SpvCLLoad<string name, int number, string what, SpvKind pointer, SpvKind scalar, list<Trait> rules = []>
    : SpvCL<name, number, what, (ins SpvSize:$offset, pointer:$pointer, I32Attr:$n), [SpvVectorOf<scalar>],
            rules # [SpvRule<"result has n components", "loadsNComponents($_op)">]> {
  let dictWritten = "{n = 2 : i32}";
}
class SpvCLStore<string name, int number, string what, SpvKind data, dag more = (ins)>
    : SpvCL<name, number, what, !con((ins data:$data, SpvSize:$offset, SpvHalfPointer:$pointer), more), []>;
class SpvCLRoundedStore<string name, int number, string what, SpvKind data> : SpvCLStore<name, number, what, data, (ins SPIRV_FPRoundingModeAttr:$mode)> {
  let assemblyFormat = "$mode operands attr-dict `:` functional-type(operands, results)";
  let written = "<RTE> %data, %offset, %pointer";
}
class SpvPointsToComponent<string value> : SpvRelated<"pointer", value, "pointsToComponent", "have one component type">;

let beyondMLIR = 1 in {
  def SPIRV_CLVloadnOp : SpvCLLoad<"vloadn", 171, "loads a vector from scalars",
      SpvNumberPointer, SpvNumber, [SpvPointsToComponent<"result">]>;
  def SPIRV_CLVloadHalfnOp : SpvCLLoad<"vload_halfn", 174, "loads a vector of f16 and widens it", SpvHalfPointer, SpvWideFloat>;
  def SPIRV_CLVloadaHalfnOp : SpvCLLoad<"vloada_halfn", 179, "loads an aligned vector of f16 and widens it", SpvHalfPointer, SpvWideFloat>;
  def SPIRV_CLVloadHalfOp : SpvCL<"vload_half", 173, "loads an f16 and widens it",
      (ins SpvSize:$offset, SpvHalfPointer:$pointer), [SpvWideFloat]>;
  def SPIRV_CLVstorenOp : SpvCL<"vstoren", 172, "stores a vector as scalars",
      (ins SpvVectorOf<SpvNumber>:$data, SpvSize:$offset, SpvNumberPointer:$pointer), [], [SpvPointsToComponent<"data">]>;
  def SPIRV_CLVstoreHalfOp : SpvCLStore<"vstore_half", 175, "stores a float as f16", SpvWideFloat>;
  def SPIRV_CLVstoreHalfnOp : SpvCLStore<"vstore_halfn", 177, "stores a vector as f16", SpvVectorOf<SpvWideFloat>>;
  def SPIRV_CLVstoreaHalfnOp : SpvCLStore<"vstorea_halfn", 180, "stores an aligned vector as f16", SpvVectorOf<SpvWideFloat>>;
  def SPIRV_CLVstoreHalfROp : SpvCLRoundedStore<"vstore_half_r", 176, "vstore_half with a rounding mode", SpvWideFloat>;
  def SPIRV_CLVstoreHalfnROp : SpvCLRoundedStore<"vstore_halfn_r", 178, "vstore_halfn with a rounding mode", SpvVectorOf<SpvWideFloat>>;
  def SPIRV_CLVstoreaHalfnROp : SpvCLRoundedStore<"vstorea_halfn_r", 181, "vstorea_halfn with a rounding mode", SpvVectorOf<SpvWideFloat>>;
  def SPIRV_CLPrefetchOp : SpvCL<"prefetch", 185, "asks for elements to be brought into the cache",
      (ins SpvPointerInto<["CrossWorkgroup"], SpvAnyPointer>:$pointer, SpvSize:$count), []>;
}

def SPIRV_CLPrintfOp : SpvCL<"printf", 184, "writes formatted text, and gives 0 if it could",
    (ins SpvKind<SpvWider<SpvPointer, SpvUntyped>, "!spirv.ptr<i8, UniformConstant>">:$format, Variadic<SpvAny>:$arguments), [SpvInt]> {
  let assemblyFormat = "$format ($arguments^)? attr-dict `:` type($format) (`,` type($arguments)^)? `->` type($result)";
  let typesWritten = operandSamples[0] # " -> i32";
}

#endif
