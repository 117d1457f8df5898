// A dialect as someone who comes from MLIR's tutorial writes it. toy_test.go sends it through the general passes.
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/CallInterfaces.td"
include "mlir/Interfaces/CastInterfaces.td"
include "mlir/Interfaces/FunctionInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/LoopLikeInterface.td"
include "mlir/Interfaces/MemorySlotInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Toy_Dialect : Dialect {
  let name = "toy";
  let hasConstantMaterializer = 1;
}
class Toy_Op<string name, list<Trait> traits = []> : Op<Toy_Dialect, name, traits>;

def Toy_LitOp : Toy_Op<"lit", [Pure, ConstantLike, AllTypesMatch<["value","result"]>]> {
  let arguments = (ins TypedAttrInterface:$value);
  let results = (outs AnyType:$result);
  let assemblyFormat = "attr-dict $value";
  let hasFolder = 1;
}
def Toy_SumOp : Toy_Op<"sum", [Pure, SameOperandsAndResultType]> {
  let arguments = (ins AnyType:$lhs, AnyType:$rhs);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($result)";
  let hasFolder = 1;
}
def Toy_CastOp : Toy_Op<"cast", [DeclareOpInterfaceMethods<CastOpInterface>, Pure]> {
  let arguments = (ins AnyType:$input);
  let results = (outs AnyType:$output);
  let assemblyFormat = "$input attr-dict `:` type($input) `to` type($output)";
}
def Toy_FuncOp : Toy_Op<"func", [FunctionOpInterface, IsolatedFromAbove]> {
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttrOf<FunctionType>:$function_type,
    OptionalAttr<DictArrayAttr>:$arg_attrs, OptionalAttr<DictArrayAttr>:$res_attrs);
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = 1;
}
def Toy_CallOp : Toy_Op<"generic_call", [DeclareOpInterfaceMethods<CallOpInterface>]> {
  let arguments = (ins FlatSymbolRefAttr:$callee, Variadic<AnyType>:$inputs,
    OptionalAttr<DictArrayAttr>:$arg_attrs, OptionalAttr<DictArrayAttr>:$res_attrs);
  let results = (outs AnyType);
  let assemblyFormat = "$callee `(` $inputs `)` attr-dict `:` functional-type($inputs, results)";
}
def Toy_ReturnOp : Toy_Op<"return", [Pure, HasParent<"toy.func">, Terminator]> {
  let arguments = (ins Variadic<AnyType>:$input);
  let assemblyFormat = "($input^ `:` type($input))? attr-dict ";
}
def Toy_PrintOp : Toy_Op<"print"> {
  let arguments = (ins AnyType:$input);
  let assemblyFormat = "$input attr-dict `:` type($input)";
}
def Toy_ForOp : Toy_Op<"for", [RecursiveMemoryEffects, DeclareOpInterfaceMethods<LoopLikeOpInterface, ["getInitsMutable"]>,
    DeclareOpInterfaceMethods<RegionBranchOpInterface, ["getEntrySuccessorOperands"]>, SingleBlockImplicitTerminator<"YieldOp">]> {
  let arguments = (ins Index:$times, Variadic<AnyType>:$inits);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "$times (`with` $inits^ `:` type($inits) `->` type($results))? $body attr-dict";
}
def Toy_IfOp : Toy_Op<"if", [RecursiveMemoryEffects, RecursivelySpeculatable, NoRegionArguments, DeclareOpInterfaceMethods<RegionBranchOpInterface>, SingleBlockImplicitTerminator<"YieldOp">]> {
  let arguments = (ins I1:$cond);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$thenRegion, MaxSizedRegion<1>:$elseRegion);
  let assemblyFormat = "$cond (`->` type($results)^)? $thenRegion (`else` $elseRegion^)? attr-dict";
}
def Toy_WhileOp : Toy_Op<"while", [RecursiveMemoryEffects, LoopLikeOpInterface, RegionBranchOpInterface]> {
  let arguments = (ins Variadic<AnyType>:$inits);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$before, SizedRegion<1>:$after);
  let assemblyFormat = "`(` $inits `)` `:` functional-type($inits, $results) $before `do` $after attr-dict";
}
def Toy_ConditionOp : Toy_Op<"condition", [Pure, Terminator, DeclareOpInterfaceMethods<RegionBranchTerminatorOpInterface, ["getSuccessorRegions"]>]> {
  let arguments = (ins I1:$cond, Variadic<AnyType>:$args);
  let assemblyFormat = "`(` $cond `)` attr-dict ($args^ `:` type($args))?";
}
def Toy_YieldOp : Toy_Op<"yield", [Pure, ReturnLike, Terminator]> {
  let arguments = (ins Variadic<AnyType>:$values);
  let assemblyFormat = "($values^ `:` type($values))? attr-dict";
}
def Toy_SlotOp : Toy_Op<"slot", [DeclareOpInterfaceMethods<PromotableAllocationOpInterface>]> {
  let arguments = (ins TypeAttr:$elem);
  let results = (outs Res<Index, "", [MemAlloc<AutomaticAllocationScopeResource>]>:$ptr);
  let assemblyFormat = "$elem attr-dict";
}
def Toy_LoadOp : Toy_Op<"load", [DeclareOpInterfaceMethods<PromotableMemOpInterface>]> {
  let arguments = (ins Arg<Index, "", [MemRead]>:$ptr);
  let results = (outs AnyType:$value);
  let assemblyFormat = "$ptr attr-dict `:` type($value)";
}
def Toy_StoreOp : Toy_Op<"store", [DeclareOpInterfaceMethods<PromotableMemOpInterface>]> {
  let arguments = (ins AnyType:$value, Arg<Index, "", [MemWrite]>:$ptr);
  let assemblyFormat = "$value `,` $ptr attr-dict `:` type($value)";
}
def Toy_BrOp : Toy_Op<"br", [DeclareOpInterfaceMethods<BranchOpInterface, ["getSuccessorForOperands"]>, Pure, Terminator]> {
  let arguments = (ins Variadic<AnyType>:$destOperands);
  let successors = (successor AnySuccessor:$dest);
  let assemblyFormat = "$dest (`(` $destOperands^ `:` type($destOperands) `)`)? attr-dict";
}
def Toy_CondBrOp : Toy_Op<"cond_br", [AttrSizedOperandSegments, DeclareOpInterfaceMethods<BranchOpInterface, ["getSuccessorForOperands"]>, Pure, Terminator]> {
  let arguments = (ins I1:$cond, Variadic<AnyType>:$trueOps, Variadic<AnyType>:$falseOps);
  let successors = (successor AnySuccessor:$trueDest, AnySuccessor:$falseDest);
  let assemblyFormat = "$cond `,` $trueDest (`(` $trueOps^ `:` type($trueOps) `)`)? `,` $falseDest (`(` $falseOps^ `:` type($falseOps) `)`)? attr-dict";
}
def Toy_GlobalOp : Toy_Op<"global", [Symbol]> {
  let arguments = (ins SymbolNameAttr:$sym_name, OptionalAttr<StrAttr>:$sym_visibility, OptionalAttr<AnyAttr>:$init);
  let assemblyFormat = "($sym_visibility^)? $sym_name (`=` $init^)? attr-dict";
}
def Toy_CtorOp : Toy_Op<"ctor", [DeclareOpInterfaceMethods<Symbol, ["canDiscardOnUseEmpty"]>]> {
  let arguments = (ins SymbolNameAttr:$sym_name, OptionalAttr<StrAttr>:$sym_visibility);
  let assemblyFormat = "($sym_visibility^)? $sym_name attr-dict";
}
def Toy_DivOp : Toy_Op<"div", [NoMemoryEffect, DeclareOpInterfaceMethods<ConditionallySpeculatable>]> {
  let arguments = (ins I32:$lhs, I32:$rhs);
  let results = (outs I32:$result);
  let assemblyFormat = "$lhs `by` $rhs attr-dict";
}
def Toy_FillOp : Toy_Op<"fill", [DeclareOpInterfaceMethods<PromotableOpInterface>]> {
  let arguments = (ins Arg<Index, "", [MemWrite]>:$ptr);
  let assemblyFormat = "$ptr attr-dict";
}
// Its author has not written RegionEdges.
def Toy_RetryOp : Toy_Op<"retry", [RecursiveMemoryEffects, RegionBranchOpInterface, SingleBlockImplicitTerminator<"YieldOp">]> {
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "(`->` type($results)^)? $body attr-dict";
}
// It has an effect, so the stubs of BranchOpInterface do not guess what it passes.
def Toy_TryOp : Toy_Op<"try", [DeclareOpInterfaceMethods<BranchOpInterface>, Terminator]> {
  let arguments = (ins Variadic<AnyType>:$destOperands);
  let successors = (successor AnySuccessor:$dest);
  let assemblyFormat = "$dest (`(` $destOperands^ `:` type($destOperands) `)`)? attr-dict";
}
// Its author has written SuccessorOperands, but not SetSuccessorOperands.
def Toy_LeapOp : Toy_Op<"leap", [BranchOpInterface, Terminator]> {
  let arguments = (ins Variadic<AnyType>:$destOperands);
  let successors = (successor AnySuccessor:$dest);
  let assemblyFormat = "$dest (`(` $destOperands^ `:` type($destOperands) `)`)? attr-dict";
}
def Toy_SpawnOp : Toy_Op<"spawn", [CallOpInterface]> {
  let arguments = (ins FlatSymbolRefAttr:$callee, Index:$device, Variadic<AnyType>:$args);
  let assemblyFormat = "$callee `on` $device `(` $args `)` attr-dict `:` type($args)";
}
// It has no method to build casts.
def Toy_RigidCallOp : Toy_Op<"rigid_call", [CallOpInterface]> {
  let arguments = (ins FlatSymbolRefAttr:$callee, Variadic<AnyType>:$inputs);
  let assemblyFormat = "$callee `(` $inputs `)` attr-dict `:` type($inputs)";
}
