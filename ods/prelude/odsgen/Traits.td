// Traits for what MLIR states in C++. Works with the embedded prelude and with LLVM's.

#ifndef ODSGEN_ODSGEN_TRAITS_TD
#define ODSGEN_ODSGEN_TRAITS_TD

include "mlir/IR/OpBase.td"
include "odsgen/GoPred.td"

// Inside the op's regions, ops of this dialect are written without their prefix.
class DefaultDialect<string name> : Trait {
  string dialectName = name;
}

// The name that the first value of each result group gets in IR text.
class ResultNames<list<string> list_> : Trait {
  list<string> names = list_;
}

// MLIR has no such op, so --strict-mlir refuses it.
def BeyondMLIR : NativeOpTrait<"BeyondMLIR">;

// The op's blocks have roles by their position, so rewrites neither erase nor merge them.
def FixedBlocks : NativeOpTrait<"FixedBlocks">;

// The op's regions must keep the very ops that they hold, so rewrites do not enter them.
def FixedBody : NativeOpTrait<"FixedBody">;

// The op depends on which threads reach it together, or has an operand that must stay a constant.
// So rewrites do not merge its block with another that does the same.
def KeepsBlockApart : NativeOpTrait<"KeepsBlockApart">;

// The op's regions do not run on the thread that runs the op. An op that asks about its thread gives another result
// in there, so --cse does not replace it with one from outside.
def OnOtherThreads : NativeOpTrait<"OnOtherThreads">;

// The format is known to be ambiguous, so there is no warning. An instance that would be misread
// prints in the generic form all the same.
def AmbiguousFormat : Trait;

// The type of `to` is a Go expression of the type of `from`, which is $_self.
// For a variadic, either of those is the []ir.Type of all its members.
class TypeFollows<string summary, string from, string to, string goText>
    : TypesMatchWith<summary, from, to, GoExpr<goText>.result>;

#endif
