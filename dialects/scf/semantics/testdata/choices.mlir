func.func private @name(%i: index) -> i32 {
  %r = scf.index_switch %i -> i32
  case -1 {
    %a = arith.constant 10 : i32
    scf.yield %a : i32
  }
  default {
    %b = arith.constant 20 : i32
    scf.yield %b : i32
  }
  return %r : i32
}

func.func @index_switch() -> (i32, i32) {
  %minus = arith.constant -1 : index
  %plus = arith.constant 1 : index
  %a = call @name(%minus) : (index) -> i32
  %b = call @name(%plus) : (index) -> i32
  return %a, %b : i32, i32 // gives: 10, 20
}

func.func @region_of_several_blocks() -> i1 {
  %true = arith.constant true
  %false = arith.constant false
  scf.if %false {
    cf.assert %false, "is not reached"
  }
  %r = scf.execute_region -> i1 {
    cf.cond_br %false, ^first, ^second
  ^first:
    scf.yield %false : i1
  ^second:
    scf.yield %true : i1
  }
  return %r : i1 // gives: true
}
