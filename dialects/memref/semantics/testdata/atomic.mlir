func.func @integers() -> (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8) {
  %m = memref.alloca() : memref<i8>
  %three = arith.constant 3 : i8
  %minus = arith.constant -2 : i8
  memref.store %three, %m[] : memref<i8>
  %0 = memref.atomic_rmw muli %three, %m[] : (i8, memref<i8>) -> i8
  %1 = memref.atomic_rmw maxs %minus, %m[] : (i8, memref<i8>) -> i8
  %2 = memref.atomic_rmw maxu %minus, %m[] : (i8, memref<i8>) -> i8
  %3 = memref.atomic_rmw mins %three, %m[] : (i8, memref<i8>) -> i8
  %4 = memref.atomic_rmw minu %three, %m[] : (i8, memref<i8>) -> i8
  %5 = memref.atomic_rmw andi %minus, %m[] : (i8, memref<i8>) -> i8
  %6 = memref.atomic_rmw xori %three, %m[] : (i8, memref<i8>) -> i8
  %7 = memref.atomic_rmw ori %minus, %m[] : (i8, memref<i8>) -> i8
  %8 = memref.atomic_rmw addi %three, %m[] : (i8, memref<i8>) -> i8
  %9 = memref.atomic_rmw assign %minus, %m[] : (i8, memref<i8>) -> i8
  %last = memref.load %m[] : memref<i8>
  // gives: 3, 9, 9, -2, -2, 3, 2, 1, -1, 2, -2
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %last : i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8
}

func.func @floats() -> (f32, f32, f32, f32) {
  %m = memref.alloca() : memref<f32>
  %x = arith.constant 1.5 : f32
  %nan = arith.constant 0x7FC00000 : f32
  memref.store %x, %m[] : memref<f32>
  %0 = memref.generic_atomic_rmw %m[] : memref<f32> {
  ^bb0(%old: f32):
    %new = arith.mulf %old, %x : f32
    memref.atomic_yield %new : f32
  }
  %1 = memref.atomic_rmw maxnumf %nan, %m[] : (f32, memref<f32>) -> f32
  %2 = memref.atomic_rmw minimumf %nan, %m[] : (f32, memref<f32>) -> f32
  %last = memref.load %m[] : memref<f32>
  return %0, %1, %2, %last : f32, f32, f32, f32 // gives: 1.5, 2.25, 2.25, NaN
}

func.func @out_of_bounds() {
  %m = memref.alloca() : memref<2xi8>
  %two = arith.constant 2 : index
  %0 = memref.generic_atomic_rmw %m[%two] : memref<2xi8> { // fails: is out of bounds
  ^bb0(%old: i8):
    memref.atomic_yield %old : i8
  }
  return
}
