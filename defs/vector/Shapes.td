// Repeating, reordering and regrouping the lanes of whole vectors.

#ifndef ODSGEN_VECTOR_SHAPES_TD
#define ODSGEN_VECTOR_SHAPES_TD

include "odsgen/vector/Base.td"

def Vector_BroadcastOp : Vector_Op<"broadcast", [Pure, AllElementTypesMatch<["source", "vector"]>]> {
  let summary = "repeats a scalar or a vector";
  let description = [{
    The source's dimensions are the result's last ones. Each keeps its size, or has the fixed size 1 and is stretched.

    ```mlir
    func.func @f(%column: vector<3x1xf32>) {
      %0 = vector.broadcast %column : vector<3x1xf32> to vector<2x3x[4]xf32>
      return
    }
    ```
  }];
  let arguments = (ins AnyType:$source);
  let results = (outs AnyVectorOfAnyRank:$vector);
  let assemblyFormat = "$source attr-dict `:` type($source) `to` type($vector)";
  let hasVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizeMethod = 1;
}

def Vector_ShapeCastOp : Vector_Op<"shape_cast", [Pure, AllElementTypesMatch<["source", "result"]>]> {
  let summary = "gives the same lanes, in row-major order, another shape";
  let description = [{
    ```mlir
    func.func @f(%v: vector<2x3xf32>) {
      %0 = vector.shape_cast %v : vector<2x3xf32> to vector<3x1x2xf32>
      return
    }
    ```
  }];
  let arguments = (ins AnyVectorOfAnyRank:$source);
  let results = (outs AnyVectorOfAnyRank:$result);
  let assemblyFormat = "$source attr-dict `:` type($source) `to` type($result)";
  let hasVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizeMethod = 1;
}

def Vector_BitCastOp : Vector_Op<"bitcast", [Pure, AllRanksMatch<["source", "result"]>]> {
  let summary = "reads the bits of each row as lanes of another type";
  let description = [{
    Only the last dimension may change. An `index` counts as 64 bits.

    ```mlir
    func.func @f(%v: vector<3x2xf32>) {
      %0 = vector.bitcast %v : vector<3x2xf32> to vector<3x8xi8>
      return
    }
    ```
  }];
  let arguments = (ins AnyVectorOfAnyRank:$source);
  let results = (outs AnyVectorOfAnyRank:$result);
  let assemblyFormat = "$source attr-dict `:` type($source) `to` type($result)";
  let hasVerifier = 1;
  let hasFolder = 1;
}

def Vector_TransposeOp : Vector_Op<"transpose", [Pure, AllElementTypesMatch<["vector", "result"]>]> {
  let summary = "puts the dimensions in another order";
  let description = [{
    Dimension `i` of the result is dimension `permutation[i]` of the operand.

    ```mlir
    func.func @f(%v: vector<2x3x4xf32>) {
      %0 = vector.transpose %v, [2, 0, 1] : vector<2x3x4xf32> to vector<4x2x3xf32>
      return
    }
    ```
  }];
  let arguments = (ins AnyVectorOfAnyRank:$vector, DenseI64ArrayAttr:$permutation);
  let results = (outs AnyVectorOfAnyRank:$result);
  let assemblyFormat = "$vector `,` $permutation attr-dict `:` type($vector) `to` type($result)";
  let hasVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizeMethod = 1;
}

def Vector_ShuffleOp : Vector_Op<"shuffle", [Pure, AllElementTypesMatch<["v1", "v2", "vector"]>, InferTypeOpAdaptor]> {
  let summary = "picks rows of two vectors";
  let description = [{
    The mask counts along the first dimension of `v1`, and then of `v2`. A vector of rank 0 is one row. For -1, the row is poison.

    ```mlir
    func.func @f(%a: vector<2xf32>, %b: vector<3xf32>) {
      %0 = vector.shuffle %a, %b [4, 0, -1, 0] : vector<2xf32>, vector<3xf32>
      return
    }
    ```
  }];
  let arguments = (ins AnyFixedVectorOfAnyRank:$v1, AnyFixedVectorOfAnyRank:$v2, DenseI64ArrayAttr:$mask);
  let results = (outs AnyVectorOfNonZeroRank:$vector);
  let assemblyFormat = "operands $mask attr-dict `:` type(operands)";
  let hasVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

def Vector_InterleaveOp : Vector_Op<"interleave", [Pure, AllTypesMatch<["lhs", "rhs"]>]> {
  let summary = "takes lanes from two vectors in turn, along the last dimension";
  let description = [{
    ```mlir
    func.func @f(%even: vector<3x[2]xf32>, %odd: vector<3x[2]xf32>) {
      %0 = vector.interleave %even, %odd : vector<3x[2]xf32> -> vector<3x[4]xf32>
      return
    }
    ```
  }];
  let arguments = (ins AnyVectorOfAnyRank:$lhs, AnyVectorOfAnyRank:$rhs);
  let results = (outs AnyVectorOfNonZeroRank:$result);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($lhs) `->` type($result)";
  let hasVerifier = 1;
  let hasFolder = 1;
}

def Vector_DeinterleaveOp : Vector_Op<"deinterleave", [Pure, AllTypesMatch<["res1", "res2"]>]> {
  let summary = "parts the even lanes of the last dimension from the odd ones";
  let description = [{
    ```mlir
    func.func @f(%v: vector<6xf32>) {
      %even, %odd = vector.deinterleave %v : vector<6xf32> -> vector<3xf32>
      return
    }
    ```
  }];
  let arguments = (ins AnyVectorOfNonZeroRank:$source);
  let results = (outs AnyVectorOfNonZeroRank:$res1, AnyVectorOfNonZeroRank:$res2);
  let assemblyFormat = "$source attr-dict `:` type($source) `->` type($res1)";
  let hasVerifier = 1;
}

#endif
