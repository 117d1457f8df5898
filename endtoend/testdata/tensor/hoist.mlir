// odsopt: --loop-invariant-code-motion --allow-unregistered-dialect

// The loop may not run, so only what is known to be within bounds leaves it.
func.func @f(%t: tensor<4xf32>, %any: tensor<?xf32>, %part: tensor<2xf32>, %x: f32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %0 = tensor.dim %any, %c0 : tensor<?xf32>
    %1 = tensor.dim %any, %c1 : tensor<?xf32>
    %2 = tensor.extract %t[%c1] : tensor<4xf32>
    %3 = tensor.extract %any[%c1] : tensor<?xf32>
    %4 = tensor.insert %x into %t[%c1] : tensor<4xf32>
    %5 = tensor.insert %x into %t[%n] : tensor<4xf32>
    %6 = tensor.insert_slice %part into %t[1] [2] [1] : tensor<2xf32> into tensor<4xf32>
    %7 = tensor.insert_slice %part into %t[%n] [2] [1] : tensor<2xf32> into tensor<4xf32>
    %8 = tensor.insert_slice %part into %t[0] [2] [-1] : tensor<2xf32> into tensor<4xf32>
    %9 = tensor.empty(%n) : tensor<?xf32>
  }
  return
}
