// Conversions between types.

#ifndef ODSGEN_SPIRV_CASTOPS_TD
#define ODSGEN_SPIRV_CASTOPS_TD

include "odsgen/spirv/Instruction.td"

class SpvCast<string mnemonic, int number, string what, SpvKind from, SpvKind to, list<Trait> rules, string operand = "operand">
    : SpvOp<mnemonic, number, what, !dag(ins, [from], [operand]), [to], rules> {
  let assemblyFormat = "$" # operand # " attr-dict `:` type($" # operand # ") `to` type($result)";
  let typesWritten = from.sample # " to " # resultSample;
}

defvar SpvKeepsShape = SpvSameShape<"operand", "result">;

class SpvConversion<string mnemonic, int number, string what, SpvKind from, SpvKind to, list<Trait> rules = []>
    : SpvCast<mnemonic, number, what, SpvOrCooperative<from>, SpvOrCooperative<to>, _SpvPureUnlessSaid<[SpvKeepsShape] # rules>.all>;
class SpvResize<string mnemonic, int number, string what, SpvKind kind, string wider>
    : SpvConversion<mnemonic, number, what, kind, SpvKind<kind, wider>, [SpvRelated<"operand", "result", "differInEncoding", "differ in width">]>;

// These two are undefined if the integer cannot hold the value.
def SPIRV_ConvertFToSOp : SpvConversion<"ConvertFToS", 110, "float to signed integer, rounding toward zero", SpvAnyFloat, SpvInt, [NoMemoryEffect]>;
def SPIRV_ConvertFToUOp : SpvConversion<"ConvertFToU", 109, "float to unsigned integer, rounding toward zero", SpvAnyFloat, SpvInt, [NoMemoryEffect]>;

def SPIRV_ConvertSToFOp : SpvConversion<"ConvertSToF", 111, "signed integer to float", SpvInt, SpvAnyFloat>;
def SPIRV_ConvertUToFOp : SpvConversion<"ConvertUToF", 112, "unsigned integer to float", SpvInt, SpvAnyFloat>;
def SPIRV_SConvertOp : SpvResize<"SConvert", 114, "truncates an integer or extends its sign", SpvInt, "i64">;
def SPIRV_UConvertOp : SpvResize<"UConvert", 113, "truncates an integer or extends it with zeros", SpvInt, "i64">;
def SPIRV_FConvertOp : SpvResize<"FConvert", 115, "changes the width of a float", SpvAnyFloat, "f64">;

let beyondMLIR = 1, capabilities = ["Kernel"] in {
  def SPIRV_SatConvertSToUOp : SpvCast<"SatConvertSToU", 118, "signed to unsigned integer, saturating",
      SpvInts, SpvInts, [Pure, SpvKeepsShape]>;
  def SPIRV_SatConvertUToSOp : SpvCast<"SatConvertUToS", 119, "unsigned to signed integer, saturating",
      SpvInts, SpvInts, [Pure, SpvKeepsShape]>;
}

let beyondMLIR = 1, capabilities = ["Shader"] in
def SPIRV_QuantizeToF16Op : SpvUnary<"QuantizeToF16", 116, "rounds an f32 to the nearest value that an f16 holds", SpvFloats32>;

def SpvBits16 : SpvEach<SpvWider<SpvKind<I16, "i16">, AnyI<16>>>;

let minVersion = "", capabilities = ["Bfloat16ConversionINTEL"] in {
  def SPIRV_INTELConvertFToBF16Op : SpvCast<"INTEL.ConvertFToBF16", 6116, "f32 to the bits of a bf16",
      SpvFloats32, SpvBits16, [SpvKeepsShape]>;
  def SPIRV_INTELConvertBF16ToFOp : SpvCast<"INTEL.ConvertBF16ToF", 6117, "the bits of a bf16 to f32",
      SpvBits16, SpvFloats32, [SpvKeepsShape]>;
}

let minVersion = "", capabilities = ["TensorFloat32RoundingINTEL"] in
def SPIRV_INTELRoundFToTF32Op : SpvCast<"INTEL.RoundFToTF32", 6426, "rounds an f32 to the precision of a tf32",
    SpvFloats32, SpvFloats32, [SpvKeepsShape]>;

def SpvBits : SpvWider<SpvEither<SpvScalars, SpvPointer>, AnyTypeOf<[SpvUntyped, SpvCooperative]>>;

let hasVerifier = 1, hasFolder = 1 in
def SPIRV_BitcastOp : SpvCast<"Bitcast", 124, "reads the same bits as another type", SpvBits, SpvKind<SpvBits, "f32">, [Pure]> {
  let details = "Beyond MLIR, it also casts between a pointer and integers, and between cooperative matrices.";
}

// Casts to and from the Generic storage class.

def SpvGeneric : SpvPointerInto<["Generic"], SpvWider<SpvPointer, SpvUntyped>>;
def SpvSpecific : SpvPointerInto<["Workgroup", "CrossWorkgroup", "Function"], SpvWider<SpvPointer, SpvUntyped>>;

class SpvGenericCast<string mnemonic, int number, string what, SpvKind from, SpvKind to>
    : SpvCast<mnemonic, number, what, from, to, [Pure, SpvRelated<"pointer", "result", "haveSamePointee", "point to the same type">], "pointer">;

let capabilities = ["Kernel"] in {
  def SPIRV_PtrCastToGenericOp : SpvGenericCast<"PtrCastToGeneric", 121, "forgets a pointer's storage class", SpvSpecific, SpvGeneric>;
  def SPIRV_GenericCastToPtrOp : SpvGenericCast<"GenericCastToPtr", 122, "asserts a generic pointer's storage class", SpvGeneric, SpvSpecific>;
  def SPIRV_GenericCastToPtrExplicitOp : SpvGenericCast<"GenericCastToPtrExplicit", 123, "tries a storage class for a generic pointer, and gives null if it is wrong",
      SpvGeneric, SpvSpecific>;
}

#endif
