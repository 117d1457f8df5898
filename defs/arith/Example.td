// Descriptions for families of ops that differ in little but their names.

#ifndef ODSGEN_ARITH_EXAMPLE_TD
#define ODSGEN_ARITH_EXAMPLE_TD

include "mlir/IR/OpBase.td"

// An op whose description is its `details`, then a function of `exampleArgs` that holds the one line `example`.
class OpWithExample<Dialect dialect, string mnemonic, string text, list<Trait> traits> : Op<dialect, mnemonic, traits> {
  string details = "";
  string exampleArgs = "";
  string example = "";
  let summary = text;
  let description = !if(!empty(details), "", details # "\n\n")
      # "```mlir\nfunc.func @f(" # exampleArgs # ") {\n  " # example # "\n  return\n}\n```\n";
}

#endif
