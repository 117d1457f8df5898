// One kernel runs with several block sizes. Its module has another that cannot be compiled.
// PRINTS: 1 3 3 6 6 6
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @count(%total: memref<i32>) kernel {
      %one = arith.constant 1 : i32
      %old = memref.atomic_rmw addi %one, %total[] : (i32, memref<i32>) -> i32
      gpu.return
    }
    gpu.func @allocates() kernel {
      %m = memref.alloc() : memref<i32>
      %one = arith.constant 1 : i32
      %old = memref.atomic_rmw addi %one, %m[] : (i32, memref<i32>) -> i32
      gpu.return
    }
  }
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %zero = arith.constant 0 : i32
    %total = memref.alloca() : memref<i32>
    memref.store %zero, %total[] : memref<i32>
    scf.for %threads = %c1 to %c4 step %c1 {
      gpu.launch_func @kernels::@count blocks in (%c1, %c1, %c1) threads in (%threads, %c1, %c1) args(%total: memref<i32>)
      scf.for %i = %c1 to %threads step %c1 {
        %x = memref.load %total[] : memref<i32>
        vector.print %x : i32
      }
      %x = memref.load %total[] : memref<i32>
      vector.print %x : i32
    }
    return
  }
}
