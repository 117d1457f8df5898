// odsopt: --compile-to-spirv=target=opencl

// A function with no body is imported, and gets the address of the view's first element. Branches stay as they are.
gpu.module @imports {
  func.func private @outside(memref<?xf32, strided<[1], offset: ?>>)
  gpu.func @main(%m: memref<?xf32>, %n: index) kernel {
    %i = gpu.global_id x
    %rest = memref.subview %m[%i] [%n] [1] : memref<?xf32> to memref<?xf32, strided<[1], offset: ?>>
    %inside = arith.cmpi ult, %i, %n : index
    cf.cond_br %inside, ^call, ^end
  ^call:
    func.call @outside(%rest) : (memref<?xf32, strided<[1], offset: ?>>) -> ()
    cf.br ^end
  ^end:
    gpu.return
  }
}

// -----

// These kernels cannot be compiled unless their arguments are packed.
gpu.module @sizes {
  gpu.func @main(%a: memref<?xf32>, %b: memref<?xf32>, %c: memref<4xf32, strided<[?], offset: ?>>, %i: index) kernel {
    memref.copy %a, %b : memref<?xf32> to memref<?xf32>
    %0 = memref.load %c[%i] : memref<4xf32, strided<[?], offset: ?>>
    %1 = memref.reinterpret_cast %c to offset: [0], sizes: [1], strides: [1] : memref<4xf32, strided<[?], offset: ?>> to memref<1xf32>
    gpu.return
  }
}

// -----

gpu.module @boolean {
  gpu.func @main(%p: i1) kernel {
    gpu.return
  }
}

// -----

// A kernel may have no signed type.
gpu.module @signed {
  gpu.func @main(%m: memref<i32>, %x: si32) kernel {
    %0 = memref.cast %m : memref<i32> to memref<si32>
    memref.store %x, %0[] : memref<si32>
    gpu.return
  }
}
