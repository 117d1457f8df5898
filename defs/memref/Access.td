// Reading and writing elements.

#ifndef ODSGEN_MEMREF_ACCESS_TD
#define ODSGEN_MEMREF_ACCESS_TD

include "odsgen/arith/Base.td"
include "odsgen/memref/Base.td"

def MemRef_LoadOp : MemRef_Op<"load", [PromotableMemOpInterface, MemRef_IsElement<"result">]> {
  let summary = "reads an element";
  let description = [{
    Each index must be within its dimension.

    ```mlir
    func.func @f(%m: memref<8xf32>, %i: index) {
      %0 = memref.load %m[%i] : memref<8xf32>
      return
    }
    ```
  }];
  let arguments = (ins
    Arg<AnyMemRef, "", [MemRead]>:$memref, Variadic<Index>:$indices,
    DefaultValuedOptionalAttr<BoolAttr, "false">:$nontemporal, MemRef_Alignment:$alignment);
  bit hidesDefaults = 1;
  let results = (outs AnyType:$result);
  let assemblyFormat = "$memref `[` $indices `]` attr-dict `:` type($memref)";
  let hasVerifier = 1;
  let hasFolder = 1;
}

def MemRef_StoreOp : MemRef_Op<"store", [PromotableMemOpInterface, MemRef_IsElement<"value">]> {
  let summary = "writes an element";
  let description = [{
    Each index must be within its dimension.

    ```mlir
    func.func @f(%m: memref<8xf32>, %i: index, %x: f32) {
      memref.store %x, %m[%i] : memref<8xf32>
      return
    }
    ```
  }];
  let arguments = (ins
    AnyType:$value, Arg<AnyMemRef, "", [MemWrite]>:$memref, Variadic<Index>:$indices,
    DefaultValuedOptionalAttr<BoolAttr, "false">:$nontemporal, MemRef_Alignment:$alignment);
  bit hidesDefaults = 1;
  let assemblyFormat = "$value `,` $memref `[` $indices `]` attr-dict `:` type($memref)";
  let hasVerifier = 1;
  let hasFolder = 1;
}

def MemRef_CopyOp : MemRef_Op<"copy", [SameOperandsElementType, SameOperandsShape]> {
  let summary = "copies every element to a memref of the same shape";
  let description = [{
    The layouts may differ.

    ```mlir
    func.func @f(%a: memref<4xf32>, %b: memref<4xf32, strided<[2]>>) {
      memref.copy %a, %b : memref<4xf32> to memref<4xf32, strided<[2]>>
      return
    }
    ```
  }];
  let arguments = (ins Arg<AnyRankedOrUnrankedMemRef, "", [MemRead]>:$source, Arg<AnyRankedOrUnrankedMemRef, "", [MemWrite]>:$target);
  let assemblyFormat = "$source `,` $target attr-dict `:` type($source) `to` type($target)";
  let hasFolder = 1;
  let hasCanonicalizeMethod = 1;
}

def MemRef_PrefetchOp : MemRef_Op<"prefetch"> {
  let summary = "hints that an element will soon be read or written";
  let description = [{
    The locality runs from 0, for data used once, to 3, for data to keep in the cache.

    ```mlir
    func.func @f(%m: memref<8xf32>, %i: index) {
      memref.prefetch %m[%i], read, locality<3>, data : memref<8xf32>
      return
    }
    ```
  }];
  let arguments = (ins
    Arg<AnyMemRef, "", [MemWrite]>:$memref, Variadic<Index>:$indices, BoolAttr:$isWrite,
    ConfinedAttr<I32Attr, [IntMinValue<0>, IntMaxValue<3>]>:$localityHint, BoolAttr:$isDataCache);
  let assemblyFormat = [{
    $memref `[` $indices `]` `,` custom<Intent>($isWrite) `,` `locality` `<` $localityHint `>` `,` custom<Cache>($isDataCache)
    attr-dict `:` type($memref)
  }];
  let hasVerifier = 1;
  let hasFolder = 1;
}

def MemRef_AtomicElement : AnyTypeOf<[AnySignlessInteger, AnyFloat]>;
defvar MemRef_AtomicTarget = Arg<MemRefOf<[AnySignlessInteger, AnyFloat]>, "", [MemRead, MemWrite]>;

def MemRef_AtomicRMWOp : MemRef_Op<"atomic_rmw", [AllTypesMatch<["value", "result"]>, MemRef_IsElement<"value">]> {
  let summary = "combines a value with an element in one step, and gives the old element";
  let description = [{
    ```mlir
    func.func @f(%m: memref<8xf32>, %i: index, %x: f32) {
      %0 = memref.atomic_rmw addf %x, %m[%i] : (f32, memref<8xf32>) -> f32
      return
    }
    ```
  }];
  let arguments = (ins AtomicRMWKindAttr:$kind, MemRef_AtomicElement:$value, MemRef_AtomicTarget:$memref, Variadic<Index>:$indices);
  let results = (outs MemRef_AtomicElement:$result);
  let assemblyFormat = "$kind $value `,` $memref `[` $indices `]` attr-dict `:` `(` type($value) `,` type($memref) `)` `->` type($result)";
  let hasVerifier = 1;
  let hasFolder = 1;
}

def MemRef_GenericAtomicRMWOp : MemRef_Op<"generic_atomic_rmw", [SingleBlockImplicitTerminator<"AtomicYieldOp">, MemRef_IsElement<"result">]> {
  let summary = "replaces an element, in one step, by what its body makes of it";
  let description = [{
    The body may run more than once, so it must have no effect on memory.

    ```mlir
    func.func @f(%m: memref<8xf32>, %i: index) {
      %0 = memref.generic_atomic_rmw %m[%i] : memref<8xf32> {
      ^bb0(%old: f32):
        %new = arith.mulf %old, %old : f32
        memref.atomic_yield %new : f32
      }
      return
    }
    ```
  }];
  let arguments = (ins MemRef_AtomicTarget:$memref, Variadic<Index>:$indices);
  let results = (outs MemRef_AtomicElement:$result);
  let regions = (region AnyRegion:$atomic_body);
  let assemblyFormat = "$memref `[` $indices `]` `:` type($memref) $atomic_body attr-dict";
  let hasVerifier = 1;
}

def MemRef_AtomicYieldOp : MemRef_Op<"atomic_yield", [HasParent<"GenericAtomicRMWOp">, Pure, ReturnLike, Terminator]> {
  let summary = "gives the new element of a generic_atomic_rmw";
  let description = [{
    ```mlir
    func.func @f(%m: memref<i32>, %x: i32) {
      %0 = memref.generic_atomic_rmw %m[] : memref<i32> {
      ^bb0(%old: i32):
        memref.atomic_yield %x : i32
      }
      return
    }
    ```
  }];
  let arguments = (ins AnyType:$result);
  let assemblyFormat = "$result attr-dict `:` type($result)";
  let hasVerifier = 1;
}

def MemRef_DmaStartOp : MemRef_Op<"dma_start"> {
  let summary = "starts a transfer that runs beside the program";
  let description = [{
    The operands are the source, the destination, the number of elements and the tag, each memref with its indices.
    A stride and the number of elements to move at each step may follow.

    ```mlir
    func.func @f(%a: memref<64xf32>, %b: memref<8xf32, 1>, %tag: memref<i32>, %i: index, %n: index) {
      memref.dma_start %a[%i], %b[%i], %n, %tag[] : memref<64xf32>, memref<8xf32, 1>, memref<i32>
      return
    }
    ```
  }];
  let arguments = (ins Variadic<AnyType>:$operands);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
  let hasFolder = 1;
}

def MemRef_DmaWaitOp : MemRef_Op<"dma_wait"> {
  let summary = "waits for the transfer that has this tag";
  let description = [{
    ```mlir
    func.func @f(%tag: memref<i32>, %n: index) {
      memref.dma_wait %tag[], %n : memref<i32>
      return
    }
    ```
  }];
  let arguments = (ins AnyMemRef:$tagMemRef, Variadic<Index>:$tagIndices, Index:$numElements);
  let assemblyFormat = "$tagMemRef `[` $tagIndices `]` `,` $numElements attr-dict `:` type($tagMemRef)";
  let hasVerifier = 1;
  let hasFolder = 1;
}

#endif
