// Go expressions where ODS expects C++. Works with the embedded prelude and with LLVM's.

#ifndef ODSGEN_ODSGEN_GOPRED_TD
#define ODSGEN_ODSGEN_GOPRED_TD

include "mlir/IR/Constraints.td"

// Marks Go text so that it can stand in a predicate, a type transformer or a builderCall.
// It may use $_self, $_op, $_verifier, an op's $names, and the packages ir, pred and slices.
class GoExpr<string text> {
  string result = "@go[" # !subst("$_self", "@cpp[$_self@]", text) # "@]";
}

class GoPred<string text> : CPred<GoExpr<text>.result>;

// Holds unless --strict-mlir is given. Or<[mlirs, And<[NotStrict, ours]>]> accepts more than MLIR does.
def NotStrict : GoPred<"!$_verifier.Strict()">;

#endif
