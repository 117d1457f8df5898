// Other views of the same memory. None of these ops moves an element.

#ifndef ODSGEN_MEMREF_VIEW_TD
#define ODSGEN_MEMREF_VIEW_TD

include "odsgen/memref/Base.td"

def MemRef_CastOp : MemRef_NamedOp<"cast", [Pure, CastOpInterface, ViewLikeOpInterface]> {
  let summary = "forgets or asserts what is known of a memref's shape and layout";
  let description = [{
    A size, stride or offset may become dynamic or static, and the rank may be forgotten or asserted.
    Unlike MLIR's, the cast may also change the signedness of integer elements.

    ```mlir
    func.func @f(%m: memref<6xi16>) {
      %0 = memref.cast %m : memref<6xi16> to memref<?xui16>
      return
    }
    ```
  }];
  let arguments = (ins AnyRankedOrUnrankedMemRef:$source);
  let results = (outs AnyRankedOrUnrankedMemRef:$dest);
  let assemblyFormat = "$source attr-dict `:` type($source) `to` type($dest)";
  let hasVerifier = 1;
  let hasFolder = 1;
}

def MemRef_MemorySpaceCastOp : MemRef_Op<"memory_space_cast", [Pure, CastOpInterface, ViewLikeOpInterface, ResultNames<["memspacecast"]>]> {
  let summary = "views memory through another memory space";
  let description = [{
    ```mlir
    func.func @f(%m: memref<4xf32, 3>) {
      %0 = memref.memory_space_cast %m : memref<4xf32, 3> to memref<4xf32>
      return
    }
    ```
  }];
  let arguments = (ins AnyRankedOrUnrankedMemRef:$source);
  let results = (outs AnyRankedOrUnrankedMemRef:$dest);
  let assemblyFormat = "$source attr-dict `:` type($source) `to` type($dest)";
  let hasFolder = 1;
}

def MemRef_ReinterpretCastOp : MemRef_NamedOp<"reinterpret_cast", [Pure, AttrSizedOperandSegments, OffsetSizeAndStrideOpInterface, ViewLikeOpInterface]> {
  let summary = "views an allocation with a new offset, sizes and strides";
  let description = [{
    The offset counts from the start of the allocation, not from the source's own offset.

    ```mlir
    func.func @f(%m: memref<96xf32>, %at: index) {
      %0 = memref.reinterpret_cast %m to offset: [%at], sizes: [2, 6], strides: [6, 1]
          : memref<96xf32> to memref<2x6xf32, strided<[6, 1], offset: ?>>
      return
    }
    ```
  }];
  let arguments = (ins
    AnyRankedOrUnrankedMemRef:$source, Variadic<Index>:$offsets, Variadic<Index>:$sizes, Variadic<Index>:$strides,
    ConfinedAttr<DenseI64ArrayAttr, [DenseArrayCount<1>]>:$static_offsets,
    DenseI64ArrayAttr:$static_sizes, DenseI64ArrayAttr:$static_strides);
  let results = (outs AnyStridedMemRef:$result);
  let assemblyFormat = [{
    $source `to` `offset` `` `:` custom<DynamicIndexList>($offsets, $static_offsets)
    `` `,` `sizes` `` `:` custom<DynamicIndexList>($sizes, $static_sizes)
    `` `,` `strides` `` `:` custom<DynamicIndexList>($strides, $static_strides)
    attr-dict `:` type($source) `to` type($result)
  }];
  let hasVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

def MemRef_SubViewOp : MemRef_NamedOp<"subview", [Pure, AttrSizedOperandSegments, OffsetSizeAndStrideOpInterface, ViewLikeOpInterface]> {
  let summary = "views a window of a memref";
  let description = [{
    Offsets and strides count in the source's indices. The result may leave out dimensions whose size is the literal 1.

    ```mlir
    func.func @f(%m: memref<8x6xf32>, %row: index) {
      %0 = memref.subview %m[%row, 0] [1, 3] [1, 2] : memref<8x6xf32> to memref<3xf32, strided<[2], offset: ?>>
      return
    }
    ```
  }];
  let arguments = (ins
    AnyStridedMemRef:$source, Variadic<Index>:$offsets, Variadic<Index>:$sizes, Variadic<Index>:$strides,
    DenseI64ArrayAttr:$static_offsets, DenseI64ArrayAttr:$static_sizes, DenseI64ArrayAttr:$static_strides);
  let results = (outs AnyStridedMemRef:$result);
  let assemblyFormat = [{
    $source `` custom<DynamicIndexList>($offsets, $static_offsets) custom<DynamicIndexList>($sizes, $static_sizes)
    custom<DynamicIndexList>($strides, $static_strides) attr-dict `:` type($source) `to` type($result)
  }];
  let hasVerifier = 1;
  let hasCanonicalizer = 1;
}

def MemRef_TransposeOp : MemRef_NamedOp<"transpose", [Pure]> {
  let summary = "views a memref with its dimensions in another order";
  let description = [{
    ```mlir
    func.func @f(%m: memref<2x3xf32>) {
      %0 = memref.transpose %m (i, j) -> (j, i) : memref<2x3xf32> to memref<3x2xf32, strided<[1, 3]>>
      return
    }
    ```
  }];
  let arguments = (ins AnyStridedMemRef:$in, AffineMapAttr:$permutation);
  let results = (outs AnyStridedMemRef:$result);
  let assemblyFormat = "$in custom<Permutation>($permutation) attr-dict `:` type($in) `to` type($result)";
  let hasVerifier = 1;
  let hasFolder = 1;
}

def MemRef_ViewOp : MemRef_NamedOp<"view", [Pure, ViewLikeOpInterface]> {
  let summary = "views bytes as an array of any element type";
  let description = [{
    ```mlir
    func.func @f(%m: memref<256xi8>, %at: index, %n: index) {
      %0 = memref.view %m[%at][%n] : memref<256xi8> to memref<?x2xf32>
      return
    }
    ```
  }];
  let arguments = (ins MemRefRankOf<[I8], [1]>:$source, Index:$byte_shift, Variadic<Index>:$sizes);
  let results = (outs AnyMemRef:$result);
  let assemblyFormat = "$source `[` $byte_shift `]` `` `[` $sizes `]` attr-dict `:` type($source) `to` type($result)";
  let hasVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizeMethod = 1;
}

def MemRef_ReshapeOp : MemRef_NamedOp<"reshape", [Pure, ViewLikeOpInterface]> {
  let summary = "views a row-major memref with a shape that is read from memory";
  let description = [{
    ```mlir
    func.func @f(%m: memref<12xf32>, %shape: memref<2xindex>) {
      %0 = memref.reshape %m(%shape) : (memref<12xf32>, memref<2xindex>) -> memref<?x?xf32>
      return
    }
    ```
  }];
  let arguments = (ins AnyRankedOrUnrankedMemRef:$source, Arg<MemRefRankOf<[AnySignlessInteger, Index], [1]>, "", [MemRead]>:$shape);
  let results = (outs AnyRankedOrUnrankedMemRef:$result);
  let assemblyFormat = "$source `(` $shape `)` attr-dict `:` functional-type(operands, results)";
  let hasVerifier = 1;
}

def MemRef_ExpandShapeOp : MemRef_NamedOp<"expand_shape", [Pure, ViewLikeOpInterface]> {
  let summary = "splits dimensions";
  let description = [{
    Each group lists the result's dimensions that one of the source's becomes.

    ```mlir
    func.func @f(%m: memref<?xf32>, %n: index) {
      %0 = memref.expand_shape %m [[0, 1]] output_shape [%n, 4] : memref<?xf32> into memref<?x4xf32>
      return
    }
    ```
  }];
  let arguments = (ins
    AnyStridedMemRef:$src, IndexListArrayAttr:$reassociation, Variadic<Index>:$output_shape, DenseI64ArrayAttr:$static_output_shape);
  let results = (outs AnyStridedMemRef:$result);
  let assemblyFormat = [{
    $src $reassociation `output_shape` custom<DynamicIndexList>($output_shape, $static_output_shape)
    attr-dict `:` type($src) `into` type($result)
  }];
  let hasVerifier = 1;
  let hasCanonicalizer = 1;
}

def MemRef_CollapseShapeOp : MemRef_NamedOp<"collapse_shape", [Pure, ViewLikeOpInterface]> {
  let summary = "merges neighbouring dimensions";
  let description = [{
    Each group lists the source's dimensions that become one. There must be no gaps within a group.

    ```mlir
    func.func @f(%m: memref<2x3x4xf32>) {
      %0 = memref.collapse_shape %m [[0, 1], [2]] : memref<2x3x4xf32> into memref<6x4xf32>
      return
    }
    ```
  }];
  let arguments = (ins AnyStridedMemRef:$src, IndexListArrayAttr:$reassociation);
  let results = (outs AnyStridedMemRef:$result);
  let assemblyFormat = "$src $reassociation attr-dict `:` type($src) `into` type($result)";
  let hasVerifier = 1;
  let hasCanonicalizer = 1;
}

#endif
