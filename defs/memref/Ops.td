// Memory and views of it.

#ifndef ODSGEN_MEMREF_OPS_TD
#define ODSGEN_MEMREF_OPS_TD

include "mlir/Interfaces/CastInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Interfaces/ViewLikeInterface.td"
include "odsgen/Traits.td"

def MemRef_Dialect : Dialect {
  let name = "memref";
  let summary = "memory and views of it";
  string goPackage = "github.com/odsgen/odsgen/dialects/memref";
}

// An op's result prints under the op's own name.
class MemRef_Op<string mnemonic, list<Trait> traits = []> : Op<MemRef_Dialect, mnemonic, traits # [ResultNames<[mnemonic]>]>;

def MemRef_CastOp : MemRef_Op<"cast", [Pure, CastOpInterface, ViewLikeOpInterface]> {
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
}

def MemRef_ReinterpretCastOp : MemRef_Op<"reinterpret_cast", [Pure, AttrSizedOperandSegments, OffsetSizeAndStrideOpInterface, ViewLikeOpInterface]> {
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
}

#endif
