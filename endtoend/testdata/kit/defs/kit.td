// A dialect that uses each feature of the generator. generator_test.go builds it and runs kit_test.go on it.
include "mlir/IR/EnumAttr.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "odsgen/Traits.td"
include "odsgen/arith/Base.td"

def Kit_Dialect : Dialect {
  let name = "kit";
  let summary = "ends */ a comment\n//go:generate false";
  let description = [{
//go:build never
`a` | <b>
  }];
}
class Kit_Op<string name, list<Trait> traits = []> : Op<Kit_Dialect, name, traits>;

def Kit_Side : I32EnumAttr<"Side", "", [I32EnumAttrCase<"Left", 0, "left">, I32EnumAttrCase<"Right", 1, "far right">]>;
def Kit_Access : I8BitEnum<"Access", "", [I8BitEnumCaseNone<"none">, I8BitEnumCaseBit<"read", 0>, I8BitEnumCaseBit<"write", 1>]> {
  let separator = ", ";
  let cppNamespace = "kit";
}
def Kit_AccessAttr : EnumAttr<Kit_Dialect, Kit_Access, "access"> { let assemblyFormat = "`<` $value `>`"; }

def Kit_Weighed : TypeInterface<"Weighed"> { let methods = [InterfaceMethod<"", "unsigned", "getWeight">]; }
def Kit_BoxType : TypeDef<Kit_Dialect, "Box", [Kit_Weighed]> {
  let mnemonic = "box";
  let parameters = (ins AnyFloat:$content, "unsigned":$weight, OptionalArrayRefParameter<"int64_t">:$sides);
  let assemblyFormat = "`<` $content `,` $weight (`[` $sides^ `]`)? `>`";
}
def Kit_LabelAttr : AttrDef<Kit_Dialect, "Label"> {
  let mnemonic = "label";
  let parameters = (ins StringRefParameter<>:$text, DefaultValuedParameter<"int", "3">:$size, OptionalParameter<"::mlir::Type">:$type);
  let assemblyFormat = "`<` struct(params) `>`";
}

def Kit_Sided : OpInterface<"Sided"> { let methods = [InterfaceMethod<"", "Side", "getSide">]; }

def Kit_MixOp : Kit_Op<"mix", [Pure, AttrSizedOperandSegments, AllTypesMatch<["type", "result"]>, Kit_Sided]> {
  let arguments = (ins
    AnyFloat:$type, Optional<Index>:$range, Variadic<AnyType>:$extras, Kit_Side:$side,
    DefaultValuedAttr<I32Attr, "7">:$count, UnitAttr:$go, OptionalAttr<Kit_AccessAttr>:$access, OptionalAttr<Arith_FastMathAttr>:$fastmath);
  let results = (outs AnyFloat:$result);
  let assemblyFormat = [{
    $side $type (`over` $range^) : (`whole`)?
    oilist(`with` `(` $extras `:` type($extras) `)` | `count` $count | `go` $go | `access` $access)
    attr-dict `:` type($result)
  }];
}

def Kit_TestOp : Kit_Op<"test", [TypeFollows<"the result is i1 in the input's shape", "input", "result", "ir.WithElem($_self, ir.I1)">]> {
  let arguments = (ins FloatLike:$input, I64Prop:$seed);
  let results = (outs BoolLike:$result);
  let assemblyFormat = "$input `seed` $seed attr-dict `:` type($input)";
}

class Kit_Members<string tuple, string members>
    : TypeFollows<members # " has the members of " # tuple, tuple, members, "pred.Members($_self, false)">;
def Kit_UnpackOp : Kit_Op<"unpack", [Kit_Members<"whole", "parts">]> {
  let arguments = (ins AnyTuple:$whole);
  let results = (outs Variadic<AnyType>:$parts);
  let assemblyFormat = "$whole attr-dict `:` type($whole)";
}
def Kit_PackOp : Kit_Op<"pack", [Kit_Members<"whole", "parts">]> {
  let arguments = (ins Variadic<AnyType>:$parts);
  let results = (outs AnyTuple:$whole);
  let assemblyFormat = "`(` $parts `)` attr-dict `:` type($whole)";
}

def Kit_OpenOp : Kit_Op<"open"> {
  let arguments = (ins Kit_BoxType:$box, VariadicOfVariadic<I32, "rows">:$cells, DenseI32ArrayAttr:$rows, OptionalAttr<StrAttr>:$note);
  let results = (outs Variadic<AnyType>:$found);
  let assemblyFormat = "$box `[` $cells `]` custom<Note>($note) attr-dict `:` type($box) `->` `(` type($found) `)`";
}

def Kit_ScopeOp : Kit_Op<"scope", [SingleBlockImplicitTerminator<"EndOp">, DefaultDialect<"kit">]> {
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "$body attr-dict";
}
def Kit_EndOp : Kit_Op<"end", [Terminator, HasParent<"ScopeOp">]> { let assemblyFormat = "attr-dict"; }

def Kit_ListOp : Kit_Op<"list", [AmbiguousFormat]> {
  let arguments = (ins Variadic<I32>:$items);
  let assemblyFormat = "`(` $items `,` `end` `)` attr-dict";
}

def Kit_OddOp : Kit_Op<"odd"> {
  let arguments = (ins Type<And<[AnyInteger.predicate, Neg<CPred<"isEven($_self)">>]>, "of odd width">:$value);
  let hasVerifier = 1;
}
