// The vector dialect's enums and attributes, and the interface of the ops that vector.mask may hold.

#ifndef ODSGEN_VECTOR_KINDS_TD
#define ODSGEN_VECTOR_KINDS_TD

include "mlir/IR/EnumAttr.td"
include "odsgen/vector/Base.td"

defvar Vector_Combiners = ["add", "mul", "minui", "minsi", "minnumf", "maxui", "maxsi", "maxnumf",
                           "and", "or", "xor", "minimumf", "maximumf"];

let cppNamespace = "::mlir::vector", genSpecializedAttr = 0 in {
  def CombiningKind : I32EnumAttr<"CombiningKind", "a way to combine two lanes into one",
      !foreach(i, !range(Vector_Combiners), I32EnumAttrCase<!toupper(Vector_Combiners[i]), i, Vector_Combiners[i]>)>;

  def Vector_IteratorType : I32EnumAttr<"IteratorType", "whether a contraction keeps a dimension or sums over it",
      [I32EnumAttrCase<"parallel", 0>, I32EnumAttrCase<"reduction", 1>]>;

  def PrintPunctuation : I32EnumAttr<"PrintPunctuation", "what is printed after a value", [
      I32EnumAttrCase<"NoPunctuation", 0, "no_punctuation">, I32EnumAttrCase<"NewLine", 1, "newline">,
      I32EnumAttrCase<"Comma", 2, "comma">, I32EnumAttrCase<"Open", 3, "open">, I32EnumAttrCase<"Close", 4, "close">]>;
}

let assemblyFormat = "`<` $value `>`" in {
  def Vector_CombiningKindAttr : EnumAttr<Vector_Dialect, CombiningKind, "kind">;
  def Vector_IteratorTypeEnum : EnumAttr<Vector_Dialect, Vector_IteratorType, "iterator_type">;
  def Vector_PrintPunctuation : EnumAttr<Vector_Dialect, PrintPunctuation, "punctuation">;
}

def Vector_IteratorTypeArrayAttr : TypedArrayAttrBase<Vector_IteratorTypeEnum, "a list of iterator types">;

def MaskableOpInterface : OpInterface<"MaskableOpInterface"> {
  let cppNamespace = "::mlir::vector";
  let description = "An op that vector.mask may hold.";
  let methods = [InterfaceMethod<"the type of the mask that the op takes", "::mlir::Type", "getExpectedMaskType">];
}

defvar Vector_Maskable = DeclareOpInterfaceMethods<MaskableOpInterface>;

#endif
