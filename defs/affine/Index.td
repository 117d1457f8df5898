// Computing indices.

#ifndef ODSGEN_AFFINE_INDEX_TD
#define ODSGEN_AFFINE_INDEX_TD

include "odsgen/affine/Base.td"

class Affine_IndexOp<string mnemonic, list<Trait> traits = []> : Affine_Op<mnemonic, traits # [Pure]> {
  let hasFolder = 1;
}

def Affine_ApplyOp : Affine_IndexOp<"apply"> {
  let summary = "gives the value of a map that has one result";
  let description = [{
    The operands may be any indices. If they are all dimensions, so is the result, and likewise for symbols.

    ```mlir
    func.func @f(%i: index, %n: index) {
      %0 = affine.apply affine_map<(d0)[s0] -> (d0 floordiv 8 + s0)>(%i)[%n]
      return
    }
    ```
  }];
  let arguments = (ins AffineMapAttr:$map, Variadic<Index>:$mapOperands);
  let results = (outs Index:$result);
  let assemblyFormat = "custom<AppliedMap>($map, $mapOperands) attr-dict";
  let hasCanonicalizeMethod = 1;
}

class Affine_ExtremeOp<string mnemonic, string which> : Affine_IndexOp<mnemonic> {
  let summary = "gives the " # which # " of a map's results";
  let description = "```mlir\nfunc.func @f(%i: index, %n: index) {\n"
      # "  %0 = affine." # mnemonic # " affine_map<(d0)[s0] -> (32, s0 - d0)>(%i)[%n]\n  return\n}\n```\n";
  let arguments = (ins AffineMapAttr:$map, Variadic<Index>:$operands);
  let results = (outs Index:$result);
  let assemblyFormat = "custom<Candidates>($map, $operands) attr-dict";
  let hasCanonicalizeMethod = 1;
}

def Affine_MinOp : Affine_ExtremeOp<"min", "least">;
def Affine_MaxOp : Affine_ExtremeOp<"max", "greatest">;

def Affine_DelinearizeIndexOp : Affine_IndexOp<"delinearize_index"> {
  let summary = "splits a position into an index for each dimension of a shape";
  let description = [{
    The basis is the shape, and a size that is not positive gives poison. The last index varies fastest. The first size may be left
    out, because it takes no part in the arithmetic. If it is given, the first result must be less than it, and not negative.

    ```mlir
    func.func @f(%position: index, %n: index) {
      %0:3 = affine.delinearize_index %position into (%n, 8) : index, index, index
      return
    }
    ```
  }];
  let arguments = (ins Index:$linear_index, Variadic<Index>:$dynamic_basis, DenseI64ArrayAttr:$static_basis);
  let results = (outs Variadic<Index>:$multi_index);
  let assemblyFormat = [{
    $linear_index `into` custom<Basis>($dynamic_basis, $static_basis) attr-dict `:` type($multi_index)
  }];
  let hasCanonicalizer = 1;
}

def Affine_LinearizeIndexOp : Affine_IndexOp<"linearize_index", [AttrSizedOperandSegments]> {
  let summary = "gives the position of an element in a shape";
  let description = [{
    `[%i, %j, %k] by (A, B, C)` is `(i * B + j) * C + k`, so `A` may be left out. `disjoint` promises that each index is
    less than its size, and that only the first may be negative.

    ```mlir
    func.func @f(%i: index, %j: index, %n: index) {
      %0 = affine.linearize_index disjoint [%i, %j] by (4, %n) : index
      return
    }
    ```
  }];
  let arguments = (ins
    Variadic<Index>:$multi_index, Variadic<Index>:$dynamic_basis, DenseI64ArrayAttr:$static_basis, UnitProp:$disjoint);
  let results = (outs Index:$linear_index);
  let assemblyFormat = [{
    (`disjoint` $disjoint^)? ` ` `[` $multi_index `]` `by` custom<Basis>($dynamic_basis, $static_basis)
    attr-dict `:` type($linear_index)
  }];
  let hasCanonicalizer = 1;
}

#endif
