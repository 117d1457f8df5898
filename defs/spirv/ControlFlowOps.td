// Branches, calls and structured control flow.

#ifndef ODSGEN_SPIRV_CONTROLFLOWOPS_TD
#define ODSGEN_SPIRV_CONTROLFLOWOPS_TD

include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/CallInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/LoopLikeInterface.td"
include "odsgen/spirv/Base.td"

class SPIRV_BranchingOp<string mnemonic, int number, list<Trait> traits = []>
    : SPIRV_Op<mnemonic, number, traits # [DeclareOpInterfaceMethods<BranchOpInterface>, InFunctionScope, Pure, Terminator]>;

def SPIRV_BranchOp : SPIRV_BranchingOp<"Branch", -1> {
  let summary = "goes to a block";
  let description = [{
    Block arguments stand for OpPhi.

    ```mlir
    spirv.func @f(%x: i32) -> i32 "None" {
      spirv.Branch ^next(%x : i32)
    ^next(%y: i32):
      spirv.ReturnValue %y : i32
    }
    ```
  }];
  let arguments = (ins Variadic<SPIRV_Type>:$targetOperands);
  let successors = (successor AnySuccessor:$target);
  let assemblyFormat = "$target (`(` $targetOperands^ `:` type($targetOperands) `)`)? attr-dict";
}

def SPIRV_BranchConditionalOp : SPIRV_BranchingOp<"BranchConditional", -1, [AttrSizedOperandSegments]> {
  let summary = "goes to one of two blocks";
  let description = [{
    The optional weights say how likely each side is.

    ```mlir
    spirv.func @f(%c: i1) "None" {
      spirv.BranchConditional %c [9, 1], ^often, ^seldom
    ^often:
      spirv.Return
    ^seldom:
      spirv.Kill
    }
    ```
  }];
  let arguments = (ins
    SPIRV_Bool:$condition, Variadic<SPIRV_Type>:$trueTargetOperands, Variadic<SPIRV_Type>:$falseTargetOperands,
    OptionalAttr<I32ArrayAttr>:$branch_weights);
  let successors = (successor AnySuccessor:$trueTarget, AnySuccessor:$falseTarget);
  let assemblyFormat = [{
    $condition `` custom<Weights>($branch_weights) `,`
    $trueTarget (`(` $trueTargetOperands^ `:` type($trueTargetOperands) `)`)? `,`
    $falseTarget (`(` $falseTargetOperands^ `:` type($falseTargetOperands) `)`)? attr-dict
  }];
  let hasVerifier = 1;
}

def SPIRV_SwitchOp : SPIRV_BranchingOp<"Switch", -1, [AttrSizedOperandSegments]> {
  let summary = "goes to the block whose literal equals the selector";
  let description = [{
    ```mlir
    spirv.func @f(%n: i32) -> i32 "None" {
      spirv.Switch %n : i32, [
        default: ^done(%n : i32),
        0: ^zero
      ]
    ^zero:
      spirv.Kill
    ^done(%x: i32):
      spirv.ReturnValue %x : i32
    }
    ```
  }];
  let arguments = (ins
    SPIRV_Integer:$selector, Variadic<AnyType>:$defaultOperands, VariadicOfVariadic<AnyType, "case_operand_segments">:$targetOperands,
    OptionalAttr<AnyIntElementsAttr>:$literals, DenseI32ArrayAttr:$case_operand_segments);
  let successors = (successor AnySuccessor:$defaultTarget, VariadicSuccessor<AnySuccessor>:$targets);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def SPIRV_FunctionCallOp : SPIRV_Op<"FunctionCall", 57, [
    InFunctionScope, DeclareOpInterfaceMethods<CallOpInterface>, DeclareOpInterfaceMethods<SymbolUserOpInterface>]> {
  let summary = "calls a function";
  let description = [{
    ```mlir
    spirv.func @callee(%x: i32) -> i32 "None" {
      spirv.ReturnValue %x : i32
    }
    spirv.func @caller(%x: i32) -> i32 "None" {
      %y = spirv.FunctionCall @callee(%x) : (i32) -> i32
      spirv.ReturnValue %y : i32
    }
    ```
  }];
  let arguments = (ins
    FlatSymbolRefAttr:$callee, Variadic<SPIRV_Type>:$arguments, OptionalAttr<DictArrayAttr>:$arg_attrs, OptionalAttr<DictArrayAttr>:$res_attrs);
  let results = (outs Optional<SPIRV_Type>:$return_value);
  let assemblyFormat = "$callee `(` $arguments `)` attr-dict `:` functional-type($arguments, results)";
}

class SPIRV_ExitOp<string mnemonic, int number, string about, list<Trait> traits> : SPIRV_Op<mnemonic, number, traits # [Terminator]> {
  let summary = about;
  let description = [{
    ```mlir
    spirv.func @f() "None" {
      spirv.Branch ^last
    ^last:
      spirv.}] # mnemonic # [{
    }
    ```
  }];
  let assemblyFormat = "attr-dict";
}

def SPIRV_ReturnOp : SPIRV_ExitOp<"Return", 253, "leaves a function that has no result", [InFunctionScope, Pure, ReturnLike]> {
  let hasVerifier = 1;
}

def SPIRV_KillOp : SPIRV_ExitOp<"Kill", 252, "discards the fragment", []> {
  let capabilities = ["Shader"];
}

def SPIRV_UnreachableOp : SPIRV_ExitOp<"Unreachable", 255, "ends a block that never runs", [InFunctionScope]> {
  let hasVerifier = 1;
}

def SPIRV_ReturnValueOp : SPIRV_Op<"ReturnValue", 254, [InFunctionScope, Pure, ReturnLike, Terminator]> {
  let summary = "leaves the function with its result";
  let description = [{
    ```mlir
    spirv.func @same(%x: f32) -> f32 "None" {
      spirv.ReturnValue %x : f32
    }
    ```
  }];
  let arguments = (ins SPIRV_Type:$value);
  let assemblyFormat = "$value attr-dict `:` type($value)";
  let hasVerifier = 1;
}

defvar SPIRV_SelectionExample = [{
    ```mlir
    spirv.func @choose(%c: i1, %a: i32, %b: i32) -> i32 "None" {
      %x = spirv.mlir.selection control(Flatten) -> i32 {
        spirv.BranchConditional %c, ^then, ^merge(%b : i32)
      ^then:
        spirv.Branch ^merge(%a : i32)
      ^merge(%y: i32):
        spirv.mlir.merge %y : i32
      }
      spirv.ReturnValue %x : i32
    }
    ```
  }];

def SPIRV_SelectionOp : SPIRV_Op<"mlir.selection", -1, [FixedBlocks, InFunctionScope, RegionBranchOpInterface]> {
  let summary = "holds a structured if or switch";
  let description = !strconcat([{
    The first block is the header, and the last holds only `spirv.mlir.merge`, which gives the results.
  }], SPIRV_SelectionExample);
  let arguments = (ins SPIRV_SelectionControlAttr:$selection_control);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region AnyRegion:$body);
  let assemblyFormat = "`` custom<SelectionControl>($selection_control) (`->` type($results)^)? attr-dict-with-keyword $body";
  let hasCanonicalizeMethod = 1;
  let hasRegionVerifier = 1;
}

def SPIRV_LoopOp : SPIRV_Op<"mlir.loop", -1, [FixedBlocks, InFunctionScope, LoopLikeOpInterface, RegionBranchOpInterface]> {
  let summary = "holds a structured loop";
  let description = [{
    The first block only branches to the second, the header. The last holds only `spirv.mlir.merge`, and the one
    before it has the only back edge. `loop_parameters` holds the literals that the control's bits call for.

    ```mlir
    spirv.func @wait(%c: i1) "None" {
      spirv.mlir.loop control(DontUnroll) {
        spirv.Branch ^header
      ^header:
        spirv.BranchConditional %c, ^continue, ^merge
      ^continue:
        spirv.Branch ^header
      ^merge:
        spirv.mlir.merge
      }
      spirv.Return
    }
    ```
  }];
  let arguments = (ins SPIRV_LoopControlAttr:$loop_control, OptionalAttr<I32ArrayAttr>:$loop_parameters);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region AnyRegion:$body);
  let assemblyFormat = "`` custom<LoopControl>($loop_control) (`->` type($results)^)? attr-dict-with-keyword $body";
  let hasRegionVerifier = 1;
}

def SPIRV_MergeOp : SPIRV_Op<"mlir.merge", -1, [ParentOneOf<["SelectionOp", "LoopOp"]>, Pure, ReturnLike, Terminator]> {
  let summary = "leaves a selection or a loop with its results";
  let description = SPIRV_SelectionExample;
  let arguments = (ins Variadic<AnyType>:$operands);
  let assemblyFormat = "attr-dict ($operands^ `:` type($operands))?";
}

#endif
