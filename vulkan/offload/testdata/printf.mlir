// PRINTS: 1 thread 0 has -2 and 3.50 1
func.func @main() {
  %c1 = arith.constant 1 : index
  vector.print %c1 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    %byte = arith.constant -2 : i8
    %float = arith.constant 3.5 : f32
    gpu.printf "thread %lld has %d and %.2f\n", %tx, %byte, %float : index, i8, f32
    gpu.terminator
  }
  vector.print %c1 : index
  return
}
