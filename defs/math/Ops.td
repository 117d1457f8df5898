// Mathematical functions beyond basic arithmetic.

#ifndef ODSGEN_MATH_OPS_TD
#define ODSGEN_MATH_OPS_TD

include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "odsgen/Traits.td"
include "odsgen/arith/Base.td"
include "odsgen/arith/Example.td"

def Math_Dialect : Dialect {
  let name = "math";
  let summary = "mathematical functions of scalars, vectors and tensors";
  let cppNamespace = "::mlir::math";
  let hasConstantMaterializer = 1;
  string goPackage = "github.com/odsgen/odsgen/dialects/math";
}

class Math_Op<string mnemonic, string text, list<Trait> traits>
    : OpWithExample<Math_Dialect, mnemonic, text, traits # [Pure, ElementwiseMappable]> {
  let hasFolder = 1;
}

// Operands and result of one type.
class Math_UniformOp<string mnemonic, string text, Type type, string exampleType, list<string> names, dag flags = (ins), string flagsFormat = "">
    : Math_Op<mnemonic, text, [AllTypesMatch<names # ["result"]>]> {
  let exampleArgs = !interleave(!foreach(n, names, "%" # n # ": " # exampleType), ", ");
  let example = "%0 = math." # mnemonic # " %" # !interleave(names, ", %") # " : " # exampleType;
  let arguments = !con(!dag(ins, !listsplat(type, !size(names)), names), flags);
  let results = (outs type:$result);
  let assemblyFormat = "$" # !interleave(names, " `,` $") # " " # flagsFormat # " attr-dict `:` type($result)";
}

class Math_IntOp<string mnemonic, string text, list<string> names = ["operand"]>
    : Math_UniformOp<mnemonic, text, SignlessIntegerOrIndexLike, "i32", names>;

class Math_FloatOp<string mnemonic, string text, list<string> names = ["operand"]>
    : Math_UniformOp<mnemonic, text, FloatLike, "f32", names, (ins Arith_DefaultFastMath:$fastmath), "(`fastmath` `` $fastmath^)?">;

def Math_AbsIOp : Math_IntOp<"absi", "gives the magnitude of a signed integer">;
def Math_CountLeadingZerosOp : Math_IntOp<"ctlz", "counts the zeros above the highest set bit">;
def Math_CountTrailingZerosOp : Math_IntOp<"cttz", "counts the zeros below the lowest set bit">;
def Math_CtPopOp : Math_IntOp<"ctpop", "counts the set bits">;
def Math_IPowIOp : Math_IntOp<"ipowi", "raises a signed integer to a signed power", ["lhs", "rhs"]> {
  // A negative power of 0 divides by 0, so this op is not Pure.
  let traits = [NoMemoryEffect, ConditionallySpeculatable, ElementwiseMappable, AllTypesMatch<["lhs", "rhs", "result"]>];
}

def Math_AbsFOp : Math_FloatOp<"absf", "clears the sign of a float">;
def Math_CopySignOp : Math_FloatOp<"copysign", "gives the first float the sign of the second", ["lhs", "rhs"]>;

def Math_CeilOp : Math_FloatOp<"ceil", "rounds up to a whole number">;
def Math_FloorOp : Math_FloatOp<"floor", "rounds down to a whole number">;
def Math_TruncOp : Math_FloatOp<"trunc", "rounds toward zero to a whole number">;
def Math_RoundOp : Math_FloatOp<"round", "gives the nearest whole number, with ties away from zero">;
def Math_RoundEvenOp : Math_FloatOp<"roundeven", "gives the nearest whole number, with ties to the even one">;

def Math_SqrtOp : Math_FloatOp<"sqrt", "gives the square root">;
def Math_PowFOp : Math_FloatOp<"powf", "raises a float to a float power", ["lhs", "rhs"]>;
def Math_ExpOp : Math_FloatOp<"exp", "raises e to a power">;
def Math_Exp2Op : Math_FloatOp<"exp2", "raises 2 to a power">;
def Math_ExpM1Op : Math_FloatOp<"expm1", "gives exp(x) - 1, accurately near zero">;
def Math_LogOp : Math_FloatOp<"log", "gives the natural logarithm">;
def Math_Log2Op : Math_FloatOp<"log2", "gives the logarithm to base 2">;
def Math_Log10Op : Math_FloatOp<"log10", "gives the logarithm to base 10">;
def Math_Log1pOp : Math_FloatOp<"log1p", "gives log(1 + x), accurately near zero">;
def Math_ErfOp : Math_FloatOp<"erf", "gives the Gauss error function">;
def Math_ErfcOp : Math_FloatOp<"erfc", "gives 1 - erf(x), accurately for large x">;

// Angles are in radians.
def Math_SinOp : Math_FloatOp<"sin", "gives the sine">;
def Math_CosOp : Math_FloatOp<"cos", "gives the cosine">;
def Math_TanOp : Math_FloatOp<"tan", "gives the tangent">;
def Math_AsinOp : Math_FloatOp<"asin", "gives the angle with this sine">;
def Math_AcosOp : Math_FloatOp<"acos", "gives the angle with this cosine">;
def Math_AtanOp : Math_FloatOp<"atan", "gives the angle with this tangent">;
def Math_Atan2Op : Math_FloatOp<"atan2", "gives the angle of the point whose y is lhs and whose x is rhs", ["lhs", "rhs"]>;
def Math_SinhOp : Math_FloatOp<"sinh", "gives the hyperbolic sine">;
def Math_CoshOp : Math_FloatOp<"cosh", "gives the hyperbolic cosine">;
def Math_TanhOp : Math_FloatOp<"tanh", "gives the hyperbolic tangent">;
def Math_AsinhOp : Math_FloatOp<"asinh", "inverts the hyperbolic sine">;
def Math_AcoshOp : Math_FloatOp<"acosh", "inverts the hyperbolic cosine">;
def Math_AtanhOp : Math_FloatOp<"atanh", "inverts the hyperbolic tangent">;

class Math_ClassifyOp<string mnemonic, string text> : Math_Op<mnemonic, text,
    [TypeFollows<"result is an i1 for each element of operand", "operand", "result", "ir.WithElem($_self, ir.I1)">]> {
  let exampleArgs = "%a: f32";
  let example = "%0 = math." # mnemonic # " %a : f32";
  let arguments = (ins FloatLike:$operand, Arith_DefaultFastMath:$fastmath);
  let results = (outs BoolLike:$result);
  let assemblyFormat = "$operand attr-dict `:` type($operand)";
}

def Math_IsFiniteOp : Math_ClassifyOp<"isfinite", "tests for a float that is neither infinite nor NaN">;
def Math_IsInfOp : Math_ClassifyOp<"isinf", "tests for an infinity of either sign">;
def Math_IsNaNOp : Math_ClassifyOp<"isnan", "tests for a NaN">;
def Math_IsNormalOp : Math_ClassifyOp<"isnormal", "tests for a finite float that is neither zero nor subnormal">;

// As in MLIR, the rest do not fold.
let hasFolder = 0 in {
  def Math_CbrtOp : Math_FloatOp<"cbrt", "gives the cube root">;
  def Math_RsqrtOp : Math_FloatOp<"rsqrt", "gives 1 over the square root">;
  def Math_FmaOp : Math_FloatOp<"fma", "gives a * b + c, rounded once", ["a", "b", "c"]>;

  def Math_ClampFOp : Math_FloatOp<"clampf", "gives the float in a range that is nearest to a value", ["value", "min", "max"]> {
    let example = "%0 = math.clampf %value to [%min, %max] : f32";
    let assemblyFormat = "$value `to` ` ` `[` $min `,` $max `]` (`fastmath` `` $fastmath^)? attr-dict `:` type($result)";
  }

  def Math_SincosOp : Math_Op<"sincos", "gives the sine and the cosine", [AllTypesMatch<["operand", "sin", "cos"]>]> {
    let exampleArgs = "%a: f32";
    let example = "%sin, %cos = math.sincos %a : f32";
    let arguments = (ins FloatLike:$operand, Arith_DefaultFastMath:$fastmath);
    let results = (outs FloatLike:$sin, FloatLike:$cos);
    let assemblyFormat = "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($operand)";
  }

  def Math_FPowIOp : Math_Op<"fpowi", "raises a float to a signed integer power", [SameOperandsAndResultShape, AllTypesMatch<["lhs", "result"]>]> {
    let exampleArgs = "%a: f32, %n: i32";
    let example = "%0 = math.fpowi %a, %n : f32, i32";
    let arguments = (ins FloatLike:$lhs, SignlessIntegerOrIndexLike:$rhs, Arith_DefaultFastMath:$fastmath);
    let results = (outs FloatLike:$result);
    let assemblyFormat = "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs) `,` type($rhs)";
  }
}

#endif
