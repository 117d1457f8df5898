// odsopt: --canonicalize --allow-unregistered-dialect

// The ops of a module may use each other in a cycle. None may be replaced by its own result.

%0 = tensor.concat dim(0) %0 : (tensor<?xf32>) -> tensor<?xf32>
"t.use"(%0) : (tensor<?xf32>) -> ()

// -----

%x = "t.scalar"() : () -> f32
%0 = tensor.pad %0 low[0] high[0] {
^bb0(%i: index):
  tensor.yield %x : f32
} : tensor<?xf32> to tensor<?xf32>
"t.use"(%0) : (tensor<?xf32>) -> ()

// -----

%0 = tensor.expand_shape %1 [[0, 1]] output_shape [2, 2] : tensor<4xf32> into tensor<2x2xf32>
%1 = tensor.collapse_shape %0 [[0, 1]] : tensor<2x2xf32> into tensor<4xf32>
"t.use"(%0, %1) : (tensor<2x2xf32>, tensor<4xf32>) -> ()
