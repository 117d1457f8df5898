include "mlir/IR/OpBase.td"

def Demo_Dialect : Dialect { let name = "demo"; }

def Demo_NegateOp : Op<Demo_Dialect, "negate", [AllTypesMatch<["input", "output"]>]> {
  let arguments = (ins AnyFloat:$input);
  let results = (outs AnyFloat:$output);
  let assemblyFormat = "$input attr-dict `:` type($input)";
  let hasFolder = 1;
}
