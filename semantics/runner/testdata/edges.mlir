func.func private @printMemrefF32(memref<*xf32>)
func.func private @printMemrefI32(tensor<*xi32>)
func.func private @printMemrefC32(tensor<*xi32>)
func.func private @printMemrefI64(i64)
func.func private @verifyMemRefF32(memref<*xf32>, memref<*xf32>) -> i64
func.func private @fillResource1DFloat(memref<?xf32>, f32)
func.func private @mgpuMemGetDeviceMemRef1dFloat(memref<?xf32>) -> memref<?xf32>
func.func private @printMemrefF33()

func.func @unwritten() {
  %m = memref.alloca() : memref<2xf32>
  %any = memref.cast %m : memref<2xf32> to memref<*xf32>
  // prints: Unranked Memref base@ = 0x10000 rank = 1 offset = 0 sizes = [2] strides = [1] data = 
  // prints: [poison,  poison]
  call @printMemrefF32(%any) : (memref<*xf32>) -> ()
  %n = call @verifyMemRefF32(%any, %any) : (memref<*xf32>, memref<*xf32>) -> i64 // fails: never written
  return
}

func.func @empty_tensor() {
  %t = tensor.empty() : tensor<2x0xi32>
  %any = tensor.cast %t : tensor<2x0xi32> to tensor<*xi32>
  // prints: Unranked Memref base@ = 0x10000 rank = 2 offset = 0 sizes = [2, 0] strides = [0, 1] data = 
  // prints: [[], 
  // prints:  []]
  call @printMemrefI32(%any) : (tensor<*xi32>) -> ()
  return
}

func.func @filled() -> f32 {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %x = arith.constant 1.5 : f32
  %m = memref.alloca(%c2) : memref<?xf32>
  %d = call @mgpuMemGetDeviceMemRef1dFloat(%m) : (memref<?xf32>) -> memref<?xf32>
  call @fillResource1DFloat(%d, %x) : (memref<?xf32>, f32) -> ()
  %y = memref.load %m[%c1] : memref<?xf32>
  return %y : f32 // gives: 1.5
}

func.func @freed() {
  %m = memref.alloc() : memref<2xf32>
  %any = memref.cast %m : memref<2xf32> to memref<*xf32>
  memref.dealloc %m : memref<2xf32>
  call @printMemrefF32(%any) : (memref<*xf32>) -> () // fails: after it was freed
  return
}

func.func @wrong_elements() {
  %t = arith.constant dense<1> : tensor<1xi32>
  %any = tensor.cast %t : tensor<1xi32> to tensor<*xi32>
  call @printMemrefC32(%any) : (tensor<*xi32>) -> () // fails: elements are not of type 'complex<f32>'
  return
}

func.func @no_array() {
  %x = arith.constant 1 : i64
  call @printMemrefI64(%x) : (i64) -> () // fails: other than a memref or a tensor
  return
}

func.func @misspelt() {
  call @printMemrefF33() : () -> () // fails: did you mean 'printMemrefF32'?
  return
}
