// Arithmetic on scalars, vectors and cooperative matrices.

#ifndef ODSGEN_SPIRV_ARITHMETICOPS_TD
#define ODSGEN_SPIRV_ARITHMETICOPS_TD

include "odsgen/spirv/Instruction.td"

defvar SpvPair = ["operand1", "operand2"];

class SpvIntArithmetic<string mnemonic, int number, string what, list<Trait> rules = []>
    : SpvSignless<mnemonic, number, what, SpvOrCooperative<SpvInt>, SpvPair, rules>;
class SpvFloatArithmetic<string mnemonic, int number, string what, list<Trait> rules = []>
    : SpvUniform<mnemonic, number, what, SpvOrCooperative<SpvFloat>, SpvPair, rules>;

let hasFolder = 1 in {
  def SPIRV_IAddOp : SpvIntArithmetic<"IAdd", 128, "adds integers, wrapping on overflow", [Commutative]>;
  def SPIRV_IMulOp : SpvIntArithmetic<"IMul", 132, "multiplies integers, wrapping on overflow", [Commutative]>;
  def SPIRV_ISubOp : SpvIntArithmetic<"ISub", 130, "subtracts integers, wrapping on overflow">;
  def SPIRV_SDivOp : SpvIntArithmetic<"SDiv", 135, "divides signed integers, rounding toward zero", [SpvSometimesSafe]>;
  def SPIRV_UDivOp : SpvUniform<"UDiv", 134, "divides unsigned integers", SpvOrCooperative<SpvInt>, SpvPair, [SpvSometimesSafe]>;
  def SPIRV_SRemOp : SpvSignless<"SRem", 138, "signed remainder, with the sign of the dividend", SpvInts, SpvPair, [SpvSometimesSafe]>;
  def SPIRV_SModOp : SpvSignless<"SMod", 139, "signed remainder, with the sign of the divisor", SpvInts, SpvPair, [SpvSometimesSafe]>;
  def SPIRV_SNegateOp : SpvSignless<"SNegate", 126, "subtracts an integer from zero", SpvOrCooperative<SpvInt>, ["operand"]>;
}

let hasFolder = 1, hasCanonicalizer = 1 in
def SPIRV_UModOp : SpvUniform<"UMod", 137, "unsigned remainder", SpvInts, SpvPair, [SpvSometimesSafe]>;

def SPIRV_FAddOp : SpvFloatArithmetic<"FAdd", 129, "adds floats", [Commutative]>;
def SPIRV_FMulOp : SpvFloatArithmetic<"FMul", 133, "multiplies floats", [Commutative]>;
def SPIRV_FSubOp : SpvFloatArithmetic<"FSub", 131, "subtracts floats">;
def SPIRV_FDivOp : SpvFloatArithmetic<"FDiv", 136, "divides floats">;
def SPIRV_FRemOp : SpvUniform<"FRem", 140, "float remainder, with the sign of the dividend", SpvFloats, SpvPair>;
def SPIRV_FModOp : SpvUniform<"FMod", 141, "float remainder, with the sign of the divisor", SpvFloats, SpvPair>;
def SPIRV_FNegateOp : SpvUniform<"FNegate", 127, "flips the sign of a float", SpvOrCooperative<SpvFloat>, ["operand"]>;

let beyondMLIR = 1, minVersion = "", capabilities = ["FMAKHR"] in
def SPIRV_KHRFmaOp : SpvUniform<"KHR.Fma", 4427, "multiplies and adds, rounding once", SpvFloats, SpvPair # ["operand3"]>;

let beyondMLIR = 1, minVersion = "", capabilities = ["ArithmeticFenceEXT"] in
def SPIRV_EXTArithmeticFenceOp : SpvUniform<"EXT.ArithmeticFence", 6145, "gives its operand, and keeps fast math from reassociating across it",
    SpvFloats, ["target"]>;

// Arithmetic that gives two halves, as a struct.

class SpvHalves<string mnemonic, int number, string what, list<Trait> rules = []>
    : SpvOp<mnemonic, number, what, (ins SpvInts:$operand1, SpvInts:$operand2), [SpvStruct],
            rules # [Pure] # !foreach(n, SpvPair, TypesMatchWith<"result is a struct of two members with the type of " # n, "result", n, "halfIn($_self)">)> {
  let assemblyFormat = "attr-dict operands `:` type($result)";
  let typesWritten = resultSample;
}

let hasCanonicalizer = 1 in {
  def SPIRV_IAddCarryOp : SpvHalves<"IAddCarry", 149, "gives a sum and its carry", [Commutative]>;
  def SPIRV_SMulExtendedOp : SpvHalves<"SMulExtended", 152, "gives the low and high halves of a signed product", [Commutative]>;
  def SPIRV_UMulExtendedOp : SpvHalves<"UMulExtended", 151, "gives the low and high halves of an unsigned product", [Commutative]>;
}

def SPIRV_ISubBorrowOp : SpvHalves<"ISubBorrow", 150, "gives a difference and its borrow">;

// Products of vectors.

def SpvShortVector : SpvWider<SpvVectorOf<SpvFloat, [2, 3, 4]>, SpvFloatVector>;

def SPIRV_VectorTimesScalarOp : SpvOp<"VectorTimesScalar", 142, "scales a vector",
    (ins SpvShortVector:$vector, SpvFloat:$scalar), [SpvShortVector], [Pure, AllTypesMatch<["vector", "result"]>, SpvComponent<"vector",
    "scalar">]>;
def SpvFactor : SpvEither<SpvFloat, BF16>;
def SpvFactors : SpvKind<SPIRV_VectorOf<SpvFactor>, "vector<2xf32>">;

def SPIRV_DotOp : SpvTyped<"Dot", 148, "the dot product of float vectors",
    (ins SpvFactors:$vector1, SpvFactors:$vector2), [SpvFactor], [Pure, AllTypesMatch<["vector1", "vector2"]>,
    SpvComponent<"vector1", "result">], "operands", ["vector1"], 1>;

class SpvIntegerDot<string mnemonic, int number, string what, list<Trait> rules, dag more = (ins), string moreFormat = "">
    : SpvOp<mnemonic, number, what,
            !con((ins SpvKind<SpvInts, "vector<4xi8>">:$vector1, SpvKind<SpvInts, "vector<4xi8>">:$vector2), more,
                 (ins OptionalAttr<SPIRV_PackedVectorFormatAttr>:$format)), [SpvInt],
            rules # [Pure, SpvAlike<"vector1", "vector2">,
                     SpvRule<"the factors are vectors, or else 32-bit integers with a packed vector format", "packedFormatFits($_op)">,
                     SpvRule<"result is as wide as a component of the factors (if strict, as a whole factor)", "dotResultFits($_op)">]> {
  let assemblyFormat = "$vector1 `,` $vector2 " # moreFormat
                     # " (`,` $format^)? attr-dict `:` custom<PairTypes>(type($vector1), type($vector2)) `->` type($result)";
  let typesWritten = "vector<4xi8> -> i32";
}
class SpvSaturatingDot<string mnemonic, int number, string what>
    : SpvIntegerDot<mnemonic, number, what, [AllTypesMatch<["accumulator", "result"]>], (ins SpvInt:$accumulator), "`,` $accumulator">;

let minVersion = "1.6", capabilities = ["DotProduct"], extensions = ["SPV_KHR_integer_dot_product"] in {
  def SPIRV_SDotOp : SpvIntegerDot<"SDot", 4450, "the dot product of signed vectors", [Commutative]>;
  def SPIRV_UDotOp : SpvIntegerDot<"UDot", 4451, "the dot product of unsigned vectors", [Commutative]>;
  def SPIRV_SUDotOp : SpvIntegerDot<"SUDot", 4452, "the dot product of a signed and an unsigned vector", []>;
  def SPIRV_SDotAccSatOp : SpvSaturatingDot<"SDotAccSat", 4453, "adds a signed dot product to a total, saturating">;
  def SPIRV_UDotAccSatOp : SpvSaturatingDot<"UDotAccSat", 4454, "adds an unsigned dot product to a total, saturating">;
  def SPIRV_SUDotAccSatOp : SpvSaturatingDot<"SUDotAccSat", 4455, "adds a mixed dot product to a total, saturating">;
}

#endif
