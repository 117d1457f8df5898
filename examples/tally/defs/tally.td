// The tally dialect. Functions and calls are those of func. After a change here, run `go generate`.

#ifndef TALLY_TD
#define TALLY_TD

include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Tally_Dialect : Dialect {
  let name = "tally";
  let summary = "computes with whole arrays of integers";
}

// An array starts as a tensor<*xi64>, so that one function serves every shape.
defvar Array = TensorOf<[I64]>;

def Shaper : OpInterface<"Shaper"> {
  let description = "An op that knows the shape of its result, once its operands have shapes.";
  let methods = [InterfaceMethod<"gives that shape", "::llvm::SmallVector<int64_t>", "inferShape">];
}

// An op that makes an array.
class Tally_Op<string mnemonic, string text, dag inputs, string syntax, Trait effects = Pure>
    : Op<Tally_Dialect, mnemonic, [effects, DeclareOpInterfaceMethods<Shaper>]> {
  let summary = text;
  let arguments = inputs;
  let results = (outs Array:$result);
  let assemblyFormat = syntax # " attr-dict `:` functional-type(operands, results)";
}

def Tally_LiteralOp : Tally_Op<"literal", "gives an array that is written out",
    (ins I64ElementsAttr:$value), "$value">;
def Tally_UpToOp : Tally_Op<"upto", "counts from 1",
    (ins ConfinedAttr<I64Attr, [IntPositive]>:$last), "$last">;
def Tally_RepeatOp : Tally_Op<"repeat", "makes rows that are copies of an array",
    (ins Array:$input, ConfinedAttr<I64Attr, [IntPositive]>:$times), "$input `,` $times">;
def Tally_TurnOp : Tally_Op<"turn", "moves the first rows to the end",
    (ins Array:$input, I64Attr:$rows), "$input `by` $rows">;
def Tally_FlipOp : Tally_Op<"flip", "reverses the order of the dimensions",
    (ins Array:$input), "$input">;
def Tally_SumOp : Tally_Op<"sum", "adds up the rows",
    (ins Array:$input), "$input">;

defvar operators = ["add", "sub", "mul", "div", "rem", "equal", "less"];
def Operator : I32EnumAttr<"Operator", "a way to combine two integers",
    !foreach(i, !range(operators), I32EnumAttrCase<operators[i], i>)>;

// It may divide by zero, so it is not Pure.
def Tally_CombineOp : Tally_Op<"combine", "applies an operator to each pair of elements",
    (ins Operator:$operator, Array:$lhs, Array:$rhs), "$operator $lhs `,` $rhs", NoMemoryEffect> {
  let description = "One shape must start with the other. An element of the smaller array then goes with whole rows.";
  let hasVerifier = 1;
}

def Tally_ShowOp : Op<Tally_Dialect, "show"> {
  let summary = "prints an array";
  let arguments = (ins Array:$input);
  let assemblyFormat = "$input attr-dict `:` type($input)";
}

#endif
