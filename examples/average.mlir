// This program divides by zero, which odsrun reports at the division.
func.func @average(%sum: i32, %count: i32) -> i32 {
  %r = arith.divsi %sum, %count : i32
  return %r : i32
}
func.func @main() {
  %c0 = arith.constant 0 : i32
  %c6 = arith.constant 6 : i32
  %r = call @average(%c6, %c0) : (i32, i32) -> i32
  vector.print %r : i32
  return
}
