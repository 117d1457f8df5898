// Rewrite patterns. Their actions are C++, so odsgen passes over them.

#ifndef ODSGEN_MLIR_IR_PATTERNBASE_TD
#define ODSGEN_MLIR_IR_PATTERNBASE_TD

include "mlir/IR/OpBase.td"

foreach name = ["addBenefit", "either", "location", "replaceWithValue", "returnType", "variadic"] in
  def name;

class Pattern<dag source, list<dag> results, list<dag> preds = [], list<dag> supplemental_results = [], dag benefitAdded = (addBenefit 0)>;
class Pat<dag pattern, dag result, list<dag> preds = [], list<dag> supplemental_results = [], dag benefitAdded = (addBenefit 0)>
    : Pattern<pattern, [result]>;

class NativeCodeCall<string expr, int returns = 1>;
class NativeCodeCallVoid<string expr> : NativeCodeCall<expr, 0>;
def ConstantLikeMatcher : NativeCodeCall<"">;
def HasNoUseOf : Constraint<CPred<"$_self.use_empty()">, "unused">;

#endif
