// Masks, and the numbers of lanes.

#ifndef ODSGEN_VECTOR_MASKS_TD
#define ODSGEN_VECTOR_MASKS_TD

include "odsgen/vector/Base.td"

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
