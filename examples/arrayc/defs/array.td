// The array dialect. After a change here, run `go generate`.

include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "odsgen/Traits.td"

def Array_Dialect : Dialect {
  let name = "array";
  let summary = "computes with whole arrays of floats";
  let hasConstantMaterializer = 1;
}

class Array_Op<string mnemonic, list<Trait> traits = []> : Op<Array_Dialect, mnemonic, traits>;

// An array is a value, and a buffer is memory that holds one.
defvar Array = StaticShapeTensorOf<[F32]>;
defvar Buffer = StaticShapeMemRefOf<[F32]>;

class Array_Fills<string buffer, string array> : TypeFollows<
    "the array has the buffer's shape", buffer, array, "ir.TensorOf(pred.Shape($_self), ir.F32)">;

def Array_ReadOp : Array_Op<"read", [Array_Fills<"buffer", "result">]> {
  let summary = "gives the array in a buffer";
  let arguments = (ins Arg<Buffer, "", [MemRead]>:$buffer);
  let results = (outs Array:$result);
  let assemblyFormat = "$buffer attr-dict `:` type($buffer)";
}

def Array_WriteOp : Array_Op<"write", [Array_Fills<"buffer", "value">]> {
  let summary = "puts an array in a buffer that nothing reads";
  let arguments = (ins Array:$value, Arg<Buffer, "", [MemWrite]>:$buffer);
  let assemblyFormat = "$value `,` $buffer attr-dict `:` type($buffer)";
}

def Array_ConstantOp : Array_Op<"constant", [Pure, ConstantLike]> {
  let summary = "gives an array whose elements are all one number";
  let arguments = (ins F32Attr:$value);
  let results = (outs Array:$result);
  let assemblyFormat = "$value attr-dict `:` type($result)";
  let hasFolder = 1;
}

class Array_BinaryOp<string mnemonic, string verb, list<Trait> traits = []>
    : Array_Op<mnemonic, traits # [Pure, AllTypesMatch<["lhs", "rhs", "result"]>]> {
  let summary = verb # " two arrays, element by element";
  let arguments = (ins Array:$lhs, Array:$rhs);
  let results = (outs Array:$result);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($result)";
  let hasFolder = 1;
}

def Array_AddOp : Array_BinaryOp<"add", "adds", [Commutative]>;
def Array_SubOp : Array_BinaryOp<"sub", "subtracts">;
def Array_MulOp : Array_BinaryOp<"mul", "multiplies", [Commutative]>;
def Array_DivOp : Array_BinaryOp<"div", "divides">;

def Array_ReluOp : Array_Op<"relu", [Pure, AllTypesMatch<["input", "result"]>]> {
  let summary = "replaces each negative element by zero";
  let arguments = (ins Array:$input);
  let results = (outs Array:$result);
  let assemblyFormat = "$input attr-dict `:` type($result)";
  let hasFolder = 1;
}

def Array_BroadcastOp : Array_Op<"broadcast", [Pure]> {
  let summary = "repeats an array of no dimensions";
  let arguments = (ins 0DTensorOf<[F32]>:$input);
  let results = (outs Array:$result);
  let assemblyFormat = "$input attr-dict `:` type($input) `to` type($result)";
  let hasFolder = 1;
}

def Array_ReshapeOp : Array_Op<"reshape", [Pure]> {
  let summary = "gives the same elements, in row-major order, another shape";
  let arguments = (ins Array:$input);
  let results = (outs Array:$result);
  let assemblyFormat = "$input attr-dict `:` type($input) `to` type($result)";
  let hasVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizeMethod = 1;
}

def Array_SliceOp : Array_Op<"slice", [Pure, DeclareOpInterfaceMethods<InferTypeOpInterface>]> {
  let summary = "takes a range of each dimension, from its start to just before its end";
  let arguments = (ins Array:$input, DenseI64ArrayAttr:$starts, DenseI64ArrayAttr:$ends);
  let results = (outs Array:$result);
  let assemblyFormat = "$input `from` $starts `to` $ends attr-dict `:` type($input)";
  let hasFolder = 1;
  let hasCanonicalizeMethod = 1;
}

def Array_SumOp : Array_Op<"sum", [Pure, DeclareOpInterfaceMethods<InferTypeOpInterface>]> {
  let summary = "adds up the elements along the last dimension";
  let arguments = (ins Array:$input);
  let results = (outs Array:$result);
  let assemblyFormat = "$input attr-dict `:` type($input)";
}
