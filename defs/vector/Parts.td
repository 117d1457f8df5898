// Taking parts out of a vector, and putting them in.

#ifndef ODSGEN_VECTOR_PARTS_TD
#define ODSGEN_VECTOR_PARTS_TD

include "odsgen/vector/Base.td"

def Vector_ExtractOp : Vector_Op<"extract", [Pure, AllElementTypesMatch<["source", "result"]>]> {
  let summary = "gives one lane, or the vector at a position in the leading dimensions";
  let description = [{
    The result is poison if an index is -1, or is a value that is out of range.

    ```mlir
    func.func @f(%v: vector<2x3x4xf32>, %i: index) {
      %0 = vector.extract %v[1, %i] : vector<4xf32> from vector<2x3x4xf32>
      %1 = vector.extract %0[3] : f32 from vector<4xf32>
      return
    }
    ```
  }];
  let arguments = (ins AnyVectorOfAnyRank:$source, Variadic<Index>:$dynamic_position, DenseI64ArrayAttr:$static_position);
  let results = (outs AnyType:$result);
  let assemblyFormat = [{
    $source `` custom<DynamicIndexList>($dynamic_position, $static_position) attr-dict `:` type($result) `from` type($source)
  }];
  let hasVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizeMethod = 1;
}

def Vector_InsertOp : Vector_Op<"insert", [Pure, AllElementTypesMatch<["valueToStore", "dest"]>, AllTypesMatch<["dest", "result"]>]> {
  let summary = "replaces one lane, or the vector at a position in the leading dimensions";
  let description = [{
    All of the result is poison if an index is -1, or is a value that is out of range.

    ```mlir
    func.func @f(%v: vector<2x4xf32>, %x: f32, %i: index) {
      %0 = vector.insert %x, %v [1, %i] : f32 into vector<2x4xf32>
      return
    }
    ```
  }];
  let arguments = (ins
    AnyType:$valueToStore, AnyVectorOfAnyRank:$dest, Variadic<Index>:$dynamic_position, DenseI64ArrayAttr:$static_position);
  let results = (outs AnyVectorOfAnyRank:$result);
  let assemblyFormat = [{
    $valueToStore `,` $dest custom<DynamicIndexList>($dynamic_position, $static_position)
    attr-dict `:` type($valueToStore) `into` type($dest)
  }];
  let hasVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

def Vector_ExtractStridedSliceOp : Vector_Op<"extract_strided_slice", [Pure]> {
  let summary = "gives a box of lanes";
  let description = [{
    The lists describe the leading dimensions, and the others are taken whole, as a scalable one must be. Each stride is 1.

    ```mlir
    func.func @f(%v: vector<6x4xf32>) {
      %0 = vector.extract_strided_slice %v {offsets = [3], sizes = [2], strides = [1]} : vector<6x4xf32> to vector<2x4xf32>
      return
    }
    ```
  }];
  let arguments = (ins AnyVectorOfNonZeroRank:$source, I64ArrayAttr:$offsets, I64ArrayAttr:$sizes, I64ArrayAttr:$strides);
  let results = (outs AnyVectorOfNonZeroRank:$result);
  let assemblyFormat = "$source attr-dict `:` type($source) `to` type($result)";
  let hasVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

def Vector_InsertStridedSliceOp : Vector_Op<"insert_strided_slice", [Pure, AllElementTypesMatch<["valueToStore", "dest"]>, AllTypesMatch<["dest", "result"]>]> {
  let summary = "replaces a box of lanes";
  let description = [{
    The value lies along the last dimensions. There is an offset for each dimension of `dest`, and a stride of 1 for each of the value.

    ```mlir
    func.func @f(%v: vector<6x4xf32>, %pair: vector<2xf32>) {
      %0 = vector.insert_strided_slice %pair, %v {offsets = [5, 1], strides = [1]} : vector<2xf32> into vector<6x4xf32>
      return
    }
    ```
  }];
  let arguments = (ins AnyVectorOfNonZeroRank:$valueToStore, AnyVectorOfNonZeroRank:$dest, I64ArrayAttr:$offsets, I64ArrayAttr:$strides);
  let results = (outs AnyVectorOfNonZeroRank:$result);
  let assemblyFormat = "$valueToStore `,` $dest attr-dict `:` type($valueToStore) `into` type($dest)";
  let hasVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizeMethod = 1;
}

def Vector_ScalableExtractOp : Vector_Op<"scalable.extract", [Pure, AllElementTypesMatch<["source", "result"]>]> {
  let summary = "gives a run of lanes of a scalable vector";
  let description = [{
    The position is a multiple of the result's length. If the result is scalable, the position is multiplied by vscale too.

    ```mlir
    func.func @f(%v: vector<[8]xi16>) {
      %0 = vector.scalable.extract %v[4] : vector<2xi16> from vector<[8]xi16>
      return
    }
    ```
  }];
  let arguments = (ins ScalableVectorOfRank<[1]>:$source, I64Attr:$pos);
  let results = (outs VectorOfRank<[1]>:$result);
  let assemblyFormat = "$source `[` $pos `]` attr-dict `:` type($result) `from` type($source)";
  let hasVerifier = 1;
}

def Vector_ScalableInsertOp : Vector_Op<"scalable.insert", [Pure, AllElementTypesMatch<["valueToStore", "dest"]>, AllTypesMatch<["dest", "result"]>]> {
  let summary = "replaces a run of lanes of a scalable vector";
  let description = [{
    The position is a multiple of the value's length. If the value is scalable, the position is multiplied by vscale too.

    ```mlir
    func.func @f(%v: vector<[8]xi16>, %half: vector<[4]xi16>) {
      %0 = vector.scalable.insert %half, %v[4] : vector<[4]xi16> into vector<[8]xi16>
      return
    }
    ```
  }];
  let arguments = (ins VectorOfRank<[1]>:$valueToStore, ScalableVectorOfRank<[1]>:$dest, I64Attr:$pos);
  let results = (outs ScalableVectorOfRank<[1]>:$result);
  let assemblyFormat = "$valueToStore `,` $dest `[` $pos `]` attr-dict `:` type($valueToStore) `into` type($dest)";
  let hasVerifier = 1;
}

def Vector_ToElementsOp : Vector_Op<"to_elements", [Pure, ShapedTypeMatchesElementCountAndTypes<"source", "elements">]> {
  let summary = "gives each lane, in row-major order";
  let description = [{
    ```mlir
    func.func @f(%v: vector<3xf32>) {
      %0:3 = vector.to_elements %v : vector<3xf32>
      return
    }
    ```
  }];
  let arguments = (ins AnyVectorOfAnyRank:$source);
  let results = (outs Variadic<AnyType>:$elements);
  let assemblyFormat = "$source attr-dict `:` type($source)";
  let hasFolder = 1;
  let hasCanonicalizeMethod = 1;
}

def Vector_FromElementsOp : Vector_Op<"from_elements", [Pure, ShapedTypeMatchesElementCountAndTypes<"dest", "elements">]> {
  let summary = "makes a vector of its lanes, in row-major order";
  let description = [{
    ```mlir
    func.func @f(%x: f32, %y: f32) {
      %0 = vector.from_elements %x, %y, %y, %x : vector<2x2xf32>
      return
    }
    ```
  }];
  let arguments = (ins Variadic<AnyType>:$elements);
  let results = (outs AnyFixedVectorOfAnyRank:$dest);
  let assemblyFormat = "$elements attr-dict `:` type($dest)";
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

#endif
