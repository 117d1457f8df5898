// Asking about a tensor's shape, and giving its elements another shape or type.

#ifndef ODSGEN_TENSOR_SHAPE_TD
#define ODSGEN_TENSOR_SHAPE_TD

include "odsgen/tensor/Base.td"

def Tensor_DimOp : Tensor_AccessOp<"dim", "dim"> {
  let summary = "gives the size of a dimension";
  let description = [{
    To ask for a dimension that the tensor lacks is undefined.

    ```mlir
    func.func @f(%t: tensor<3x?xi16>, %which: index) {
      %0 = tensor.dim %t, %which : tensor<3x?xi16>
      return
    }
    ```
  }];
  let arguments = (ins AnyNon0RankedOrUnrankedTensor:$source, Index:$index);
  let results = (outs Index:$result);
  let assemblyFormat = "attr-dict $source `,` $index `:` type($source)";
  let hasFolder = 1;
  let hasCanonicalizeMethod = 1;
}

def Tensor_RankOp : Tensor_NamedOp<"rank", "rank"> {
  let summary = "gives the number of dimensions";
  let description = [{
    ```mlir
    func.func @f(%t: tensor<*xi16>) {
      %0 = tensor.rank %t : tensor<*xi16>
      return
    }
    ```
  }];
  let arguments = (ins AnyTensor:$tensor);
  let results = (outs Index:$result);
  let assemblyFormat = "$tensor attr-dict `:` type($tensor)";
  let hasFolder = 1;
}

def Tensor_CastOp : Tensor_NamedOp<"cast", "cast", [CastOpInterface]> {
  let summary = "forgets or asserts what is known of a tensor's shape";
  let description = [{
    A size may become dynamic or static, the rank may be forgotten or asserted, and the encoding may change.

    ```mlir
    func.func @f(%t: tensor<3x?xi16>) {
      %0 = tensor.cast %t : tensor<3x?xi16> to tensor<?x8xi16>
      return
    }
    ```
  }];
  let arguments = (ins AnyTensor:$source);
  let results = (outs AnyTensor:$dest);
  let assemblyFormat = "$source attr-dict `:` type($source) `to` type($dest)";
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

defvar Tensor_OfBits = TensorOf<[AnyInteger, AnyFloat]>;

def Tensor_BitcastOp : Tensor_Op<"bitcast", [Pure, CastOpInterface]> {
  let summary = "reads the bits of each element as another type of the same width";
  let description = [{
    ```mlir
    func.func @f(%t: tensor<3xf16>) {
      %0 = tensor.bitcast %t : tensor<3xf16> to tensor<3xui16>
      return
    }
    ```
  }];
  let arguments = (ins Tensor_OfBits:$source);
  let results = (outs Tensor_OfBits:$dest);
  let assemblyFormat = "$source attr-dict `:` type($source) `to` type($dest)";
  let hasFolder = 1;
}

def Tensor_ReshapeOp : Tensor_NamedOp<"reshape", "reshape"> {
  let summary = "gives the same elements, in row-major order, a shape that is itself a tensor";
  let description = [{
    ```mlir
    func.func @f(%t: tensor<12xi16>, %shape: tensor<2xindex>) {
      %0 = tensor.reshape %t(%shape) : (tensor<12xi16>, tensor<2xindex>) -> tensor<?x?xi16>
      return
    }
    ```
  }];
  let arguments = (ins AnyTensor:$source, TensorRankOf<[AnySignlessInteger, Index], [1]>:$shape);
  let results = (outs AnyTensor:$result);
  let assemblyFormat = "$source `(` $shape `)` attr-dict `:` functional-type(operands, results)";
  let hasVerifier = 1;
  let hasFolder = 1;
}

def Tensor_ExpandShapeOp : Tensor_NamedOp<"expand_shape", "expanded"> {
  let summary = "splits dimensions";
  let description = [{
    Each group lists the result's dimensions that one of the source's becomes.

    ```mlir
    func.func @f(%t: tensor<3x?xi16>, %pairs: index) {
      %0 = tensor.expand_shape %t [[0], [1, 2]] output_shape [3, %pairs, 2] : tensor<3x?xi16> into tensor<3x?x2xi16>
      return
    }
    ```
  }];
  let arguments = (ins
    AnyRankedTensor:$src, IndexListArrayAttr:$reassociation, Variadic<Index>:$output_shape, DenseI64ArrayAttr:$static_output_shape);
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat = [{
    $src $reassociation `output_shape` custom<DynamicIndexList>($output_shape, $static_output_shape)
    attr-dict `:` type($src) `into` type($result)
  }];
  let hasVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

def Tensor_CollapseShapeOp : Tensor_NamedOp<"collapse_shape", "collapsed"> {
  let summary = "merges neighbouring dimensions";
  let description = [{
    Each group lists the source's dimensions that become one.

    ```mlir
    func.func @f(%t: tensor<3x?x2xi16>) {
      %0 = tensor.collapse_shape %t [[0], [1, 2]] : tensor<3x?x2xi16> into tensor<3x?xi16>
      return
    }
    ```
  }];
  let arguments = (ins AnyRankedTensor:$src, IndexListArrayAttr:$reassociation);
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat = "$src $reassociation attr-dict `:` type($src) `into` type($result)";
  let hasVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

#endif
