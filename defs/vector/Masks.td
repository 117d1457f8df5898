// Masks, and the numbers of lanes.

#ifndef ODSGEN_VECTOR_MASKS_TD
#define ODSGEN_VECTOR_MASKS_TD

include "odsgen/vector/Base.td"

def Vector_ConstantMaskOp : Vector_Op<"constant_mask", [Pure]> {
  let summary = "makes a mask that is true in a constant box at the origin";
  let description = [{
    If one size is 0, all are. In a scalable dimension the size is 0, or the size in the type, which means every lane.
    A mask of rank 0 takes one size.

    ```mlir
    %0 = vector.constant_mask [2, 4] : vector<3x[4]xi1>
    ```
  }];
  let arguments = (ins DenseI64ArrayAttr:$mask_dim_sizes);
  let results = (outs VectorOfAnyRankOf<[I1]>:$result);
  let assemblyFormat = "$mask_dim_sizes attr-dict `:` type($result)";
  let hasVerifier = 1;
  let hasFolder = 1;
}

def Vector_CreateMaskOp : Vector_Op<"create_mask", [Pure]> {
  let summary = "makes a mask that is true in a box at the origin";
  let description = [{
    A lane is true if each of its indices is less than that dimension's operand, which is signed and may have any value.
    A mask of rank 0 takes one operand.

    ```mlir
    func.func @f(%rows: index, %columns: index) {
      %0 = vector.create_mask %rows, %columns : vector<3x[4]xi1>
      return
    }
    ```
  }];
  let arguments = (ins Variadic<Index>:$bounds);
  let results = (outs VectorOfAnyRankOf<[I1]>:$result);
  let assemblyFormat = "$bounds attr-dict `:` type($result)";
  let hasVerifier = 1;
  let hasCanonicalizeMethod = 1;
}

def Vector_StepOp : Vector_Op<"step", [Pure]> {
  let summary = "gives each lane its own index";
  let description = [{
    ```mlir
    %0 = vector.step : vector<[4]xindex>
    ```
  }];
  let results = (outs VectorOfRankAndType<[1], [Index]>:$result);
  let assemblyFormat = "attr-dict `:` type($result)";
  let hasCanonicalizeMethod = 1;
}

def Vector_VectorScaleOp : Vector_Op<"vscale", [Pure, ResultNames<["vscale"]>]> {
  let summary = "gives the factor by which the machine multiplies each scalable dimension";
  let description = [{
    It is at least 1, and the same throughout a run.

    ```mlir
    %0 = vector.vscale
    ```
  }];
  let results = (outs Index:$res);
  let assemblyFormat = "attr-dict";
}

#endif
