func.func @load_what_was_stored() -> (i32, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %x = arith.constant -7 : i32
  %m = memref.alloc() : memref<2xi32>
  memref.store %x, %m[%c1] : memref<2xi32>
  %written = memref.load %m[%c1] : memref<2xi32>
  %unwritten = memref.load %m[%c0] : memref<2xi32>
  return %written, %unwritten : i32, i32 // gives: -7, poison
}

func.func @branch_on_what_was_never_written() {
  %m = memref.alloca() : memref<i1>
  %x = memref.load %m[] : memref<i1>
  scf.if %x { // fails: which reads memory that was never written
  }
  return
}

func.func @use_after_free() {
  %m = memref.alloc() : memref<f32>
  memref.dealloc %m : memref<f32>
  %x = memref.load %m[] : memref<f32> // fails: after it was freed
  return
}

func.func @free_twice() {
  %m = memref.alloc() : memref<f32>
  memref.dealloc %m : memref<f32>
  memref.dealloc %m : memref<f32> // fails: already freed
  return
}

func.func @free_the_stack() {
  %m = memref.alloca() : memref<f32>
  memref.dealloc %m : memref<f32> // fails: not on the heap
  return
}

func.func @use_after_the_scope() {
  %m = memref.alloca_scope -> memref<f32> {
    %local = memref.alloca() : memref<f32>
    memref.alloca_scope.return %local : memref<f32>
  }
  %x = memref.load %m[] : memref<f32> // fails: freed at the end of this 'memref.alloca_scope'
  return
}

func.func @negative_size() {
  %n = arith.constant -2 : index
  %m = memref.alloc(%n) : memref<?xf32> // fails: has the negative size -2
  return
}

func.func @huge_size() {
  %n = arith.constant 0x100000000 : index
  %m = memref.alloc(%n, %n) : memref<?x?xf32> // fails: goes past the limit of 2147483648 bytes
  return
}
