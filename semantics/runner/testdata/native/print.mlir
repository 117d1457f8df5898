func.func private @printMemrefI8(memref<*xi8>) attributes {llvm.emit_c_interface}
func.func private @printMemrefI32(memref<*xi32>) attributes {llvm.emit_c_interface}
func.func private @printMemrefInd(memref<*xindex>) attributes {llvm.emit_c_interface}
func.func private @printMemrefBF16(memref<*xbf16>) attributes {llvm.emit_c_interface}
func.func private @printMemrefC64(memref<*xcomplex<f64>>) attributes {llvm.emit_c_interface}
func.func private @printMemrefShapeI32(memref<*xi32>) attributes {llvm.emit_c_interface}
func.func private @printMemref0dF32(memref<f32>) attributes {llvm.emit_c_interface}
func.func private @printMemref1dF64(memref<5xf64>) attributes {llvm.emit_c_interface}
func.func private @printMemrefVector4x4xf32(memref<1x2xvector<4x4xf32>>) attributes {llvm.emit_c_interface}
func.func private @verifyMemRefF64(memref<*xf64>, memref<*xf64>) -> i64 attributes {llvm.emit_c_interface}
func.func private @stdSortF64(index, memref<5xf64>) attributes {llvm.emit_c_interface}
func.func private @printI64(i64)
func.func private @printU64(i64)
func.func private @printF32(f32)
func.func private @printOpen()
func.func private @printComma()
func.func private @printClose()
func.func private @printNewline()
func.func private @printFlops(f64)
func.func private @putchar(i32) -> i32

memref.global @letters : memref<2xi8> = dense<[72, 105]>
memref.global @cube : memref<3x2x3xi32> = dense<[[[1, 2, 3], [4, 5, 6]], [[7, 8, 9], [10, 11, 12]], [[-1, -2, -3], [0, 0, 0]]]>
memref.global @indices : memref<1x1xindex> = dense<-1>
memref.global @halves : memref<2xbf16> = dense<[0.1, -3.0e10]>
memref.global @complex : memref<1xcomplex<f64>> = dense<(1.5, -2.0)>
memref.global @one : memref<f32> = dense<1234567.0>
memref.global @doubles : memref<5xf64> = dense<[3.0, 1.0e-5, 0xFFF0000000000000, 0.0, 0xFFF8000000000000]>
memref.global @near : memref<5xf64> = dense<[0xFFF0000000000000, 1.0e-5, 3.0000000000001, 0.5, 0xFFF8000000000000]>

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %letters = memref.get_global @letters : memref<2xi8>
  %0 = memref.cast %letters : memref<2xi8> to memref<*xi8>
  call @printMemrefI8(%0) : (memref<*xi8>) -> ()
  %cube = memref.get_global @cube : memref<3x2x3xi32>
  %1 = memref.cast %cube : memref<3x2x3xi32> to memref<*xi32>
  call @printMemrefI32(%1) : (memref<*xi32>) -> ()
  %part = memref.subview %cube[1, 0, 0] [2, 1, 2] [1, 1, 2] : memref<3x2x3xi32> to memref<2x1x2xi32, strided<[6, 3, 2], offset: 6>>
  %2 = memref.cast %part : memref<2x1x2xi32, strided<[6, 3, 2], offset: 6>> to memref<*xi32>
  call @printMemrefI32(%2) : (memref<*xi32>) -> ()
  call @printMemrefShapeI32(%2) : (memref<*xi32>) -> ()
  %indices = memref.get_global @indices : memref<1x1xindex>
  %3 = memref.cast %indices : memref<1x1xindex> to memref<*xindex>
  call @printMemrefInd(%3) : (memref<*xindex>) -> ()
  %halves = memref.get_global @halves : memref<2xbf16>
  %4 = memref.cast %halves : memref<2xbf16> to memref<*xbf16>
  call @printMemrefBF16(%4) : (memref<*xbf16>) -> ()
  %complex = memref.get_global @complex : memref<1xcomplex<f64>>
  %5 = memref.cast %complex : memref<1xcomplex<f64>> to memref<*xcomplex<f64>>
  call @printMemrefC64(%5) : (memref<*xcomplex<f64>>) -> ()
  %one = memref.get_global @one : memref<f32>
  call @printMemref0dF32(%one) : (memref<f32>) -> ()
  %doubles = memref.get_global @doubles : memref<5xf64>
  call @stdSortF64(%c3, %doubles) : (index, memref<5xf64>) -> ()
  call @printMemref1dF64(%doubles) : (memref<5xf64>) -> ()

  %vectors = memref.alloca() : memref<1x2xvector<4x4xf32>>
  %v = arith.constant dense<[[1., 2., 3., 4.], [5., 6., 7., 8.], [9., 10., 11., 12.], [13., 14., 15., 16.]]> : vector<4x4xf32>
  memref.store %v, %vectors[%c0, %c0] : memref<1x2xvector<4x4xf32>>
  memref.store %v, %vectors[%c0, %c1] : memref<1x2xvector<4x4xf32>>
  call @printMemrefVector4x4xf32(%vectors) : (memref<1x2xvector<4x4xf32>>) -> ()

  %near = memref.get_global @near : memref<5xf64>
  %6 = memref.cast %doubles : memref<5xf64> to memref<*xf64>
  %7 = memref.cast %near : memref<5xf64> to memref<*xf64>
  %differences = call @verifyMemRefF64(%6, %7) : (memref<*xf64>, memref<*xf64>) -> i64
  %minus = arith.constant -1 : i64
  %x = arith.constant 0.1 : f32
  %flops = arith.constant 2.5e9 : f64
  %bang = arith.constant 33 : i32
  call @printOpen() : () -> ()
  call @printI64(%differences) : (i64) -> ()
  call @printComma() : () -> ()
  call @printU64(%minus) : (i64) -> ()
  call @printComma() : () -> ()
  call @printF32(%x) : (f32) -> ()
  call @printClose() : () -> ()
  %8 = call @putchar(%bang) : (i32) -> i32
  call @printNewline() : () -> ()
  call @printFlops(%flops) : (f64) -> ()
  return
}
