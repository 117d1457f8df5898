// Reading and replacing a window of a tensor.

#ifndef ODSGEN_TENSOR_SLICE_TD
#define ODSGEN_TENSOR_SLICE_TD

include "odsgen/tensor/Base.td"

// The operands are the tensors given and then the window. The format has head before the window, and types after it.
class Tensor_SliceOp<string mnemonic, dag tensors, string head, string types, list<Trait> traits>
    : Tensor_Op<mnemonic, traits # [AttrSizedOperandSegments, OffsetSizeAndStrideOpInterface]> {
  let arguments = !con(tensors, (ins
    Variadic<Index>:$offsets, Variadic<Index>:$sizes, Variadic<Index>:$strides,
    DenseI64ArrayAttr:$static_offsets, DenseI64ArrayAttr:$static_sizes, DenseI64ArrayAttr:$static_strides));
  let assemblyFormat = head # [{
    `` custom<DynamicIndexList>($offsets, $static_offsets) custom<DynamicIndexList>($sizes, $static_sizes)
    custom<DynamicIndexList>($strides, $static_strides) attr-dict `:`
  }] # types;
  let hasVerifier = 1;
}

class Tensor_InsertionOp<string mnemonic, list<Trait> traits = []>
    : Tensor_SliceOp<mnemonic, (ins AnyRankedTensor:$source, AnyRankedTensor:$dest),
                     "$source `into` $dest", "type($source) `into` type($dest)", traits>;

def Tensor_ExtractSliceOp : Tensor_SliceOp<"extract_slice", (ins AnyRankedTensor:$source),
                                           "$source", "type($source) `to` type($result)", [Pure, ResultNames<["extracted_slice"]>]> {
  let summary = "gives a window of a tensor";
  let description = [{
    The lists are the offsets, sizes and strides. The result may leave out dimensions whose size is the literal 1.

    ```mlir
    func.func @f(%t: tensor<9x6xi16>, %row: index) {
      %0 = tensor.extract_slice %t[%row, 0] [1, 3] [1, 2] : tensor<9x6xi16> to tensor<3xi16>
      return
    }
    ```
  }];
  let results = (outs AnyRankedTensor:$result);
  let hasFolder = 1;
  let hasCanonicalizeMethod = 1;
}

def Tensor_InsertSliceOp : Tensor_InsertionOp<"insert_slice", [
    NoMemoryEffect, ConditionallySpeculatable, AllTypesMatch<["dest", "result"]>, ResultNames<["inserted_slice"]>]> {
  let summary = "gives a tensor with a window replaced";
  let description = [{
    The source has a type that an extract_slice of the same window could give.

    ```mlir
    func.func @f(%new: tensor<3xi16>, %t: tensor<9x6xi16>, %row: index) {
      %0 = tensor.insert_slice %new into %t[%row, 0] [1, 3] [1, 2] : tensor<3xi16> into tensor<9x6xi16>
      return
    }
    ```
  }];
  let results = (outs AnyRankedTensor:$result);
  let hasFolder = 1;
  let hasCanonicalizeMethod = 1;
}

def Tensor_ParallelInsertSliceOp : Tensor_InsertionOp<"parallel_insert_slice"> {
  let summary = "writes one thread's window of a shared output of an scf.forall";
  let description = [{
    The threads write in any order, so their windows should not overlap.

    ```mlir
    func.func @f(%new: tensor<6xi16>, %t: tensor<9x6xi16>) {
      %0 = scf.forall (%row) in (9) shared_outs(%out = %t) -> (tensor<9x6xi16>) {
        scf.forall.in_parallel {
          tensor.parallel_insert_slice %new into %out[%row, 0] [1, 6] [1, 1] : tensor<6xi16> into tensor<9x6xi16>
        }
      }
      return
    }
    ```
  }];
  let hasCanonicalizer = 1;
}

#endif
