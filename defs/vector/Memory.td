// Vectors in memory, and in tensors.

#ifndef ODSGEN_VECTOR_MEMORY_TD
#define ODSGEN_VECTOR_MEMORY_TD

include "mlir/Interfaces/ViewLikeInterface.td"
include "odsgen/vector/Kinds.td"

// A number of bytes, by which the address is promised to be divisible.
defvar Vector_Alignment = OptionalAttr<IntValidAlignment<I64Attr>>;
defvar Vector_Nontemporal = DefaultValuedOptionalAttr<BoolAttr, "false">;
defvar Vector_Source = Arg<AnyMemRef, "", [MemRead]>;
defvar Vector_Target = Arg<AnyMemRef, "", [MemWrite]>;
defvar Vector_LaneMask = VectorOfNonZeroRankOf<[I1]>;
defvar Vector_LaneOffsets = VectorOfNonZeroRankOf<[AnyInteger, Index]>;

// The op has an effect on a memref, and none on a tensor.
defvar Vector_EffectOnMemRef = DeclareOpInterfaceMethods<MemoryEffectsOpInterface>;

class Vector_AccessOp<string mnemonic, list<Trait> traits = []> : Vector_Op<mnemonic, traits> {
  let hasVerifier = 1;
}

def Vector_LoadOp : Vector_AccessOp<"load"> {
  let summary = "reads a vector from a memref";
  let description = [{
    The vector's dimensions run along the last dimensions of the memref, from the given indices. Unless there is only one
    lane, the last stride must be 1. What happens past the end of a dimension depends on the target. From a memref of
    vectors, it reads one element.

    ```mlir
    func.func @f(%m: memref<8x16xf32>, %i: index, %j: index) {
      %0 = vector.load %m[%i, %j] : memref<8x16xf32>, vector<2x4xf32>
      return
    }
    ```
  }];
  let arguments = (ins Vector_Source:$base, Variadic<Index>:$indices, Vector_Nontemporal:$nontemporal, Vector_Alignment:$alignment);
  bit hidesDefaults = 1;
  let results = (outs AnyVectorOfAnyRank:$result);
  let assemblyFormat = "$base `[` $indices `]` attr-dict `:` type($base) `,` type($result)";
  let hasFolder = 1;
}

def Vector_StoreOp : Vector_AccessOp<"store"> {
  let summary = "writes a vector where vector.load would read it";
  let description = [{
    ```mlir
    func.func @f(%m: memref<16xf32>, %i: index, %v: vector<4xf32>) {
      vector.store %v, %m[%i] {alignment = 16} : memref<16xf32>, vector<4xf32>
      return
    }
    ```
  }];
  let arguments = (ins
    AnyVectorOfAnyRank:$valueToStore, Vector_Target:$base, Variadic<Index>:$indices,
    Vector_Nontemporal:$nontemporal, Vector_Alignment:$alignment);
  bit hidesDefaults = 1;
  let assemblyFormat = "$valueToStore `,` $base `[` $indices `]` attr-dict `:` type($base) `,` type($valueToStore)";
  let hasFolder = 1;
}

class Vector_LoadUnderMaskOp<string mnemonic, Type mask> : Vector_AccessOp<mnemonic, [AllTypesMatch<["pass_thru", "result"]>]> {
  let arguments = (ins
    Vector_Source:$base, Variadic<Index>:$indices, mask:$mask, AnyVectorOfNonZeroRank:$pass_thru, Vector_Alignment:$alignment);
  let results = (outs AnyVectorOfNonZeroRank:$result);
  let assemblyFormat = [{
    $base `[` $indices `]` `,` $mask `,` $pass_thru attr-dict `:` type($base) `,` type($mask) `,` type($pass_thru) `into` type($result)
  }];
  let hasCanonicalizeMethod = 1;
}

class Vector_StoreUnderMaskOp<string mnemonic, Type mask> : Vector_AccessOp<mnemonic> {
  let arguments = (ins
    Vector_Target:$base, Variadic<Index>:$indices, mask:$mask, AnyVectorOfNonZeroRank:$valueToStore, Vector_Alignment:$alignment);
  let assemblyFormat = "$base `[` $indices `]` `,` $mask `,` $valueToStore attr-dict `:` type($base) `,` type($mask) `,` type($valueToStore)";
  let hasCanonicalizeMethod = 1;
}

def Vector_MaskedLoadOp : Vector_LoadUnderMaskOp<"maskedload", Vector_LaneMask> {
  let summary = "reads the lanes that are on, and takes the others from `pass_thru`";
  let description = [{
    Only a lane that is off may lie outside the memref.

    ```mlir
    func.func @f(%m: memref<?xf32>, %i: index, %on: vector<4xi1>, %otherwise: vector<4xf32>) {
      %0 = vector.maskedload %m[%i], %on, %otherwise : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
      return
    }
    ```
  }];
  let hasFolder = 1;
}

def Vector_MaskedStoreOp : Vector_StoreUnderMaskOp<"maskedstore", Vector_LaneMask> {
  let summary = "writes the lanes that are on";
  let description = [{
    Only a lane that is off may lie outside the memref.

    ```mlir
    func.func @f(%m: memref<?xf32>, %i: index, %on: vector<4xi1>, %v: vector<4xf32>) {
      vector.maskedstore %m[%i], %on, %v : memref<?xf32>, vector<4xi1>, vector<4xf32>
      return
    }
    ```
  }];
  let hasFolder = 1;
}

def Vector_ExpandLoadOp : Vector_LoadUnderMaskOp<"expandload", FixedVectorOfNonZeroRankOf<[I1]>> {
  let summary = "reads consecutive elements into the lanes that are on";
  let description = [{
    The other lanes come from `pass_thru`. Each row of the vector is read from its own row of the memref.

    ```mlir
    func.func @f(%m: memref<?xf32>, %i: index, %on: vector<4xi1>, %otherwise: vector<4xf32>) {
      %0 = vector.expandload %m[%i], %on, %otherwise : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
      return
    }
    ```
  }];
}

def Vector_CompressStoreOp : Vector_StoreUnderMaskOp<"compressstore", FixedVectorOfNonZeroRankOf<[I1]>> {
  let summary = "writes the lanes that are on to consecutive elements";
  let description = [{
    ```mlir
    func.func @f(%m: memref<?xf32>, %i: index, %on: vector<4xi1>, %v: vector<4xf32>) {
      vector.compressstore %m[%i], %on, %v : memref<?xf32>, vector<4xi1>, vector<4xf32>
      return
    }
    ```
  }];
}

def Vector_GatherOp : Vector_AccessOp<"gather", [AllTypesMatch<["pass_thru", "result"]>, Vector_EffectOnMemRef, Vector_Maskable]> {
  let summary = "reads each lane that is on from its own place in a memref or a tensor";
  let description = [{
    A lane's entry in `indices` is added to the last of `offsets`. The lanes that are off, in its mask or in a vector.mask
    around it, come from `pass_thru`.

    ```mlir
    func.func @f(%m: memref<?xf32>, %i: index, %at: vector<4xi32>, %on: vector<4xi1>, %otherwise: vector<4xf32>) {
      %0 = vector.gather %m[%i] [%at], %on, %otherwise : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
      return
    }
    ```
  }];
  let arguments = (ins
    TensorOrMemRef<[AnyType]>:$base, Variadic<Index>:$offsets, Vector_LaneOffsets:$indices, Vector_LaneMask:$mask,
    AnyVectorOfNonZeroRank:$pass_thru, Vector_Alignment:$alignment);
  let results = (outs AnyVectorOfNonZeroRank:$result);
  let assemblyFormat = [{
    $base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $pass_thru attr-dict
    `:` type($base) `,` type($indices) `,` type($mask) `,` type($pass_thru) `into` type($result)
  }];
  let hasCanonicalizeMethod = 1;
}

def Vector_ScatterOp : Vector_AccessOp<"scatter", [Vector_EffectOnMemRef]> {
  let summary = "writes each lane that is on where vector.gather would read it";
  let description = [{
    Given a tensor, it gives a changed copy.

    ```mlir
    func.func @f(%t: tensor<?xf32>, %i: index, %at: vector<4xi32>, %on: vector<4xi1>, %v: vector<4xf32>) {
      %0 = vector.scatter %t[%i] [%at], %on, %v : tensor<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> -> tensor<?xf32>
      return
    }
    ```
  }];
  let arguments = (ins
    TensorOrMemRef<[AnyType]>:$base, Variadic<Index>:$offsets, Vector_LaneOffsets:$indices, Vector_LaneMask:$mask,
    AnyVectorOfNonZeroRank:$valueToStore, Vector_Alignment:$alignment);
  let results = (outs Optional<AnyRankedTensor>:$result);
  let assemblyFormat = [{
    $base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $valueToStore attr-dict
    `:` type($base) `,` type($indices) `,` type($mask) `,` type($valueToStore) (`->` type($result)^)?
  }];
  let hasCanonicalizeMethod = 1;
}

class Vector_TransferOp<string mnemonic> : Vector_AccessOp<mnemonic, [
    AttrSizedOperandSegments, DeclareOpInterfaceMethods<ConditionallySpeculatable>, Vector_EffectOnMemRef, Vector_Maskable]> {
  let hasCustomAssemblyFormat = 1;
  let hasFolder = 1;
}

def Vector_TransferReadOp : Vector_TransferOp<"transfer_read"> {
  let summary = "reads a block of a memref or a tensor, which may reach past its edges";
  let description = [{
    The block starts at the indices. For each dimension of the vector, `permutation_map` names the dimension of the base
    that it runs along, or is 0 to repeat one element. By default the vector runs along the last dimensions. If the base
    holds vectors, they are the last dimensions of the result.

    A lane is `padding` if it lies outside the base, or is off in `mask`. The mask has the shape of the block, in the base's
    order and with no repeats. `in_bounds` promises, for each dimension of the vector, that no lane which is on lies outside.
    The indices of the base's other dimensions must be in bounds too. To break that is undefined for a memref, and gives
    poison for a tensor.

    ```mlir
    func.func @f(%m: memref<?x?xf32>, %i: index, %j: index, %pad: f32) {
      %0 = vector.transfer_read %m[%i, %j], %pad {in_bounds = [true, false], permutation_map = affine_map<(d0, d1) -> (d1, d0)>}
          : memref<?x?xf32>, vector<2x4xf32>
      return
    }
    ```
  }];
  let arguments = (ins
    AnyShaped:$base, Variadic<Index>:$indices, AffineMapAttr:$permutation_map, AnyType:$padding,
    Optional<Vector_LaneMask>:$mask, BoolArrayAttr:$in_bounds);
  let results = (outs AnyVectorOfAnyRank:$vector);
  let hasCanonicalizeMethod = 1;
}

def Vector_TransferWriteOp : Vector_TransferOp<"transfer_write"> {
  let summary = "writes a vector where vector.transfer_read would read it";
  let description = [{
    The lanes that lie outside the base, or are off in `mask`, are not written. The map repeats no element. Given a tensor,
    it gives a changed copy.

    ```mlir
    func.func @f(%t: tensor<?xf32>, %i: index, %v: vector<4xf32>, %on: vector<4xi1>) {
      %0 = vector.transfer_write %v, %t[%i], %on : vector<4xf32>, tensor<?xf32>
      return
    }
    ```
  }];
  let arguments = (ins
    AnyVectorOfAnyRank:$valueToStore, AnyShaped:$base, Variadic<Index>:$indices, AffineMapAttr:$permutation_map,
    Optional<Vector_LaneMask>:$mask, BoolArrayAttr:$in_bounds);
  let results = (outs Optional<AnyRankedTensor>:$result);
  let hasCanonicalizer = 1;
}

def Vector_TypeCastOp : Vector_Op<"type_cast", [Pure, ViewLikeOpInterface]> {
  let summary = "views the last dimensions of a contiguous memref as vectors";
  let description = [{
    ```mlir
    func.func @f(%m: memref<5x4x3xf32>) {
      %0 = vector.type_cast %m : memref<5x4x3xf32> to memref<5xvector<4x3xf32>>
      return
    }
    ```
  }];
  let arguments = (ins StaticShapeMemRefOf<[AnyType]>:$memref);
  let results = (outs AnyMemRef:$result);
  let assemblyFormat = "$memref attr-dict `:` type($memref) `to` type($result)";
  let hasVerifier = 1;
}

#endif
