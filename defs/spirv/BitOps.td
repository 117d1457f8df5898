// Operations on the bits of integers.

#ifndef ODSGEN_SPIRV_BITOPS_TD
#define ODSGEN_SPIRV_BITOPS_TD

include "odsgen/spirv/Instruction.td"

let hasFolder = 1 in {
  def SPIRV_BitwiseAndOp : SpvSignless<"BitwiseAnd", 199, "the bits set in both operands", SpvInts, ["operand1", "operand2"], [Commutative]>;
  def SPIRV_BitwiseOrOp : SpvSignless<"BitwiseOr", 197, "the bits set in either operand", SpvInts, ["operand1", "operand2"], [Commutative]>;
  def SPIRV_BitwiseXorOp : SpvSignless<"BitwiseXor", 198, "the bits set in just one operand",
      SpvInts, ["operand1", "operand2"], [Commutative]>;
  def SPIRV_NotOp : SpvSignlessUnary<"Not", 200, "flips every bit">;
}

let capabilities = ["Shader", "BitInstructions"] in
def SPIRV_BitReverseOp : SpvUnary<"BitReverse", 204, "reverses the order of the bits", SpvInts>;

def SPIRV_BitCountOp : SpvOp<"BitCount", 205, "counts the bits that are set", (ins SpvInts:$operand), [SpvInts], [Pure,
    TypesMatchWith<"result has the type of operand (unless strict, just its number of components)", "operand", "result", "$_self", "countsAlike">]> {
  let assemblyFormat = "$operand `:` custom<UnaryTypes>(type($operand), type($result)) attr-dict";
  let typesWritten = resultSample;
}

// A result of another signedness than operand1's is written after an arrow.
class SpvShift<string mnemonic, int number, string what>
    : SpvOp<mnemonic, number, what, (ins SpvInts:$operand1, SpvInts:$operand2), [SpvInts],
            [Pure, SpvSameShape<"operand1", "operand2">, SpvAlike<"operand1", "result">]> {
  let assemblyFormat = "operands attr-dict `:` custom<ShiftTypes>(type($operand1), type($operand2), type($result))";
  let typesWritten = "i32, i32";
}

let hasFolder = 1 in {
  def SPIRV_ShiftLeftLogicalOp : SpvShift<"ShiftLeftLogical", 196, "shifts left, filling with zeros">;
  def SPIRV_ShiftRightLogicalOp : SpvShift<"ShiftRightLogical", 194, "shifts right, filling with zeros">;
  def SPIRV_ShiftRightArithmeticOp : SpvShift<"ShiftRightArithmetic", 195, "shifts right, filling with the sign bit">;
}

class SpvBitField<string mnemonic, int number, string what, list<string> sources>
    : SpvTyped<mnemonic, number, what, !con(!dag(ins, !listsplat(SpvInts, !size(sources)), sources), (ins SpvInt:$offset, SpvInt:$count)), [SpvInts],
               [Pure, AllTypesMatch<sources # ["result"]>], "operands", ["base", "offset", "count"]>;

let capabilities = ["Shader", "BitInstructions"] in {
  def SPIRV_BitFieldInsertOp : SpvBitField<"BitFieldInsert", 201, "replaces a run of bits", ["base", "insert"]>;
  def SPIRV_BitFieldSExtractOp : SpvBitField<"BitFieldSExtract", 202, "takes a run of bits and extends its sign", ["base"]>;
  def SPIRV_BitFieldUExtractOp : SpvBitField<"BitFieldUExtract", 203, "takes a run of bits and extends it with zeros", ["base"]>;
}

#endif
