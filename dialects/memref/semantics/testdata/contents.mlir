memref.global "private" constant @constant : memref<2xf32> = dense<1.5>
memref.global "private" @numbers : memref<4xi32> = dense<[1, 2, 3, 4]>
memref.global "private" @sparse : memref<4xi32> = sparse<[[2]], [9]>
memref.global "private" @blank : memref<i32> = uninitialized
memref.global @elsewhere : memref<i32>

func.func private @all(%m: memref<4xi32>) -> vector<4xi32> {
  %c0 = arith.constant 0 : index
  %v = vector.load %m[%c0] : memref<4xi32>, vector<4xi32>
  return %v : vector<4xi32>
}

func.func @globals() -> (vector<4xi32>, i32) {
  %c0 = arith.constant 0 : index
  %x = arith.constant 5 : i32
  %first = memref.get_global @sparse : memref<4xi32>
  memref.store %x, %first[%c0] : memref<4xi32>
  %second = memref.get_global @sparse : memref<4xi32>
  %v = call @all(%second) : (memref<4xi32>) -> vector<4xi32>
  %blank = memref.get_global @blank : memref<i32>
  %y = memref.load %blank[] : memref<i32>
  return %v, %y : vector<4xi32>, i32 // gives: [5, 0, 9, 0], poison
}

func.func @store_to_a_constant() {
  %c0 = arith.constant 0 : index
  %m = memref.get_global @constant : memref<2xf32>
  %x = memref.load %m[%c0] : memref<2xf32>
  memref.store %x, %m[%c0] : memref<2xf32> // fails: writes to a constant
  return
}

func.func @declared_only() {
  %m = memref.get_global @elsewhere : memref<i32> // fails: names @elsewhere, which is not defined
  return
}

func.func @overlapping_copy() -> vector<4xi32> {
  %m = memref.get_global @numbers : memref<4xi32>
  %low = memref.subview %m[0] [3] [1] : memref<4xi32> to memref<3xi32, strided<[1]>>
  %high = memref.subview %m[1] [3] [1] : memref<4xi32> to memref<3xi32, strided<[1], offset: 1>>
  memref.copy %low, %high : memref<3xi32, strided<[1]>> to memref<3xi32, strided<[1], offset: 1>> // fails: that overlap
  %v = call @all(%m) : (memref<4xi32>) -> vector<4xi32>
  return %v : vector<4xi32>
}

func.func @copy_within_one_allocation() -> vector<4xi32> {
  %m = memref.get_global @numbers : memref<4xi32>
  %even = memref.subview %m[0] [2] [2] : memref<4xi32> to memref<2xi32, strided<[2]>>
  %odd = memref.subview %m[1] [2] [2] : memref<4xi32> to memref<2xi32, strided<[2], offset: 1>>
  memref.copy %m, %m : memref<4xi32> to memref<4xi32>
  memref.copy %even, %odd : memref<2xi32, strided<[2]>> to memref<2xi32, strided<[2], offset: 1>>
  %v = call @all(%m) : (memref<4xi32>) -> vector<4xi32>
  return %v : vector<4xi32> // gives: [1, 1, 3, 3]
}

func.func @copy_of_another_size() {
  %c2 = arith.constant 2 : index
  %a = memref.alloca(%c2) : memref<?xi32>
  %b = memref.alloca() : memref<3xi32>
  memref.copy %a, %b : memref<?xi32> to memref<3xi32> // fails: different sizes
  return
}

func.func @realloc_keeps_the_start() -> vector<4xi32> {
  %c0 = arith.constant 0 : index
  %x = arith.constant 5 : i32
  %small = memref.alloc() : memref<1xi32>
  memref.store %x, %small[%c0] : memref<1xi32>
  %large = memref.realloc %small : memref<1xi32> to memref<4xi32>
  %v = call @all(%large) : (memref<4xi32>) -> vector<4xi32>
  return %v : vector<4xi32> // gives: [5, poison, poison, poison]
}

func.func @realloc_frees_its_source() {
  %small = memref.alloc() : memref<1xi32>
  %large = memref.realloc %small : memref<1xi32> to memref<4xi32>
  memref.dealloc %small : memref<1xi32> // fails: already freed
  return
}

func.func @strided_transfers() -> vector<4xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %slow = memref.get_global @numbers : memref<4xi32>
  %fast = memref.alloca() : memref<2xi32, 1>
  %tag = memref.alloca() : memref<i32>
  memref.dma_start %slow[%c1], %fast[%c0], %c2, %tag[], %c2, %c1 : memref<4xi32>, memref<2xi32, 1>, memref<i32>
  memref.dma_wait %tag[], %c2 : memref<i32>
  memref.dma_start %fast[%c0], %slow[%c0], %c2, %tag[], %c2, %c1 : memref<2xi32, 1>, memref<4xi32>, memref<i32>
  %v = call @all(%slow) : (memref<4xi32>) -> vector<4xi32>
  return %v : vector<4xi32> // gives: [2, 2, 4, 4]
}

func.func @elements_of_each_kind() -> (i130, complex<f16>, vector<3xi4>, i32) {
  %c1 = arith.constant 1 : index
  %wide = arith.constant -3 : i130
  %z = complex.constant [1.0 : f16, -2.0 : f16] : complex<f16>
  %lanes = arith.constant dense<[1, -2, 3]> : vector<3xi4>
  %numbers = memref.get_global @numbers : memref<4xi32>
  %a = memref.alloca() : memref<2xi130>
  %b = memref.alloca() : memref<2xcomplex<f16>>
  %c = memref.alloca() : memref<2xvector<3xi4>>
  %d = memref.alloca() : memref<2xmemref<4xi32>>
  memref.store %wide, %a[%c1] : memref<2xi130>
  memref.store %z, %b[%c1] : memref<2xcomplex<f16>>
  memref.store %lanes, %c[%c1] : memref<2xvector<3xi4>>
  memref.store %numbers, %d[%c1] : memref<2xmemref<4xi32>>
  %0 = memref.load %a[%c1] : memref<2xi130>
  %1 = memref.load %b[%c1] : memref<2xcomplex<f16>>
  %2 = memref.load %c[%c1] : memref<2xvector<3xi4>>
  %inner = memref.load %d[%c1] : memref<2xmemref<4xi32>>
  %3 = memref.load %inner[%c1] : memref<4xi32>
  return %0, %1, %2, %3 : i130, complex<f16>, vector<3xi4>, i32 // gives: -3, (1, -2), [1, -2, 3], 2
}
