// Loops and conditionals that hold their bodies as regions.

#ifndef ODSGEN_SCF_OPS_TD
#define ODSGEN_SCF_OPS_TD

include "mlir/IR/RegionKindInterface.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/LoopLikeInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def SCF_Dialect : Dialect {
  let name = "scf";
  let summary = "loops and conditionals that hold their bodies as regions";
  string goPackage = "github.com/odsgen/odsgen/dialects/scf";
}

class SCF_Op<string mnemonic, list<Trait> traits = []> : Op<SCF_Dialect, mnemonic, traits>;

// An op that runs its regions, and has no effect of its own.
class SCF_Structure<string mnemonic, list<Trait> traits = []> : SCF_Op<mnemonic, traits # [RecursiveMemoryEffects, RegionBranchOpInterface]> {
  let results = (outs Variadic<AnyType>:$results);
  let hasVerifier = 1;
  let hasCanonicalizer = 1;
}

def SCF_YieldOp : SCF_Op<"yield", [Pure, ReturnLike, Terminator, ParentOneOf<["ExecuteRegionOp", "ForOp", "IfOp", "IndexSwitchOp", "WhileOp"]>]> {
  let summary = "ends a region and hands values to the op around it";
  let description = [{
    ```mlir
    func.func @f(%x: i32) -> i32 {
      %0 = scf.execute_region -> i32 {
        scf.yield %x : i32
      }
      return %0 : i32
    }
    ```
  }];
  let arguments = (ins Variadic<AnyType>:$results);
  let assemblyFormat = "attr-dict ($results^ `:` type($results))?";
}

def SCF_ExecuteRegionOp : SCF_Structure<"execute_region"> {
  let summary = "runs a region once";
  let description = [{
    The region may have several blocks. With `no_inline`, canonicalization keeps the op.

    ```mlir
    func.func @f(%c: i1, %a: i32, %b: i32) -> i32 {
      %0 = scf.execute_region -> i32 {
        cf.cond_br %c, ^first, ^second
      ^first:
        scf.yield %a : i32
      ^second:
        scf.yield %b : i32
      }
      return %0 : i32
    }
    ```
  }];
  let arguments = (ins UnitAttr:$no_inline);
  let regions = (region AnyRegion:$region);
  let hasCustomAssemblyFormat = 1;
}

def SCF_IfOp : SCF_Structure<"if", [SingleBlockImplicitTerminator<"scf::YieldOp">, ConditionallySpeculatable, NoRegionArguments]> {
  let summary = "runs one of two regions";
  let description = [{
    An op with no results may leave the second region out.

    ```mlir
    func.func @f(%c: i1, %a: f32, %b: f32) -> f32 {
      %0 = scf.if %c -> (f32) {
        scf.yield %a : f32
      } else {
        scf.yield %b : f32
      }
      return %0 : f32
    }
    ```
  }];
  let arguments = (ins I1:$condition);
  let regions = (region SizedRegion<1>:$thenRegion, MaxSizedRegion<1>:$elseRegion);
  let hasCustomAssemblyFormat = 1;
  let hasFolder = 1;
}

def SCF_IndexSwitchOp : SCF_Structure<"index_switch", [SingleBlockImplicitTerminator<"scf::YieldOp">]> {
  let summary = "runs the region whose case equals an index, or the default";
  let description = [{
    ```mlir
    func.func @f(%n: index, %a: f32, %b: f32) -> f32 {
      %0 = scf.index_switch %n -> f32
      case 2 {
        scf.yield %a : f32
      }
      default {
        scf.yield %b : f32
      }
      return %0 : f32
    }
    ```
  }];
  let arguments = (ins Index:$arg, DenseI64ArrayAttr:$cases);
  let regions = (region SizedRegion<1>:$defaultRegion, VariadicRegion<SizedRegion<1>>:$caseRegions);
  let assemblyFormat = "$arg attr-dict (`->` type($results)^)? custom<Cases>($cases, $caseRegions) `\\n` `` `default` $defaultRegion";
}

def SCF_ForOp : SCF_Structure<"for", [
    LoopLikeOpInterface, ConditionallySpeculatable,
    AutomaticAllocationScope, AllTypesMatch<["lowerBound", "upperBound", "step"]>, SingleBlockImplicitTerminator<"scf::YieldOp">]> {
  let summary = "counts from a lower bound up to, but not including, an upper bound";
  let description = [{
    The step must be positive. The bounds compare as signed numbers, unless the loop is `unsigned`.
    Each iteration yields the next one's `iter_args`; what the last one yields is the result.

    ```mlir
    func.func @power(%x: f32, %from: index, %to: index, %step: index) -> f32 {
      %0 = scf.for %i = %from to %to step %step iter_args(%p = %x) -> (f32) {
        %next = arith.mulf %p, %x : f32
        scf.yield %next : f32
      }
      return %0 : f32
    }
    ```
  }];
  let arguments = (ins
    AnySignlessIntegerOrIndex:$lowerBound, AnySignlessIntegerOrIndex:$upperBound, AnySignlessIntegerOrIndex:$step,
    Variadic<AnyType>:$initArgs, UnitAttr:$unsignedCmp);
  let regions = (region SizedRegion<1>:$region);
  let hasCustomAssemblyFormat = 1;
}

defvar SCF_WhileExample = [{
    ```mlir
    func.func @grow(%x: i32, %limit: i32) -> i32 {
      %0 = scf.while (%n = %x) : (i32) -> i32 {
        %small = arith.cmpi slt, %n, %limit : i32
        scf.condition(%small) %n : i32
      } do {
      ^bb0(%n: i32):
        %twice = arith.addi %n, %n : i32
        scf.yield %twice : i32
      }
      return %0 : i32
    }
    ```
}];

def SCF_WhileOp : SCF_Structure<"while", [SingleBlock, LoopLikeOpInterface]> {
  let summary = "runs two regions in turn until the first says to stop";
  let description = SCF_WhileExample;
  let arguments = (ins Variadic<AnyType>:$inits);
  let regions = (region SizedRegion<1>:$before, SizedRegion<1>:$after);
  let hasCustomAssemblyFormat = 1;
}

def SCF_ConditionOp : SCF_Op<"condition", [HasParent<"WhileOp">, Pure, Terminator, RegionBranchTerminatorOpInterface]> {
  let summary = "passes values to a loop's second region if a condition holds, and to its results if not";
  let description = SCF_WhileExample;
  let arguments = (ins I1:$condition, Variadic<AnyType>:$args);
  let assemblyFormat = "`(` $condition `)` attr-dict ($args^ `:` type($args))?";
}

defvar SCF_ParallelExample = [{
    ```mlir
    func.func @sum(%from: index, %to: index, %step: index, %zero: index) -> index {
      %0 = scf.parallel (%i) = (%from) to (%to) step (%step) init (%zero) -> index {
        scf.reduce(%i : index) {
        ^bb0(%a: index, %b: index):
          %sum = arith.addi %a, %b : index
          scf.reduce.return %sum : index
        }
      }
      return %0 : index
    }
    ```
}];

def SCF_ParallelOp : SCF_Structure<"parallel", [
    LoopLikeOpInterface, HasParallelRegion,
    AutomaticAllocationScope, AttrSizedOperandSegments, SingleBlockImplicitTerminator<"scf::ReduceOp">]> {
  let summary = "a nest of loops whose iterations may run in any order";
  let description = SCF_ParallelExample;
  let arguments = (ins Variadic<Index>:$lowerBound, Variadic<Index>:$upperBound, Variadic<Index>:$step, Variadic<AnyType>:$initVals);
  let regions = (region SizedRegion<1>:$region);
  let hasCustomAssemblyFormat = 1;
}

def SCF_ReduceOp : SCF_Op<"reduce", [Terminator, HasParent<"ParallelOp">, RecursiveMemoryEffects]> {
  let summary = "ends an iteration of a parallel loop, and combines a value into each result";
  let description = SCF_ParallelExample;
  let arguments = (ins Variadic<AnyType>:$operands);
  let regions = (region VariadicRegion<SizedRegion<1>>:$reductions);
  let assemblyFormat = "(`(` $operands^ `:` type($operands) `)`)? custom<Reductions>(ref($operands), $reductions) attr-dict";
  let hasRegionVerifier = 1;
}

def SCF_ReduceReturnOp : SCF_Op<"reduce.return", [HasParent<"ReduceOp">, Pure, Terminator]> {
  let summary = "gives the combination of a reduction's two arguments";
  let description = SCF_ParallelExample;
  let arguments = (ins AnyType:$result);
  let assemblyFormat = "$result attr-dict `:` type($result)";
  let hasVerifier = 1;
}

defvar SCF_ForallExample = [{
    ```mlir
    func.func private @visit(index, index)
    func.func @f(%n: index) {
      scf.forall (%i, %j) in (%n, 4) {
        func.call @visit(%i, %j) : (index, index) -> ()
        scf.forall.in_parallel {
        }
      }
      return
    }
    ```
}];

def SCF_ForallOp : SCF_Structure<"forall", [
    LoopLikeOpInterface, HasParallelRegion,
    AttrSizedOperandSegments, AutomaticAllocationScope, SingleBlockImplicitTerminator<"scf::InParallelOp">]> {
  let summary = "runs its body on a grid of threads, which may share output tensors";
  let description = SCF_ForallExample;
  let arguments = (ins
    Variadic<Index>:$dynamicLowerBound, Variadic<Index>:$dynamicUpperBound, Variadic<Index>:$dynamicStep,
    DenseI64ArrayAttr:$staticLowerBound, DenseI64ArrayAttr:$staticUpperBound, DenseI64ArrayAttr:$staticStep,
    Variadic<AnyRankedTensor>:$outputs, OptionalAttr<ArrayAttr>:$mapping);
  let regions = (region SizedRegion<1>:$region);
  let hasCustomAssemblyFormat = 1;
}

def SCF_InParallelOp : SCF_Op<"forall.in_parallel", [Pure, Terminator, HasParent<"ForallOp">, GraphRegionNoTerminator]> {
  let summary = "ends a thread, and holds the ops that write its part of the shared outputs";
  let description = SCF_ForallExample;
  let regions = (region SizedRegion<1>:$region);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

#endif
