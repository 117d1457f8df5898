func.func @widening() -> (vector<3xf32>, f16, f32) {
  %x = arith.constant dense<[1.5, -6.0, 1.0]> : vector<3xf4E2M1FN>
  %scales = arith.constant dense<[4.0, 0.5, 0xFF]> : vector<3xf8E8M0FNU>
  %a = arith.scaling_extf %x, %scales : vector<3xf4E2M1FN>, vector<3xf8E8M0FNU> to vector<3xf32>
  // Only the exponent of a scale counts.
  %y = arith.constant 3.0 : f4E2M1FN
  %scale = arith.constant -7.5 : f32
  %b = arith.scaling_extf %y, %scale : f4E2M1FN, f32 to f16
  %nan = arith.constant 0xFF : f8E8M0FNU
  %c = arith.scaling_extf %y, %nan fastmath<nnan> : f4E2M1FN, f8E8M0FNU to f32
  return %a, %b, %c : vector<3xf32>, f16, f32 // gives: [6, -3, NaN], 12, poison
}

func.func @narrowing() -> (vector<2xf4E2M1FN>, vector<2xf4E2M1FN>) {
  %x = arith.constant dense<[10.0, -100.0]> : vector<2xf32>
  %scale = arith.constant 4.0 : f8E8M0FNU
  %a = arith.scaling_truncf %x, %scale : vector<2xf32>, f8E8M0FNU to vector<2xf4E2M1FN>
  %b = arith.scaling_truncf %x, %scale upward : vector<2xf32>, f8E8M0FNU to vector<2xf4E2M1FN>
  return %a, %b : vector<2xf4E2M1FN>, vector<2xf4E2M1FN> // gives: [2, -6], [3, -6]
}
