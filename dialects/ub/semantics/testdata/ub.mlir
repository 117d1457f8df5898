func.func @poison_of_each_kind() -> (i32, vector<2xf32>, tensor<?xi8>, memref<2xf32>, complex<f32>) {
  %a = ub.poison : i32
  %b = ub.poison : vector<2xf32>
  %c = ub.poison : tensor<?xi8>
  %d = ub.poison : memref<2xf32>
  %e = ub.poison : complex<f32>
  // gives: poison, [poison, poison], poison, poison, poison
  return %a, %b, %c, %d, %e : i32, vector<2xf32>, tensor<?xi8>, memref<2xf32>, complex<f32>
}

func.func @branch_on_poison() {
  %c = ub.poison : i1
  cf.cond_br %c, ^end, ^end // fails: the poison comes from this 'ub.poison'
^end:
  return
}

func.func @unreachable() {
  ub.unreachable // fails: is reached
}
