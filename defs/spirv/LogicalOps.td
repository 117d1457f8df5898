// Comparisons, tests and Boolean logic.

#ifndef ODSGEN_SPIRV_LOGICALOPS_TD
#define ODSGEN_SPIRV_LOGICALOPS_TD

include "odsgen/spirv/Instruction.td"

class SpvComparison<string mnemonic, int number, string what, SpvKind kind, list<Trait> rules, Trait alike = SameTypeOperands>
    : SpvOp<mnemonic, number, what, (ins kind:$operand1, kind:$operand2), [SpvBools], rules # [Pure, alike, SpvTests<"operand1">]> {
  let assemblyFormat = "$operand1 `,` $operand2 `:` type($operand1) attr-dict";
  let typesWritten = kind.sample;
}
class SpvIntComparison<string mnemonic, int number, string what, list<Trait> rules = []>
    : SpvComparison<mnemonic, number, what, SpvInts, rules, SpvAlike<"operand1", "operand2">> {
  let assemblyFormat = "$operand1 `,` $operand2 `:` custom<PairTypes>(type($operand1), type($operand2)) attr-dict";
}
class SpvTest<string mnemonic, int number, string what, SpvKind kind = SpvFloats>
    : SpvOp<mnemonic, number, what, (ins kind:$operand), [SpvBools], [Pure, SpvTests<"operand">]> {
  let assemblyFormat = "$operand `:` type($operand) attr-dict";
  let typesWritten = kind.sample;
}

let hasFolder = 1 in {
  def SPIRV_IEqualOp : SpvIntComparison<"IEqual", 170, "integer ==", [Commutative]>;
  def SPIRV_INotEqualOp : SpvIntComparison<"INotEqual", 171, "integer !=", [Commutative]>;
  def SPIRV_SLessThanOp : SpvIntComparison<"SLessThan", 177, "signed <">;
  def SPIRV_SLessThanEqualOp : SpvIntComparison<"SLessThanEqual", 179, "signed <=">;
  def SPIRV_SGreaterThanOp : SpvIntComparison<"SGreaterThan", 173, "signed >">;
  def SPIRV_SGreaterThanEqualOp : SpvIntComparison<"SGreaterThanEqual", 175, "signed >=">;
  def SPIRV_ULessThanOp : SpvIntComparison<"ULessThan", 176, "unsigned <">;
  def SPIRV_ULessThanEqualOp : SpvIntComparison<"ULessThanEqual", 178, "unsigned <=">;
  def SPIRV_UGreaterThanOp : SpvIntComparison<"UGreaterThan", 172, "unsigned >">;
  def SPIRV_UGreaterThanEqualOp : SpvIntComparison<"UGreaterThanEqual", 174, "unsigned >=">;
  def SPIRV_LogicalAndOp : SpvComparison<"LogicalAnd", 167, "whether both operands are true", SpvBools, [Commutative]>;
  def SPIRV_LogicalOrOp : SpvComparison<"LogicalOr", 166, "whether either operand is true", SpvBools, [Commutative]>;
  def SPIRV_LogicalEqualOp : SpvComparison<"LogicalEqual", 164, "Boolean ==", SpvBools, [Commutative]>;
  def SPIRV_LogicalNotEqualOp : SpvComparison<"LogicalNotEqual", 165, "Boolean !=", SpvBools, [Commutative]>;
}

def SPIRV_FOrdEqualOp : SpvComparison<"FOrdEqual", 180, "float ==, false for NaN", SpvFloats, [Commutative]>;
def SPIRV_FOrdNotEqualOp : SpvComparison<"FOrdNotEqual", 182, "float !=, false for NaN", SpvFloats, [Commutative]>;
def SPIRV_FUnordEqualOp : SpvComparison<"FUnordEqual", 181, "float ==, true for NaN", SpvFloats, [Commutative]>;
def SPIRV_FUnordNotEqualOp : SpvComparison<"FUnordNotEqual", 183, "float !=, true for NaN", SpvFloats, [Commutative]>;
def SPIRV_FOrdLessThanOp : SpvComparison<"FOrdLessThan", 184, "float <, false for NaN", SpvFloats, []>;
def SPIRV_FOrdLessThanEqualOp : SpvComparison<"FOrdLessThanEqual", 188, "float <=, false for NaN", SpvFloats, []>;
def SPIRV_FOrdGreaterThanOp : SpvComparison<"FOrdGreaterThan", 186, "float >, false for NaN", SpvFloats, []>;
def SPIRV_FOrdGreaterThanEqualOp : SpvComparison<"FOrdGreaterThanEqual", 190, "float >=, false for NaN", SpvFloats, []>;
def SPIRV_FUnordLessThanOp : SpvComparison<"FUnordLessThan", 185, "float <, true for NaN", SpvFloats, []>;
def SPIRV_FUnordLessThanEqualOp : SpvComparison<"FUnordLessThanEqual", 189, "float <=, true for NaN", SpvFloats, []>;
def SPIRV_FUnordGreaterThanOp : SpvComparison<"FUnordGreaterThan", 187, "float >, true for NaN", SpvFloats, []>;
def SPIRV_FUnordGreaterThanEqualOp : SpvComparison<"FUnordGreaterThanEqual", 191, "float >=, true for NaN", SpvFloats, []>;
def SPIRV_IsNanOp : SpvTest<"IsNan", 156, "whether a float is NaN">;
def SPIRV_IsInfOp : SpvTest<"IsInf", 157, "whether a float is infinite">;

let capabilities = ["Kernel"] in {
  def SPIRV_OrderedOp : SpvComparison<"Ordered", 162, "whether neither operand is NaN", SpvFloats, [Commutative]>;
  def SPIRV_UnorderedOp : SpvComparison<"Unordered", 163, "whether either operand is NaN", SpvFloats, [Commutative]>;
  def SPIRV_IsFiniteOp : SpvTest<"IsFinite", 158, "whether a float is neither infinite nor NaN">;
}

let beyondMLIR = 1, maxVersion = "1.5", capabilities = ["Kernel"] in
def SPIRV_LessOrGreaterOp : SpvComparison<"LessOrGreater", 161, "an old name for FOrdNotEqual", SpvFloats, [Commutative]>;

let beyondMLIR = 1, capabilities = ["Kernel"] in {
  def SPIRV_IsNormalOp : SpvTest<"IsNormal", 159, "whether a float is finite, and neither zero nor subnormal">;
  def SPIRV_SignBitSetOp : SpvTest<"SignBitSet", 160, "whether a float's sign bit is set">;
}

let hasFolder = 1, hasCanonicalizer = 1 in
def SPIRV_LogicalNotOp : SpvTest<"LogicalNot", 168, "whether the operand is false", SpvBools>;

let beyondMLIR = 1 in {
  def SPIRV_AnyOp : SpvTyped<"Any", 154, "whether some component is true",
      (ins SpvVectorOf<SpvBool>:$vector), [SpvBool], [Pure], "$vector", ["vector"]>;
  def SPIRV_AllOp : SpvTyped<"All", 155, "whether every component is true",
      (ins SpvVectorOf<SpvBool>:$vector), [SpvBool], [Pure], "$vector", ["vector"]>;
}

def SpvSelectable : SpvWider<SpvEither<SpvScalars, SpvPointer>, SpvAny>;

let hasFolder = 1 in
def SPIRV_SelectOp : SpvTyped<"Select", 169, "chooses between two values, or between their components",
    (ins SpvBools:$condition, SpvSelectable:$true_value, SpvSelectable:$false_value), [SpvSelectable], [Pure, AllTypesMatch<["true_value",
    "false_value", "result"]>, SpvRule<"a vector condition has a component for each of the result's",
    "conditionFits($condition.getType(), $result.getType())">], "operands", ["condition", "result"]>;

// Hints.

let minVersion = "", capabilities = ["ExpectAssumeKHR"], extensions = ["SPV_KHR_expect_assume"] in
def SPIRV_KHRAssumeTrueOp : SpvOp<"KHR.AssumeTrue", 5630, "promises that a condition holds", (ins SpvBool:$condition)> {
  let assemblyFormat = "$condition attr-dict";
  let typesWritten = "";
}

let beyondMLIR = 1, minVersion = "", capabilities = ["ExpectAssumeKHR"], extensions = ["SPV_KHR_expect_assume"] in
def SPIRV_KHRExpectOp : SpvUniform<"KHR.Expect", 5631, "gives a value, and says what it most likely is",
    SpvEither<SpvInts, SpvBools>, ["value", "expected"]>;

#endif
