// Making values, and taking them apart.

#ifndef ODSGEN_SPIRV_COMPOSITEOPS_TD
#define ODSGEN_SPIRV_COMPOSITEOPS_TD

include "odsgen/spirv/Instruction.td"

let beyondMLIR = 1 in {
  def SPIRV_NopOp : SpvOp<"Nop", 0, "does nothing", (ins)>;
  def SPIRV_CopyObjectOp : SpvUniform<"CopyObject", 83, "gives its operand under a new id", SpvAny, ["operand"]>;
}

let isGlobal = 1 in
def SPIRV_UndefOp : SpvTyped<"Undef", 1, "a value that may differ at each use", (ins), [SpvAny], [Pure], "", ["result"]>;
def SPIRV_VectorExtractDynamicOp : SpvTyped<"VectorExtractDynamic", 77, "reads a component chosen at run time",
    (ins SpvVector:$vector, SpvInt:$index), [SpvScalar], [SpvSometimesSafe, SpvComponent<"vector", "result">], "$vector `[` $index `]`", ["vector",
    "index"]> {
  let written = "%vector[%index]";
}
def SPIRV_VectorInsertDynamicOp : SpvTyped<"VectorInsertDynamic", 78, "copies a vector, replacing a component chosen at run time",
    (ins SpvVector:$vector, SpvKind<SpvScalar, "f32">:$component, SpvInt:$index), [SpvVector], [SpvSometimesSafe, SpvComponent<"vector", "component">,
    AllTypesMatch<["vector", "result"]>], "$component `,` $vector `[` $index `]`", ["vector", "index"]> {
  let written = "%component, %vector[%index]";
}

let beyondMLIR = 1, minVersion = "", capabilities = ["PoisonFreezeKHR"] in {
  let isGlobal = 1 in
  def SPIRV_KHRPoisonOp : SpvTyped<"KHR.Poison", 5158, "a value that spoils whatever is computed from it",
      (ins), [SpvAny], [Pure], "", ["result"]>;
  def SPIRV_KHRFreezeOp : SpvUniform<"KHR.Freeze", 5159, "replaces poison or an undefined value by some fixed value", SpvAny, ["value"]>;
}

let beyondMLIR = 1, isGlobal = 1, minVersion = "", capabilities = ["DescriptorHeapEXT"] in
def SPIRV_EXTConstantSizeOfOp : SpvOp<"EXT.ConstantSizeOf", 5129, "the size in bytes of a descriptor",
    (ins TypeAttrOf<AnyTypeOf<[SPIRV_AnyImage, SPIRV_AnySampler, SPIRV_AnyBuffer, SPIRV_AnyAccelerationStructure, SPIRV_AnyTensorArm]>>:$descriptor),
    [SpvSize], [Pure]> {
  let dictWritten = "{descriptor = !spirv.sampler}";
}

class SpvData<string mnemonic, int number, string what>
    : SpvOp<mnemonic, number, what, (ins I32ArrayAttr:$data), [SpvNamed<"array", "an array", "<4 x i8>">],
            [Pure, SpvRule<"result is an array of integers that data just fills, if its length is known", "dataFills($_op)">]> {
  let dictWritten = "{data = [1684234849 : i32]}";
}

let beyondMLIR = 1, isGlobal = 1, minVersion = "", capabilities = ["ConstantDataKHR"] in {
  def SPIRV_KHRConstantDataOp : SpvData<"KHR.ConstantData", 5147, "an array of integers, packed into words">;
  def SPIRV_KHRSpecConstantDataOp : SpvData<"KHR.SpecConstantData", 5148, "ConstantData that the client may replace">;
}

let beyondMLIR = 1, minVersion = "1.4" in
def SPIRV_CopyLogicalOp : SpvOp<"CopyLogical", 400, "copies an array or struct to another layout",
    (ins SpvKind<SpvComposite, "!spirv.array<2 x f32, stride=4>">:$operand), [SpvKind<SpvComposite, "!spirv.array<2 x f32>">], [Pure,
    SpvRelated<"operand", "result", "matchLogically", "differ only in layout and decorations">]>;

let hasVerifier = 1 in {
  def SPIRV_CompositeConstructOp : SpvOp<"CompositeConstruct", 80, "makes a composite from its parts",
      (ins Variadic<SpvAny>:$constituents), [SpvComposite], [Pure]> {
    let before = "  %x = spirv.Undef : vector<2xf32>\n";
    let written = "%x, %x";
    let typesWritten = "(vector<2xf32>, vector<2xf32>) -> vector<4xf32>";
    let details = "A vector may be made of shorter ones. A cooperative matrix takes one scalar, which fills it.";
  }
  def SPIRV_CompositeInsertOp : SpvOp<"CompositeInsert", 82, "copies a composite with one part replaced",
      (ins SpvAny:$object, SpvComposite:$composite, I32ArrayAttr:$indices), [SpvComposite], [Pure, AllTypesMatch<["composite", "result"]>]> {
    let assemblyFormat = "$object `,` $composite `` $indices attr-dict `:` type($object) `into` type($composite)";
    let written = "%object, %composite[1 : i32]";
    let typesWritten = "f32 into vector<4xf32>";
  }
  def SPIRV_VectorShuffleOp : SpvOp<"VectorShuffle", 79, "picks components from two vectors",
      (ins SpvVector:$vector1, SpvVector:$vector2, I32ArrayAttr:$components), [SpvVector], [Pure, AllElementTypesMatch<["vector1", "vector2",
      "result"]>]> {
    let assemblyFormat = "attr-dict $components $vector1 `,` $vector2 `:` type($vector1) `,` type($vector2) `->` type($result)";
    let written = "[0 : i32, 5 : i32] %vector1, %vector2";
    let typesWritten = "vector<4xf32>, vector<4xf32> -> vector<2xf32>";
    let details = "Components are numbered through vector1 and on through vector2. The number -1 gives an undefined component.";
  }
}

let beyondMLIR = 1, minVersion = "", capabilities = ["ReplicatedCompositesEXT"] in
def SPIRV_EXTCompositeConstructReplicateOp : SpvOp<"EXT.CompositeConstructReplicate", 4463, "fills a composite with one value",
    (ins SpvAny:$value), [SpvComposite], [Pure, SpvRule<"every part of result has the type of value",
    "isMadeOf($result.getType(), $value.getType())">]>;

let hasFolder = 1 in
def SPIRV_CompositeExtractOp : SpvOp<"CompositeExtract", 81, "reads the part of a composite that the indices lead to",
    (ins SpvComposite:$composite, I32ArrayAttr:$indices), [SpvAny], [Pure, InferTypeOpInterface]> {
  let results = (outs SpvAny:$component);
  let assemblyFormat = "$composite `` $indices attr-dict `:` type($composite)";
  let written = "%composite[1 : i32]";
  let typesWritten = "vector<4xf32>";
}

#endif
