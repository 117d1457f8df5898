// The arith dialect with its enums and attributes, which other dialects use too.

#ifndef ODSGEN_ARITH_BASE_TD
#define ODSGEN_ARITH_BASE_TD

include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"

def Arith_Dialect : Dialect {
  let name = "arith";
  let summary = "integer and floating-point arithmetic on scalars, vectors and tensors";
  let cppNamespace = "::mlir::arith";
  let hasConstantMaterializer = 1;
  string goPackage = "github.com/odsgen/odsgen/dialects/arith";
}

let cppNamespace = "::mlir::arith" in {
  defvar integerTests = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"];
  def Arith_CmpIPredicateAttr : I64EnumAttr<"CmpIPredicate", "a comparison of integers, read as signed (s) or unsigned (u)",
      !foreach(i, !range(integerTests), I64EnumAttrCase<integerTests[i], i>)>;

  defvar floatTests = ["oeq", "ogt", "oge", "olt", "ole", "one", "ord", "ueq", "ugt", "uge", "ult", "ule", "une", "uno"];
  def Arith_CmpFPredicateAttr : I64EnumAttr<"CmpFPredicate", "a comparison of floats that a NaN fails (o) or passes (u)",
      !listconcat([I64EnumAttrCase<"AlwaysFalse", 0, "false">],
                  !foreach(i, !range(floatTests), I64EnumAttrCase<!toupper(floatTests[i]), !add(i, 1), floatTests[i]>),
                  [I64EnumAttrCase<"AlwaysTrue", 15, "true">])>;

  defvar updates = ["addf", "addi", "andi", "assign", "maximumf", "maxnumf", "maxs", "maxu",
                    "minimumf", "minnumf", "mins", "minu", "mulf", "muli", "ori", "xori"];
  def AtomicRMWKindAttr : I64EnumAttr<"AtomicRMWKind", "a way to combine a stored value with a new one",
      !foreach(i, !range(updates), I64EnumAttrCase<updates[i], i>)>;

  defvar roundings = ["to_nearest_even", "downward", "upward", "toward_zero", "to_nearest_away"];
  def Arith_RoundingModeAttr : I32EnumAttr<"RoundingMode", "a direction of rounding",
      !foreach(i, !range(roundings), I32EnumAttrCase<roundings[i], i>)>;
}

defvar Arith_Liberties = ["reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn"];
defvar Arith_LibertyBits = !foreach(i, !range(Arith_Liberties), !cast<BitEnumCaseBase>(I32BitEnumAttrCaseBit<Arith_Liberties[i], i>));

let cppNamespace = "::mlir::arith", genSpecializedAttr = 0, printBitEnumPrimaryGroups = 1 in {
  def FastMathFlags : I32BitEnumAttr<"FastMathFlags", "a set of departures from IEEE 754 that an op allows",
      !listconcat([I32BitEnumAttrCaseNone<"none">], Arith_LibertyBits, [I32BitEnumAttrCaseGroup<"fast", Arith_LibertyBits>])> {
    let separator = ",";
  }

  def Arith_IntegerOverflowFlags : I32BitEnumAttr<"IntegerOverflowFlags", "a set of kinds of wrapping, signed or unsigned, that give poison",
      [I32BitEnumAttrCaseNone<"none">, I32BitEnumAttrCaseBit<"nsw", 0>, I32BitEnumAttrCaseBit<"nuw", 1>]> {
    let separator = ", ";
  }
}

let assemblyFormat = "`<` $value `>`" in {
  def Arith_FastMathAttr : EnumAttr<Arith_Dialect, FastMathFlags, "fastmath">;
  def Arith_IntegerOverflowAttr : EnumAttr<Arith_Dialect, Arith_IntegerOverflowFlags, "overflow">;
}

defvar Arith_DefaultFastMath = DefaultValuedAttr<Arith_FastMathAttr, "::mlir::arith::FastMathFlags::none">;
defvar Arith_DefaultOverflow = DefaultValuedAttr<Arith_IntegerOverflowAttr, "::mlir::arith::IntegerOverflowFlags::none">;

#endif
