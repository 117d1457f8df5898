// Arithmetic on the index type.

#ifndef ODSGEN_INDEX_OPS_TD
#define ODSGEN_INDEX_OPS_TD

include "mlir/IR/EnumAttr.td"
include "mlir/Interfaces/CastInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "odsgen/arith/Example.td"

def Index_Dialect : Dialect {
  let name = "index";
  let summary = "arithmetic on indices, whose width the target decides";
  let description = "An op folds only if its result is the same for indices of 32 bits and of 64.";
  let cppNamespace = "::mlir::index";
  let hasConstantMaterializer = 1;
  string goPackage = "github.com/odsgen/odsgen/dialects/index";
}

defvar Index_Tests = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"];

def IndexCmpPredicate : I32EnumAttr<"IndexCmpPredicate", "a comparison of indices, read as signed (s) or unsigned (u)",
    !foreach(i, !range(Index_Tests), I32EnumAttrCase<!toupper(Index_Tests[i]), i, Index_Tests[i]>)> {
  let cppNamespace = "::mlir::index";
  let genSpecializedAttr = 0;
}

def IndexCmpPredicateAttr : EnumAttr<Index_Dialect, IndexCmpPredicate, "cmp_predicate">;

class Index_Op<string mnemonic, string text, list<Trait> traits> : OpWithExample<Index_Dialect, mnemonic, text, traits> {
  let hasFolder = 1;
}

class Index_BinaryOp<string mnemonic, string text, list<Trait> traits = [Pure]> : Index_Op<mnemonic, text, traits> {
  let exampleArgs = "%a: index, %b: index";
  let example = "%0 = index." # mnemonic # " %a, %b";
  let arguments = (ins Index:$lhs, Index:$rhs);
  let results = (outs Index:$result);
  let assemblyFormat = "$lhs `,` $rhs attr-dict";
}

class Index_AssociativeOp<string mnemonic, string text> : Index_BinaryOp<mnemonic, text, [Pure, Commutative]> {
  let hasCanonicalizeMethod = 1;
}

class Index_DivisionOp<string mnemonic, string text> : Index_BinaryOp<mnemonic, text, [NoMemoryEffect, ConditionallySpeculatable]> {
  let details = "Dividing by zero is undefined, and so is a signed division that overflows.";
}

def Index_AddOp : Index_AssociativeOp<"add", "adds indices">;
def Index_SubOp : Index_BinaryOp<"sub", "subtracts indices">;
def Index_MulOp : Index_AssociativeOp<"mul", "multiplies indices">;
def Index_DivSOp : Index_DivisionOp<"divs", "divides signed indices, rounding toward zero">;
def Index_DivUOp : Index_DivisionOp<"divu", "divides unsigned indices, rounding down">;
def Index_CeilDivSOp : Index_DivisionOp<"ceildivs", "divides signed indices, rounding up">;
def Index_CeilDivUOp : Index_DivisionOp<"ceildivu", "divides unsigned indices, rounding up">;
def Index_FloorDivSOp : Index_DivisionOp<"floordivs", "divides signed indices, rounding down">;
def Index_RemSOp : Index_DivisionOp<"rems", "gives the remainder of a signed division, with the sign of the dividend">;
def Index_RemUOp : Index_DivisionOp<"remu", "gives the remainder of an unsigned division">;
def Index_MaxSOp : Index_AssociativeOp<"maxs", "picks the greater signed index">;
def Index_MaxUOp : Index_AssociativeOp<"maxu", "picks the greater unsigned index">;
def Index_MinSOp : Index_AssociativeOp<"mins", "picks the lesser signed index">;
def Index_MinUOp : Index_AssociativeOp<"minu", "picks the lesser unsigned index">;
def Index_AndOp : Index_AssociativeOp<"and", "keeps the bits set in both indices">;
def Index_OrOp : Index_AssociativeOp<"or", "keeps the bits set in either index">;
def Index_XOrOp : Index_AssociativeOp<"xor", "keeps the bits in which two indices differ">;

let details = "A shift by the width or more gives poison." in {
  def Index_ShlOp : Index_BinaryOp<"shl", "shifts left">;
  def Index_ShrSOp : Index_BinaryOp<"shrs", "shifts right, filling with the sign">;
  def Index_ShrUOp : Index_BinaryOp<"shru", "shifts right, filling with zeros">;
}

class Index_CastOp<string mnemonic, string text> : Index_Op<mnemonic, text, [Pure, CastOpInterface]> {
  let exampleArgs = "%a: index";
  let example = "%0 = index." # mnemonic # " %a : index to i32";
  let arguments = (ins AnyTypeOf<[AnyInteger, Index]>:$input);
  let results = (outs AnyTypeOf<[AnyInteger, Index]>:$output);
  let assemblyFormat = "$input attr-dict `:` type($input) `to` type($output)";
}

def Index_CastSOp : Index_CastOp<"casts", "converts to or from an index, widening with the sign">;
def Index_CastUOp : Index_CastOp<"castu", "converts to or from an index, widening with zeros">;

def Index_CmpOp : Index_Op<"cmp", "compares indices", [Pure]> {
  let exampleArgs = "%a: index, %b: index";
  let example = "%0 = index.cmp ult(%a, %b)";
  let arguments = (ins IndexCmpPredicateAttr:$pred, Index:$lhs, Index:$rhs);
  let results = (outs I1:$result);
  let assemblyFormat = "`` $pred `(` $lhs `,` $rhs `)` attr-dict";
  let hasCanonicalizeMethod = 1;
}

def Index_SizeOfOp : Index_Op<"sizeof", "gives the number of bits in the target's index", [Pure]> {
  let example = "%0 = index.sizeof";
  let results = (outs Index:$result);
  let assemblyFormat = "attr-dict";
  let hasFolder = 0;
}

let assemblyFormat = "attr-dict $value", hasFolder = 1 in {
  def Index_ConstantOp : Index_Op<"constant", "gives an index", [ConstantLike, Pure]> {
    let example = "%0 = index.constant 12";
    let arguments = (ins IndexAttr:$value);
    let results = (outs Index:$result);
  }

  def Index_BoolConstantOp : Index_Op<"bool.constant", "gives true or false", [ConstantLike, Pure]> {
    let example = "%0 = index.bool.constant true";
    let arguments = (ins BoolAttr:$value);
    let results = (outs I1:$result);
  }
}

#endif
