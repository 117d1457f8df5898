// Making a tensor, from scalars or from smaller tensors.

#ifndef ODSGEN_TENSOR_CREATION_TD
#define ODSGEN_TENSOR_CREATION_TD

include "odsgen/tensor/Base.td"

def Tensor_EmptyOp : Tensor_Op<"empty", [Pure]> {
  let summary = "gives a tensor of which only the shape is defined";
  let description = [{
    There is an operand for each dynamic size.

    ```mlir
    func.func @f(%n: index) {
      %0 = tensor.empty(%n) : tensor<3x?xi16>
      return
    }
    ```
  }];
  let arguments = (ins Variadic<Index>:$dynamicSizes);
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat = "`(` $dynamicSizes `)` attr-dict `:` type($result)";
  let hasVerifier = 1;
  let hasCanonicalizeMethod = 1;
}

def Tensor_SplatOp : Tensor_NamedOp<"splat", "splat", [Tensor_IsElement<"input", "aggregate">]> {
  let summary = "fills a tensor with one value";
  let description = [{
    ```mlir
    func.func @f(%x: i16, %n: index) {
      %0 = tensor.splat %x[%n] : tensor<3x?xi16>
      return
    }
    ```
  }];
  let arguments = (ins AnyType:$input, Variadic<Index>:$dynamicSizes);
  let results = (outs AnyRankedTensor:$aggregate);
  let assemblyFormat = "$input (`[` $dynamicSizes^ `]`)? attr-dict `:` type($aggregate)";
  let hasVerifier = 1;
  let hasFolder = 1;
}

def Tensor_FromElementsOp : Tensor_NamedOp<"from_elements", "from_elements", [ShapedTypeMatchesElementCountAndTypes<"result", "elements">]> {
  let summary = "makes a tensor of its operands, in row-major order";
  let description = [{
    ```mlir
    func.func @f(%one: i16, %zero: i16) {
      %0 = tensor.from_elements %one, %zero, %zero, %one : tensor<2x2xi16>
      return
    }
    ```
  }];
  let arguments = (ins Variadic<AnyType>:$elements);
  let results = (outs AnyStaticShapeTensor:$result);
  let assemblyFormat = "$elements attr-dict `:` type($result)";
  let hasVerifier = 1;
  let hasFolder = 1;
}

defvar Tensor_GenerateExample = [{
    ```mlir
    func.func @table(%n: index) {
      %0 = tensor.generate %n {
      ^bb0(%row: index, %column: index):
        %product = arith.muli %row, %column : index
        tensor.yield %product : index
      } : tensor<10x?xindex>
      return
    }
    ```
}];

def Tensor_GenerateOp : Tensor_Op<"generate", [
    RecursiveMemoryEffects, SingleBlockImplicitTerminator<"tensor::YieldOp">, ResultNames<["generated"]>]> {
  let summary = "computes each element from its indices, in any order";
  let description = Tensor_GenerateExample;
  let arguments = (ins Variadic<Index>:$dynamicExtents);
  let results = (outs AnyRankedTensor:$result);
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "$dynamicExtents $body attr-dict `:` type($result)";
  let hasVerifier = 1;
  let hasRegionVerifier = 1;
  let hasCanonicalizeMethod = 1;
}

def Tensor_YieldOp : Tensor_Op<"yield", [Pure, ReturnLike, Terminator, ParentOneOf<["GenerateOp", "PadOp"]>]> {
  let summary = "gives an element to the generate or the pad around it";
  let description = Tensor_GenerateExample;
  let arguments = (ins AnyType:$value);
  let assemblyFormat = "$value attr-dict `:` type($value)";
}

def Tensor_PadOp : Tensor_Op<"pad", [
    RecursiveMemoryEffects, RecursivelySpeculatable, AttrSizedOperandSegments,
    SingleBlockImplicitTerminator<"tensor::YieldOp">, ResultNames<["padded"]>]> {
  let summary = "adds elements before and after each dimension";
  let description = [{
    The region computes each new element from its indices in the result. A negative amount is undefined.
    With `nofold`, the op stays even if it adds nothing.

    ```mlir
    func.func @f(%t: tensor<3x?xi16>, %more: index, %fill: i16) {
      %0 = tensor.pad %t low[2, 0] high[2, %more] {
      ^bb0(%row: index, %column: index):
        tensor.yield %fill : i16
      } : tensor<3x?xi16> to tensor<7x?xi16>
      return
    }
    ```
  }];
  let arguments = (ins
    AnyRankedTensor:$source, Variadic<Index>:$low, Variadic<Index>:$high,
    DenseI64ArrayAttr:$static_low, DenseI64ArrayAttr:$static_high, UnitAttr:$nofold);
  let results = (outs AnyRankedTensor:$result);
  let regions = (region SizedRegion<1>:$region);
  let assemblyFormat = [{
    $source (`nofold` $nofold^)? `low` `` custom<DynamicIndexList>($low, $static_low)
    `high` `` custom<DynamicIndexList>($high, $static_high) $region attr-dict `:` type($source) `to` type($result)
  }];
  let hasVerifier = 1;
  let hasRegionVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

def Tensor_ConcatOp : Tensor_NamedOp<"concat", "concat"> {
  let summary = "joins tensors end to end along one dimension";
  let description = [{
    Their other sizes must be equal.

    ```mlir
    func.func @f(%left: tensor<3x2xi16>, %right: tensor<?x5xi16>) {
      %0 = tensor.concat dim(1) %left, %right : (tensor<3x2xi16>, tensor<?x5xi16>) -> tensor<3x7xi16>
      return
    }
    ```
  }];
  let arguments = (ins I64Attr:$dim, Variadic<AnyRankedTensor>:$inputs);
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat = "`dim` `(` $dim `)` $inputs attr-dict `:` functional-type(operands, results)";
  let hasVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizeMethod = 1;
}

#endif
