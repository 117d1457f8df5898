// odsopt: --remove-dead-values=canonicalize=false

// The loop keeps its operands and results, and so what computes them. The dead conditional goes whole.
func.func @f(%from: index, %n: index, %x: i32, %c: i1, %m: memref<i32>) {
  %r = scf.for %i = %from to %n step %n iter_args(%a = %x) -> i32 {
    memref.store %x, %m[] : memref<i32>
    %next = arith.addi %a, %a : i32
    scf.yield %next : i32
  }
  %s = scf.if %c -> i32 {
    scf.yield %r : i32
  } else {
    scf.yield %x : i32
  }
  return
}
