// odsopt: --inline=op-pipelines=func.func(canonicalize,cse) --mlir-print-debuginfo --mlir-print-local-scope

// Simplifying makes the second call direct. Each op keeps the calls that led to it.
func.func private @square(%x: i32) -> i32 {
  %0 = arith.muli %x, %x : i32 loc("square")
  return %0 : i32
}
func.func private @pick() -> ((i32) -> i32) {
  %f = constant @twice_square : (i32) -> i32
  return %f : (i32) -> i32
}
func.func private @twice_square(%x: i32) -> i32 {
  %0 = call @square(%x) : (i32) -> i32 loc("first")
  %1 = call @square(%x) : (i32) -> i32 loc("second")
  %2 = arith.addi %0, %1 : i32 loc("sum")
  return %2 : i32
}
func.func @main(%x: i32) -> i32 {
  %f = call @pick() : () -> ((i32) -> i32)
  %0 = call_indirect %f(%x) : (i32) -> i32 loc("main")
  return %0 : i32
}
