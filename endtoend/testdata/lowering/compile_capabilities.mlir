// odsopt: --compile-to-spirv=capabilities=Int8,StorageBuffer8BitAccess

// With these, a byte is stored by itself and not by two atomics.
gpu.module @bytes {
  gpu.func @main(%m: memref<6xi8>, %x: i8) kernel {
    %c5 = arith.constant 5 : index
    memref.store %x, %m[%c5] : memref<6xi8>
    gpu.return
  }
}

// -----

// Bytes that an atomic changes are kept in words all the same.
gpu.module @atomics {
  gpu.func @main(%m: memref<i8>, %x: i8) kernel {
    %0 = memref.atomic_rmw ori %x, %m[] : (i8, memref<i8>) -> i8
    gpu.return
  }
}
