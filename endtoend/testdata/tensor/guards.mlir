// odsopt: --canonicalize=test-convergence --allow-unregistered-dialect

// Each case nearly matches a rewrite, which would change its meaning or make it invalid.

func.func @casts(%t: tensor<4xf32>, %any: tensor<*xf32>, %i: index) -> (tensor<5xi32>, f32, index) {
  %bits = tensor.bitcast %t : tensor<4xf32> to tensor<?xi32>
  %0 = tensor.bitcast %bits : tensor<?xi32> to tensor<5xi32>
  %ranked = tensor.cast %any : tensor<*xf32> to tensor<?xf32>
  %1 = tensor.extract %ranked[%i] : tensor<?xf32>
  %c0 = arith.constant 0 : index
  %2 = tensor.dim %ranked, %c0 : tensor<?xf32>
  return %0, %1, %2 : tensor<5xi32>, f32, index
}

func.func @elements(%t: tensor<4xf32>, %other: tensor<4xf32>, %i: index, %x: f32) -> (tensor<4xf32>, f32, f32, index) {
  %element = tensor.extract %other[%i] : tensor<4xf32>
  %0 = tensor.insert %element into %t[%i] : tensor<4xf32>
  %made = tensor.generate {
  ^bb0(%y: index):
    "t.effect"() : () -> ()
    tensor.yield %x : f32
  } : tensor<4xf32>
  %1 = tensor.extract %made[%i] : tensor<4xf32>
  %less = arith.constant -1 : index
  %list = tensor.from_elements %x, %x : tensor<2xf32>
  %2 = tensor.extract %list[%less] : tensor<2xf32>
  %3 = tensor.dim %t, %less : tensor<4xf32>
  return %0, %1, %2, %3 : tensor<4xf32>, f32, f32, index
}

// An f8E8M0FNU has no zero.
func.func @sparse() -> (i8, f8E8M0FNU, complex<f32>) {
  %c1 = arith.constant 1 : index
  %repeated = arith.constant sparse<[[0], [0]], [2, 3]> : tensor<2xi8>
  %0 = tensor.extract %repeated[%c1] : tensor<2xi8>
  %scales = arith.constant sparse<[[0]], [2.0]> : tensor<2xf8E8M0FNU>
  %1 = tensor.extract %scales[%c1] : tensor<2xf8E8M0FNU>
  %pairs = arith.constant sparse<[[0]], [(1.0, 2.0)]> : tensor<2xcomplex<f32>>
  %2 = tensor.extract %pairs[%c1] : tensor<2xcomplex<f32>>
  return %0, %1, %2 : i8, f8E8M0FNU, complex<f32>
}

func.func @not_all(%t: tensor<?xf32>, %other: tensor<?xf32>, %n: index) -> (tensor<?xf32>, tensor<?xf32>) {
  %c0 = arith.constant 0 : index
  %size = tensor.dim %other, %c0 : tensor<?xf32>
  %0 = tensor.extract_slice %t[0] [%size] [1] : tensor<?xf32> to tensor<?xf32>
  %1 = tensor.extract_slice %other[%n] [%size] [1] : tensor<?xf32> to tensor<?xf32>
  return %0, %1 : tensor<?xf32>, tensor<?xf32>
}

// The offset keeps the size from becoming static.
func.func @sizes_disagree(%t: tensor<4xf32>, %part: tensor<2xf32>) -> (tensor<2xf32>, tensor<4xf32>) {
  %c3 = arith.constant 3 : index
  %slice = tensor.extract_slice %t[%c3] [%c3] [1] : tensor<4xf32> to tensor<?xf32>
  %0 = tensor.cast %slice : tensor<?xf32> to tensor<2xf32>
  %any = tensor.cast %part : tensor<2xf32> to tensor<?xf32>
  %1 = tensor.insert_slice %any into %t[%c3] [%c3] [1] : tensor<?xf32> into tensor<4xf32>
  return %0, %1 : tensor<2xf32>, tensor<4xf32>
}

func.func @reshapes(%t: tensor<4xf32>, %any: tensor<*xf32>, %none: tensor<0x?xf32>, %one: tensor<1xi32>, %two: tensor<2xi32>)
    -> (tensor<5xf32>, tensor<*xf32>, tensor<0x?xf32>) {
  %flat = tensor.reshape %t(%one) : (tensor<4xf32>, tensor<1xi32>) -> tensor<?xf32>
  %0 = tensor.reshape %flat(%one) : (tensor<?xf32>, tensor<1xi32>) -> tensor<5xf32>
  %1 = tensor.reshape %any(%two) : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
  %2 = tensor.reshape %none(%two) : (tensor<0x?xf32>, tensor<2xi32>) -> tensor<0x?xf32>
  return %0, %1, %2 : tensor<5xf32>, tensor<*xf32>, tensor<0x?xf32>
}

func.func @regroupings(%t: tensor<?x4xf32>, %scalar: tensor<f32>, %n: index) -> (tensor<f32>, tensor<?x4xf32>) {
  %flat = tensor.collapse_shape %t [[0, 1]] : tensor<?x4xf32> into tensor<?xf32>
  %0 = tensor.collapse_shape %flat [] : tensor<?xf32> into tensor<f32>
  %row = tensor.expand_shape %scalar [] output_shape [%n] : tensor<f32> into tensor<?xf32>
  %1 = tensor.expand_shape %row [[0, 1]] output_shape [%n, 4] : tensor<?xf32> into tensor<?x4xf32>
  return %0, %1 : tensor<f32>, tensor<?x4xf32>
}

// The index is not defined at the reshape.
func.func @size_in_a_loop(%t: tensor<?xf32>, %shape: tensor<2xindex>) {
  %0 = tensor.reshape %t(%shape) : (tensor<?xf32>, tensor<2xindex>) -> tensor<?x?xf32>
  affine.for %i = 0 to 2 {
    %size = tensor.dim %0, %i : tensor<?x?xf32>
    "t.use"(%size) : (index) -> ()
  }
  return
}

func.func @a_masked_thread(%t: tensor<4xf32>, %a: tensor<f32>) -> tensor<4xf32> {
  %0 = scf.forall () in () shared_outs(%out = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %a into %out[0] [1] [1] : tensor<f32> into tensor<4xf32>
    }
  } {mapping = [#gpu.mask<2>]}
  return %0 : tensor<4xf32>
}

func.func @nofold(%t: tensor<4xf32>, %x: f32) -> (tensor<5xf32>, tensor<6xf32>) {
  %copy = tensor.pad %t nofold low[0] high[0] {
  ^bb0(%y: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<4xf32>
  %0 = tensor.pad %copy low[1] high[0] {
  ^bb0(%y: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<5xf32>
  %1 = tensor.pad %0 nofold low[1] high[0] {
  ^bb0(%y: index):
    tensor.yield %x : f32
  } : tensor<5xf32> to tensor<6xf32>
  return %0, %1 : tensor<5xf32>, tensor<6xf32>
}

// A pad that has an effect, or that crops, joins neither of its neighbours.
func.func @effects_and_crops(%t: tensor<?xf32>, %x: f32) -> tensor<?xf32> {
  %0 = tensor.pad %t low[1] high[0] {
  ^bb0(%y: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  %1 = tensor.pad %0 low[1] high[0] {
  ^bb0(%y: index):
    "t.effect"() : () -> ()
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  %2 = tensor.pad %1 low[1] high[0] {
  ^bb0(%y: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  %3 = tensor.pad %2 low[-2] high[0] {
  ^bb0(%y: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  %4 = tensor.pad %3 low[2] high[0] {
  ^bb0(%y: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  return %4 : tensor<?xf32>
}

func.func @amounts_do_not_add_up(%t: tensor<4xf32>, %x: f32) -> (tensor<9xf32>, tensor<?xf32>, tensor<8xf32>) {
  %c0 = arith.constant 0 : index
  %0 = tensor.pad %t low[%c0] high[0] {
  ^bb0(%y: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<9xf32>
  %any = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %1 = tensor.pad %any low[-5] high[0] {
  ^bb0(%y: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  %c1 = arith.constant 1 : index
  %inner = tensor.pad %t low[%c1] high[0] {
  ^bb0(%y: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<7xf32>
  %2 = tensor.pad %inner low[1] high[0] {
  ^bb0(%y: index):
    tensor.yield %x : f32
  } : tensor<7xf32> to tensor<8xf32>
  return %0, %1, %2 : tensor<9xf32>, tensor<?xf32>, tensor<8xf32>
}

func.func @amounts_overflow(%t: tensor<?xf32>, %x: f32) -> tensor<?xf32> {
  %0 = tensor.pad %t low[9223372036854775807] high[0] {
  ^bb0(%y: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  %1 = tensor.pad %0 low[2] high[0] {
  ^bb0(%y: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  return %1 : tensor<?xf32>
}

func.func @a_pad_stays_out_of_a_loop(%t: tensor<?xf32>, %x: f32) {
  %0 = tensor.pad %t low[1] high[0] {
  ^bb0(%y: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  affine.for %k = 0 to 9 {
    %1 = tensor.cast %0 : tensor<?xf32> to tensor<8xf32>
    "t.use"(%1) : (tensor<8xf32>) -> ()
  }
  return
}

// The second slice cuts the padding at its end, or may start late.
func.func @cut_padding(%t: tensor<9xf32>, %x: f32, %n: index) -> (tensor<?xf32>, tensor<5xf32>) {
  %part = tensor.extract_slice %t[1] [3] [1] : tensor<9xf32> to tensor<3xf32>
  %long = tensor.pad %part low[0] high[1] {
  ^bb0(%y: index):
    tensor.yield %x : f32
  } : tensor<3xf32> to tensor<4xf32>
  %a = tensor.extract_slice %long[0] [%n] [1] : tensor<4xf32> to tensor<?xf32>
  %0 = tensor.pad %a low[0] high[1] {
  ^bb0(%y: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  %b = tensor.extract_slice %long[%n] [4] [1] : tensor<4xf32> to tensor<4xf32>
  %1 = tensor.pad %b low[0] high[1] {
  ^bb0(%y: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<5xf32>
  return %0, %1 : tensor<?xf32>, tensor<5xf32>
}

// The first slice drops a dimension, or the two would reach past the source.
func.func @slices_do_not_join(%t: tensor<9x9x9xf32>, %u: tensor<9x9xf32>, %x: f32, %n: index) -> (tensor<5x2xf32>, tensor<5x2xf32>) {
  %plane = tensor.extract_slice %t[1, 1, 1] [3, 1, 8] [1, 1, 1] : tensor<9x9x9xf32> to tensor<3x8xf32>
  %tall = tensor.pad %plane low[0, 0] high[1, 0] {
  ^bb0(%y: index, %z: index):
    tensor.yield %x : f32
  } : tensor<3x8xf32> to tensor<4x8xf32>
  %a = tensor.extract_slice %tall[0, 2] [4, 2] [1, 1] : tensor<4x8xf32> to tensor<4x2xf32>
  %0 = tensor.pad %a low[0, 0] high[1, 0] {
  ^bb0(%y: index, %z: index):
    tensor.yield %x : f32
  } : tensor<4x2xf32> to tensor<5x2xf32>
  %rows = tensor.extract_slice %u[1, 1] [3, %n] [1, 1] : tensor<9x9xf32> to tensor<3x?xf32>
  %wide = tensor.pad %rows low[0, 0] high[1, 0] {
  ^bb0(%y: index, %z: index):
    tensor.yield %x : f32
  } : tensor<3x?xf32> to tensor<4x?xf32>
  %b = tensor.extract_slice %wide[0, 9] [4, 2] [1, 1] : tensor<4x?xf32> to tensor<4x2xf32>
  %1 = tensor.pad %b low[0, 0] high[1, 0] {
  ^bb0(%y: index, %z: index):
    tensor.yield %x : f32
  } : tensor<4x2xf32> to tensor<5x2xf32>
  return %0, %1 : tensor<5x2xf32>, tensor<5x2xf32>
}

// -----

// On a cycle, which a graph region allows, rewrites must end, and replace no op by its own result.
func.func @cycles() {
  builtin.module {
    %n = "t.index"() : () -> index
    %x = "t.scalar"() : () -> f32
    %t = "t.make"() : () -> tensor<?xf32>
    %p = tensor.pad %q low[1] high[0] {
    ^bb0(%y: index):
      tensor.yield %x : f32
    } : tensor<?xf32> to tensor<?xf32>
    %q = tensor.pad %p low[1] high[0] {
    ^bb0(%y: index):
      tensor.yield %x : f32
    } : tensor<?xf32> to tensor<?xf32>
    %r = tensor.insert_slice %t into %s[0] [%n] [1] : tensor<?xf32> into tensor<?xf32>
    %s = tensor.insert_slice %t into %r[0] [%n] [1] : tensor<?xf32> into tensor<?xf32>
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
    "t.use"(%element, %loop#0, %loop#1) : (f32, tensor<?xf32>, tensor<?xf32>) -> ()
    %idle = scf.forall (%i) in (0) shared_outs(%a = %idle) -> tensor<?xf32> {
      scf.forall.in_parallel {}
    }
    "t.use"(%idle, %p, %q, %r) : (tensor<?xf32>, tensor<?xf32>, tensor<?xf32>, tensor<?xf32>) -> ()
  }
  return
}
