// Canonicalizations that match and build. The rest change an op in place or compute shapes, and are Go.

include "odsgen/Passes.td"
include "odsgen/arith/Ops.td"
include "odsgen/tensor/Ops.td"

// Only the element that is wanted needs converting.
def ExtractOfIndexCast : Pat<(Tensor_ExtractOp (Arith_IndexCastOp $t), $indices), (Arith_IndexCastOp (Tensor_ExtractOp $t, $indices))>,
    Canonicalization, PatternName<"extract-of-index-cast">, Unexported;

def ExtractOfSplat : Pat<(Tensor_ExtractOp (Tensor_SplatOp $x, $_), $_), (replaceWithValue $x)>,
    Canonicalization, PatternName<"extract-of-splat">, Unexported;
