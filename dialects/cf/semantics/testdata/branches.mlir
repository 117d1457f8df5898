func.func @arguments_are_passed_all_at_once() -> (i32, i32) {
  %a = arith.constant 1 : i32
  %b = arith.constant 2 : i32
  %true = arith.constant true
  %false = arith.constant false
  cf.br ^loop(%a, %b, %true : i32, i32, i1)
^loop(%x: i32, %y: i32, %again: i1):
  cf.cond_br %again, ^loop(%y, %x, %false : i32, i32, i1), ^done
^done:
  return %x, %y : i32, i32 // gives: 2, 1
}

func.func private @choose(%flag: i128) -> i8 {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c2 = arith.constant 2 : i8
  cf.switch %flag : i128, [default: ^done(%c0 : i8), -1: ^done(%c1 : i8), 0: ^done(%c2 : i8)]
^done(%r: i8):
  return %r : i8
}

func.func @switch_compares_all_bits() -> (i8, i8, i8) {
  %minus = arith.constant -1 : i128
  %zero = arith.constant 0 : i128
  %high = arith.constant 0x10000000000000000 : i128
  %a = call @choose(%minus) : (i128) -> i8
  %b = call @choose(%zero) : (i128) -> i8
  %c = call @choose(%high) : (i128) -> i8
  return %a, %b, %c : i8, i8, i8 // gives: 1, 2, 0
}

func.func @switch_on_poison() {
  %p = ub.poison : i32
  cf.switch %p : i32, [default: ^done] // fails: branches on a value that is poison
^done:
  return
}

func.func @branch_on_poison() {
  %p = ub.poison : i1
  cf.cond_br %p, ^done, ^done // fails: the poison comes from this 'ub.poison'
^done:
  return
}

func.func @assertion() {
  %true = arith.constant true
  %false = arith.constant false
  cf.assert %true, "never"
  cf.assert %false, "100% sure" // fails: fails: 100% sure
  return
}
