// Loops and conditionals.

#ifndef ODSGEN_AFFINE_CONTROL_TD
#define ODSGEN_AFFINE_CONTROL_TD

include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/LoopLikeInterface.td"
include "odsgen/affine/Base.td"
include "odsgen/arith/Base.td"

// An op that runs its regions, and has no effect of its own.
class Affine_Structure<string mnemonic, list<Trait> traits = []>
    : Affine_Op<mnemonic, traits # [RecursiveMemoryEffects, RegionBranchOpInterface, SingleBlockImplicitTerminator<"affine::YieldOp">]> {
  let results = (outs Variadic<AnyType>:$results);
  let hasCustomAssemblyFormat = 1;
}

defvar Affine_ForExample = [{
    ```mlir
    func.func @sum(%m: memref<?xf32>, %n: index, %zero: f32) -> f32 {
      %0 = affine.for %i = 0 to min affine_map<()[s0] -> (s0, 64)>()[%n] step 2 iter_args(%sum = %zero) -> (f32) {
        %x = affine.load %m[%i] : memref<?xf32>
        %next = arith.addf %sum, %x : f32
        affine.yield %next : f32
      }
      return %0 : f32
    }
    ```
}];

def Affine_YieldOp : Affine_Op<"yield", [Pure, ReturnLike, Terminator, ParentOneOf<["ForOp", "IfOp", "ParallelOp"]>]> {
  let summary = "ends a region and hands values to the op around it";
  let description = Affine_ForExample;
  let arguments = (ins Variadic<AnyType>:$operands);
  let assemblyFormat = "attr-dict ($operands^ `:` type($operands))?";
}

def Affine_ForOp : Affine_Structure<"for", [
    AttrSizedOperandSegments, AutomaticAllocationScope, ConditionallySpeculatable, LoopLikeOpInterface]> {
  let summary = "counts from the greatest result of one map up to, but not including, the least result of another";
  let description = !strconcat([{
    A bound is a number, a symbol, or a map with its operands. The step must be positive. Each iteration yields the next
    one's `iter_args`; what the last one yields is the result.
  }], Affine_ForExample);
  let arguments = (ins
    Variadic<Index>:$lowerBoundOperands, Variadic<Index>:$upperBoundOperands, Variadic<AnyType>:$inits,
    AffineMapAttr:$lowerBoundMap, AffineMapAttr:$upperBoundMap, IndexAttr:$step);
  let regions = (region SizedRegion<1>:$region);
  let hasRegionVerifier = 1;
  let hasCanonicalizer = 1;
}

def Affine_IfOp : Affine_Structure<"if", [NoRegionArguments, RecursivelySpeculatable]> {
  let summary = "runs its first region if a point is in an integer set, and its second if not";
  let description = [{
    An op with no results may leave the second region out.

    ```mlir
    func.func @f(%i: index, %n: index, %a: f32, %b: f32) -> f32 {
      %0 = affine.if affine_set<(d0)[s0] : (d0 >= 1, s0 - d0 >= 2)>(%i)[%n] -> f32 {
        affine.yield %a : f32
      } else {
        affine.yield %b : f32
      }
      return %0 : f32
    }
    ```
  }];
  let arguments = (ins Variadic<AnyType>:$operands, IntegerSetAttr:$condition);
  let regions = (region SizedRegion<1>:$thenRegion, AnyRegion:$elseRegion);
  let hasCanonicalizer = 1;
}

def Affine_ParallelOp : Affine_Structure<"parallel", [
    AutomaticAllocationScope, ConditionallySpeculatable, HasParallelRegion, LoopLikeOpInterface]> {
  let summary = "a nest of loops whose iterations may run in any order";
  let description = [{
    A lower bound may be a `max(...)` of expressions, and an upper bound a `min(...)`. The groups say how many results
    of a map belong to each counter. The steps must be positive.

    Each result combines what all the iterations yield, in any order, by its reduction. With no iteration it is the
    reduction's neutral value, such as 0 for `addi`. `assign` needs exactly one iteration.

    ```mlir
    func.func @sum(%m: memref<?x8xf32>, %n: index) -> f32 {
      %0 = affine.parallel (%i, %j) = (0, 0) to (min(symbol(%n), 64), 8) step (1, 2) reduce ("addf") -> (f32) {
        %x = affine.load %m[%i, %j] : memref<?x8xf32>
        affine.yield %x : f32
      }
      return %0 : f32
    }
    ```
  }];
  let arguments = (ins
    TypedArrayAttrBase<AtomicRMWKindAttr, "a list of reductions">:$reductions,
    AffineMapAttr:$lowerBoundsMap, I32ElementsAttr:$lowerBoundsGroups,
    AffineMapAttr:$upperBoundsMap, I32ElementsAttr:$upperBoundsGroups,
    I64ArrayAttr:$steps, Variadic<Index>:$mapOperands);
  let regions = (region SizedRegion<1>:$region);
  let hasCanonicalizeMethod = 1;
}

#endif
