gpu.module @scale {
  gpu.func @scale(%x: memref<?xf32>, %by: f32) kernel attributes {known_block_size = array<i32: 64, 1, 1>} {
    %c0 = arith.constant 0 : index
    %i = gpu.global_id x
    %n = memref.dim %x, %c0 : memref<?xf32>
    %inside = arith.cmpi ult, %i, %n : index
    scf.if %inside {
      %old = memref.load %x[%i] : memref<?xf32>
      %new = arith.mulf %old, %by : f32
      memref.store %new, %x[%i] : memref<?xf32>
    }
    gpu.return
  }
}

// Adds 1 to each element of a in turn, and then adds the element of b at that index to it.
gpu.module @chain {
  gpu.func @chain(%a: memref<4xi32>, %b: memref<4xi32>) kernel {
    %one = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    scf.for %i = %c0 to %c4 step %c1 {
      %old = memref.load %a[%i] : memref<4xi32>
      %next = arith.addi %old, %one : i32
      memref.store %next, %a[%i] : memref<4xi32>
      %other = memref.load %b[%i] : memref<4xi32>
      %sum = arith.addi %next, %other : i32
      memref.store %sum, %a[%i] : memref<4xi32>
    }
    gpu.return
  }
}

gpu.module @add {
  gpu.func @add(%a: memref<?xi32>, %b: memref<?xi32>, %out: memref<?xi32>) kernel {
    %i = gpu.global_id x
    %x = memref.load %a[%i] : memref<?xi32>
    %y = memref.load %b[%i] : memref<?xi32>
    %sum = arith.addi %x, %y : i32
    memref.store %sum, %out[%i] : memref<?xi32>
    gpu.return
  }
}

gpu.module @rows {
  gpu.func @rows(%in: memref<?x3xi32>, %out: memref<i32>) kernel {
    %c0 = arith.constant 0 : index
    %n = memref.dim %in, %c0 : memref<?x3xi32>
    %count = arith.index_cast %n : index to i32
    memref.store %count, %out[] : memref<i32>
    gpu.return
  }
}

gpu.module @copy {
  gpu.func @copy(%in: memref<?x?xi32, strided<[?, ?], offset: ?>>, %out: memref<?x?xi32>) kernel {
    %i = gpu.global_id x
    %j = gpu.global_id y
    %x = memref.load %in[%i, %j] : memref<?x?xi32, strided<[?, ?], offset: ?>>
    memref.store %x, %out[%i, %j] : memref<?x?xi32>
    gpu.return
  }
}

gpu.module @column {
  gpu.func @column(%x: memref<2xi32, strided<[3], offset: 1>>) kernel {
    %i = gpu.global_id x
    %seven = arith.constant 7 : i32
    memref.store %seven, %x[%i] : memref<2xi32, strided<[3], offset: 1>>
    gpu.return
  }
}

gpu.module @numbers {
  gpu.func @numbers(%flag: i1, %byte: i8, %long: i64, %double: f64, %size: index, %pair: vector<2xf32>,
                    %flags: memref<1xi1>, %bytes: memref<3xi8>, %longs: memref<2xi64>, %doubles: memref<f64>,
                    %pairs: memref<1xvector<2xf32>>) kernel {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    memref.store %flag, %flags[%c0] : memref<1xi1>
    memref.store %byte, %bytes[%c1] : memref<3xi8>
    memref.store %long, %longs[%c0] : memref<2xi64>
    %wide = arith.index_cast %size : index to i64
    memref.store %wide, %longs[%c1] : memref<2xi64>
    memref.store %double, %doubles[] : memref<f64>
    memref.store %pair, %pairs[%c0] : memref<1xvector<2xf32>>
    gpu.return
  }
}

gpu.module @half {
  gpu.func @half(%x: f16, %out: memref<2xf16>) kernel {
    %c0 = arith.constant 0 : index
    memref.store %x, %out[%c0] : memref<2xf16>
    gpu.return
  }
}

gpu.module @address {
  gpu.func @address(%x: memref<2xi32, 11>) kernel {
    %i = gpu.global_id x
    %old = memref.load %x[%i] : memref<2xi32, 11>
    %new = arith.addi %old, %old : i32
    memref.store %new, %x[%i] : memref<2xi32, 11>
    gpu.return
  }
}

gpu.module @nothing {
  gpu.func @nothing() kernel {
    gpu.return
  }
  gpu.func @ignore(%x: memref<4xf32>, %n: i32) kernel {
    gpu.return
  }
}

gpu.module @bytes {
  gpu.func @bytes(%in: memref<?xi8>, %out: memref<i32>) kernel {
    %c0 = arith.constant 0 : index
    %n = memref.dim %in, %c0 : memref<?xi8>
    %count = arith.index_cast %n : index to i32
    memref.store %count, %out[] : memref<i32>
    gpu.return
  }
}

gpu.module @prints {
  gpu.func @quiet() kernel {
    gpu.return
  }
  gpu.func @loud(%n: i32) kernel attributes {known_block_size = array<i32: 64, 1, 1>} {
    gpu.printf "%d%d,", %n, %n : i32, i32
    gpu.return
  }
}
