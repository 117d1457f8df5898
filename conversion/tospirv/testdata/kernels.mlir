// The kernels that run_test.go runs. Each module is compiled by itself.

// Each workgroup sums its row by halves, in memory that its threads share.
gpu.module @row_sums {
  func.func @meet() {
    gpu.barrier
    return
  }
  gpu.func @run(%in: memref<?x8xi32>, %sums: memref<?xi32>) workgroup(%tile: memref<8xi32, #gpu.address_space<workgroup>>) kernel
      attributes {known_block_size = array<i32: 8, 1, 1>} {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %row = gpu.block_id x
    %me = gpu.thread_id x
    %width = gpu.block_dim x
    %x = memref.load %in[%row, %me] : memref<?x8xi32>
    memref.store %x, %tile[%me] : memref<8xi32, #gpu.address_space<workgroup>>
    scf.while (%n = %width) : (index) -> index {
      func.call @meet() : () -> ()
      %half = arith.divui %n, %c2 : index
      %more = arith.cmpi ne, %half, %c0 : index
      scf.condition(%more) %half : index
    } do {
    ^bb0(%half: index):
      %active = arith.cmpi ult, %me, %half : index
      scf.if %active {
        %other = arith.addi %me, %half : index
        %a = memref.load %tile[%me] : memref<8xi32, #gpu.address_space<workgroup>>
        %b = memref.load %tile[%other] : memref<8xi32, #gpu.address_space<workgroup>>
        %sum = arith.addi %a, %b : i32
        memref.store %sum, %tile[%me] : memref<8xi32, #gpu.address_space<workgroup>>
      }
      scf.yield %half : index
    }
    %first = arith.cmpi eq, %me, %c0 : index
    scf.if %first {
      %total = memref.load %tile[%c0] : memref<8xi32, #gpu.address_space<workgroup>>
      memref.store %total, %sums[%row] : memref<?xi32>
    }
    gpu.return
  }
}

// Threads store neighbouring bytes, halves and booleans, which share words in a shader.
gpu.module @narrow {
  gpu.func @run(%in: memref<8xi8>, %bytes: memref<8xi8>, %halves: memref<8xi16>, %negative: memref<8xi1>) kernel
      attributes {known_block_size = array<i32: 8, 1, 1>} {
    %i = gpu.global_id x
    %zero = arith.constant 0 : i8
    %x = memref.load %in[%i] : memref<8xi8>
    %twice = arith.addi %x, %x : i8
    %wide = arith.extsi %twice : i8 to i16
    %below = arith.cmpi slt, %twice, %zero : i8
    memref.store %twice, %bytes[%i] : memref<8xi8>
    memref.store %wide, %halves[%i] : memref<8xi16>
    memref.store %below, %negative[%i] : memref<8xi1>
    gpu.return
  }
}

// Each thread brings one number to every kind of update.
gpu.module @atomics {
  gpu.func @run(%in: memref<8xi32>, %out: memref<6xi32>) kernel attributes {known_block_size = array<i32: 4, 1, 1>} {
    %i = gpu.global_id x
    %x = memref.load %in[%i] : memref<8xi32>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %c5 = arith.constant 5 : index
    %0 = memref.atomic_rmw addi %x, %out[%c0] : (i32, memref<6xi32>) -> i32
    %1 = memref.atomic_rmw muli %x, %out[%c1] : (i32, memref<6xi32>) -> i32
    %2 = memref.atomic_rmw mins %x, %out[%c2] : (i32, memref<6xi32>) -> i32
    %3 = memref.atomic_rmw maxu %x, %out[%c3] : (i32, memref<6xi32>) -> i32
    %4 = memref.atomic_rmw xori %x, %out[%c4] : (i32, memref<6xi32>) -> i32
    %5 = memref.generic_atomic_rmw %out[%c5] : memref<6xi32> {
    ^bb0(%old: i32):
      %square = arith.muli %x, %x : i32
      %new = arith.addi %old, %square : i32
      memref.atomic_yield %new : i32
    }
    gpu.return
  }
}

// Four updates of bytes that lie in one word. None may carry into its neighbour.
gpu.module @byte_atomics {
  gpu.func @run(%in: memref<8xi8>, %out: memref<4xi8>) kernel attributes {known_block_size = array<i32: 4, 1, 1>} {
    %i = gpu.global_id x
    %x = memref.load %in[%i] : memref<8xi8>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %0 = memref.atomic_rmw addi %x, %out[%c0] : (i8, memref<4xi8>) -> i8
    %1 = memref.atomic_rmw mins %x, %out[%c1] : (i8, memref<4xi8>) -> i8
    %2 = memref.atomic_rmw andi %x, %out[%c2] : (i8, memref<4xi8>) -> i8
    %3 = memref.atomic_rmw ori %x, %out[%c3] : (i8, memref<4xi8>) -> i8
    gpu.return
  }
}

gpu.module @float_atomics {
  gpu.func @run(%in: memref<4xf32>, %sum: memref<f32>, %most: memref<f32>) kernel {
    %i = gpu.global_id x
    %x = memref.load %in[%i] : memref<4xf32>
    %0 = memref.atomic_rmw addf %x, %sum[] : (f32, memref<f32>) -> f32
    %1 = memref.atomic_rmw maximumf %x, %most[] : (f32, memref<f32>) -> f32
    gpu.return
  }
}

// The steps that the 3n+1 rule takes to reach 1, or -1 for 0. There is a loop, a switch, an early
// return, a value that one block makes for another, and a block that cannot run.
gpu.module @branches {
  func.func @steps(%start: i32) -> i32 {
    %c0 = arith.constant 0 : i32
    %c1 = arith.constant 1 : i32
    %c3 = arith.constant 3 : i32
    cf.br ^test(%start, %c0 : i32, i32)
  ^never:
    %itself = arith.addi %itself, %c3 : i32
    cf.br ^done(%itself : i32)
  ^odd:
    %triple = arith.muli %n, %c3 : i32
    %up = arith.addi %triple, %c1 : i32
    cf.br ^test(%up, %later : i32, i32)
  ^test(%n: i32, %count: i32):
    cf.switch %n : i32, [default: ^step, 1: ^done(%count : i32), 0: ^stuck]
  ^step:
    %later = arith.addi %count, %c1 : i32
    %odd = arith.trunci %n : i32 to i1
    %down = arith.shrui %n, %c1 : i32
    cf.cond_br %odd, ^odd, ^test(%down, %later : i32, i32)
  ^stuck:
    %none = arith.constant -1 : i32
    return %none : i32
  ^done(%steps: i32):
    return %steps : i32
  }
  gpu.func @run(%numbers: memref<?xi32>, %count: index) kernel attributes {known_block_size = array<i32: 4, 1, 1>} {
    %i = gpu.global_id x
    %inside = arith.cmpi ult, %i, %count : index
    cf.cond_br %inside, ^work, ^end
  ^work:
    %n = memref.load %numbers[%i] : memref<?xi32>
    %steps = func.call @steps(%n) : (i32) -> i32
    memref.store %steps, %numbers[%i] : memref<?xi32>
    cf.br ^end
  ^end:
    gpu.return
  }
}

// Every other column of a row-major matrix, from `from` on, goes transposed through private memory to the end of %out.
gpu.module @views {
  func.func @columns(%m: memref<3x6xi32>, %from: index, %step: index) -> memref<3x?xi32, strided<[6, ?], offset: ?>> {
    %c2 = arith.constant 2 : index
    %0 = memref.subview %m[0, %from] [3, %c2] [1, %step] : memref<3x6xi32> to memref<3x?xi32, strided<[6, ?], offset: ?>>
    return %0 : memref<3x?xi32, strided<[6, ?], offset: ?>>
  }
  gpu.func @run(%in: memref<18xi32>, %out: memref<8xi32>, %from: index, %step: index) kernel {
    %matrix = memref.expand_shape %in [[0, 1]] output_shape [3, 6] : memref<18xi32> into memref<3x6xi32>
    %some = func.call @columns(%matrix, %from, %step) : (memref<3x6xi32>, index, index) -> memref<3x?xi32, strided<[6, ?], offset: ?>>
    %turned = memref.transpose %some (i, j) -> (j, i) : memref<3x?xi32, strided<[6, ?], offset: ?>> to memref<?x3xi32, strided<[?, 6], offset: ?>>
    memref.alloca_scope {
      %spare = memref.alloca() : memref<2x3xi32>
      memref.copy %turned, %spare : memref<?x3xi32, strided<[?, 6], offset: ?>> to memref<2x3xi32>
      %shape = memref.alloca() : memref<1xindex>
      %c0 = arith.constant 0 : index
      %c6 = arith.constant 6 : index
      memref.store %c6, %shape[%c0] : memref<1xindex>
      %flat = memref.reshape %spare(%shape) : (memref<2x3xi32>, memref<1xindex>) -> memref<?xi32>
      %shifted = memref.subview %out[1] [7] [1] : memref<8xi32> to memref<7xi32, strided<[1], offset: 1>>
      %end = memref.reinterpret_cast %shifted to offset: [2], sizes: [%c6], strides: [1] : memref<7xi32, strided<[1], offset: 1>> to memref<?xi32, strided<[1], offset: 2>>
      memref.copy %flat, %end : memref<?xi32> to memref<?xi32, strided<[1], offset: 2>>
    }
    gpu.return
  }
}

// A shader learns the size of an argument from its buffer.
gpu.module @bound_size {
  gpu.func @run(%in: memref<?x2xf32>, %out: memref<?x2xf32>, %rows: memref<index>) kernel {
    %c0 = arith.constant 0 : index
    memref.copy %in, %out : memref<?x2xf32> to memref<?x2xf32>
    %n = memref.dim %in, %c0 : memref<?x2xf32>
    memref.store %n, %rows[] : memref<index>
    gpu.return
  }
}

gpu.module @bytes_as_words {
  gpu.func @run(%bytes: memref<12xi8>, %shift: index) kernel {
    %c1 = arith.constant 1 : index
    %x = arith.constant 0x04030201 : i32
    %words = memref.view %bytes[%shift][] : memref<12xi8> to memref<2xi32>
    memref.store %x, %words[%c1] : memref<2xi32>
    gpu.return
  }
}

gpu.module @tables {
  memref.global "private" constant @bytes : memref<5xi8> = dense<[1, -2, 3, -4, 5]>
  memref.global "private" constant @scales : memref<5xf32> = dense<10.0>
  gpu.func @run(%out: memref<5xf32>) kernel {
    %i = gpu.global_id x
    %bytes = memref.get_global @bytes : memref<5xi8>
    %scales = memref.get_global @scales : memref<5xf32>
    %byte = memref.load %bytes[%i] : memref<5xi8>
    %scale = memref.load %scales[%i] : memref<5xf32>
    %x = arith.sitofp %byte : i8 to f32
    %y = arith.mulf %x, %scale : f32
    memref.store %y, %out[%i] : memref<5xf32>
    gpu.return
  }
}

// out[i][j] = 3i + j, and then the sum of the even columns.
gpu.module @parallel_loops {
  gpu.func @run(%out: memref<2x3xi32>, %total: memref<i32>) kernel {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    scf.forall (%i, %j) in (2, %c3) {
      %row = index.mul %i, %c3
      %at = index.add %row, %j
      %x = index.casts %at : index to i32
      memref.store %x, %out[%i, %j] : memref<2x3xi32>
    }
    %start = arith.constant 100 : i32
    %sum = scf.parallel (%i, %j) = (%c0, %c0) to (%c2, %c3) step (%c1, %c2) init (%start) -> i32 {
      %x = memref.load %out[%i, %j] : memref<2x3xi32>
      scf.reduce(%x : i32) {
      ^bb0(%a: i32, %b: i32):
        %both = arith.addi %a, %b : i32
        scf.reduce.return %both : i32
      }
    }
    memref.store %sum, %total[] : memref<i32>
    gpu.return
  }
}

// A half rounds 2049 to 2048, and a double keeps a difference that a float would lose.
gpu.module @precisions {
  gpu.func @run(%halves: memref<f16>, %doubles: memref<f64>) kernel {
    %one = arith.constant 1.0 : f16
    %h = memref.load %halves[] : memref<f16>
    %rounded = arith.addf %h, %one : f16
    %half = arith.constant 0.5 : f16
    %less = arith.mulf %rounded, %half : f16
    memref.store %less, %halves[] : memref<f16>
    %d = memref.load %doubles[] : memref<f64>
    %wide = arith.extf %h : f16 to f64
    %sum = arith.addf %d, %wide : f64
    memref.store %sum, %doubles[] : memref<f64>
    gpu.return
  }
}

gpu.module @vectors {
  gpu.func @run(%floats: memref<2xvector<4xf32>>, %bytes: memref<2xvector<4xi8>>) kernel {
    %i = gpu.global_id x
    %zero = arith.constant dense<0.0> : vector<4xf32>
    %step = arith.constant dense<[1, 2, 3, 4]> : vector<4xi8>
    %f = memref.load %floats[%i] : memref<2xvector<4xf32>>
    %b = memref.load %bytes[%i] : memref<2xvector<4xi8>>
    %negative = arith.cmpf olt, %f, %zero : vector<4xf32>
    %more = arith.addi %b, %step : vector<4xi8>
    %chosen = arith.select %negative, %more, %b : vector<4xi1>, vector<4xi8>
    %g = arith.uitofp %chosen : vector<4xi8> to vector<4xf32>
    memref.store %chosen, %bytes[%i] : memref<2xvector<4xi8>>
    memref.store %g, %floats[%i] : memref<2xvector<4xf32>>
    gpu.return
  }
}

// The first buffer is reached only through its address: once as a number, and once as a memref.
gpu.module @addresses {
  gpu.func @run(%unused: memref<?xi32>, %address: i64, %far: memref<?xi32, 11>) kernel {
    %c8 = arith.constant 8 : i64
    %c0 = arith.constant 0 : index
    %third = arith.addi %address, %c8 : i64
    %pointer = spirv.ConvertUToPtr %third : i64 to !spirv.ptr<i32, PhysicalStorageBuffer>
    %x = spirv.Load "PhysicalStorageBuffer" %pointer ["Aligned", 4] : i32
    memref.store %x, %far[%c0] : memref<?xi32, 11>
    gpu.return
  }
}

// c = a * b, a tile of 2 by 2 at a time, through memory that a workgroup shares.
!tile = memref<2x2xf32, #gpu.address_space<workgroup>>
gpu.module @matrix_product {
  gpu.func @run(%a: memref<4x4xf32>, %b: memref<4x4xf32>, %c: memref<4x4xf32>) workgroup(%left: !tile, %right: !tile) kernel
      attributes {known_block_size = array<i32: 2, 2, 1>} {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %zero = arith.constant 0.0 : f32
    %x = gpu.thread_id x
    %y = gpu.thread_id y
    %group = gpu.block_id x
    %down = arith.divui %group, %c2 : index
    %across = arith.remui %group, %c2 : index
    %top = arith.muli %down, %c2 : index
    %side = arith.muli %across, %c2 : index
    %row = arith.addi %top, %y : index
    %column = arith.addi %side, %x : index
    %total = scf.for %t = %c0 to %c4 step %c2 iter_args(%sum = %zero) -> f32 {
      %tx = arith.addi %t, %x : index
      %ty = arith.addi %t, %y : index
      %u = memref.load %a[%row, %tx] : memref<4x4xf32>
      %v = memref.load %b[%ty, %column] : memref<4x4xf32>
      memref.store %u, %left[%y, %x] : !tile
      memref.store %v, %right[%y, %x] : !tile
      gpu.barrier
      %more = scf.for %k = %c0 to %c2 step %c1 iter_args(%partial = %sum) -> f32 {
        %l = memref.load %left[%y, %k] : !tile
        %r = memref.load %right[%k, %x] : !tile
        %product = arith.mulf %l, %r : f32
        %next = arith.addf %partial, %product : f32
        scf.yield %next : f32
      }
      gpu.barrier
      scf.yield %more : f32
    }
    memref.store %total, %c[%row, %column] : memref<4x4xf32>
    gpu.return
  }
}

// All that is left of this is a store of 42.
gpu.module @through_a_local {
  func.func @twice(%x: i32) -> i32 {
    %0 = arith.addi %x, %x : i32
    return %0 : i32
  }
  gpu.func @run(%out: memref<2xi32>) kernel {
    %i = gpu.global_id x
    %half = arith.constant 21 : i32
    %local = memref.alloca() : memref<i32>
    memref.store %half, %local[] : memref<i32>
    %x = memref.load %local[] : memref<i32>
    %y = func.call @twice(%x) : (i32) -> i32
    memref.store %y, %out[%i] : memref<2xi32>
    gpu.return
  }
}
