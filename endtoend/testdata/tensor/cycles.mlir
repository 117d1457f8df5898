// odsopt: --canonicalize --allow-unregistered-dialect

// The ops of a module may use each other in a cycle. None may be replaced by its own result.

%n = "t.index"() : () -> index
%x = "t.scalar"() : () -> f32
%t = "t.make"() : () -> tensor<?xf32>
%joined = tensor.concat dim(0) %joined : (tensor<?xf32>) -> tensor<?xf32>
%padded = tensor.pad %padded low[0] high[0] {
^bb0(%y: index):
  tensor.yield %x : f32
} : tensor<?xf32> to tensor<?xf32>
%square = tensor.expand_shape %flat [[0, 1]] output_shape [2, 2] : tensor<4xf32> into tensor<2x2xf32>
%flat = tensor.collapse_shape %square [[0, 1]] : tensor<2x2xf32> into tensor<4xf32>
%element = tensor.extract %made[%n] : tensor<1xf32>
%made = tensor.generate {
^bb0(%i: index):
  tensor.yield %element : f32
} : tensor<1xf32>
%loop:2 = scf.forall (%i) in (1) shared_outs(%a = %t, %b = %loop#1) -> (tensor<?xf32>, tensor<?xf32>) {
  scf.forall.in_parallel {
    tensor.parallel_insert_slice %t into %a[0] [%n] [1] : tensor<?xf32> into tensor<?xf32>
  }
}
"t.use"(%joined, %padded, %square, %flat, %element) : (tensor<?xf32>, tensor<?xf32>, tensor<2x2xf32>, tensor<4xf32>, f32) -> ()
"t.use"(%loop#0, %loop#1) : (tensor<?xf32>, tensor<?xf32>) -> ()
