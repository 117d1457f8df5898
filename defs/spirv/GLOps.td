// The extended instructions of GLSL.std.450.

#ifndef ODSGEN_SPIRV_GLOPS_TD
#define ODSGEN_SPIRV_GLOPS_TD

include "odsgen/spirv/Instruction.td"

let extendedSet = "GLSL.std.450" in {
  class SpvGL<string name, int number, string what, dag takes, SpvKind gives, list<Trait> rules = [Pure]>
      : SpvOp<"GL." # name, number, what, takes, [gives], rules>;
  class SpvGLUnary<string name, int number, string what, SpvKind kind = SpvFloats> : SpvUnary<"GL." # name, number, what, kind>;
  class SpvGLFloats<string name, int number, string what, list<string> names, SpvKind kind = SpvFloats>
      : SpvUniform<"GL." # name, number, what, kind, names>;
  class SpvGLIntUnary<string name, int number, string what, SpvKind kind = SpvInts> : SpvSignlessUnary<"GL." # name, number, what, kind>;
  class SpvGLInts<string name, int number, string what, list<string> names> : SpvSignless<"GL." # name, number, what, SpvInts, names>;
}

// From one type to another.
class SpvGLMap<string name, int number, string what, SpvKind from, SpvKind to, list<Trait> rules = []>
    : SpvGL<name, number, what, (ins from:$operand), to, [Pure] # rules> {
  let assemblyFormat = "attr-dict $operand `:` type($operand) `->` type($result)";
  let typesWritten = from.sample # " -> " # resultSample;
}

def SpvShortFloats : SpvEach<SpvKind<FloatOfWidths<[16, 32]>, "f32">>;

def SPIRV_GLRoundOp : SpvGLUnary<"Round", 1, "rounds to the nearest integer, with ties either way">;
def SPIRV_GLRoundEvenOp : SpvGLUnary<"RoundEven", 2, "rounds to the nearest integer, with ties to even">;
def SPIRV_GLFloorOp : SpvGLUnary<"Floor", 8, "rounds down">;
def SPIRV_GLCeilOp : SpvGLUnary<"Ceil", 9, "rounds up">;
def SPIRV_GLFractOp : SpvGLUnary<"Fract", 10, "x - floor(x)">;
def SPIRV_GLFAbsOp : SpvGLUnary<"FAbs", 4, "the magnitude of a float">;
def SPIRV_GLFSignOp : SpvGLUnary<"FSign", 6, "-1.0, 0.0 or 1.0">;
def SPIRV_GLSqrtOp : SpvGLUnary<"Sqrt", 31, "square root">;
def SPIRV_GLInverseSqrtOp : SpvGLUnary<"InverseSqrt", 32, "1 / sqrt(x)">;
def SPIRV_GLNormalizeOp : SpvGLUnary<"Normalize", 69, "scales a vector to length 1">;
def SPIRV_GLSinOp : SpvGLUnary<"Sin", 13, "sine", SpvShortFloats>;
def SPIRV_GLCosOp : SpvGLUnary<"Cos", 14, "cosine", SpvShortFloats>;
def SPIRV_GLTanOp : SpvGLUnary<"Tan", 15, "tangent", SpvShortFloats>;
def SPIRV_GLAsinOp : SpvGLUnary<"Asin", 16, "arc sine", SpvShortFloats>;
def SPIRV_GLAcosOp : SpvGLUnary<"Acos", 17, "arc cosine", SpvShortFloats>;
def SPIRV_GLAtanOp : SpvGLUnary<"Atan", 18, "arc tangent", SpvShortFloats>;
def SPIRV_GLSinhOp : SpvGLUnary<"Sinh", 19, "hyperbolic sine", SpvShortFloats>;
def SPIRV_GLCoshOp : SpvGLUnary<"Cosh", 20, "hyperbolic cosine", SpvShortFloats>;
def SPIRV_GLTanhOp : SpvGLUnary<"Tanh", 21, "hyperbolic tangent", SpvShortFloats>;
def SPIRV_GLAsinhOp : SpvGLUnary<"Asinh", 22, "inverse hyperbolic sine", SpvShortFloats>;
def SPIRV_GLAcoshOp : SpvGLUnary<"Acosh", 23, "inverse hyperbolic cosine", SpvShortFloats>;
def SPIRV_GLAtanhOp : SpvGLUnary<"Atanh", 24, "inverse hyperbolic tangent", SpvShortFloats>;
def SPIRV_GLExpOp : SpvGLUnary<"Exp", 27, "e to the power x", SpvShortFloats>;
def SPIRV_GLExp2Op : SpvGLUnary<"Exp2", 29, "2 to the power x", SpvShortFloats>;
def SPIRV_GLLogOp : SpvGLUnary<"Log", 28, "natural logarithm", SpvShortFloats>;
def SPIRV_GLLog2Op : SpvGLUnary<"Log2", 30, "logarithm to base 2", SpvShortFloats>;
def SPIRV_GLPowOp : SpvGLFloats<"Pow", 26, "lhs to the power rhs", ["lhs", "rhs"], SpvShortFloats>;
def SPIRV_GLFMinOp : SpvGLFloats<"FMin", 37, "the lesser float", ["lhs", "rhs"]>;
def SPIRV_GLFMaxOp : SpvGLFloats<"FMax", 40, "the greater float", ["lhs", "rhs"]>;
def SPIRV_GLCrossOp : SpvGLFloats<"Cross", 68, "cross product", ["lhs", "rhs"]>;
def SPIRV_GLReflectOp : SpvGLFloats<"Reflect", 71, "reflects the direction lhs in a surface with the normal rhs", ["lhs", "rhs"]>;
def SPIRV_GLFClampOp : SpvGLFloats<"FClamp", 43, "min(max(x, y), z)", ["x", "y", "z"]>;
def SPIRV_GLFmaOp : SpvGLFloats<"Fma", 50, "x * y + z", ["x", "y", "z"]>;
def SPIRV_GLFMixOp : SpvGLFloats<"FMix", 46, "x * (1 - a) + y * a", ["x", "y", "a"]> {
  let assemblyFormat = "attr-dict $x `:` type($x) `,` $y `:` type($y) `,` $a `:` type($a) `->` type($result)";
  let written = "%x : f32, %y : f32, %a";
  let typesWritten = "f32 -> f32";
}
def SPIRV_GLLengthOp : SpvGL<"Length", 66, "the length of a vector",
    (ins SpvFloats:$operand), SpvFloat, [Pure, SpvComponent<"operand", "result">]> {
  let assemblyFormat = "$operand attr-dict `:` type($operand) `->` type($result)";
  let typesWritten = "f32 -> f32";
}
def SPIRV_GLDistanceOp : SpvGL<"Distance", 67, "the distance between two points",
    (ins SpvFloats:$p0, SpvFloats:$p1), SpvFloat, [Pure, AllTypesMatch<["p0", "p1"]>, SpvComponent<"p0", "result">]> {
  let assemblyFormat = "operands attr-dict `:` type($p0) `,` type($p1) `->` type($result)";
  let typesWritten = "f32, f32 -> f32";
}

let beyondMLIR = 1 in {
  def SPIRV_GLTruncOp : SpvGLUnary<"Trunc", 3, "rounds toward zero">;
  def SPIRV_GLRadiansOp : SpvGLUnary<"Radians", 11, "degrees to radians", SpvShortFloats>;
  def SPIRV_GLDegreesOp : SpvGLUnary<"Degrees", 12, "radians to degrees", SpvShortFloats>;
  def SPIRV_GLAtan2Op : SpvGLFloats<"Atan2", 25, "the angle whose tangent is lhs / rhs", ["lhs", "rhs"], SpvShortFloats>;
  def SPIRV_GLNMinOp : SpvGLFloats<"NMin", 79, "the lesser float, passing over NaN", ["lhs", "rhs"]>;
  def SPIRV_GLNMaxOp : SpvGLFloats<"NMax", 80, "the greater float, passing over NaN", ["lhs", "rhs"]>;
  def SPIRV_GLNClampOp : SpvGLFloats<"NClamp", 81, "min(max(x, y), z), passing over NaN", ["x", "y", "z"]>;
  def SPIRV_GLStepOp : SpvGLFloats<"Step", 48, "0.0 below an edge, and 1.0 from it on", ["edge", "x"]>;
  def SPIRV_GLSmoothStepOp : SpvGLFloats<"SmoothStep", 49, "rises smoothly from 0.0 to 1.0 between two edges", ["edge0", "edge1", "x"]>;
  def SPIRV_GLFaceForwardOp : SpvGLFloats<"FaceForward", 70, "n if dot(nref, i) is negative, and otherwise -n", ["n", "i", "nref"]>;
  def SPIRV_GLRefractOp : SpvGL<"Refract", 72, "bends the direction i at a surface with the normal n",
      (ins SpvFloats:$i, SpvFloats:$n, SpvFloat:$eta), SpvFloats, [Pure, AllTypesMatch<["i", "n", "result"]>]>;
}

// Integers.

def SPIRV_GLSAbsOp : SpvGLIntUnary<"SAbs", 5, "the magnitude of a signed integer">;
def SPIRV_GLSSignOp : SpvGLIntUnary<"SSign", 7, "-1, 0 or 1">;
def SPIRV_GLFindILsbOp : SpvGLIntUnary<"FindILsb", 73, "the number of the lowest set bit, or -1">;
def SPIRV_GLFindSMsbOp : SpvGLIntUnary<"FindSMsb", 74, "the number of the highest bit that differs from the sign, or -1", SpvEach<SpvWord>>;
def SPIRV_GLFindUMsbOp : SpvGLIntUnary<"FindUMsb", 75, "the number of the highest set bit, or -1", SpvEach<SpvWord>>;
def SPIRV_GLSMinOp : SpvGLInts<"SMin", 39, "the lesser signed integer", ["lhs", "rhs"]>;
def SPIRV_GLSMaxOp : SpvGLInts<"SMax", 42, "the greater signed integer", ["lhs", "rhs"]>;
def SPIRV_GLUMinOp : SpvGLInts<"UMin", 38, "the lesser unsigned integer", ["lhs", "rhs"]>;
def SPIRV_GLUMaxOp : SpvGLInts<"UMax", 41, "the greater unsigned integer", ["lhs", "rhs"]>;
def SPIRV_GLSClampOp : SpvGLInts<"SClamp", 45, "signed min(max(x, y), z)", ["x", "y", "z"]>;
def SPIRV_GLUClampOp : SpvGLInts<"UClamp", 44, "unsigned min(max(x, y), z)", ["x", "y", "z"]>;

let beyondMLIR = 1 in
def SPIRV_GLIMixOp : SpvGLInts<"IMix", 47, "a reserved instruction, which no valid module uses", ["x", "y", "a"]>;

// Matrices.

def SpvSquare : SpvKind<Type<And<[SpvMatrix.predicate, CPred<"areTransposed($_self, $_self)">]>, "a square matrix">, SpvMatrix.sample>;

let beyondMLIR = 1 in {
  def SPIRV_GLDeterminantOp : SpvGLMap<"Determinant", 33, "the determinant of a matrix",
      SpvSquare, SpvFloat, [SpvComponent<"operand", "result">]>;
  def SPIRV_GLMatrixInverseOp : SpvGLUnary<"MatrixInverse", 34, "the inverse of a matrix", SpvSquare>;
}

// The parts of a float.

def SPIRV_GLLdexpOp : SpvGL<"Ldexp", 53, "x times 2 to the power exp",
    (ins SpvFloats:$x, SpvInts:$exp), SpvFloats, [Pure, AllTypesMatch<["x", "y"]>, SpvSameShape<"x", "exp">]> {
  let results = (outs SpvFloats:$y);
  let assemblyFormat = "attr-dict $x `:` type($x) `,` $exp `:` type($exp) `->` type($y)";
  let written = "%x : f32, %exp";
  let typesWritten = "i32 -> f32";
}
def SPIRV_GLFrexpStructOp : SpvGLMap<"FrexpStruct", 52, "splits a float into significand and exponent",
    SpvFloats, SpvKind<SpvStruct, "!spirv.struct<(f32, i32)>">,
    [SpvRule<"result is a struct of the type of operand and as many 32-bit integers",
    "holdsExponent($result.getType(), $operand.getType())">]>;

let beyondMLIR = 1 in {
  def SPIRV_GLModfStructOp : SpvGLMap<"ModfStruct", 36, "splits a float into fraction and whole part",
      SpvFloats, SpvKind<SpvStruct, "!spirv.struct<(f32, f32)>">,
      [TypesMatchWith<"result is a struct of two members with the type of operand", "result", "operand", "halfIn($_self)">]>;
  def SPIRV_GLModfOp : SpvGL<"Modf", 35, "gives a float's fraction, and stores its whole part",
      (ins SpvFloats:$x, SpvPointerTo<SpvFloats>:$whole), SpvFloats, [AllTypesMatch<["x", "result"]>, SpvPointee<"whole", "x">]>;
  def SPIRV_GLFrexpOp : SpvGL<"Frexp", 51, "gives a float's significand, and stores its exponent",
      (ins SpvFloats:$x, SpvPointerTo<SpvInts>:$exp), SpvFloats, [AllTypesMatch<["x", "result"]>, SpvPointsToAsMany<"exp", "x">]>;
}

// Packing.

def SpvTwoFloats : SpvVectorOf<SpvFloat32, [2]>;
def SpvFourFloats : SpvVectorOf<SpvFloat32, [4]>;

def SPIRV_GLPackSnorm4x8Op : SpvGLMap<"PackSnorm4x8", 54, "packs four floats from -1 to 1 into a word", SpvFourFloats, SpvWord>;
def SPIRV_GLPackHalf2x16Op : SpvGLMap<"PackHalf2x16", 58, "packs two floats into a word, as f16", SpvTwoFloats, SpvWord>;
def SPIRV_GLUnpackSnorm4x8Op : SpvGLMap<"UnpackSnorm4x8", 63, "undoes PackSnorm4x8", SpvWord, SpvFourFloats>;
def SPIRV_GLUnpackHalf2x16Op : SpvGLMap<"UnpackHalf2x16", 62, "undoes PackHalf2x16", SpvWord, SpvTwoFloats>;

let beyondMLIR = 1 in {
  def SPIRV_GLPackUnorm4x8Op : SpvGLMap<"PackUnorm4x8", 55, "packs four floats from 0 to 1 into a word", SpvFourFloats, SpvWord>;
  def SPIRV_GLPackSnorm2x16Op : SpvGLMap<"PackSnorm2x16", 56, "packs two floats from -1 to 1 into a word", SpvTwoFloats, SpvWord>;
  def SPIRV_GLPackUnorm2x16Op : SpvGLMap<"PackUnorm2x16", 57, "packs two floats from 0 to 1 into a word", SpvTwoFloats, SpvWord>;
  def SPIRV_GLUnpackUnorm4x8Op : SpvGLMap<"UnpackUnorm4x8", 64, "undoes PackUnorm4x8", SpvWord, SpvFourFloats>;
  def SPIRV_GLUnpackSnorm2x16Op : SpvGLMap<"UnpackSnorm2x16", 60, "undoes PackSnorm2x16", SpvWord, SpvTwoFloats>;
  def SPIRV_GLUnpackUnorm2x16Op : SpvGLMap<"UnpackUnorm2x16", 61, "undoes PackUnorm2x16", SpvWord, SpvTwoFloats>;
}

let beyondMLIR = 1, capabilities = ["Float64"] in {
  def SPIRV_GLPackDouble2x32Op : SpvGLMap<"PackDouble2x32", 59, "reads two words as an f64", SpvVectorOf<SpvInt32, [2]>, SpvKind<F64, "f64">>;
  def SPIRV_GLUnpackDouble2x32Op : SpvGLMap<"UnpackDouble2x32", 65, "reads an f64 as two words",
      SpvKind<F64, "f64">, SpvVectorOf<SpvInt32, [2]>>;
}

// Interpolation of a fragment's inputs.

class SpvGLInterpolate<string name, int number, string what, dag where>
    : SpvGL<name, number, what, !con((ins SpvPointerInto<["Input"]>:$interpolant), where), SpvShortFloats, [SpvPointee<"interpolant", "result">]>;

let beyondMLIR = 1, capabilities = ["InterpolationFunction"] in {
  def SPIRV_GLInterpolateAtCentroidOp : SpvGLInterpolate<"InterpolateAtCentroid", 76, "an input's value inside both the pixel and the primitive",
      (ins)>;
  def SPIRV_GLInterpolateAtSampleOp : SpvGLInterpolate<"InterpolateAtSample", 77, "an input's value at a sample", (ins SpvInt32:$sample)>;
  def SPIRV_GLInterpolateAtOffsetOp : SpvGLInterpolate<"InterpolateAtOffset", 78, "an input's value at an offset from the pixel's centre",
      (ins SpvVectorOf<SpvFloat, [2]>:$offset)>;
}

#endif
