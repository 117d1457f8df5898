// The passes on structured control flow.

include "odsgen/Passes.td"

def : GoPackage<"dialects/scf/transform">;

def ConvertToCF : Pass<"convert-scf-to-cf"> {
  let summary = "turns loops and conditionals into blocks and branches";
  let description = [{
    The iterations of an `scf.parallel` or `scf.forall` run in order. A loop ends even if its last step would overflow.
    A `memref.alloca` of static size leaves its loop, so that the stack does not grow with each iteration.

    An op stays, with a warning, if the region that holds it must be one block, or if it is an `scf.forall` of tensors.
  }];
  bit givesWay = 1;
}
