// The gpu dialect, with its types and attributes.

#ifndef ODSGEN_GPU_BASE_TD
#define ODSGEN_GPU_BASE_TD

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/RegionKindInterface.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/FunctionInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "odsgen/Traits.td"

def GPU_Dialect : Dialect {
  let name = "gpu";
  let summary = "kernels, and the host code that runs them";
  let cppNamespace = "::mlir::gpu";
  let hasOperationAttrVerify = 1;
  string goPackage = "github.com/odsgen/odsgen/dialects/gpu";
  list<string> frozenHooks = [
    "VerifyOpAttr", "VerifySelectObjectAttr", "IsOfDialect", "ParseAsyncDependencies", "PrintAsyncDependencies",
    "ParseSizeType", "PrintSizeType", "ParseKernelOperands", "PrintKernelOperands"];
}

class GPU_Op<string mnemonic, list<Trait> traits = []> : Op<GPU_Dialect, mnemonic, traits>;

// Gives an op its summary, and a description: the details, then a function of these arguments that holds one line.
class GPU_Shown<string what, string arguments, string line, string details = ""> {
  string summary = what;
  string description = !if(!empty(details), "", details # "\n\n")
      # "```mlir\nfunc.func @f(" # arguments # ") {\n  " # line # "\n  return\n}\n```\n";
}

// The op's result depends on which threads reach it together. Stated as a read of memory, it is erased if it is unused,
// but is neither moved nor reused in another block.
def GPU_Collective : TraitList<[MemoryEffects<[MemRead]>, KeepsBlockApart]>;

def GPU_Number : AnyTypeOf<[AnySignlessInteger, AnyFloat], "a signless integer or a float">;

// Targets and offloading handlers belong to other dialects, so any of their attributes will do.
def GPU_DialectAttr : ConfinedAttr<AnyAttr, [AttrConstraint<CPred<"isOfDialect($_self)">, "that a dialect defines">]>;

def GPU_AsyncOpInterface : OpInterface<"AsyncOpInterface"> {
  let cppNamespace = "::mlir::gpu";
  let description = "An op that starts once its dependencies are done. It gives a token, or else blocks until it is done itself.";
  let methods = [
    InterfaceMethod<"Returns the tokens that the op waits for.", "::mlir::OperandRange", "getAsyncDependencies">,
    InterfaceMethod<"Returns the op's token, or nil if it blocks.", "::mlir::Value", "getAsyncToken">];
}

def GPU_AsyncToken : TypeDef<GPU_Dialect, "AsyncToken"> {
  let mnemonic = "async.token";
  let summary = "token of unfinished work";
}

class GPU_Enum<string name, string summary, list<I32EnumAttrCase> cases> : I32EnumAttr<name, summary, cases> {
  let genSpecializedAttr = 0;
  let cppNamespace = "::mlir::gpu";
}

class GPU_EnumAttr<GPU_Enum cases, string mnemonic> : EnumAttr<GPU_Dialect, cases, mnemonic> {
  let assemblyFormat = "`<` $value `>`";
}

def GPU_Dimension : GPU_Enum<"Dimension", "axis of a grid or block", [
  I32EnumAttrCase<"X", 0, "x">, I32EnumAttrCase<"Y", 1, "y">, I32EnumAttrCase<"Z", 2, "z">]>;
def GPU_DimensionAttr : EnumAttr<GPU_Dialect, GPU_Dimension, "dim">;

def GPU_AddressSpace : GPU_Enum<"AddressSpace", "memory shared by all threads, by a block's, or by none", [
  I32EnumAttrCase<"Global", 1, "global">, I32EnumAttrCase<"Workgroup", 2, "workgroup">, I32EnumAttrCase<"Private", 3, "private">]>;
def GPU_AddressSpaceAttr : GPU_EnumAttr<GPU_AddressSpace, "address_space">;

def GPU_MappingId : GPU_Enum<"MappingId", "axis, or place in a linear order, that a loop is spread along", [
    I32EnumAttrCase<"DimX", 0, "x">, I32EnumAttrCase<"DimY", 1, "y">, I32EnumAttrCase<"DimZ", 2, "z">] #
    !foreach(i, !range(10), I32EnumAttrCase<"LinearDim" # i, !add(i, 3), "linear_dim_" # i>)>;

// For the `mapping` of an scf.forall.
class GPU_MappingAttr<string unit> : AttrDef<GPU_Dialect, unit # "Mapping"> {
  let mnemonic = !tolower(unit);
  let summary = "spreads a loop with one iteration for each " # mnemonic;
  let parameters = (ins EnumParameter<GPU_MappingId>:$id);
  let assemblyFormat = "`<` $id `>`";
}

foreach unit = ["Block", "Warpgroup", "Warp", "Thread", "Lane"] in
  def GPU_ # unit # MappingAttr : GPU_MappingAttr<unit>;

def GPU_MappingMaskAttr : AttrDef<GPU_Dialect, "MappingMask"> {
  let mnemonic = "mask";
  let summary = "limits a spread loop to the processors whose bits are set";
  let parameters = (ins "uint64_t":$mask);
  let assemblyFormat = "`<` $mask `>`";
}

def GPU_MemorySpaceMappingAttr : AttrDef<GPU_Dialect, "MemorySpaceMapping"> {
  let mnemonic = "memory_space";
  let summary = "places the data of a spread loop in one kind of memory";
  let parameters = (ins EnumParameter<GPU_AddressSpace>:$address_space);
  let assemblyFormat = "`<` $address_space `>`";
}

def GPU_Processor : GPU_Enum<"Processor", "what runs the iterations of a loop", [
  I32EnumAttrCase<"BlockX", 0, "block_x">, I32EnumAttrCase<"BlockY", 1, "block_y">, I32EnumAttrCase<"BlockZ", 2, "block_z">,
  I32EnumAttrCase<"ThreadX", 3, "thread_x">, I32EnumAttrCase<"ThreadY", 4, "thread_y">, I32EnumAttrCase<"ThreadZ", 5, "thread_z">,
  I32EnumAttrCase<"Sequential", 6, "sequential">]>;

def GPU_ParallelLoopDimMappingAttr : AttrDef<GPU_Dialect, "ParallelLoopDimMapping"> {
  let mnemonic = "loop_dim_map";
  let summary = "spreads one dimension of an scf.parallel over a processor";
  let parameters = (ins EnumParameter<GPU_Processor>:$processor, "::mlir::AffineMap":$map, "::mlir::AffineMap":$bound);
  let assemblyFormat = "`<` struct(params) `>`";
}

def GPU_SelectObjectAttr : AttrDef<GPU_Dialect, "SelectObject"> {
  let mnemonic = "select_object";
  let summary = "chooses the compiled form of a module to embed, by position or by target";
  let parameters = (ins OptionalParameter<"::mlir::Attribute">:$target);
  let assemblyFormat = "(`<` $target^ `>`)?";
  let genVerifyDecl = 1;
}

#endif
