// A number of each type is passed, stored in the middle of a memref, and copied to its end, at times through another view.
// PRINTS: 1 -3 -100 -300 -5000000000 7 1.5 0.25 ( 1, 2, 3 ) ( -1, 2 ) 1 -2
func.func @main() {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %k0 = arith.constant true
  %k1 = arith.constant -3 : i4
  %k2 = arith.constant -100 : i8
  %k3 = arith.constant -300 : i16
  %k4 = arith.constant -5000000000 : i64
  %k5 = arith.constant 7 : index
  %k6 = arith.constant 1.5 : f16
  %k7 = arith.constant 0.25 : f64
  %k8 = arith.constant dense<[1.0, 2.0, 3.0]> : vector<3xf32>
  %k9 = arith.constant dense<[-1, 2]> : vector<2xi64>
  %k10 = complex.constant [1.0 : f32, -2.0 : f32] : complex<f32>
  %x0, %x1, %x2, %x3, %x4, %x5, %x6, %x7, %x8, %x9, %x10 = scf.execute_region -> (i1, i4, i8, i16, i64, index, f16, f64, vector<3xf32>, vector<2xi64>, complex<f32>) {
    scf.yield %k0, %k1, %k2, %k3, %k4, %k5, %k6, %k7, %k8, %k9, %k10 : i1, i4, i8, i16, i64, index, f16, f64, vector<3xf32>, vector<2xi64>, complex<f32>
  }
  %m0 = memref.alloc() : memref<3xi1>
  %m1 = memref.alloc() : memref<3xi4>
  %v1 = memref.cast %m1 : memref<3xi4> to memref<?xi4>
  %m2 = memref.alloc() : memref<3xi8>
  %m3 = memref.alloc() : memref<3xi16>
  %m4 = memref.alloc() : memref<3xi64>
  %m5 = memref.alloc() : memref<3xindex>
  %v5 = memref.cast %m5 : memref<3xindex> to memref<?xindex>
  %m6 = memref.alloc() : memref<3xf16>
  %m7 = memref.alloc() : memref<3xf64>
  %m8 = memref.alloc() : memref<3xvector<3xf32>>
  %v8 = memref.cast %m8 : memref<3xvector<3xf32>> to memref<?xvector<3xf32>>
  %m9 = memref.alloc() : memref<3xvector<2xi64>>
  %m10 = memref.alloc() : memref<3xcomplex<f32>>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    memref.store %x0, %m0[%c1] : memref<3xi1>
    %y0 = memref.load %m0[%c1] : memref<3xi1>
    memref.store %y0, %m0[%c2] : memref<3xi1>
    memref.store %x1, %m1[%c1] : memref<3xi4>
    %y1 = memref.load %v1[%c1] : memref<?xi4>
    memref.store %y1, %m1[%c2] : memref<3xi4>
    memref.store %x2, %m2[%c1] : memref<3xi8>
    %y2 = memref.load %m2[%c1] : memref<3xi8>
    memref.store %y2, %m2[%c2] : memref<3xi8>
    memref.store %x3, %m3[%c1] : memref<3xi16>
    %y3 = memref.load %m3[%c1] : memref<3xi16>
    memref.store %y3, %m3[%c2] : memref<3xi16>
    memref.store %x4, %m4[%c1] : memref<3xi64>
    %y4 = memref.load %m4[%c1] : memref<3xi64>
    memref.store %y4, %m4[%c2] : memref<3xi64>
    memref.store %x5, %m5[%c1] : memref<3xindex>
    %y5 = memref.load %v5[%c1] : memref<?xindex>
    memref.store %y5, %m5[%c2] : memref<3xindex>
    memref.store %x6, %m6[%c1] : memref<3xf16>
    %y6 = memref.load %m6[%c1] : memref<3xf16>
    memref.store %y6, %m6[%c2] : memref<3xf16>
    memref.store %x7, %m7[%c1] : memref<3xf64>
    %y7 = memref.load %m7[%c1] : memref<3xf64>
    memref.store %y7, %m7[%c2] : memref<3xf64>
    memref.store %x8, %m8[%c1] : memref<3xvector<3xf32>>
    %y8 = memref.load %v8[%c1] : memref<?xvector<3xf32>>
    memref.store %y8, %m8[%c2] : memref<3xvector<3xf32>>
    memref.store %x9, %m9[%c1] : memref<3xvector<2xi64>>
    %y9 = memref.load %m9[%c1] : memref<3xvector<2xi64>>
    memref.store %y9, %m9[%c2] : memref<3xvector<2xi64>>
    memref.store %x10, %m10[%c1] : memref<3xcomplex<f32>>
    %y10 = memref.load %m10[%c1] : memref<3xcomplex<f32>>
    memref.store %y10, %m10[%c2] : memref<3xcomplex<f32>>
    gpu.terminator
  }
  %z0 = memref.load %m0[%c2] : memref<3xi1>
  vector.print %z0 : i1
  %z1 = memref.load %m1[%c2] : memref<3xi4>
  vector.print %z1 : i4
  %z2 = memref.load %m2[%c2] : memref<3xi8>
  vector.print %z2 : i8
  %z3 = memref.load %m3[%c2] : memref<3xi16>
  vector.print %z3 : i16
  %z4 = memref.load %m4[%c2] : memref<3xi64>
  vector.print %z4 : i64
  %z5 = memref.load %m5[%c2] : memref<3xindex>
  vector.print %z5 : index
  %z6 = memref.load %m6[%c2] : memref<3xf16>
  vector.print %z6 : f16
  %z7 = memref.load %m7[%c2] : memref<3xf64>
  vector.print %z7 : f64
  %z8 = memref.load %m8[%c2] : memref<3xvector<3xf32>>
  vector.print %z8 : vector<3xf32>
  %z9 = memref.load %m9[%c2] : memref<3xvector<2xi64>>
  vector.print %z9 : vector<2xi64>
  %z10 = memref.load %m10[%c2] : memref<3xcomplex<f32>>
  %re = complex.re %z10 : complex<f32>
  %im = complex.im %z10 : complex<f32>
  vector.print %re : f32
  vector.print %im : f32
  return
}
