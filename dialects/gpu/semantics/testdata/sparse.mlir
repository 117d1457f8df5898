// Each layout holds [[1, 0, 2, 0], [0, 0, 0, 3]].
!i = memref<?xi32>
!f = memref<?xf32>
!dense = !gpu.sparse.dntensor_handle
!sparse = !gpu.sparse.spmat_handle

// @list gives the first eight elements of a new buffer.
func.func private @list(%v: vector<8xi32>) -> (!i, !f) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %i = memref.alloc(%c8) : !i
  %f = memref.alloc(%c8) : !f
  %w = arith.sitofp %v : vector<8xi32> to vector<8xf32>
  vector.store %v, %i[%c0] : !i, vector<8xi32>
  vector.store %w, %f[%c0] : !f, vector<8xf32>
  return %i, %f : !i, !f
}

func.func private @csr() -> (!sparse, !f) {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %starts = arith.constant dense<[0, 2, 3, 0, 0, 0, 0, 0]> : vector<8xi32>
  %columns = arith.constant dense<[0, 2, 3, 0, 0, 0, 0, 0]> : vector<8xi32>
  %values = arith.constant dense<[1, 2, 3, 0, 0, 0, 0, 0]> : vector<8xi32>
  %s:2 = call @list(%starts) : (vector<8xi32>) -> (!i, !f)
  %c:2 = call @list(%columns) : (vector<8xi32>) -> (!i, !f)
  %v:2 = call @list(%values) : (vector<8xi32>) -> (!i, !f)
  %m = gpu.create_csr %c2, %c4, %c3, %s#0, %c#0, %v#1 : !i, !i, !f
  return %m, %v#1 : !sparse, !f
}

func.func private @counting() -> !f {
  %numbers = arith.constant dense<[1, 2, 3, 4, 5, 6, 7, 8]> : vector<8xi32>
  %l:2 = call @list(%numbers) : (vector<8xi32>) -> (!i, !f)
  return %l#1 : !f
}

// @times gives [1, 2] + a * [1, 2, 3, 4].
func.func private @times(%a: !sparse) -> vector<2xf32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %xs = call @counting() : () -> !f
  %ys = call @counting() : () -> !f
  %x = gpu.create_dn_tensor %xs, %c4 : index into !f
  %y = gpu.create_dn_tensor %ys, %c2 : index into !f
  %size = gpu.spmv_buffer_size %a, %x, %y into f64
  %work = gpu.alloc (%size) : memref<?xi8>
  gpu.spmv %a, %x, %y, %work : memref<?xi8> into f64
  gpu.destroy_dn_tensor %x
  gpu.destroy_sp_mat %a
  %v = vector.load %ys[%c0] : !f, vector<2xf32>
  return %v : vector<2xf32>
}

func.func @layouts() -> (vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %0 = arith.constant dense<[0, 0, 1, 0, 0, 0, 0, 0]> : vector<8xi32>
  %1 = arith.constant dense<[0, 2, 3, 0, 0, 0, 0, 0]> : vector<8xi32>
  %2 = arith.constant dense<[0, 0, 0, 2, 1, 3, 0, 0]> : vector<8xi32>
  %3 = arith.constant dense<[0, 1, 1, 2, 3, 0, 0, 0]> : vector<8xi32>
  %4 = arith.constant dense<[1, 0, 0, 0, 2, 0, 0, 3]> : vector<8xi32>
  %5 = arith.constant dense<[1, 1, 2, 0, 0, 0, 0, 3]> : vector<8xi32>
  %rows:2 = call @list(%0) : (vector<8xi32>) -> (!i, !f)
  %columns:2 = call @list(%1) : (vector<8xi32>) -> (!i, !f)
  %pairs:2 = call @list(%2) : (vector<8xi32>) -> (!i, !f)
  %starts:2 = call @list(%3) : (vector<8xi32>) -> (!i, !f)
  %blocks:2 = call @list(%4) : (vector<8xi32>) -> (!i, !f)
  %unpruned:2 = call @list(%5) : (vector<8xi32>) -> (!i, !f)
  %csr, %values = call @csr() : () -> (!sparse, !f)
  %coo = gpu.create_coo %c2, %c4, %c3, %rows#0, %columns#0, %values : !i, !i, !f
  %aos = gpu.create_coo_aos %c2, %c4, %c3, %pairs#0, %values : !i, !f
  %csc = gpu.create_csc %c2, %c4, %c3, %starts#0, %rows#0, %values : !i, !i, !f
  %bsr = gpu.create_bsr %c1, %c2, %c2, %c2, %c2, %columns#0, %starts#0, %blocks#1 : !i, !i, !f
  %pruned = gpu.create_2to4_spmat {PRUNE_ONLY} %c2, %c4, %unpruned#1 : !f
  %a = call @times(%csr) : (!sparse) -> vector<2xf32>
  %b = call @times(%coo) : (!sparse) -> vector<2xf32>
  %c = call @times(%aos) : (!sparse) -> vector<2xf32>
  %d = call @times(%csc) : (!sparse) -> vector<2xf32>
  %e = call @times(%bsr) : (!sparse) -> vector<2xf32>
  %f = call @times(%pruned) : (!sparse) -> vector<2xf32>
  // gives: [8, 14], [8, 14], [8, 14], [8, 14], [8, 14], [8, 14]
  return %a, %b, %c, %d, %e, %f : vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>
}

func.func @dense_products() -> (vector<8xf32>, vector<3xf32>) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %a, %values = call @csr() : () -> (!sparse, !f)
  %bs = call @counting() : () -> !f
  %cs = call @counting() : () -> !f
  %b = gpu.create_dn_tensor %bs, %c2, %c2 : index, index into !f
  %wide = gpu.create_dn_tensor %bs, %c2, %c4 : index, index into !f
  %c = gpu.create_dn_tensor %cs, %c4, %c2 : index, index into !f
  gpu.spmm %a{TRANSPOSE}, %b{TRANSPOSE}, %c, %bs : !f into f32
  gpu.sddmm %b, %wide, %a, %bs : !f into f32
  %v = vector.load %cs[%c0] : !f, vector<8xf32>
  %w = vector.load %values[%c0] : !f, vector<3xf32>
  return %v, %w : vector<8xf32>, vector<3xf32> // gives: [2, 5, 3, 4, 7, 12, 13, 20], [12, 19, 47]
}

func.func @sparse_product() -> (index, vector<5xi32>, vector<5xi32>, vector<5xf32>) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c5 = arith.constant 5 : index
  %a, %unused = call @csr() : () -> (!sparse, !f)
  %starts = memref.alloc(%c5) : !i
  %none = memref.alloc(%c0) : !i
  %c = gpu.create_csr %c4, %c4, %c0, %starts, %none, %unused : !i, !i, !f
  %p = gpu.spgemm_create_descr
  %0 = gpu.spgemm_work_estimation_or_compute {WORK_ESTIMATION} %a{TRANSPOSE}, %a, %c, %p, %c0, %none : f32 into !i
  %1 = gpu.spgemm_work_estimation_or_compute {COMPUTE} %a{TRANSPOSE}, %a, %c, %p, %0, %none : f32 into !i
  %rows, %cols, %n = gpu.spmat_get_size %c
  %columns = memref.alloc(%n) : !i
  %values = memref.alloc(%n) : !f
  gpu.set_csr_pointers %c, %starts, %columns, %values : !i, !i, !f
  gpu.spgemm_copy %a{TRANSPOSE}, %a, %c, %p : f32
  gpu.spgemm_destroy_descr %p
  %s = vector.load %starts[%c0] : !i, vector<5xi32>
  %k = vector.load %columns[%c0] : !i, vector<5xi32>
  %v = vector.load %values[%c0] : !f, vector<5xf32>
  return %n, %s, %k, %v : index, vector<5xi32>, vector<5xi32>, vector<5xf32> // gives: 5, [0, 2, 2, 4, 5], [0, 2, 0, 2, 3], [1, 2, 2, 4, 9]
}

func.func @destroyed() {
  %a, %values = call @csr() : () -> (!sparse, !f)
  gpu.destroy_sp_mat %a
  %rows, %cols, %n = gpu.spmat_get_size %a // fails: a handle that was destroyed
  return
}

func.func @wrong_sizes() {
  %c2 = arith.constant 2 : index
  %a, %values = call @csr() : () -> (!sparse, !f)
  %x = gpu.create_dn_tensor %values, %c2 : index into !f
  gpu.spmv %a, %x, %x, %values : !f into f32 // fails: cannot multiply 2x4 by 2x1 into 2x1
  return
}
