// Each module runs on both platforms, and must leave in its buffers what the interpreter does. The buffers start with
// seeded numbers. Those of %n are from 0 to 5, and the first is 2.

#matmul = {
  indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
  iterator_types = ["parallel", "parallel", "reduction"]
}
#batched = {
  indexing_maps = [affine_map<(k, b, i) -> (i, b, k)>, affine_map<(k, b, i) -> (k, b)>, affine_map<(k, b, i) -> (b, i)>],
  iterator_types = ["reduction", "parallel", "parallel"]
}
#dot = {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]}

gpu.module @tiles {
  gpu.func @run(%a: memref<5x7xf32>, %b: memref<7x6xf32>, %c: memref<5x6xf32>) kernel {
    %pad = arith.constant 0.0 : f32
    affine.for %i = 0 to 5 step 3 {
      %c0 = arith.constant 0 : index
      %start = vector.transfer_read %c[%i, %c0], %pad {in_bounds = [false, true]} : memref<5x6xf32>, vector<3x6xf32>
      %tile = affine.for %k = 0 to 7 step 2 iter_args(%sum = %start) -> vector<3x6xf32> {
        %x = vector.transfer_read %a[%i, %k], %pad : memref<5x7xf32>, vector<3x2xf32>
        %y = vector.transfer_read %b[%k, %c0], %pad {in_bounds = [false, true]} : memref<7x6xf32>, vector<2x6xf32>
        %next = vector.contract #matmul %x, %y, %sum : vector<3x2xf32>, vector<2x6xf32> into vector<3x6xf32>
        affine.yield %next : vector<3x6xf32>
      }
      vector.transfer_write %tile, %c[%i, %c0] : vector<3x6xf32>, memref<5x6xf32>
    }
    gpu.return
  }
}

gpu.module @float_reductions {
  gpu.func @run(%in: memref<3x5xf32>, %n: memref<4xi32>, %out: memref<12x15xf32>) kernel {
    %c0 = arith.constant 0 : index
    %two = affine.load %n[0] : memref<4xi32>
    %some = arith.index_cast %two : i32 to index
    %m = vector.load %in[%c0, %c0] : memref<3x5xf32>, vector<3x5xf32>
    %row = vector.extract %m[1] : vector<5xf32> from vector<3x5xf32>
    %three = vector.extract_strided_slice %row {offsets = [1], sizes = [3], strides = [1]} : vector<5xf32> to vector<3xf32>
    %x = vector.extract %m[2, 2] : f32 from vector<3x5xf32>
    %on = vector.create_mask %some : vector<5xi1>
    %none = arith.subi %some, %some : index
    %off = vector.create_mask %none : vector<5xi1>
    %0 = vector.reduction <add>, %row, %x : vector<5xf32> into f32
    %1 = vector.reduction <add>, %three, %x : vector<3xf32> into f32
    %2 = vector.reduction <mul>, %three : vector<3xf32> into f32
    %3 = vector.reduction <minnumf>, %three : vector<3xf32> into f32
    %4 = vector.reduction <maximumf>, %row : vector<5xf32> into f32
    %5 = vector.mask %on { vector.reduction <maxnumf>, %row : vector<5xf32> into f32 } : vector<5xi1> -> f32
    %6 = vector.mask %off { vector.reduction <minimumf>, %row : vector<5xf32> into f32 } : vector<5xi1> -> f32
    %7 = vector.mask %on { vector.reduction <add>, %row : vector<5xf32> into f32 } : vector<5xi1> -> f32
    %8 = vector.multi_reduction <add>, %m, %x [0, 1] : vector<3x5xf32> to f32
    %9 = vector.contract #dot %row, %row, %x : vector<5xf32>, vector<5xf32> into f32
    %scalars = vector.from_elements %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : vector<10xf32>
    affine.vector_store %scalars, %out[0, 0] : memref<12x15xf32>, vector<10xf32>

    %box = vector.create_mask %some, %some : vector<3x5xi1>
    %columns = vector.mask %box {
      vector.multi_reduction <mul>, %m, %row [0] : vector<3x5xf32> to vector<5xf32>
    } : vector<3x5xi1> -> vector<5xf32>
    affine.vector_store %columns, %out[0, 10] : memref<12x15xf32>, vector<5xf32>
    %running, %last = vector.scan <add>, %m, %three {inclusive = true, reduction_dim = 1} : vector<3x5xf32>, vector<3xf32>
    affine.vector_store %running, %out[1, 0] : memref<12x15xf32>, vector<3x5xf32>
    affine.vector_store %last, %out[1, 10] : memref<12x15xf32>, vector<3xf32>
    %before, %end = vector.scan <mul>, %m, %row {inclusive = false, reduction_dim = 0} : vector<3x5xf32>, vector<5xf32>
    affine.vector_store %before, %out[1, 5] : memref<12x15xf32>, vector<3x5xf32>
    affine.vector_store %end, %out[2, 10] : memref<12x15xf32>, vector<5xf32>

    %plain = vector.outerproduct %three, %row : vector<3xf32>, vector<5xf32>
    affine.vector_store %plain, %out[4, 0] : memref<12x15xf32>, vector<3x5xf32>
    %fused = vector.mask %box {
      vector.outerproduct %three, %row, %m : vector<3xf32>, vector<5xf32>
    } : vector<3x5xi1> -> vector<3x5xf32>
    affine.vector_store %fused, %out[4, 5] : memref<12x15xf32>, vector<3x5xf32>
    %scaled = vector.outerproduct %row, %x, %columns {kind = #vector.kind<maxnumf>} : vector<5xf32>, f32
    affine.vector_store %scaled, %out[4, 10] : memref<12x15xf32>, vector<5xf32>
    %fma = vector.fma %m, %plain, %running : vector<3x5xf32>
    affine.vector_store %fma, %out[7, 0] : memref<12x15xf32>, vector<3x5xf32>
    %floor = math.floor %m : vector<3x5xf32>
    %less = arith.cmpf olt, %m, %plain : vector<3x5xf32>
    %chosen = arith.select %less, %floor, %plain : vector<3x5xi1>, vector<3x5xf32>
    affine.vector_store %chosen, %out[7, 5] : memref<12x15xf32>, vector<3x5xf32>
    gpu.return
  }
}

gpu.module @integers {
  gpu.func @run(%bytes: memref<3x2x5xi8>, %words: memref<8x9xi32>) kernel {
    %c0 = arith.constant 0 : index
    %a = vector.load %bytes[%c0, %c0, %c0] : memref<3x2x5xi8>, vector<3x2x5xi8>
    %slab = vector.extract %a[1] : vector<2x5xi8> from vector<3x2x5xi8>
    %b = vector.transpose %slab, [1, 0] : vector<2x5xi8> to vector<5x2xi8>
    %acc = vector.load %words[%c0, %c0] : memref<8x9xi32>, vector<2x3xi32>
    %wide = vector.contract #batched %a, %b, %acc : vector<3x2x5xi8>, vector<5x2xi8> into vector<2x3xi32>
    affine.vector_store %wide, %words[0, 3] : memref<8x9xi32>, vector<2x3xi32>
    %low, %high = arith.mulsi_extended %wide, %acc : vector<2x3xi32>
    affine.vector_store %high, %words[0, 6] : memref<8x9xi32>, vector<2x3xi32>

    %nibbles = vector.bitcast %acc : vector<2x3xi32> to vector<2x24xi4>
    %odd, %even = vector.deinterleave %nibbles : vector<2x24xi4> -> vector<2x12xi4>
    %swapped = vector.interleave %even, %odd : vector<2x12xi4> -> vector<2x24xi4>
    %threes = vector.bitcast %swapped : vector<2x24xi4> to vector<2x4xi24>
    %sum = arith.addi %threes, %threes : vector<2x4xi24>
    %back = vector.bitcast %sum : vector<2x4xi24> to vector<2x3xi32>
    affine.vector_store %back, %words[2, 0] : memref<8x9xi32>, vector<2x3xi32>
    %pair = affine.vector_load %words[7, 0] : memref<8x9xi32>, vector<2xi32>
    %halves = vector.bitcast %pair : vector<2xi32> to vector<4xi16>
    %least = vector.reduction <minsi>, %halves : vector<4xi16> into i16
    %0 = arith.extsi %least : i16 to i32
    %long = vector.bitcast %pair : vector<2xi32> to vector<1xi64>
    %bits = vector.bitcast %long : vector<1xi64> to vector<64xi1>
    %parity = vector.reduction <xor>, %bits : vector<64xi1> into i1
    %1 = arith.extui %parity : i1 to i32
    %few = vector.extract_strided_slice %bits {offsets = [7], sizes = [3], strides = [1]} : vector<64xi1> to vector<3xi1>
    %any = vector.reduction <or>, %few : vector<3xi1> into i1
    %2 = arith.extui %any : i1 to i32
    %narrow = arith.trunci %halves : vector<4xi16> to vector<4xi5>
    %most = vector.reduction <maxsi>, %narrow : vector<4xi5> into i5
    %3 = arith.extsi %most : i5 to i32
    %all = vector.from_elements %0, %1, %2, %3 : vector<4xi32>
    affine.vector_store %all, %words[4, 0] : memref<8x9xi32>, vector<4xi32>
    gpu.return
  }
}

gpu.module @dot_products {
  gpu.func @run(%bytes: memref<8xi8>, %out: memref<5xi32>) kernel {
    %a = affine.vector_load %bytes[0] : memref<8xi8>, vector<4xi8>
    %b = affine.vector_load %bytes[4] : memref<8xi8>, vector<4xi8>
    %sa = arith.extsi %a : vector<4xi8> to vector<4xi32>
    %sb = arith.extsi %b : vector<4xi8> to vector<4xi32>
    %ua = arith.extui %a : vector<4xi8> to vector<4xi32>
    %ub = arith.extui %b : vector<4xi8> to vector<4xi32>
    %ss = arith.muli %sa, %sb : vector<4xi32>
    %su = arith.muli %sa, %ub : vector<4xi32>
    %us = arith.muli %ua, %sb : vector<4xi32>
    %uu = arith.muli %ua, %ub : vector<4xi32>
    %top = arith.constant 0x7fffffff : i32
    %0 = vector.reduction <add>, %ss : vector<4xi32> into i32
    %1 = vector.reduction <add>, %su : vector<4xi32> into i32
    %2 = vector.reduction <add>, %us : vector<4xi32> into i32
    %3 = vector.reduction <add>, %uu, %top : vector<4xi32> into i32
    %c = affine.vector_load %bytes[2] : memref<8xi8>, vector<3xi8>
    %sc = arith.extsi %c : vector<3xi8> to vector<3xi32>
    %squares = arith.muli %sc, %sc : vector<3xi32>
    %4 = vector.reduction <add>, %squares : vector<3xi32> into i32
    %all = vector.from_elements %0, %1, %2, %3, %4 : vector<5xi32>
    affine.vector_store %all, %out[0] : memref<5xi32>, vector<5xi32>
    gpu.return
  }
}

gpu.module @positions {
  gpu.func @run(%data: memref<20x7xi32>, %n: memref<4xi32>) kernel {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c7 = arith.constant 7 : index
    %two = affine.load %n[0] : memref<4xi32>
    %i = arith.index_cast %two : i32 to index
    %m = vector.load %data[%c0, %c0] : memref<20x7xi32>, vector<3x7xi32>
    %table = arith.constant dense<[2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59]> : vector<17xi32>
    %mixed = scf.for %j = %c0 to %c7 step %c1 iter_args(%v = %m) -> vector<3x7xi32> {
      %x = vector.extract %v[%i, %j] : i32 from vector<3x7xi32>
      %y = vector.extract %m[1, %j] : i32 from vector<3x7xi32>
      %prime = vector.extract %table[%j] : i32 from vector<17xi32>
      %sum = arith.addi %x, %y : i32
      %z = arith.muli %sum, %prime : i32
      %next = vector.insert %z, %v[0, %j] : i32 into vector<3x7xi32>
      scf.yield %next : vector<3x7xi32>
    }
    affine.vector_store %mixed, %data[3, 0] : memref<20x7xi32>, vector<3x7xi32>
    %row = vector.extract %m[%i] : vector<7xi32> from vector<3x7xi32>
    %k = arith.subi %i, %c1 : index
    %moved = vector.insert %row, %mixed[%k] : vector<7xi32> into vector<3x7xi32>
    affine.vector_store %moved, %data[6, 0] : memref<20x7xi32>, vector<3x7xi32>
    %three = affine.vector_load %data[19, 0] : memref<20x7xi32>, vector<3xi32>
    %x = vector.extract %three[%i] : i32 from vector<3xi32>
    %changed = vector.insert %x, %three[%k] : i32 into vector<3xi32>
    affine.vector_store %changed, %data[9, 0] : memref<20x7xi32>, vector<3xi32>
    %one = vector.broadcast %x : i32 to vector<i32>
    %twice = arith.addi %one, %one : vector<i32>
    vector.store %twice, %data[%c7, %i] : memref<20x7xi32>, vector<i32>
    gpu.return
  }
}

gpu.module @control_flow {
  func.func @mix(%a: vector<2x5xi32>, %b: vector<2x5xi32>) -> vector<2x5xi32> attributes {no_inline} {
    %0 = arith.muli %a, %b : vector<2x5xi32>
    %1 = vector.shuffle %0, %a [1, 2] : vector<2x5xi32>, vector<2x5xi32>
    return %1 : vector<2x5xi32>
  }
  func.func @repeat(%a: vector<2x5xi32>, %count: i32) -> vector<2x5xi32> attributes {no_inline} {
    %zero = arith.constant 0 : i32
    %one = arith.constant 1 : i32
    cf.br ^test(%a, %count : vector<2x5xi32>, i32)
  ^body:
    %next = func.call @mix(%v, %a) : (vector<2x5xi32>, vector<2x5xi32>) -> vector<2x5xi32>
    %less = arith.subi %left, %one : i32
    %sum = arith.addi %next, %doubled : vector<2x5xi32>
    cf.br ^test(%sum, %less : vector<2x5xi32>, i32)
  ^test(%v: vector<2x5xi32>, %left: i32):
    %doubled = arith.addi %v, %v : vector<2x5xi32>
    %more = arith.cmpi sgt, %left, %zero : i32
    cf.cond_br %more, ^body, ^done
  ^done:
    return %doubled : vector<2x5xi32>
  }
  gpu.func @run(%data: memref<14x5xi32>, %n: memref<4xi32>) kernel {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %one = arith.constant 1 : i32
    %two = affine.load %n[0] : memref<4xi32>
    %i = arith.index_cast %two : i32 to index
    %a = vector.load %data[%c0, %c0] : memref<14x5xi32>, vector<2x5xi32>
    %b = func.call @repeat(%a, %two) : (vector<2x5xi32>, i32) -> vector<2x5xi32>
    affine.vector_store %b, %data[2, 0] : memref<14x5xi32>, vector<2x5xi32>
    %c, %_, %less = scf.while (%v = %b, %left = %two) : (vector<2x5xi32>, i32) -> (vector<2x5xi32>, i32, vector<2x5xi1>) {
      %more = arith.cmpi sge, %left, %one : i32
      %p = arith.cmpi slt, %v, %a : vector<2x5xi32>
      scf.condition(%more) %v, %left, %p : vector<2x5xi32>, i32, vector<2x5xi1>
    } do {
    ^bb0(%v: vector<2x5xi32>, %left: i32, %p: vector<2x5xi1>):
      %isLast = arith.cmpi eq, %left, %one : i32
      %w = scf.if %isLast -> vector<2x5xi32> {
        %0 = arith.select %p, %v, %a : vector<2x5xi1>, vector<2x5xi32>
        scf.yield %0 : vector<2x5xi32>
      } else {
        %0 = func.call @mix(%v, %v) : (vector<2x5xi32>, vector<2x5xi32>) -> vector<2x5xi32>
        scf.yield %0 : vector<2x5xi32>
      }
      %fewer = arith.subi %left, %one : i32
      scf.yield %w, %fewer : vector<2x5xi32>, i32
    }
    affine.vector_store %c, %data[4, 0] : memref<14x5xi32>, vector<2x5xi32>
    %d = scf.index_switch %i -> vector<2x5xi1>
    case 2 { scf.yield %less : vector<2x5xi1> }
    default {
      %0 = vector.constant_mask [1, 3] : vector<2x5xi1>
      scf.yield %0 : vector<2x5xi1>
    }
    %c6 = arith.constant 6 : index
    vector.maskedstore %data[%c6, %c0], %d, %a : memref<14x5xi32>, vector<2x5xi1>, vector<2x5xi32>
    %e = scf.parallel (%j) = (%c0) to (%c6) step (%c1) init (%a) -> vector<2x5xi32> {
      %x = vector.load %data[%j, %c0] : memref<14x5xi32>, vector<2x5xi32>
      scf.reduce(%x : vector<2x5xi32>) {
      ^bb0(%l: vector<2x5xi32>, %r: vector<2x5xi32>):
        %0 = arith.xori %l, %r : vector<2x5xi32>
        scf.reduce.return %0 : vector<2x5xi32>
      }
    }
    %isTwo = arith.cmpi sgt, %two, %one : i32
    %f = arith.select %isTwo, %e, %a : vector<2x5xi32>
    affine.vector_store %f, %data[8, 0] : memref<14x5xi32>, vector<2x5xi32>
    gpu.return
  }
}

gpu.module @elements {
  gpu.func @run(%tiles: memref<6xvector<2x3xf32>>, %rows: memref<4x5xf32>, %n: memref<4xi32>) kernel {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %two = affine.load %n[0] : memref<4xi32>
    %i = arith.index_cast %two : i32 to index
    %some = memref.subview %tiles[1] [3] [2] : memref<6xvector<2x3xf32>> to memref<3xvector<2x3xf32>, strided<[2], offset: 1>>
    %pad = memref.load %tiles[%c0] : memref<6xvector<2x3xf32>>
    %edge = vector.transfer_read %some[%i], %pad : memref<3xvector<2x3xf32>, strided<[2], offset: 1>>, vector<2x2x3xf32>
    %squares = arith.mulf %edge, %edge : vector<2x2x3xf32>
    vector.transfer_write %squares, %tiles[%i] : vector<2x2x3xf32>, memref<6xvector<2x3xf32>>

    %shared = memref.alloca() : memref<3xvector<2x3xf32>>
    memref.copy %some, %shared : memref<3xvector<2x3xf32>, strided<[2], offset: 1>> to memref<3xvector<2x3xf32>>
    %parts = vector.type_cast %shared : memref<3xvector<2x3xf32>> to memref<3x2xvector<3xf32>>
    %k = arith.subi %i, %c1 : index
    %part = memref.load %parts[%c0, %k] : memref<3x2xvector<3xf32>>
    memref.store %part, %parts[%i, %k] : memref<3x2xvector<3xf32>>
    %tile = memref.load %shared[%i] : memref<3xvector<2x3xf32>>
    memref.store %tile, %tiles[%c0] : memref<6xvector<2x3xf32>>

    %masks = memref.alloca() : memref<3xvector<5xi1>>
    %on = vector.create_mask %i : vector<5xi1>
    memref.store %on, %masks[%k] : memref<3xvector<5xi1>>
    %kept = memref.load %masks[%c1] : memref<3xvector<5xi1>>
    %whole = vector.type_cast %rows : memref<4x5xf32> to memref<4xvector<5xf32>>
    %row = memref.load %whole[%i] : memref<4xvector<5xf32>>
    %other = memref.load %whole[%c1] : memref<4xvector<5xf32>>
    %mixed = arith.select %kept, %row, %other : vector<5xi1>, vector<5xf32>
    memref.store %mixed, %whole[%c0] : memref<4xvector<5xf32>>
    gpu.return
  }
}

gpu.module @tensors {
  gpu.func @run(%data: memref<4x6xi32>, %n: memref<4xi32>) kernel {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %two = affine.load %n[0] : memref<4xi32>
    %i = arith.index_cast %two : i32 to index
    %table = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
    %changed = tensor.insert %two into %table[%c0, %i] : tensor<2x3xi32>
    %flat = tensor.collapse_shape %changed [[0, 1]] : tensor<2x3xi32> into tensor<6xi32>
    %0 = vector.transfer_read %flat[%i], %two : tensor<6xi32>, vector<6xi32>
    vector.store %0, %data[%c0, %c0] : memref<4x6xi32>, vector<6xi32>
    %twos = tensor.splat %two : tensor<4xi32>
    %written = vector.transfer_write %0, %twos[%i] : vector<6xi32>, tensor<4xi32>
    %1 = vector.transfer_read %written[%c0], %two : tensor<4xi32>, vector<4xi32>
    vector.store %1, %data[%c1, %c0] : memref<4x6xi32>, vector<4xi32>
    gpu.return
  }
}

// The lanes that are off lie far outside the buffer, where an access would fault on the CPU.
gpu.module @lanes_that_are_off {
  gpu.func @run(%data: memref<16xi32>, %n: memref<4xi32>) kernel {
    %c0 = arith.constant 0 : index
    %c8 = arith.constant 8 : index
    %two = affine.load %n[0] : memref<4xi32>
    %i = arith.index_cast %two : i32 to index
    %on = vector.create_mask %i : vector<5xi1>
    %places = arith.constant dense<[5, -3, 500000000, -500000000, 400000000]> : vector<5xi32>
    %old = vector.load %data[%c0] : memref<16xi32>, vector<5xi32>
    %0 = vector.gather %data[%c8] [%places], %on, %old
        : memref<16xi32>, vector<5xi32>, vector<5xi1>, vector<5xi32> into vector<5xi32>
    vector.store %0, %data[%c8] : memref<16xi32>, vector<5xi32>
    vector.scatter %data[%c8] [%places], %on, %old : memref<16xi32>, vector<5xi32>, vector<5xi1>, vector<5xi32>
    %step = arith.constant 200000000 : index
    %far = arith.muli %i, %step : index
    %1 = vector.transfer_read %data[%far], %two : memref<16xi32>, vector<3xi32>
    vector.transfer_write %1, %data[%far] : vector<3xi32>, memref<16xi32>
    vector.transfer_write %1, %data[%c0] : vector<3xi32>, memref<16xi32>
    gpu.return
  }
}

gpu.module @transfers {
  gpu.func @run(%data: memref<6x8xi32>, %n: memref<4xi32>) kernel {
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c6 = arith.constant 6 : index
    %c8 = arith.constant 8 : index
    %two = affine.load %n[0] : memref<4xi32>
    %length = arith.index_cast %two : i32 to index
    %near = memref.alloca() : memref<2x3xi32, 6>
    %tag = memref.alloca() : memref<1xi32>
    affine.dma_start %data[0, 1], %near[0, 0], %tag[0], %c6, %c8, %length : memref<6x8xi32>, memref<2x3xi32, 6>, memref<1xi32>
    affine.dma_wait %tag[0], %c6 : memref<1xi32>
    affine.dma_start %near[0, 0], %data[3, 5], %tag[0], %c6 : memref<2x3xi32, 6>, memref<6x8xi32>, memref<1xi32>
    affine.dma_wait %tag[0], %c6 : memref<1xi32>
    affine.dma_start %near[0, 0], %data[4, 4], %tag[0], %c6, %c3, %c2 : memref<2x3xi32, 6>, memref<6x8xi32>, memref<1xi32>
    affine.dma_wait %tag[0], %c6 : memref<1xi32>
    gpu.return
  }
}
