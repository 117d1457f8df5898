// Asking about a memref, and making promises about one.

#ifndef ODSGEN_MEMREF_METADATA_TD
#define ODSGEN_MEMREF_METADATA_TD

include "odsgen/memref/Base.td"

def MemRef_DimOp : MemRef_NamedOp<"dim", [NoMemoryEffect, ConditionallySpeculatable]> {
  let summary = "gives the size of a dimension";
  let description = [{
    ```mlir
    func.func @f(%m: memref<?x4xf32>, %i: index) {
      %0 = memref.dim %m, %i : memref<?x4xf32>
      return
    }
    ```
  }];
  let arguments = (ins AnyNon0RankedOrUnrankedMemRef:$source, Index:$index);
  let results = (outs Index:$result);
  let assemblyFormat = "attr-dict $source `,` $index `:` type($source)";
  let hasFolder = 1;
  let hasCanonicalizeMethod = 1;
}

def MemRef_RankOp : MemRef_Op<"rank", [Pure]> {
  let summary = "gives the number of dimensions";
  let description = [{
    ```mlir
    func.func @f(%m: memref<*xf32>) {
      %0 = memref.rank %m : memref<*xf32>
      return
    }
    ```
  }];
  let arguments = (ins AnyRankedOrUnrankedMemRef:$memref);
  let results = (outs Index:$result);
  let assemblyFormat = "$memref attr-dict `:` type($memref)";
  let hasFolder = 1;
}

def MemRef_ExtractAlignedPointerAsIndexOp : MemRef_Op<"extract_aligned_pointer_as_index", [Pure, ResultNames<["intptr"]>]> {
  let summary = "gives the address of the allocation";
  let description = [{
    The view's offset is not added.

    ```mlir
    func.func @f(%m: memref<4xf32>) {
      %0 = memref.extract_aligned_pointer_as_index %m : memref<4xf32> -> index
      return
    }
    ```
  }];
  let arguments = (ins AnyRankedOrUnrankedMemRef:$source);
  let results = (outs Index:$aligned_pointer);
  let assemblyFormat = "$source `:` type($source) `->` type(results) attr-dict";
}

def MemRef_ExtractStridedMetadataOp : MemRef_Op<"extract_strided_metadata", [
    Pure, SameVariadicResultSize, ViewLikeOpInterface, InferTypeOpAdaptor, ResultNames<["base_buffer", "offset", "sizes", "strides"]>]> {
  let summary = "takes a view apart into its allocation, offset, sizes and strides";
  let description = [{
    reinterpret_cast puts them together again.

    ```mlir
    func.func @f(%m: memref<?xf32>) {
      %base, %offset, %size, %stride = memref.extract_strided_metadata %m : memref<?xf32> -> memref<f32>, index, index, index
      return
    }
    ```
  }];
  let arguments = (ins AnyStridedMemRef:$source);
  let results = (outs AnyStridedMemRefOfRank<0>:$base_buffer, Index:$offset, Variadic<Index>:$sizes, Variadic<Index>:$strides);
  let assemblyFormat = "$source `:` type($source) `->` type(results) attr-dict";
  let hasCanonicalizeMethod = 1;
}

def MemRef_AssumeAlignmentOp : MemRef_Op<"assume_alignment", [
    Pure, AllTypesMatch<["memref", "result"]>, ViewLikeOpInterface, ResultNames<["assume_align"]>]> {
  let summary = "promises that an address is a multiple of so many bytes";
  let description = [{
    ```mlir
    func.func @f(%m: memref<4xf32>) {
      %0 = memref.assume_alignment %m, 16 : memref<4xf32>
      return
    }
    ```
  }];
  let arguments = (ins AnyMemRef:$memref, ConfinedAttr<I32Attr, [IntPositivePowerOf2]>:$alignment);
  let results = (outs AnyMemRef:$result);
  let assemblyFormat = "$memref `,` $alignment attr-dict `:` type($memref)";
  let hasFolder = 1;
}

def MemRef_DistinctObjectsOp : MemRef_Op<"distinct_objects", [Pure, InferTypeOpAdaptor]> {
  let summary = "promises that no two of its operands share memory";
  let description = [{
    ```mlir
    func.func @f(%a: memref<4xf32>, %b: memref<?xf32>) {
      %0:2 = memref.distinct_objects %a, %b : memref<4xf32>, memref<?xf32>
      return
    }
    ```
  }];
  let arguments = (ins Variadic<AnyMemRef>:$operands);
  let results = (outs Variadic<AnyMemRef>:$results);
  let assemblyFormat = "$operands attr-dict `:` type($operands)";
  let hasVerifier = 1;
}

#endif
