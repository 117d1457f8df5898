// Reading and writing memory at affine subscripts.

#ifndef ODSGEN_AFFINE_ACCESS_TD
#define ODSGEN_AFFINE_ACCESS_TD

include "mlir/Interfaces/MemorySlotInterfaces.td"
include "odsgen/affine/Base.td"

class Affine_AccessOp<string mnemonic, list<Trait> traits = []> : Affine_Op<mnemonic, traits> {
  let hasCanonicalizeMethod = 1;
}

class Affine_IsElement<string name>
    : TypeFollows<"'" # name # "' has the element type of 'memref'", "memref", name, "ir.ElemOrSelf($_self)">;

class Affine_HoldsElements<string name>
    : PredOpTrait<"'" # name # "' and 'memref' have the same element type",
                  GoPred<"ir.ElemOrSelf($" # name # ".Type()) == ir.ElemOrSelf($memref.Type())">>;

defvar Affine_Place = "$memref `` custom<Subscripts>($map, $indices)";

def Affine_LoadOp : Affine_AccessOp<"load", [Affine_IsElement<"result">, PromotableMemOpInterface]> {
  let summary = "reads an element";
  let description = [{
    Each subscript is an affine expression. A value in it is a dimension, unless it is written `symbol(%n)`.

    ```mlir
    func.func @f(%m: memref<?x8xf32>, %i: index, %n: index) {
      %0 = affine.load %m[%i * symbol(%n) + 1, %i mod 8] : memref<?x8xf32>
      return
    }
    ```
  }];
  let arguments = (ins Arg<AnyMemRef, "", [MemRead]>:$memref, Variadic<Index>:$indices, AffineMapAttr:$map);
  let results = (outs AnyType:$result);
  let assemblyFormat = Affine_Place # " attr-dict `:` type($memref)";
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

def Affine_StoreOp : Affine_AccessOp<"store", [Affine_IsElement<"value">, PromotableMemOpInterface]> {
  let summary = "writes an element";
  let description = [{
    ```mlir
    func.func @f(%m: memref<8xf32>, %i: index, %x: f32) {
      affine.store %x, %m[7 - %i] : memref<8xf32>
      return
    }
    ```
  }];
  let arguments = (ins AnyType:$value, Arg<AnyMemRef, "", [MemWrite]>:$memref, Variadic<Index>:$indices, AffineMapAttr:$map);
  let assemblyFormat = !strconcat("$value `,` ", Affine_Place, " attr-dict `:` type($memref)");
  let hasFolder = 1;
}

def Affine_VectorLoadOp : Affine_AccessOp<"vector_load", [Affine_HoldsElements<"result">]> {
  let summary = "reads a vector that starts at an element, and runs along the last dimensions";
  let description = [{
    ```mlir
    func.func @f(%m: memref<64xf32>, %i: index) {
      %0 = affine.vector_load %m[%i * 4] : memref<64xf32>, vector<4xf32>
      return
    }
    ```
  }];
  let arguments = (ins Arg<AnyMemRef, "", [MemRead]>:$memref, Variadic<Index>:$indices, AffineMapAttr:$map);
  let results = (outs AnyVectorOfNonZeroRank:$result);
  let assemblyFormat = Affine_Place # " attr-dict `:` type($memref) `,` type($result)";
}

def Affine_VectorStoreOp : Affine_AccessOp<"vector_store", [Affine_HoldsElements<"value">]> {
  let summary = "writes a vector that starts at an element, and runs along the last dimensions";
  let description = [{
    ```mlir
    func.func @f(%m: memref<64xf32>, %i: index, %v: vector<4xf32>) {
      affine.vector_store %v, %m[%i * 4] : memref<64xf32>, vector<4xf32>
      return
    }
    ```
  }];
  let arguments = (ins
    AnyVectorOfNonZeroRank:$value, Arg<AnyMemRef, "", [MemWrite]>:$memref, Variadic<Index>:$indices, AffineMapAttr:$map);
  let assemblyFormat = !strconcat("$value `,` ", Affine_Place, " attr-dict `:` type($memref) `,` type($value)");
}

def Affine_PrefetchOp : Affine_AccessOp<"prefetch"> {
  let summary = "hints that an element will soon be read or written";
  let description = [{
    The locality runs from 0, for data used once, to 3, for data to keep in the cache.

    ```mlir
    func.func @f(%m: memref<64xf32>, %i: index) {
      affine.prefetch %m[%i + 16], read, locality<3>, data : memref<64xf32>
      return
    }
    ```
  }];
  let arguments = (ins
    AnyMemRef:$memref, Variadic<Index>:$indices, BoolAttr:$isWrite,
    ConfinedAttr<I32Attr, [IntMinValue<0>, IntMaxValue<3>]>:$localityHint, BoolAttr:$isDataCache, AffineMapAttr:$map);
  let assemblyFormat = Affine_Place # [{
    `,` custom<Intent>($isWrite) `,` `locality` `<` $localityHint `>` `,` custom<Cache>($isDataCache)
    attr-dict `:` type($memref)
  }];
  let hasFolder = 1;
}

// MLIR 22 keeps the maps of these ops among their discardable attributes, so they cannot be declared.
class Affine_DmaOp<string mnemonic> : Affine_Op<mnemonic> {
  let arguments = (ins Variadic<AnyType>:$operands);
  let hasCustomAssemblyFormat = 1;
  let hasFolder = 1;
}

def Affine_DmaStartOp : Affine_DmaOp<"dma_start"> {
  let summary = "starts a transfer that runs beside the program";
  let description = [{
    The operands are the source, the destination and the tag, each memref with the inputs of its map, and then the number
    of elements. A stride and the number of elements to move at each step may follow. The maps are the attributes
    `src_map`, `dst_map` and `tag_map`.

    ```mlir
    func.func @f(%a: memref<64xf32>, %b: memref<8xf32, 1>, %tag: memref<1xi32>, %i: index, %n: index) {
      affine.dma_start %a[%i * 8], %b[0], %tag[0], %n : memref<64xf32>, memref<8xf32, 1>, memref<1xi32>
      return
    }
    ```
  }];
}

def Affine_DmaWaitOp : Affine_DmaOp<"dma_wait"> {
  let summary = "waits for the transfer that has this tag";
  let description = [{
    The operands are the tag, the inputs of the attribute `tag_map`, and the number of elements.

    ```mlir
    func.func @f(%tag: memref<2xi32>, %i: index, %n: index) {
      affine.dma_wait %tag[%i mod 2], %n : memref<2xi32>
      return
    }
    ```
  }];
}

#endif
