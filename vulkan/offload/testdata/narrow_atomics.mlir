// Atomics change bytes and halves in a module that stores those singly, since it has vectors of them.
// PRINTS: ( 1, 10, 7, 8, 5 ) ( -3, 7, -3 )
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c5 = arith.constant 5 : index
  %c8 = arith.constant 8 : index
  %bytes = memref.alloc(%c5) : memref<?xi8>
  %halves = memref.alloc() : memref<3xi16>
  %counting = arith.constant dense<[1, 2, 3, 4, 5]> : vector<5xi8>
  vector.store %counting, %bytes[%c0] : memref<?xi8>, vector<5xi8>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%x, %y, %z) in (%sx = %c8, %sy = %c1, %sz = %c1)
      workgroup(%local: memref<3xi16, 3>) {
    %first = arith.cmpi eq, %x, %c0 : index
    scf.if %first {
      %start = arith.constant dense<-3> : vector<3xi16>
      vector.store %start, %local[%c0] : memref<3xi16, 3>, vector<3xi16>
    }
    gpu.barrier
    %own = arith.index_cast %x : index to i16
    %old = memref.atomic_rmw maxs %own, %local[%c1] : (i16, memref<3xi16, 3>) -> i16
    %middle = memref.subview %bytes[1] [3] [1] : memref<?xi8> to memref<3xi8, strided<[1], offset: 1>>
    %i = affine.apply affine_map<(x) -> (x * 5 mod 7 mod 3)>(%x)
    %length = memref.dim %bytes, %c0 : memref<?xi8>
    %difference = arith.subi %length, %c3 : index
    %two = arith.index_cast %difference : index to i8
    %count = memref.atomic_rmw addi %two, %middle[%i] : (i8, memref<3xi8, strided<[1], offset: 1>>) -> i8
    gpu.barrier
    scf.if %first {
      %all = vector.load %local[%c0] : memref<3xi16, 3>, vector<3xi16>
      vector.store %all, %halves[%c0] : memref<3xi16>, vector<3xi16>
    }
    gpu.terminator
  }
  %b = vector.load %bytes[%c0] : memref<?xi8>, vector<5xi8>
  %h = vector.load %halves[%c0] : memref<3xi16>, vector<3xi16>
  vector.print %b : vector<5xi8>
  vector.print %h : vector<3xi16>
  return
}
