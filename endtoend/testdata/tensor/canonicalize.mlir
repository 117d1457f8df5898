// odsopt: --canonicalize=test-convergence --allow-unregistered-dialect

// Random programs show that the rewrites keep a defined result. These are the cases that they do not draw.

func.func @constants(%x: f32) -> (f16, f16, complex<f32>, tensor<2xcomplex<i8>>, tensor<2xi8>, tensor<0xi8>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %sparse = arith.constant sparse<[[0, 1], [1, 0]], [2.0, 3.0]> : tensor<2x9000000000xf16>
  %given = tensor.extract %sparse[%c1, %c0] : tensor<2x9000000000xf16>
  %zero = tensor.extract %sparse[%c1, %c1] : tensor<2x9000000000xf16>
  %pairs = arith.constant dense<[(1.0, 2.0), (3.0, 4.0)]> : tensor<2xcomplex<f32>>
  %pair = tensor.extract %pairs[%c1] : tensor<2xcomplex<f32>>
  %z = complex.constant [1 : i8, 2 : i8] : complex<i8>
  %zs = tensor.splat %z : tensor<2xcomplex<i8>>
  %one = arith.constant 1 : i8
  %poison = ub.poison : i8
  %partly = tensor.from_elements %one, %poison : tensor<2xi8>
  %none = tensor.splat %one : tensor<0xi8>
  return %given, %zero, %pair, %zs, %partly, %none : f16, f16, complex<f32>, tensor<2xcomplex<i8>>, tensor<2xi8>, tensor<0xi8>
}

func.func @a_vast_splat_stays_one_value() -> tensor<4000000000x1000000xi8> {
  %one = arith.constant 1 : i8
  %0 = tensor.splat %one : tensor<4000000000000000xi8>
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [4000000000, 1000000]
      : tensor<4000000000000000xi8> into tensor<4000000000x1000000xi8>
  return %1 : tensor<4000000000x1000000xi8>
}

// Each of these is undefined if it runs, and would not verify if it were rewritten.
func.func @undefined_stays_valid(%t: tensor<4xf32>, %scalar: tensor<f32>, %x: f32, %n: index) {
  %less = arith.constant -9 : index
  %nine = arith.constant 9 : index
  %any = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %0 = tensor.empty(%less) : tensor<?xf32>
  %1 = tensor.extract_slice %t[%nine] [1] [1] : tensor<4xf32> to tensor<1xf32>
  %2 = tensor.extract_slice %any[0] [9] [1] : tensor<?xf32> to tensor<9xf32>
  %3 = tensor.cast %any : tensor<?xf32> to tensor<9xf32>
  %4 = tensor.collapse_shape %any [] : tensor<?xf32> into tensor<f32>
  %5 = tensor.expand_shape %any [[0, 1]] output_shape [-2, %n] : tensor<?xf32> into tensor<?x?xf32>
  %6 = tensor.pad %any low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<9xf32>
  %unranked = tensor.cast %scalar : tensor<f32> to tensor<*xf32>
  %7 = tensor.dim %unranked, %n : tensor<*xf32>
  %list = tensor.from_elements %x, %x : tensor<2xf32>
  %8 = tensor.extract %list[%nine] : tensor<2xf32>
  %part = tensor.extract_slice %t[0] [%n] [1] : tensor<4xf32> to tensor<?xf32>
  %9 = tensor.cast %part : tensor<?xf32> to tensor<9xf32>
  %10 = tensor.insert_slice %any into %t[2] [%n] [1] : tensor<?xf32> into tensor<4xf32>
  %11 = scf.forall (%i) in (%n) shared_outs(%out = %any) -> tensor<?xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %scalar into %out[9] [1] [1] : tensor<f32> into tensor<?xf32>
    }
  }
  "t.use"(%0, %1, %2, %3, %4, %5) : (tensor<?xf32>, tensor<1xf32>, tensor<9xf32>, tensor<9xf32>, tensor<f32>, tensor<?x?xf32>) -> ()
  "t.use"(%6, %7, %8, %9, %10, %11) : (tensor<9xf32>, index, f32, tensor<9xf32>, tensor<4xf32>, tensor<?xf32>) -> ()
  return
}

func.func @a_shift_is_not_dropped(%t: tensor<4xf32>, %x: f32) -> tensor<4xf32> {
  %0 = tensor.pad %t low[-1] high[1] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<4xf32>
  return %0 : tensor<4xf32>
}

func.func @encodings_and_attributes_stay(%t: tensor<8xf32, "e">) -> (tensor<?xf32, "e">, tensor<2xf32>) {
  %two = arith.constant 2 : index
  %0 = tensor.extract_slice %t[%two] [%two] [1] {t.kept} : tensor<8xf32, "e"> to tensor<?xf32, "e">
  %plain = tensor.cast %t : tensor<8xf32, "e"> to tensor<?xf32>
  %1 = tensor.extract_slice %plain[0] [2] [1] : tensor<?xf32> to tensor<2xf32>
  return %0, %1 : tensor<?xf32, "e">, tensor<2xf32>
}

// The check may be all that makes the cast true.
func.func @a_pad_learns_its_size_after_the_check(%t: tensor<?xf32>, %x: f32, %ok: i1) -> tensor<8xf32> {
  %0 = tensor.pad %t low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  cf.assert %ok, "seven elements"
  %1 = tensor.cast %0 : tensor<?xf32> to tensor<8xf32>
  return %1 : tensor<8xf32>
}

func.func @only_a_loop_that_keeps_the_shape_takes_a_cast(%t: tensor<4xf32>, %x: f32, %n: index) -> (tensor<?xf32>, tensor<?xf32>) {
  %c1 = arith.constant 1 : index
  %any = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %0:2 = scf.for %i = %c1 to %n step %c1 iter_args(%a = %any, %b = %any) -> (tensor<?xf32>, tensor<?xf32>) {
    %same = tensor.insert %x into %a[%i] : tensor<?xf32>
    %other = "t.grow"(%b) : (tensor<?xf32>) -> tensor<?xf32>
    scf.yield %same, %other : tensor<?xf32>, tensor<?xf32>
  }
  return %0#0, %0#1 : tensor<?xf32>, tensor<?xf32>
}

func.func @one_thread_writes_in_turn(%t: tensor<4xf32>, %a: tensor<f32>, %b: tensor<f32>) -> tensor<4xf32> {
  %0 = scf.forall (%i) in (1) shared_outs(%out = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %a into %out[%i] [1] [1] : tensor<f32> into tensor<4xf32>
      tensor.parallel_insert_slice %b into %out[3] [1] [1] : tensor<f32> into tensor<4xf32>
    }
  }
  return %0 : tensor<4xf32>
}

func.func @a_step_of_zero(%t: tensor<4xf32>) {
  scf.forall (%i) = (0) to (4) step (0) { "t.use"(%i) : (index) -> () }
  return
}

// -----

// A graph region allows cycles, and each rewrite must still end.
%i = "t.index"() : () -> index
%x = "t.scalar"() : () -> f32
%a = tensor.insert %x into %b[%i] : tensor<?xf32>
%b = tensor.insert %x into %a[%i] : tensor<?xf32>
%size = tensor.dim %a, %i : tensor<?xf32>
%c = tensor.insert_slice %a into %c[0] [%i] [1] : tensor<?xf32> into tensor<?xf32>
%d = tensor.generate %i {
^bb0(%j: index):
  %e = tensor.extract %d[%j] : tensor<?xf32>
  %f = arith.negf %e : f32
  tensor.yield %f : f32
} : tensor<?xf32>
"t.use"(%size, %c, %d) : (index, tensor<?xf32>, tensor<?xf32>) -> ()

// -----

// Without the loop, the allocation would have no scope.
%t = "t.make"() : () -> tensor<4xf32>
%0 = scf.forall (%i) in (1) shared_outs(%out = %t) -> tensor<4xf32> {
  %cell = memref.alloca() : memref<f32>
  %part = "t.read"(%cell) : (memref<f32>) -> tensor<f32>
  scf.forall.in_parallel {
    tensor.parallel_insert_slice %part into %out[0] [1] [1] : tensor<f32> into tensor<4xf32>
  }
}
"t.use"(%0) : (tensor<4xf32>) -> ()
