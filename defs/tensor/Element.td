// Reading and replacing elements by their indices. An index that is out of bounds is undefined.

#ifndef ODSGEN_TENSOR_ELEMENT_TD
#define ODSGEN_TENSOR_ELEMENT_TD

include "odsgen/tensor/Base.td"

def Tensor_ExtractOp : Tensor_AccessOp<"extract", "extracted", [Tensor_IsElement<"result", "tensor">]> {
  let summary = "gives one element";
  let description = [{
    ```mlir
    func.func @f(%t: tensor<3x?xi16>, %row: index, %column: index) {
      %0 = tensor.extract %t[%row, %column] : tensor<3x?xi16>
      return
    }
    ```
  }];
  let arguments = (ins AnyRankedTensor:$tensor, Variadic<Index>:$indices);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$tensor `[` $indices `]` attr-dict `:` type($tensor)";
  let hasVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizeMethod = 1;
}

def Tensor_InsertOp : Tensor_AccessOp<"insert", "inserted", [AllTypesMatch<["dest", "result"]>, Tensor_IsElement<"scalar", "dest">]> {
  let summary = "gives a tensor with one element replaced";
  let description = [{
    ```mlir
    func.func @f(%x: i16, %t: tensor<3x?xi16>, %row: index, %column: index) {
      %0 = tensor.insert %x into %t[%row, %column] : tensor<3x?xi16>
      return
    }
    ```
  }];
  let arguments = (ins AnyType:$scalar, AnyRankedTensor:$dest, Variadic<Index>:$indices);
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat = "$scalar `into` $dest `[` $indices `]` attr-dict `:` type($dest)";
  let hasVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizeMethod = 1;
}

def Tensor_GatherOp : Tensor_Op<"gather", [NoMemoryEffect, ResultNames<["gather"]>]> {
  let summary = "collects the slices at a list of positions";
  let description = [{
    The last dimension of the indices holds a position: an index for each of `gather_dims`. The result has the other
    dimensions of the indices, and then those of a slice, in which all of `gather_dims` have size 1 or are all left out.
    `unique` promises that no position repeats.

    ```mlir
    func.func @rows(%t: tensor<9x3xi16>, %which: tensor<5x1xindex>) {
      %0 = tensor.gather %t[%which] gather_dims([0]) : (tensor<9x3xi16>, tensor<5x1xindex>) -> tensor<5x3xi16>
      return
    }
    ```
  }];
  let arguments = (ins
    AnyRankedTensor:$source, RankedTensorOf<[AnySignlessIntegerOrIndex]>:$indices, DenseI64ArrayAttr:$gather_dims, UnitAttr:$unique);
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat = [{
    $source `[` $indices `]` `gather_dims` `(` $gather_dims `)` (`unique` $unique^)? attr-dict `:` functional-type(operands, results)
  }];
  let hasVerifier = 1;
  let hasFolder = 1;
}

def Tensor_ScatterOp : Tensor_Op<"scatter", [NoMemoryEffect, ResultNames<["scatter"]>]> {
  let summary = "gives a tensor with the slices at a list of positions replaced";
  let description = [{
    The source has the type that a gather from the destination would give. No position may repeat, so `unique` is required.

    ```mlir
    func.func @rows(%new: tensor<5x3xi16>, %t: tensor<9x3xi16>, %which: tensor<5x1xindex>) {
      %0 = tensor.scatter %new into %t[%which] scatter_dims([0]) unique
          : (tensor<5x3xi16>, tensor<9x3xi16>, tensor<5x1xindex>) -> tensor<9x3xi16>
      return
    }
    ```
  }];
  let arguments = (ins
    AnyRankedTensor:$source, AnyRankedTensor:$dest, RankedTensorOf<[AnySignlessIntegerOrIndex]>:$indices,
    DenseI64ArrayAttr:$scatter_dims, UnitAttr:$unique);
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat = [{
    $source `into` $dest `[` $indices `]` `scatter_dims` `(` $scatter_dims `)` (`unique` $unique^)?
    attr-dict `:` functional-type(operands, results)
  }];
  let hasVerifier = 1;
}

#endif
