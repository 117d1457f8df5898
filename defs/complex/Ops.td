// Complex numbers.

#ifndef ODSGEN_COMPLEX_OPS_TD
#define ODSGEN_COMPLEX_OPS_TD

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "odsgen/Traits.td"
include "odsgen/arith/Base.td"
include "odsgen/arith/Example.td"

def Complex_Dialect : Dialect {
  let name = "complex";
  let summary = "arithmetic on complex numbers, and functions of them";
  let cppNamespace = "::mlir::complex";
  let hasConstantMaterializer = 1;
  bit givesWay = 1;
  string goPackage = "github.com/odsgen/odsgen/dialects/complexes";
}

def Complex_NumberAttr : AttrDef<Complex_Dialect, "Number", [TypedAttrInterface]> {
  let mnemonic = "number";
  let summary = "a complex number whose parts are floats of one type";
  let description = "It is written `#complex.number<:f32 1.0, -2.0>`.";
  let parameters = (ins "::mlir::FloatAttr":$real, "::mlir::FloatAttr":$imag);
  let hasCustomAssemblyFormat = 1;
  let genVerifyDecl = 1;
}

defvar Complex_OfFloats = Complex<AnyFloat>;

class Complex_IsPartOf<string whole, string part> : TypesMatchWith<
    part # " has the type of a part of " # whole, whole, part, "::llvm::cast<::mlir::ComplexType>($_self).getElementType()">;

class Complex_Op<string mnemonic, string text, list<Trait> traits = []>
    : OpWithExample<Complex_Dialect, mnemonic, text, traits # [Pure]> {
  let exampleArgs = "%z: complex<f32>, %w: complex<f32>";
}

// Making a number, and taking one apart.

def Complex_ConstantOp : Complex_Op<"constant", "gives a number that is known", [ConstantLike, ResultNames<["cst"]>]> {
  let details = "The real part comes first. The parts may also be integers.";
  let exampleArgs = "";
  let example = "%i = complex.constant [0.0 : f32, 1.0 : f32] : complex<f32>";
  let arguments = (ins ArrayAttr:$value);
  let results = (outs AnyComplex:$complex);
  let assemblyFormat = "$value attr-dict `:` type($complex)";
  let hasVerifier = 1;
  let hasFolder = 1;
}

def Complex_CreateOp : Complex_Op<"create", "makes a number from its two parts",
    [Complex_IsPartOf<"complex", "real">, Complex_IsPartOf<"complex", "imaginary">]> {
  let exampleArgs = "%x: f32, %y: f32";
  let example = "%0 = complex.create %x, %y : complex<f32>";
  let arguments = (ins AnyFloat:$real, AnyFloat:$imaginary);
  let results = (outs Complex_OfFloats:$complex);
  let assemblyFormat = "$real `,` $imaginary attr-dict `:` type($complex)";
  let hasFolder = 1;
}

def Complex_BitcastOp : Complex_Op<"bitcast", "reads the bits of a complex number as an integer or a float, or the reverse"> {
  let details = "Both types have the same number of bits. The real part is in the low half.";
  let exampleArgs = "%z: complex<f32>";
  let example = "%0 = complex.bitcast %z : complex<f32> to i64";
  let arguments = (ins AnyType:$operand);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$operand attr-dict `:` type($operand) `to` type($result)";
  let hasVerifier = 1;
  let hasFolder = 1;
}

class Complex_UnaryOp<string mnemonic, string text, list<Trait> traits> : Complex_Op<mnemonic, text, traits # [Elementwise]> {
  let exampleArgs = "%z: complex<f32>";
  let example = "%0 = complex." # mnemonic # " %z : complex<f32>";
  let arguments = (ins Complex_OfFloats:$complex, Arith_DefaultFastMath:$fastmath);
  let assemblyFormat = "$complex (`fastmath` `` $fastmath^)? attr-dict `:` type($complex)";
}

// From a complex number to a float.
class Complex_MeasureOp<string mnemonic, string text, string result = "result">
    : Complex_UnaryOp<mnemonic, text, [Complex_IsPartOf<"complex", result>]> {
  let results = !dag(outs, [AnyFloat], [result]);
}

let hasFolder = 1 in {
  def Complex_ReOp : Complex_MeasureOp<"re", "gives the real part", "real">;
  def Complex_ImOp : Complex_MeasureOp<"im", "gives the imaginary part", "imaginary">;
}
def Complex_AbsOp : Complex_MeasureOp<"abs", "gives the distance from zero">;
def Complex_AngleOp : Complex_MeasureOp<"angle", "gives the angle from the positive real axis, between -pi and pi">;

// Functions of one number. Of several values, each gives the principal one.

class Complex_FunctionOp<string mnemonic, string text> : Complex_UnaryOp<mnemonic, text, [SameOperandsAndResultType]> {
  let results = (outs Complex_OfFloats:$result);
}

def Complex_NegOp : Complex_FunctionOp<"neg", "changes the sign of both parts">;
def Complex_ConjOp : Complex_FunctionOp<"conj", "changes the sign of the imaginary part">;
def Complex_SignOp : Complex_FunctionOp<"sign", "gives z / abs(z), or zero for zero">;
def Complex_SqrtOp : Complex_FunctionOp<"sqrt", "gives the square root">;
def Complex_RsqrtOp : Complex_FunctionOp<"rsqrt", "gives 1 over the square root">;
def Complex_ExpOp : Complex_FunctionOp<"exp", "raises e to a power">;
def Complex_Expm1Op : Complex_FunctionOp<"expm1", "gives exp(z) - 1, accurately near zero">;
def Complex_LogOp : Complex_FunctionOp<"log", "gives the natural logarithm">;
def Complex_Log1pOp : Complex_FunctionOp<"log1p", "gives log(1 + z), accurately near zero">;
def Complex_SinOp : Complex_FunctionOp<"sin", "gives the sine">;
def Complex_CosOp : Complex_FunctionOp<"cos", "gives the cosine">;
def Complex_TanOp : Complex_FunctionOp<"tan", "gives the tangent">;
def Complex_TanhOp : Complex_FunctionOp<"tanh", "gives the hyperbolic tangent">;

// Functions of two.

class Complex_BinaryOp<string mnemonic, string text> : Complex_Op<mnemonic, text, [SameOperandsAndResultType, Elementwise]> {
  let example = "%0 = complex." # mnemonic # " %z, %w : complex<f32>";
  let arguments = (ins Complex_OfFloats:$lhs, Complex_OfFloats:$rhs, Arith_DefaultFastMath:$fastmath);
  let results = (outs Complex_OfFloats:$result);
  let assemblyFormat = "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)";
}

def Complex_AddOp : Complex_BinaryOp<"add", "adds two numbers">;
def Complex_SubOp : Complex_BinaryOp<"sub", "subtracts the second number from the first">;
def Complex_MulOp : Complex_BinaryOp<"mul", "multiplies two numbers">;
def Complex_DivOp : Complex_BinaryOp<"div", "divides the first number by the second">;
def Complex_PowOp : Complex_BinaryOp<"pow", "raises a number to a complex power">;
def Complex_Atan2Op : Complex_BinaryOp<"atan2", "extends to complex numbers the angle of the point whose y is lhs and whose x is rhs">;

def Complex_PowiOp : Complex_Op<"powi", "raises a number to a signed integer power",
    [Elementwise, SameOperandsAndResultShape, AllTypesMatch<["lhs", "result"]>]> {
  let exampleArgs = "%z: complex<f32>, %n: i32";
  let example = "%0 = complex.powi %z, %n : complex<f32>, i32";
  let arguments = (ins Complex_OfFloats:$lhs, AnySignlessInteger:$rhs, OptionalAttr<Arith_FastMathAttr>:$fastmath);
  let results = (outs Complex_OfFloats:$result);
  let assemblyFormat = "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result) `,` type($rhs)";
}

class Complex_CompareOp<string mnemonic, string text> : Complex_Op<mnemonic, text, [AllTypesMatch<["lhs", "rhs"]>, Elementwise]> {
  let example = "%0 = complex." # mnemonic # " %z, %w : complex<f32>";
  let arguments = (ins Complex_OfFloats:$lhs, Complex_OfFloats:$rhs);
  let results = (outs I1:$result);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($lhs)";
}

def Complex_EqualOp : Complex_CompareOp<"eq", "tests that both parts are equal, which a NaN fails">;
def Complex_NotEqualOp : Complex_CompareOp<"neq", "tests that a part differs, which a NaN passes">;

#endif
