// Memrefs of several types are cut from one allocation. The first two share their bytes, and the last is not aligned.
// PRINTS: 1065353216 1
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %bytes = memref.alloc() : memref<32xi8>
  %float = memref.view %bytes[%c0][] : memref<32xi8> to memref<f32>
  %bits = memref.view %bytes[%c0][] : memref<32xi8> to memref<i32>
  %next = memref.view %bytes[%c4][] : memref<32xi8> to memref<i32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    %one = arith.constant 1.0 : f32
    memref.store %one, %float[] : memref<f32>
    %x = memref.load %bits[] : memref<i32>
    memref.store %x, %next[] : memref<i32>
    gpu.terminator
  }
  %x = memref.load %next[] : memref<i32>
  vector.print %x : i32
  %y = memref.load %float[] : memref<f32>
  vector.print %y : f32
  return
}
