// odsopt: --compile-to-spirv=target=opencl

gpu.module @meaningless {
  gpu.func @main(%m: memref<8xf32>, %words: memref<8xi32>, %one: memref<f32>, %x: f32, %i: index) kernel {
    %v = vector.load %m[%i] : memref<8xf32>, vector<4xf32>
    %grid = vector.broadcast %x : f32 to vector<2x3xf32>
    %on = vector.create_mask %i : vector<4xi1>
    %box = vector.create_mask %i, %i : vector<2x3xi1>
    // expected-error @+1 {{vector<4xf32> does not have the sizes of that part of vector<2x3xf32>}}
    %0 = vector.insert %v, %grid[0] : vector<4xf32> into vector<2x3xf32>
    // expected-error @+1 {{xor does not apply to f32}}
    %1 = vector.multi_reduction <xor>, %grid, %x [0, 1] : vector<2x3xf32> to f32
    // expected-error @+1 {{vector<4xf32> is not made of elements of memref<8xi32>}}
    vector.transfer_write %v, %words[%i] : vector<4xf32>, memref<8xi32>
    // expected-error @+1 {{its vector has more dimensions than its memref}}
    vector.maskedstore %m[%i], %box, %grid : memref<8xf32>, vector<2x3xi1>, vector<2x3xf32>
    %steps = vector.step : vector<4xindex>
    // expected-error @+1 {{its base has no dimension for the indices to run along}}
    vector.scatter %one[] [%steps], %on, %v : memref<f32>, vector<4xindex>, vector<4xi1>, vector<4xf32>
    // expected-error @+1 {{its mask does not have the shape of vector<2x3xf32>}}
    %2 = vector.mask %on, %grid { vector.yield %grid : vector<2x3xf32> } : vector<4xi1> -> vector<2x3xf32>
    %half = arith.truncf %x : f32 to f16
    // expected-error @+1 {{its factors of f32 cannot be widened to f16}}
    %3 = vector.contract {
      indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]
    } %v, %v, %half : vector<4xf32>, vector<4xf32> into f16
    gpu.return
  }
}

gpu.module @beyond_a_device {
  gpu.func @main(%m: memref<8xf32>, %rows: memref<8xvector<2x3xf32>>, %x: f32, %i: index) kernel {
    // expected-error @+1 {{a device has no scalable vectors}}
    %0 = vector.vscale
    // expected-error @+1 {{a device has no scalable vectors}}
    %1 = vector.load %m[%i] : memref<8xf32>, vector<[4]xf32>
    // expected-error @+1 {{vector<1000000x1000000xf32> has over 4096 lanes}}
    %2 = vector.broadcast %x : f32 to vector<1000000x1000000xf32>
    %empty = tensor.empty(%i) : tensor<?xf32>
    // expected-error @+1 {{tensor<?xf32> has no static size}}
    %3 = vector.transfer_read %empty[%i], %x : tensor<?xf32>, vector<4xf32>
    // expected-error @+1 {{only the vectors of a memref.alloca can be written in parts}}
    %4 = vector.type_cast %rows : memref<8xvector<2x3xf32>> to memref<8x2x3xf32>
    memref.store %x, %4[%i, %i, %i] : memref<8x2x3xf32>
    gpu.return
  }
}

gpu.module @view_of_a_cast {
  gpu.func @main(%m: memref<8x4xf32>, %out: memref<8xvector<4xf32>>) kernel {
    // expected-error @+1 {{its result can only be accessed}}
    %0 = vector.type_cast %m : memref<8x4xf32> to memref<8xvector<4xf32>>
    memref.copy %0, %out : memref<8xvector<4xf32>> to memref<8xvector<4xf32>>
    gpu.return
  }
}

gpu.module @too_many_products {
  gpu.func @main(%m: memref<4096xf32>, %x: f32, %i: index) kernel {
    %v = vector.broadcast %x : f32 to vector<1x4096xf32>
    %w = vector.broadcast %x : f32 to vector<4096xf32>
    // expected-error @+1 {{unrolling would give its module over 262144 ops}}
    %0 = vector.contract {
      indexing_maps = [affine_map<(k, a, b) -> (k, a)>, affine_map<(k, a, b) -> (k, b)>, affine_map<(k, a, b) -> (b)>],
      iterator_types = ["reduction", "reduction", "parallel"]
    } %v, %v, %w : vector<1x4096xf32>, vector<1x4096xf32> into vector<4096xf32>
    vector.store %0, %m[%i] : memref<4096xf32>, vector<4096xf32>
    gpu.return
  }
}

gpu.module @transfers {
  gpu.func @main(%a: memref<8xf32>, %b: memref<8xi32>, %near: memref<8xf32, 3>, %tag: memref<i32>, %i: index) kernel {
    %c0 = arith.constant 0 : index
    // expected-error @+1 {{it copies f32 to i32}}
    memref.dma_start %a[%i], %b[%i], %i, %tag[] : memref<8xf32>, memref<8xi32>, memref<i32>
    // expected-error @+1 {{just one of its memrefs must be in a buffer}}
    memref.dma_start %a[%i], %a[%c0], %i, %tag[], %i, %i : memref<8xf32>, memref<8xf32>, memref<i32>
    // expected-error @+1 {{it moves no elements at each step}}
    memref.dma_start %a[%i], %near[%i], %i, %tag[], %i, %c0 : memref<8xf32>, memref<8xf32, 3>, memref<i32>
    gpu.return
  }
}
