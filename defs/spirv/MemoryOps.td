// Variables, loads and stores, access chains, and pointers as integers.

#ifndef ODSGEN_SPIRV_MEMORYOPS_TD
#define ODSGEN_SPIRV_MEMORYOPS_TD

include "mlir/Interfaces/MemorySlotInterfaces.td"
include "odsgen/spirv/Base.td"

def SPIRV_VariableOp : SPIRV_Op<"Variable", 59, [PromotableAllocationOpInterface]> {
  let summary = "declares a variable of a function";
  let description = [{
    The initializer is a constant, a specialization constant or the address of a global variable.

    ```mlir
    %zero = spirv.Constant 0 : i32
    %p = spirv.Variable init(%zero) : !spirv.ptr<i32, Function>
    ```
  }];
  let arguments = (ins SPIRV_StorageClassAttr:$storage_class, Optional<AnyType>:$initializer);
  let results = (outs SPIRV_AnyPtr:$pointer);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def SPIRV_KHRUntypedVariableOp : SPIRV_Op<"KHR.UntypedVariable", 4418, [BeyondMLIR]> {
  let summary = "declares a variable of a function, and gives an untyped pointer to it";
  let description = [{
    ```mlir
    %p = spirv.KHR.UntypedVariable <Function> f32 : !spirv.untyped_ptr<Function>
    ```
  }];
  let minVersion = "";
  let capabilities = ["UntypedPointersKHR"];
  let arguments = (ins SPIRV_StorageClassAttr:$storage_class, TypeAttr:$data_type, Optional<SPIRV_Type>:$initializer);
  let results = (outs SPIRV_AnyUntypedPtr:$pointer);
  let assemblyFormat = "$storage_class $data_type (`init` `(` $initializer^ `:` type($initializer) `)`)? attr-dict `:` type($pointer)";
  let hasVerifier = 1;
}

defvar SPIRV_Access = OptionalAttr<SPIRV_MemoryAccessAttr>;
defvar SPIRV_Alignment = OptionalAttr<ConfinedAttr<I32Attr, [IntPositive, IntPowerOf2]>>;
// The scope of MakePointerAvailable or MakePointerVisible.
defvar SPIRV_AccessScope = OptionalAttr<SPIRV_ScopeAttr>;

def SPIRV_LoadOp : SPIRV_Op<"Load", 61, [PromotableMemOpInterface]> {
  let summary = "reads through a pointer";
  let description = [{
    ```mlir
    %p = spirv.Variable : !spirv.ptr<f32, Function>
    %x = spirv.Load "Function" %p ["Volatile|Aligned", 4] : f32
    ```
  }];
  let arguments = (ins SPIRV_TypedOrUntypedPtr:$ptr, SPIRV_Access:$memory_access, SPIRV_Alignment:$alignment, SPIRV_AccessScope:$visible_scope);
  let results = (outs SPIRV_Type:$value);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def SPIRV_StoreOp : SPIRV_Op<"Store", 62, [PromotableMemOpInterface]> {
  let summary = "writes through a pointer";
  let description = [{
    ```mlir
    %p = spirv.Variable : !spirv.ptr<f32, Function>
    %x = spirv.Constant 1.0 : f32
    spirv.Store "Function" %p, %x : f32
    ```
  }];
  let arguments = (ins
    SPIRV_TypedOrUntypedPtr:$ptr, SPIRV_Type:$value, SPIRV_Access:$memory_access, SPIRV_Alignment:$alignment, SPIRV_AccessScope:$available_scope);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def SPIRV_CopyMemoryOp : SPIRV_Op<"CopyMemory", 63> {
  let summary = "copies what one pointer points at to another";
  let description = [{
    The target comes first, and so does its memory access.

    ```mlir
    %to = spirv.Variable : !spirv.ptr<f32, Function>
    %from = spirv.Variable : !spirv.ptr<f32, Function>
    spirv.CopyMemory "Function" %to, "Function" %from ["Aligned", 4], ["Volatile"] : f32
    ```
  }];
  let arguments = (ins
    SPIRV_TypedOrUntypedPtr:$target, SPIRV_TypedOrUntypedPtr:$source, SPIRV_Access:$memory_access, SPIRV_Alignment:$alignment,
    SPIRV_AccessScope:$available_scope, SPIRV_AccessScope:$visible_scope,
    SPIRV_Access:$source_memory_access, SPIRV_Alignment:$source_alignment, SPIRV_AccessScope:$source_visible_scope);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

class SPIRV_ChainOp<string mnemonic, int number, list<Trait> traits = []> : SPIRV_Op<mnemonic, number, traits # [NoMemoryEffect]> {
  let description = [{
    An index into a struct must be a constant.

    ```mlir
    %p = spirv.Variable : !spirv.ptr<!spirv.struct<(i32, f32)>, Function>
    %one = spirv.Constant 1 : i32
    %q = spirv.}] # mnemonic # [{ %p[%one] : !spirv.ptr<!spirv.struct<(i32, f32)>, Function>, i32 -> !spirv.ptr<f32, Function>
    ```
  }];
  let arguments = (ins SPIRV_AnyPtr:$base_ptr, Variadic<SPIRV_Integer>:$indices);
  let results = (outs SPIRV_AnyPtr:$component_ptr);
  let assemblyFormat = "$base_ptr `[` $indices `]` attr-dict `:` type($base_ptr) `,` type($indices) `->` type(results)";
  let hasVerifier = 1;
}

def SPIRV_AccessChainOp : SPIRV_ChainOp<"AccessChain", 65, [ConditionallySpeculatable]> {
  let summary = "points into a composite";
  let hasCanonicalizeMethod = 1;
}

def SPIRV_InBoundsAccessChainOp : SPIRV_ChainOp<"InBoundsAccessChain", 66, [BeyondMLIR]> {
  let summary = "points into a composite, at a place known to be within it";
}

class SPIRV_PtrChainOp<string mnemonic, int number> : SPIRV_Op<mnemonic, number, [NoMemoryEffect]> {
  let description = [{
    The base points at an element of an array. The first index moves along that array, and the rest go into the element.

    ```mlir
    func.func @step(%p: !spirv.ptr<f32, CrossWorkgroup>, %n: i64) {
      %q = spirv.}] # mnemonic # [{ %p[%n] : !spirv.ptr<f32, CrossWorkgroup>, i64 -> !spirv.ptr<f32, CrossWorkgroup>
      return
    }
    ```
  }];
  let arguments = (ins SPIRV_AnyPtr:$base_ptr, SPIRV_Integer:$element, Variadic<SPIRV_Integer>:$indices);
  let results = (outs SPIRV_AnyPtr:$result);
  let assemblyFormat = [{
    $base_ptr `[` $element ($indices^)? `]` attr-dict `:` type($base_ptr) `,` type($element) (`,` type($indices)^)? `->` type($result)
  }];
  let hasVerifier = 1;
}

def SPIRV_PtrAccessChainOp : SPIRV_PtrChainOp<"PtrAccessChain", 67> {
  let summary = "offsets a pointer, and then points into a composite";
  let capabilities = ["Addresses", "PhysicalStorageBufferAddresses", "VariablePointers", "VariablePointersStorageBuffer"];
}

def SPIRV_InBoundsPtrAccessChainOp : SPIRV_PtrChainOp<"InBoundsPtrAccessChain", 70> {
  let summary = "offsets a pointer within its object, and then points into a composite";
  let capabilities = ["Addresses"];
}

let capabilities = ["Addresses", "PhysicalStorageBufferAddresses"], hasVerifier = 1 in {
  def SPIRV_ConvertPtrToUOp : SPIRV_Op<"ConvertPtrToU", 117, [Pure]> {
    let summary = "gives the address of a physical pointer, truncated or extended with zeros";
    let description = [{
      No pointer is physical under Logical addressing. Under PhysicalStorageBuffer64, only one in that storage class is.

      ```mlir
      func.func @address(%p: !spirv.ptr<f32, CrossWorkgroup>) -> i64 {
        %n = spirv.ConvertPtrToU %p : !spirv.ptr<f32, CrossWorkgroup> to i64
        return %n : i64
      }
      ```
    }];
    let arguments = (ins SPIRV_TypedOrUntypedPtr:$pointer);
    let results = (outs SPIRV_SignlessOrUnsignedInt:$result);
    let assemblyFormat = "$pointer attr-dict `:` type($pointer) `to` type($result)";
  }

  def SPIRV_ConvertUToPtrOp : SPIRV_Op<"ConvertUToPtr", 120, [Pure]> {
    let summary = "gives the physical pointer with an address, truncated or extended with zeros";
    let description = [{
      No pointer is physical under Logical addressing. Under PhysicalStorageBuffer64, only one in that storage class is.

      ```mlir
      %n = spirv.Constant 4096 : i64
      %p = spirv.ConvertUToPtr %n : i64 to !spirv.ptr<f32, PhysicalStorageBuffer>
      ```
    }];
    let arguments = (ins SPIRV_SignlessOrUnsignedInt:$operand);
    let results = (outs SPIRV_TypedOrUntypedPtr:$result);
    let assemblyFormat = "$operand attr-dict `:` type($operand) `to` type($result)";
  }
}

#endif
