// Integer and floating-point arithmetic.

#ifndef ODSGEN_ARITH_OPS_TD
#define ODSGEN_ARITH_OPS_TD

include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/Interfaces/CastInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "odsgen/Traits.td"
include "odsgen/arith/Base.td"
include "odsgen/arith/Example.td"

def Arith_ConstantOp : OpWithExample<Arith_Dialect, "constant", "gives a number, or a vector or tensor of numbers",
    [ConstantLike, Pure, AllTypesMatch<["value", "result"]>]> {
  let details = "An integer type must be signless, and a scalable vector must be a splat.";
  let example = "%0 = arith.constant dense<[3, 5]> : vector<2xi32>";
  let arguments = (ins TypedAttrInterface:$value);
  let results = (outs AnyType:$result);
  let assemblyFormat = "attr-dict $value";
  let hasVerifier = 1;
  let hasFolder = 1;
}

// Every other op works element by element.
class Arith_Op<string mnemonic, string text, list<Trait> traits>
    : OpWithExample<Arith_Dialect, mnemonic, text, traits # [NoMemoryEffect, ElementwiseMappable]> {
  let hasFolder = 1;
}

class Arith_BinaryOp<string mnemonic, string text, list<Trait> traits, Type type, string exampleType, dag flags, string flagsFormat>
    : Arith_Op<mnemonic, text, traits # [AllTypesMatch<["lhs", "rhs", "result"]>]> {
  let exampleArgs = "%a: " # exampleType # ", %b: " # exampleType;
  let example = "%0 = arith." # mnemonic # " %a, %b : " # exampleType;
  let arguments = !con((ins type:$lhs, type:$rhs), flags);
  let results = (outs type:$result);
  let assemblyFormat = "$lhs `,` $rhs " # flagsFormat # " attr-dict `:` type($result)";
}

defvar Arith_FastMathFormat = "(`fastmath` `` $fastmath^)?";
defvar Arith_OverflowFormat = "(`overflow` `` $overflowFlags^)?";

// Integers.

class Arith_IntOp<string mnemonic, string text, list<Trait> traits = [], dag flags = (ins), string flagsFormat = "">
    : Arith_BinaryOp<mnemonic, text, traits, SignlessIntegerOrIndexLike, "i32", flags, flagsFormat>;

class Arith_WrappingOp<string mnemonic, string text, list<Trait> traits = []>
    : Arith_IntOp<mnemonic, text, traits # [AlwaysSpeculatable], (ins Arith_DefaultOverflow:$overflowFlags), Arith_OverflowFormat> {
  let details = "The result wraps. With `overflow<nsw>` a signed wrap gives poison, and with `overflow<nuw>` an unsigned one does.";
}

class Arith_ExactOp<string mnemonic, string text, list<Trait> traits = []>
    : Arith_IntOp<mnemonic, text, traits, (ins UnitAttr:$isExact), "(`exact` $isExact^)?"> {
  let details = "With `exact`, a result that had to be rounded is poison.";
}

let hasCanonicalizer = 1 in {
  def Arith_AddIOp : Arith_WrappingOp<"addi", "adds integers", [Commutative]>;
  def Arith_SubIOp : Arith_WrappingOp<"subi", "subtracts integers">;
  def Arith_MulIOp : Arith_WrappingOp<"muli", "multiplies integers", [Commutative]>;
  def Arith_XOrIOp : Arith_IntOp<"xori", "keeps the bits in which two integers differ", [AlwaysSpeculatable, Commutative]>;
}

// A shift by the width or more gives poison.
def Arith_AndIOp : Arith_IntOp<"andi", "keeps the bits set in both integers", [AlwaysSpeculatable, Commutative, Idempotent]>;
def Arith_OrIOp : Arith_IntOp<"ori", "keeps the bits set in either integer", [AlwaysSpeculatable, Commutative, Idempotent]>;
def Arith_ShLIOp : Arith_WrappingOp<"shli", "shifts left">;
def Arith_ShRUIOp : Arith_ExactOp<"shrui", "shifts right, filling with zeros", [AlwaysSpeculatable]>;
def Arith_ShRSIOp : Arith_ExactOp<"shrsi", "shifts right, filling with the sign", [AlwaysSpeculatable]>;

// Dividing by zero, or the least signed integer by -1, is undefined, so these are speculated only with a safe constant.
def Arith_DivUIOp : Arith_ExactOp<"divui", "divides unsigned integers, rounding down", [ConditionallySpeculatable]>;
def Arith_DivSIOp : Arith_ExactOp<"divsi", "divides signed integers, rounding toward zero", [ConditionallySpeculatable]>;
def Arith_CeilDivUIOp : Arith_IntOp<"ceildivui", "divides unsigned integers, rounding up", [ConditionallySpeculatable]>;
def Arith_CeilDivSIOp : Arith_IntOp<"ceildivsi", "divides signed integers, rounding up", [ConditionallySpeculatable]>;
def Arith_FloorDivSIOp : Arith_IntOp<"floordivsi", "divides signed integers, rounding down", [ConditionallySpeculatable]>;
def Arith_RemUIOp : Arith_IntOp<"remui", "gives the remainder of an unsigned division", [ConditionallySpeculatable]>;
def Arith_RemSIOp : Arith_IntOp<"remsi", "gives the remainder of a signed division, with the sign of the dividend", [ConditionallySpeculatable]>;

def Arith_MaxSIOp : Arith_IntOp<"maxsi", "picks the greater signed integer", [AlwaysSpeculatable, Commutative]>;
def Arith_MaxUIOp : Arith_IntOp<"maxui", "picks the greater unsigned integer", [AlwaysSpeculatable, Commutative]>;
def Arith_MinSIOp : Arith_IntOp<"minsi", "picks the lesser signed integer", [AlwaysSpeculatable, Commutative]>;
def Arith_MinUIOp : Arith_IntOp<"minui", "picks the lesser unsigned integer", [AlwaysSpeculatable, Commutative]>;

class Arith_ExtendedOp<string mnemonic, string text, list<Trait> traits>
    : Arith_Op<mnemonic, text, traits # [AlwaysSpeculatable, Commutative]> {
  let exampleArgs = "%a: i32, %b: i32";
  let arguments = (ins SignlessIntegerOrIndexLike:$lhs, SignlessIntegerOrIndexLike:$rhs);
  let hasCanonicalizer = 1;
}

// The result `to` is the type of `from` with i1 for its elements.
class Arith_BoolsShapedAs<string from, string to>
    : TypeFollows<to # " is an i1 for each element of " # from, from, to, "ir.WithElem($_self, ir.I1)">;

def Arith_AddUIExtendedOp : Arith_ExtendedOp<"addui_extended", "adds unsigned integers, and gives the carry too",
    [AllTypesMatch<["lhs", "rhs", "sum"]>, Arith_BoolsShapedAs<"lhs", "overflow">]> {
  let example = "%sum, %overflow = arith.addui_extended %a, %b : i32, i1";
  let results = (outs SignlessIntegerOrIndexLike:$sum, BoolLike:$overflow);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)";
  let hasCanonicalizer = 0;
}

class Arith_WideProductOp<string mnemonic, string text> : Arith_ExtendedOp<mnemonic, text, [AllTypesMatch<["lhs", "rhs", "low", "high"]>]> {
  let example = "%low, %high = arith." # mnemonic # " %a, %b : i32";
  let results = (outs SignlessIntegerOrIndexLike:$low, SignlessIntegerOrIndexLike:$high);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($lhs)";
}

let hasCanonicalizer = 0 in {
  def Arith_MulSIExtendedOp : Arith_WideProductOp<"mulsi_extended", "gives both halves of the product of signed integers">;
  def Arith_MulUIExtendedOp : Arith_WideProductOp<"mului_extended", "gives both halves of the product of unsigned integers">;
}

// Floats.

def Arith_NegFOp : Arith_Op<"negf", "flips the sign of a float", [AlwaysSpeculatable, AllTypesMatch<["operand", "result"]>]> {
  let exampleArgs = "%a: f32";
  let example = "%0 = arith.negf %a fastmath<nnan> : f32";
  let arguments = (ins FloatLike:$operand, Arith_DefaultFastMath:$fastmath);
  let results = (outs FloatLike:$result);
  let assemblyFormat = "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($result)";
}

class Arith_FloatOp<string mnemonic, string text, list<Trait> traits = []>
    : Arith_BinaryOp<mnemonic, text, traits # [AlwaysSpeculatable], FloatLike, "f32", (ins Arith_DefaultFastMath:$fastmath), Arith_FastMathFormat>;

def Arith_AddFOp : Arith_FloatOp<"addf", "adds floats", [Commutative]>;
def Arith_SubFOp : Arith_FloatOp<"subf", "subtracts floats">;
let hasCanonicalizer = 1 in {
  def Arith_MulFOp : Arith_FloatOp<"mulf", "multiplies floats", [Commutative]>;
  def Arith_DivFOp : Arith_FloatOp<"divf", "divides floats">;
}
def Arith_RemFOp : Arith_FloatOp<"remf", "gives the remainder of a division of floats, with the sign of the dividend">;

let details = "A NaN operand gives NaN, and -0 is less than +0." in {
  def Arith_MaximumFOp : Arith_FloatOp<"maximumf", "picks the greater float", [Commutative]>;
  def Arith_MinimumFOp : Arith_FloatOp<"minimumf", "picks the lesser float", [Commutative]>;
}
let details = "If one operand is NaN, the result is the other. Of two zeros, it may be either." in {
  def Arith_MaxNumFOp : Arith_FloatOp<"maxnumf", "picks the greater number", [Commutative]>;
  def Arith_MinNumFOp : Arith_FloatOp<"minnumf", "picks the lesser number", [Commutative]>;
}

// Casts.

def Arith_KeepsTensorSizes : PredOpTrait<"tensors in and out have the same sizes, static or dynamic",
    GoPred<"(!pred.Tensor(pred.TypeOf($in)) || slices.Equal(pred.Shape(pred.TypeOf($in)), pred.Shape(pred.TypeOf($out))))">>;

class Arith_CastOp<string mnemonic, string text, Type from, Type to, string exampleFrom, string exampleTo,
                   dag flags = (ins), string flagsFormat = "">
    : Arith_Op<mnemonic, text, [AlwaysSpeculatable, SameOperandsAndResultShape, Arith_KeepsTensorSizes, CastOpInterface]> {
  let exampleArgs = "%a: " # exampleFrom;
  let example = "%0 = arith." # mnemonic # " %a : " # exampleFrom # " to " # exampleTo;
  let arguments = !con((ins from:$in), flags);
  let results = (outs to:$out);
  let assemblyFormat = "$in " # flagsFormat # " attr-dict `:` type($in) `to` type($out)";
}

defvar Arith_ExtFFlags = (ins OptionalAttr<Arith_FastMathAttr>:$fastmath);
defvar Arith_TruncFFlags = !con((ins OptionalAttr<Arith_RoundingModeAttr>:$roundingmode), Arith_ExtFFlags);
defvar Arith_TruncFFormat = !strconcat("($roundingmode^)? ", Arith_FastMathFormat);

def Arith_ExtUIOp : Arith_CastOp<"extui", "widens an integer with zeros", SignlessIntegerLike, SignlessIntegerLike, "i8", "i32">;
def Arith_ExtFOp : Arith_CastOp<"extf", "widens a float", FloatLike, FloatLike, "f16", "f32", Arith_ExtFFlags, Arith_FastMathFormat>;
def Arith_UIToFPOp : Arith_CastOp<"uitofp", "gives the float nearest to an unsigned integer", SignlessIntegerLike, FloatLike, "i32", "f32">;
def Arith_SIToFPOp : Arith_CastOp<"sitofp", "gives the float nearest to a signed integer", SignlessIntegerLike, FloatLike, "i32", "f32">;
def Arith_FPToUIOp : Arith_CastOp<"fptoui", "rounds a float toward zero, to an unsigned integer", FloatLike, SignlessIntegerLike, "f32", "i32">;
def Arith_FPToSIOp : Arith_CastOp<"fptosi", "rounds a float toward zero, to a signed integer", FloatLike, SignlessIntegerLike, "f32", "i32">;

def Arith_ExtSIOp : Arith_CastOp<"extsi", "widens an integer with copies of its sign", SignlessIntegerLike, SignlessIntegerLike, "i8", "i32">;
def Arith_TruncIOp : Arith_CastOp<"trunci", "keeps the low bits of an integer", SignlessIntegerLike, SignlessIntegerLike, "i32", "i8",
    (ins Arith_DefaultOverflow:$overflowFlags), Arith_OverflowFormat>;
def Arith_TruncFOp : Arith_CastOp<"truncf", "rounds a float to a narrower type", FloatLike, FloatLike, "f32", "f16",
    Arith_TruncFFlags, Arith_TruncFFormat>;

def Arith_IndexCastable : AnyTypeOf<[SignlessIntegerOrIndexLike, MemRefOf<[AnySignlessIntegerOrIndex]>]>;
def Arith_Bitcastable : AnyTypeOf<[SignlessIntegerOrFloatLike, MemRefOf<[AnySignlessInteger, AnyFloat]>]>;

def Arith_IndexCastOp : Arith_CastOp<"index_cast", "converts a signed integer to or from an index",
    Arith_IndexCastable, Arith_IndexCastable, "i32", "index">;
def Arith_IndexCastUIOp : Arith_CastOp<"index_castui", "converts an unsigned integer to or from an index",
    Arith_IndexCastable, Arith_IndexCastable, "i32", "index">;
def Arith_BitcastOp : Arith_CastOp<"bitcast", "reads the same bits as another type", Arith_Bitcastable, Arith_Bitcastable, "f32", "i32">;

class Arith_ScalingOp<string mnemonic, string text, string exampleFrom, string exampleTo, dag flags, string flagsFormat>
    : Arith_Op<mnemonic, text, [AlwaysSpeculatable, Arith_KeepsTensorSizes, CastOpInterface]> {
  let exampleArgs = "%a: " # exampleFrom # ", %scale: f8E8M0FNU";
  let example = "%0 = arith." # mnemonic # " %a, %scale : " # exampleFrom # ", f8E8M0FNU to " # exampleTo;
  let arguments = !con((ins FloatLike:$in, FloatLike:$scale), flags);
  let results = (outs FloatLike:$out);
  let assemblyFormat = "$in `,` $scale " # flagsFormat # " attr-dict `:` type($in) `,` type($scale) `to` type($out)";
  let hasFolder = 0;
}

def Arith_ScalingExtFOp : Arith_ScalingOp<"scaling_extf", "widens a float and multiplies it by a scale", "f4E2M1FN", "f32",
    Arith_ExtFFlags, Arith_FastMathFormat>;
def Arith_ScalingTruncFOp : Arith_ScalingOp<"scaling_truncf", "divides a float by a scale and narrows it", "f32", "f4E2M1FN",
    Arith_TruncFFlags, Arith_TruncFFormat>;

// Comparisons and choice.

class Arith_CompareOp<string mnemonic, string text>
    : Arith_Op<mnemonic, text, [AlwaysSpeculatable, SameTypeOperands, Arith_BoolsShapedAs<"lhs", "result">]> {
  let results = (outs BoolLike:$result);
  let hasCanonicalizer = 1;
}

def Arith_CmpIOp : Arith_CompareOp<"cmpi", "compares integers"> {
  let exampleArgs = "%a: i32, %b: i32";
  let example = "%0 = arith.cmpi slt, %a, %b : i32";
  let arguments = (ins Arith_CmpIPredicateAttr:$predicate, SignlessIntegerOrIndexLike:$lhs, SignlessIntegerOrIndexLike:$rhs);
  let assemblyFormat = "$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)";
  let hasCanonicalizer = 0;
}

def Arith_CmpFOp : Arith_CompareOp<"cmpf", "compares floats"> {
  let exampleArgs = "%a: f32, %b: f32";
  let example = "%0 = arith.cmpf olt, %a, %b : f32";
  let arguments = (ins Arith_CmpFPredicateAttr:$predicate, FloatLike:$lhs, FloatLike:$rhs, Arith_DefaultFastMath:$fastmath);
  let assemblyFormat = "$predicate `,` $lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs)";
}

def Arith_SelectOp : Arith_Op<"select", "picks one of two values",
    [AlwaysSpeculatable, AllTypesMatch<["true_value", "false_value", "result"]>]> {
  let details = "A vector or tensor of conditions picks element by element, and its type is written before the result's.";
  let exampleArgs = "%c: vector<4xi1>, %a: vector<4xf32>, %b: vector<4xf32>";
  let example = "%0 = arith.select %c, %a, %b : vector<4xi1>, vector<4xf32>";
  let arguments = (ins BoolLike:$condition, AnyType:$true_value, AnyType:$false_value);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$condition `,` $true_value `,` $false_value attr-dict `:` custom<SelectTypes>(type($condition), type($result))";
  let hasVerifier = 1;
  let hasCanonicalizer = 1;
}

#endif
