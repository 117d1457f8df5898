spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage, Int64], []> {
  // The loop fits a region, and yields %i. The selection breaks out of it, and so stays plain.
  spirv.func @search(%limit: i32, %stop: i1) -> i32 "None" {
    %zero = spirv.Constant 0 : i32
    %one = spirv.Constant 1 : i32
    spirv.Branch ^header(%zero : i32)
  ^header(%i: i32):
    %more = spirv.ULessThan %i, %limit : i32
    spirv.LoopMerge 1 continue 2 <DependencyLength> [4 : i32]
    spirv.BranchConditional %more, ^body, ^merge
  ^body:
    spirv.SelectionMerge 3 <None>
    spirv.BranchConditional %stop, ^break, ^stay
  ^break:
    spirv.Branch ^merge
  ^stay:
    spirv.mlir.label 3
    spirv.Branch ^continue
  ^continue:
    spirv.mlir.label 2
    %next = spirv.IAdd %i, %one : i32
    spirv.Branch ^header(%next : i32)
  ^merge:
    spirv.mlir.label 1
    spirv.ReturnValue %i : i32
  }

  // Both edges reach one block with different values, which OpPhi cannot say without another block.
  spirv.func @choose(%c: i1, %a: i32, %b: i32) -> i32 "None" {
    %x = spirv.mlir.selection -> i32 {
      spirv.BranchConditional %c [1, 9], ^merge(%a : i32), ^merge(%b : i32)
    ^merge(%y: i32):
      spirv.mlir.merge %y : i32
    }
    spirv.ReturnValue %x : i32
  }

  // 64-bit cases, two of which share a block, and one that falls through.
  spirv.func @dispatch(%key: i64, %a: i32, %b: i32) -> i32 "None" {
    %x = spirv.mlir.selection -> i32 {
      spirv.Switch %key : i64, [
        default: ^merge(%a : i32),
        4294967296: ^first,
        1: ^second(%a : i32),
        2: ^second(%a : i32)
      ]
    ^first:
      spirv.Branch ^second(%b : i32)
    ^second(%v: i32):
      spirv.Branch ^merge(%v : i32)
    ^merge(%y: i32):
      spirv.mlir.merge %y : i32
    }
    spirv.ReturnValue %x : i32
  }

  // The header holds a selection, and the variable must be set again on each trip.
  spirv.func @busy_header(%c: i1) "None" {
    %seven = spirv.Constant 7 : i32
    spirv.mlir.loop {
      spirv.Branch ^header
    ^header:
      %cell = spirv.Variable init(%seven) : !spirv.ptr<i32, Function>
      spirv.mlir.selection {
        spirv.BranchConditional %c, ^exit, ^merge
      ^exit:
        spirv.Return
      ^merge:
        spirv.mlir.merge
      }
      spirv.BranchConditional %c, ^continue, ^merge
    ^continue:
      spirv.Branch ^header
    ^merge:
      spirv.mlir.merge
    }
    spirv.Return
  }

  spirv.func @one_block_loop(%again: i1) "None" {
    spirv.Branch ^header
  ^header:
    spirv.mlir.label 2
    spirv.LoopMerge 1 continue 2 <None>
    spirv.BranchConditional %again, ^header, ^merge
  ^merge:
    spirv.mlir.label 1
    spirv.Return
  }

  // A pass has removed the continue target and the selection's merge block as unreachable.
  spirv.func @lost_labels(%c: i1) "None" {
    spirv.Branch ^header
  ^header:
    spirv.LoopMerge 1 continue 2 <None>
    spirv.Branch ^body
  ^body:
    spirv.SelectionMerge 3 <None>
    spirv.BranchConditional %c, ^exit, ^merge
  ^exit:
    spirv.Return
  ^merge:
    spirv.mlir.label 1
    spirv.Return
  }

  // A binary lists a block after its dominators.
  spirv.func @out_of_order(%a: i32) -> i32 "None" {
    spirv.Branch ^first
  ^second:
    spirv.ReturnValue %square : i32
  ^first:
    %square = spirv.IMul %a, %a : i32
    spirv.Branch ^second
  }
}
