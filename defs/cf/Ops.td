// Branches between blocks.

#ifndef ODSGEN_CF_OPS_TD
#define ODSGEN_CF_OPS_TD

include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def ControlFlow_Dialect : Dialect {
  let name = "cf";
  let summary = "branches between blocks";
  string goPackage = "github.com/odsgen/odsgen/dialects/cf";
}

class CF_Op<string mnemonic, list<Trait> traits = []> : Op<ControlFlow_Dialect, mnemonic, traits>;

class CF_Branch<string mnemonic, list<Trait> traits = []>
    : CF_Op<mnemonic, traits # [DeclareOpInterfaceMethods<BranchOpInterface>, Pure, Terminator]>;

def CF_AssertOp : CF_Op<"assert", [MemoryEffects<[MemWrite]>]> {
  let summary = "stops the program with a message unless a condition holds";
  let description = [{
    ```mlir
    func.func @check(%fits: i1) {
      cf.assert %fits, "the index is out of range"
      return
    }
    ```
  }];
  let arguments = (ins I1:$arg, StrAttr:$msg);
  let assemblyFormat = "$arg `,` $msg attr-dict";
  let hasCanonicalizeMethod = 1;
}

def CF_BranchOp : CF_Branch<"br"> {
  let summary = "goes to a block";
  let description = [{
    ```mlir
    func.func @f(%x: i32) -> i32 {
      cf.br ^exit(%x : i32)
    ^exit(%y: i32):
      return %y : i32
    }
    ```
  }];
  let arguments = (ins Variadic<AnyType>:$destOperands);
  let successors = (successor AnySuccessor:$dest);
  let assemblyFormat = "$dest (`(` $destOperands^ `:` type($destOperands) `)`)? attr-dict";
  let hasCanonicalizeMethod = 1;
}

def CF_CondBranchOp : CF_Branch<"cond_br", [AttrSizedOperandSegments]> {
  let summary = "goes to one of two blocks";
  let description = [{
    The optional weights say how likely each side is.

    ```mlir
    func.func @choose(%c: i1, %a: i32, %b: i32) -> i32 {
      cf.cond_br %c weights([9, 1]), ^exit(%a : i32), ^exit(%b : i32)
    ^exit(%x: i32):
      return %x : i32
    }
    ```
  }];
  let arguments = (ins
    I1:$condition, Variadic<AnyType>:$trueDestOperands, Variadic<AnyType>:$falseDestOperands,
    OptionalAttr<DenseI32ArrayAttr>:$branch_weights);
  let successors = (successor AnySuccessor:$trueDest, AnySuccessor:$falseDest);
  let assemblyFormat = [{
    $condition (`weights` `(` $branch_weights^ `)`)? `,`
    $trueDest (`(` $trueDestOperands^ `:` type($trueDestOperands) `)`)? `,`
    $falseDest (`(` $falseDestOperands^ `:` type($falseDestOperands) `)`)? attr-dict
  }];
  let hasVerifier = 1;
  let hasCanonicalizer = 1;
}

def CF_SwitchOp : CF_Branch<"switch", [AttrSizedOperandSegments]> {
  let summary = "goes to the block of the first case that equals an integer";
  let description = [{
    ```mlir
    func.func @choose(%n: i8, %a: f32, %b: f32) -> f32 {
      cf.switch %n : i8, [
        default: ^exit(%a : f32),
        7: ^exit(%b : f32)
      ]
    ^exit(%x: f32):
      return %x : f32
    }
    ```
  }];
  let arguments = (ins
    AnyInteger:$flag, Variadic<AnyType>:$defaultOperands, VariadicOfVariadic<AnyType, "case_operand_segments">:$caseOperands,
    OptionalAttr<AnyIntElementsAttr>:$case_values, DenseI32ArrayAttr:$case_operand_segments);
  let successors = (successor AnySuccessor:$defaultDestination, VariadicSuccessor<AnySuccessor>:$caseDestinations);
  let assemblyFormat = [{
    $flag `:` type($flag) `,` `[` `\n`
    custom<Cases>(ref(type($flag)), $defaultDestination, $defaultOperands, type($defaultOperands),
                  $case_values, $caseDestinations, $caseOperands, type($caseOperands))
    `]` attr-dict
  }];
  let hasVerifier = 1;
  let hasCanonicalizer = 1;
}

#endif
