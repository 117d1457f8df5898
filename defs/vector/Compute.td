// Arithmetic across lanes.

#ifndef ODSGEN_VECTOR_COMPUTE_TD
#define ODSGEN_VECTOR_COMPUTE_TD

include "mlir/Interfaces/ControlFlowInterfaces.td"
include "odsgen/arith/Base.td"
include "odsgen/vector/Kinds.td"

defvar Vector_AddsByDefault = DefaultValuedAttr<Vector_CombiningKindAttr, "CombiningKind::ADD">;

def Vector_ReductionOp : Vector_Op<"reduction", [
    Pure, Vector_Maskable, TypeFollows<"'dest' has the element type of 'vector'", "vector", "dest", "ir.ElemOrSelf($_self)">,
    OptionalTypesMatchWith<"'acc' has the type of 'dest'", "dest", "acc", "$_self">]> {
  let summary = "combines the lanes of a vector of rank 0 or 1 into a scalar";
  let description = [{
    It starts from `acc`, if that is given. Under a mask, the lanes that are off are left out.

    ```mlir
    func.func @f(%v: vector<4xf32>, %start: f32) {
      %0 = vector.reduction <add>, %v, %start fastmath<reassoc> : vector<4xf32> into f32
      return
    }
    ```
  }];
  let arguments = (ins
    Vector_CombiningKindAttr:$kind, AnyVectorOfAnyRank:$vector, Optional<AnyType>:$acc, Arith_DefaultFastMath:$fastmath);
  let results = (outs AnyType:$dest);
  let assemblyFormat = "$kind `,` $vector (`,` $acc^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($vector) `into` type($dest)";
  let hasVerifier = 1;
  let hasCanonicalizeMethod = 1;
}

def Vector_MultiDimReductionOp : Vector_Op<"multi_reduction", [Pure, Vector_Maskable, AllTypesMatch<["dest", "acc"]>]> {
  let summary = "combines `acc` with the lanes along some dimensions";
  let description = [{
    The result has the other dimensions, and is a scalar if there are none. Under a mask, the lanes that are off are left out.

    ```mlir
    func.func @f(%v: vector<2x3x4xi32>, %start: vector<3xi32>) {
      %0 = vector.multi_reduction <maxsi>, %v, %start [0, 2] : vector<2x3x4xi32> to vector<3xi32>
      return
    }
    ```
  }];
  let arguments = (ins Vector_CombiningKindAttr:$kind, AnyVectorOfNonZeroRank:$source, AnyType:$acc, DenseI64ArrayAttr:$reduction_dims);
  let results = (outs AnyType:$dest);
  let assemblyFormat = "$kind `,` $source `,` $acc attr-dict $reduction_dims `:` type($source) `to` type($dest)";
  let hasVerifier = 1;
  let hasCanonicalizeMethod = 1;
}

def Vector_ScanOp : Vector_Op<"scan", [Pure, AllTypesMatch<["source", "dest"]>, AllTypesMatch<["initial_value", "accumulated_value"]>]> {
  let summary = "gives the running totals along one dimension, and the last of them";
  let description = [{
    An inclusive total ends with its own lane. An exclusive one starts from `initial_value`, and ends with the lane before.

    ```mlir
    func.func @f(%v: vector<2x4xi32>, %start: vector<2xi32>) {
      %totals, %last = vector.scan <add>, %v, %start {inclusive = false, reduction_dim = 1 : i64} : vector<2x4xi32>, vector<2xi32>
      return
    }
    ```
  }];
  let arguments = (ins
    Vector_CombiningKindAttr:$kind, AnyVectorOfNonZeroRank:$source, AnyVectorOfAnyRank:$initial_value,
    I64Attr:$reduction_dim, BoolAttr:$inclusive);
  let results = (outs AnyVectorOfNonZeroRank:$dest, AnyVectorOfAnyRank:$accumulated_value);
  let assemblyFormat = "$kind `,` $source `,` $initial_value attr-dict `:` type($source) `,` type($initial_value)";
  let hasVerifier = 1;
}

def Vector_FMAOp : Vector_Op<"fma", [Pure, ElementwiseMappable, AllTypesMatch<["lhs", "rhs", "acc", "result"]>]> {
  let summary = "multiplies and adds in each lane, with one rounding";
  let description = [{
    ```mlir
    func.func @f(%a: vector<4xf32>, %b: vector<4xf32>, %c: vector<4xf32>) {
      %0 = vector.fma %a, %b, %c : vector<4xf32>
      return
    }
    ```
  }];
  defvar floats = VectorOfAnyRankOf<[AnyFloat]>;
  let arguments = (ins floats:$lhs, floats:$rhs, floats:$acc);
  let results = (outs floats:$result);
  let assemblyFormat = "$lhs `,` $rhs `,` $acc attr-dict `:` type($lhs)";
}

def Vector_OuterProductOp : Vector_Op<"outerproduct", [Pure, Vector_Maskable]> {
  let summary = "multiplies each lane of one vector by each lane of another, or by a scalar";
  let description = [{
    If there is an `acc`, each product is combined with its lane of that.

    ```mlir
    func.func @f(%a: vector<2xf32>, %b: vector<3xf32>, %c: vector<2x3xf32>, %x: f32) {
      %0 = vector.outerproduct %a, %b, %c {kind = #vector.kind<maxnumf>} : vector<2xf32>, vector<3xf32>
      %1 = vector.outerproduct %a, %x : vector<2xf32>, f32
      return
    }
    ```
  }];
  let arguments = (ins AnyVectorOfNonZeroRank:$lhs, AnyType:$rhs, Optional<AnyVectorOfNonZeroRank>:$acc, Vector_AddsByDefault:$kind);
  let results = (outs AnyVectorOfNonZeroRank:$result);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def Vector_ContractionOp : Vector_Op<"contract", [Pure, Vector_Maskable, AllTypesMatch<["acc", "result"]>]> {
  let summary = "sums products over some dimensions, as a matrix product does";
  let description = [{
    There is one loop for each of `iterator_types`. The three maps say which loops index `lhs`, `rhs` and `acc`.
    The products that fall on one lane of `acc` are summed from zero, in any order, and the sum is then added to that
    lane. `kind` may name another way to combine them. Operands that are narrower than `acc` are widened first.
    A mask has a dimension for each loop, and the products that are off are left out.

    ```mlir
    #matmul = {
      indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
      iterator_types = ["parallel", "parallel", "reduction"]
    }
    func.func @f(%a: vector<2x4xf16>, %b: vector<4x3xf16>, %c: vector<2x3xf32>) {
      %0 = vector.contract #matmul %a, %b, %c : vector<2x4xf16>, vector<4x3xf16> into vector<2x3xf32>
      return
    }
    ```
  }];
  let arguments = (ins
    AnyVectorOfNonZeroRank:$lhs, AnyVectorOfNonZeroRank:$rhs, AnyType:$acc,
    AffineMapArrayAttr:$indexing_maps, Vector_IteratorTypeArrayAttr:$iterator_types, Vector_AddsByDefault:$kind);
  let results = (outs AnyType:$result);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
  let hasCanonicalizer = 1;
}

def Vector_MaskOp : Vector_Op<"mask", [
    FixedBody, NoRegionArguments, RecursiveMemoryEffects, RecursivelySpeculatable, SingleBlockImplicitTerminator<"YieldOp">]> {
  let summary = "runs one op on only some of its lanes";
  let description = [{
    It holds a reduction, a contraction, an outer product, a transfer or a gather. Where the mask is off, a read gives its
    padding, or the lane of `passthru` if there is one. A body may also hold no op, and yield values from outside.

    The masked op has its meaning only together with the mask, so passes do not enter the body.

    ```mlir
    func.func @f(%on: vector<4xi1>, %v: vector<4xi32>) {
      %0 = vector.mask %on { vector.reduction <add>, %v : vector<4xi32> into i32 } : vector<4xi1> -> i32
      return
    }
    ```
  }];
  let arguments = (ins VectorOfNonZeroRankOf<[I1]>:$mask, Optional<AnyType>:$passthru);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$maskRegion);
  let hasCustomAssemblyFormat = 1;
  let hasRegionVerifier = 1;
  let hasVerifier = 1;
  let hasCanonicalizer = 1;
}

def Vector_YieldOp : Vector_Op<"yield", [Pure, ReturnLike, Terminator]> {
  let summary = "gives the results of a vector.mask";
  let description = [{
    ```mlir
    func.func @f(%on: vector<4xi1>, %v: vector<4xi32>, %otherwise: vector<4xi32>) {
      %0 = vector.mask %on, %otherwise { vector.yield %v : vector<4xi32> } : vector<4xi1> -> vector<4xi32>
      return
    }
    ```
  }];
  let arguments = (ins Variadic<AnyType>:$operands);
  let assemblyFormat = "attr-dict ($operands^ `:` type($operands))?";
}

def Vector_PrintOp : Vector_Op<"print", [AmbiguousFormat, MemoryEffects<[MemWrite]>]> {
  let summary = "prints a number, a vector or a string";
  let description = [{
    A value is followed by its punctuation, which is a new line by default. A string is printed as it is.

    ```mlir
    func.func @f(%v: vector<4xf32>, %n: index) {
      vector.print str "so far: "
      vector.print %n : index punctuation <comma>
      vector.print %v : vector<4xf32>
      return
    }
    ```
  }];
  let arguments = (ins
    Optional<AnyTypeOf<[AnyVectorOfAnyRank, AnyInteger, Index, AnyFloat]>>:$source,
    DefaultValuedAttr<Vector_PrintPunctuation, "::mlir::vector::PrintPunctuation::NewLine">:$punctuation,
    OptionalAttr<StrAttr>:$stringLiteral);
  let assemblyFormat = "($source^ `:` type($source))? oilist(`str` $stringLiteral | `punctuation` $punctuation) attr-dict";
  let hasVerifier = 1;
}

#endif
