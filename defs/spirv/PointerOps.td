// Instructions about pointers, besides loads, stores and typed access chains.

#ifndef ODSGEN_SPIRV_POINTEROPS_TD
#define ODSGEN_SPIRV_POINTEROPS_TD

include "odsgen/spirv/Instruction.td"

class SpvPointerPair<string mnemonic, int number, string what, SpvKind gives>
    : SpvOp<mnemonic, number, what, (ins SpvAnyPointer:$operand1, SpvAnyPointer:$operand2), [gives],
            [NoMemoryEffect, SpvRelated<"operand1", "operand2", "areComparable", "have one storage class and pointee">]>;

let beyondMLIR = 1, minVersion = "1.4" in {
  def SPIRV_PtrEqualOp : SpvPointerPair<"PtrEqual", 401, "whether two pointers are the same", SpvBool>;
  def SPIRV_PtrNotEqualOp : SpvPointerPair<"PtrNotEqual", 402, "whether two pointers differ", SpvBool>;
}

let beyondMLIR = 1, minVersion = "1.4", capabilities = ["Addresses", "VariablePointers", "VariablePointersStorageBuffer"] in
def SPIRV_PtrDiffOp : SpvPointerPair<"PtrDiff", 403, "how many elements the first pointer is past the second", SpvInt>;

let beyondMLIR = 1, minVersion = "1.1", capabilities = ["Addresses"] in
def SPIRV_SizeOfOp : SpvOp<"SizeOf", 321, "the size in bytes of what a pointer points to", (ins SpvPointer:$pointer), [SpvInt32], [Pure]>;

let beyondMLIR = 1, capabilities = ["Kernel"] in {
  def SPIRV_GenericPtrMemSemanticsOp : SpvOp<"GenericPtrMemSemantics", 69, "the memory semantics bit for where a generic pointer points",
      (ins SpvPointerInto<["Generic"], SpvAnyPointer>:$pointer), [SpvInt32], [Pure]>;
  def SPIRV_LifetimeStartOp : SpvOp<"LifetimeStart", 256, "says that a variable held nothing of use until here",
      (ins SpvPointerInto<["Function"], SpvAnyPointer>:$pointer, I32Attr:$size)> {
    let dictWritten = "{size = 0 : i32}";
  }
  def SPIRV_LifetimeStopOp : SpvOp<"LifetimeStop", 257, "says that a variable holds nothing of use from here on",
      (ins SpvPointerInto<["Function"], SpvAnyPointer>:$pointer, I32Attr:$size)> {
    let dictWritten = "{size = 0 : i32}";
  }
}

let beyondMLIR = 1, capabilities = ["Addresses", "UntypedPointersKHR"], hasVerifier = 1 in
def SPIRV_CopyMemorySizedOp : SpvOp<"CopyMemorySized", 64, "copies a number of bytes",
    !con((ins SpvAnyPointer:$target, SpvAnyPointer:$source, SpvInt:$size), SpvAccesses)>;

// The length of a buffer.

def SpvBlock : SpvKind<SpvStruct, "!spirv.struct<(!spirv.rtarray<f32>)>">;
def SpvLength : SpvKind<AnyTypeOf<[I32, UI32, I64, UI64]>, "i32">;
defvar SpvEndsInArray = SpvRule<"array_member is the struct's last member, and a runtime array", "namesRuntimeArray($_op)">;

let beyondMLIR = 1, capabilities = ["Shader"] in
def SPIRV_ArrayLengthOp : SpvOp<"ArrayLength", 68, "the length of the runtime array that ends a buffer",
    (ins SpvPointerTo<SpvBlock, "StorageBuffer">:$structure, I32Attr:$array_member), [SpvLength], [NoMemoryEffect, SpvEndsInArray]> {
  let dictWritten = "{array_member = 0 : i32}";
}

let beyondMLIR = 1, minVersion = "", capabilities = ["UntypedPointersKHR"] in
def SPIRV_KHRUntypedArrayLengthOp : SpvOp<"KHR.UntypedArrayLength", 4425, "ArrayLength through an untyped pointer",
    (ins TypeAttrOf<SpvBlock>:$structure, SpvUntyped:$pointer, I32Attr:$array_member), [SpvLength], [NoMemoryEffect, SpvEndsInArray]> {
  let dictWritten = !strconcat("{array_member = 0 : i32, structure = ", SpvBlock.sample, "}");
}

// Untyped pointers.

class SpvUntypedChain<string mnemonic, int number, string what, dag element = (ins)>
    : SpvOp<mnemonic, number, what, !con((ins TypeAttrOf<SpvAny>:$base_type, SpvEither<SpvUntyped, SpvPointer>:$base), element, (ins Variadic<SpvInt>:$indices)),
            [SpvUntyped], [NoMemoryEffect, SpvRelated<"base", "result", "haveSameStorage", "have one storage class">]> {
  let dictWritten = "{base_type = vector<4xf32>}";
}

let beyondMLIR = 1, minVersion = "", capabilities = ["UntypedPointersKHR"] in {
  def SPIRV_KHRUntypedAccessChainOp : SpvUntypedChain<"KHR.UntypedAccessChain", 4419, "points into memory, taking it as base_type">;
  def SPIRV_KHRUntypedInBoundsAccessChainOp : SpvUntypedChain<"KHR.UntypedInBoundsAccessChain", 4420, "UntypedAccessChain, to a place known to be within the object">;
  def SPIRV_KHRUntypedPtrAccessChainOp : SpvUntypedChain<"KHR.UntypedPtrAccessChain", 4423, "offsets a pointer by whole base_types, and then points into one",
      (ins SpvInt:$element)>;
  def SPIRV_KHRUntypedInBoundsPtrAccessChainOp : SpvUntypedChain<"KHR.UntypedInBoundsPtrAccessChain", 4424, "UntypedPtrAccessChain, to a place known to be within the object",
      (ins SpvInt:$element)>;
  def SPIRV_KHRUntypedPrefetchOp : SpvOp<"KHR.UntypedPrefetch", 4426, "asks for bytes to be brought into the cache",
      (ins SpvPointerInto<["CrossWorkgroup"], SpvAnyPointer>:$pointer, SpvInt:$size, Variadic<SpvInt32>:$hints), [],
      [SpvOperandCount<"the hints are at most three: read or write, locality and cache", [2, 3, 4, 5]>]>;
}

let beyondMLIR = 1, minVersion = "", capabilities = ["DescriptorHeapEXT"] in
def SPIRV_EXTBufferPointerOp : SpvOp<"EXT.BufferPointer", 5119, "points to the data of a buffer descriptor",
    (ins SpvEither<SpvUntyped, SpvPointer>:$buffer), [SpvEither<SpvUntyped, SpvPointer>], [Pure]>;

#endif
