// The interfaces that belong to no dialect, each bound to its Go type in package ir.
//
// This file stands apart from the prelude, because LLVM's own include files may take the prelude's place.
// To add an interface, define it here under its C++ name, and write its Go in ir/interface.go.

// A method, with its parameters and results as Go writes them, each parameter with its own type.
// The stub may use op, or x on a type or attribute.
class Method<string goName, string goParams, string goResults, string goStub = ""> {
  string name = goName;
  string params = goParams;
  string results = goResults;
  string stub = goStub;
}

class ListGetter<string goName, string item> : Method<goName, "", "[]" # item, "return nil">;

class SharedInterface<string goName, list<Method> needs> {
  string goType = goName;
  list<Method> methods = needs;
}

// The stubs of such an interface can make a sound op fail verification, so the error names them.
class StubsMislead;

// Only passes ask for such an interface, so an op that lacks its methods goes without it. See interface_optional.go.
class NoStubs;

def ConditionallySpeculatable : SharedInterface<"Speculatable", [Method<"CanSpeculate", "", "bool">]>, NoStubs;

def PromotableAllocationOpInterface : SharedInterface<"SlotAllocation", [
  Method<"SlotHolds", "t ir.Type", "bool">,
  Method<"InitialValue", "b *ir.Builder, t ir.Type", "*ir.Value">]>, NoStubs;

def PromotableMemOpInterface : SharedInterface<"SlotAccess", [
  Method<"SlotOperands", "", "*ir.Value, *ir.Value">]>, NoStubs;

def RegionBranchOpInterface : SharedInterface<"RegionBranch", [
  Method<"RegionEdges", "from *ir.Op", "[]ir.RegionEdge">]>, NoStubs;

// Only a symbol that overrides canDiscardOnUseEmpty, or its visibility, has this. See interface_override.go.
def SymbolOpInterface : SharedInterface<"Discardable", [Method<"CanDiscard", "", "bool">]>, NoStubs;

def BranchOpInterface : SharedInterface<"Branch", [
  Method<"SuccessorOperands", "i int", "[]*ir.Value", "return op.Op.Successors()[i].Args()">,
  Method<"SetSuccessorOperands", "i int, values []*ir.Value", "">]>;

def CallOpInterface : SharedInterface<"Call", [
  Method<"CallTarget", "", "ir.Mixed", "return directive.UsualCallee(op.Op)">,
  Method<"CallArguments", "", "[]*ir.Value", "return directive.UsualArguments(op.Op)">]>;

def CastOpInterface : SharedInterface<"Cast", [
  Method<"CanCast", "from []ir.Type, to []ir.Type", "bool", "return true">]>;

def FunctionOpInterface : SharedInterface<"Function", [
  Method<"Signature", "", "*ir.FunctionType", "return nil">]>;

def MemoryEffectOpInterface : SharedInterface<"Effectful", [
  Method<"MemoryEffects", "", "[]ir.Effect", "return []ir.Effect{{Kind: ir.Reads | ir.Writes}}">]>;

def OffsetSizeAndStrideOpInterface : SharedInterface<"Sliced", [
  ListGetter<"Offsets", "*ir.Value">, ListGetter<"Sizes", "*ir.Value">, ListGetter<"Strides", "*ir.Value">,
  ListGetter<"StaticOffsets", "int64">, ListGetter<"StaticSizes", "int64">, ListGetter<"StaticStrides", "int64">]>, StubsMislead;

def ViewLikeOpInterface : SharedInterface<"ViewLike", [
  Method<"ViewSource", "", "*ir.Value", "return nil">]>, StubsMislead;

def ShapedType : SharedInterface<"ShapedType", [
  Method<"Elem", "", "ir.Type", "return ir.None">,
  Method<"HasRank", "", "bool", "return false">,
  ListGetter<"Shape", "int64">,
  Method<"WithElem", "elem ir.Type", "ir.ShapedType", "return x">]>, StubsMislead;

def TypedAttr : SharedInterface<"TypedAttr", [
  Method<"Type", "", "ir.Type", "return ir.None">]>, StubsMislead;

def MemRefLayoutAttrInterface : SharedInterface<"Layout", [
  Method<"StridesFor", "shape []int64", "[]int64, int64, bool", "return nil, 0, false">]>, StubsMislead;
