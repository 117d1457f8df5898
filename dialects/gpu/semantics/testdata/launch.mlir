module attributes {gpu.container_module} {
gpu.module @kernels {
  gpu.func @sized() kernel attributes {known_block_size = array<i32: 2, 1, 1>} {
    gpu.return
  }
  memref.global @tile : memref<index, #gpu.address_space<workgroup>> = dense<100>
  memref.global @own : memref<index, #gpu.address_space<private>> = dense<1000>

  // Each thread adds its position to each kind of memory, and the last prints what they hold.
  gpu.func @memories(%start: index) workgroup(%w: memref<index, #gpu.address_space<workgroup>>)
      private(%p: memref<index, #gpu.address_space<private>>) kernel {
    %c0 = arith.constant 0 : index
    %t = gpu.global_id x
    %bytes = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
    %size = memref.dim %bytes, %c0 : memref<?xi8, #gpu.address_space<workgroup>>
    %d = memref.view %bytes[%c0][] : memref<?xi8, #gpu.address_space<workgroup>> to memref<i64, #gpu.address_space<workgroup>>
    %a = memref.alloc() : memref<i64, #spirv.storage_class<Workgroup>>
    %tile = memref.get_global @tile : memref<index, #gpu.address_space<workgroup>>
    %own = memref.get_global @own : memref<index, #gpu.address_space<private>>
    %mine = memref.load %own[] : memref<index, #gpu.address_space<private>>
    %sum = arith.addi %mine, %t : index
    memref.store %sum, %own[] : memref<index, #gpu.address_space<private>>
    memref.store %t, %p[] : memref<index, #gpu.address_space<private>>
    %lane = gpu.lane_id
    %first = arith.cmpi eq, %lane, %c0 : index
    scf.if %first {
      %x = arith.index_cast %t : index to i64
      %old = memref.load %tile[] : memref<index, #gpu.address_space<workgroup>>
      %new = arith.addi %old, %start : index
      memref.store %new, %tile[] : memref<index, #gpu.address_space<workgroup>>
      memref.store %t, %w[] : memref<index, #gpu.address_space<workgroup>>
      memref.store %x, %d[] : memref<i64, #gpu.address_space<workgroup>>
      memref.store %x, %a[] : memref<i64, #spirv.storage_class<Workgroup>>
    }
    gpu.barrier
    scf.if %first {} else {
      %0 = memref.load %w[] : memref<index, #gpu.address_space<workgroup>>
      %1 = memref.load %d[] : memref<i64, #gpu.address_space<workgroup>>
      %2 = memref.load %a[] : memref<i64, #spirv.storage_class<Workgroup>>
      %3 = memref.load %tile[] : memref<index, #gpu.address_space<workgroup>>
      %4 = memref.load %p[] : memref<index, #gpu.address_space<private>>
      %5 = memref.load %own[] : memref<index, #gpu.address_space<private>>
      gpu.printf "%d bytes; %d %d %d %d; %d %d\n", %size, %0, %1, %2, %3, %4, %5 : index, index, i64, i64, index, index, index
    }
    memref.dealloc %a : memref<i64, #spirv.storage_class<Workgroup>>
    gpu.return
  }
}

func.func @memories() {
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %bytes = arith.constant 16 : i32
  %five = arith.constant 5 : index
  gpu.launch_func @kernels::@memories blocks in (%two, %one, %one) threads in (%two, %one, %one) : i32
      dynamic_shared_memory_size %bytes args(%five : index)
  // prints: 16 bytes; 0 0 0 105; 1 1001
  // prints: 16 bytes; 2 2 2 105; 3 1003
  return
}

func.func @positions() {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c5 = arith.constant 5 : index
  %c6 = arith.constant 6 : index
  gpu.launch clusters(%cx, %cy, %cz) in (%kx = %c1, %ky = %c3, %kz = %c1)
             blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c6, %gz = %c2)
             threads(%tx, %ty, %tz) in (%sx = %c3, %sy = %c5, %sz = %c3) {
    %x = gpu.global_id x
    %y = gpu.global_id y
    %z = gpu.global_id z
    %chosen = affine.apply affine_map<(x, y, z) -> (x + 10 * y + 1000 * z - 5291)>(%x, %y, %z)
    scf.index_switch %chosen
    case 0 {
      gpu.printf "%d %d %d of %d %d %d\n", %tx, %ty, %tz, %sx, %sy, %sz : index, index, index, index, index, index
      // prints: 1 4 2 of 3 5 3
      gpu.printf "%d %d of %d %d, in %d of size %d\n", %by, %bz, %gy, %gz, %cy, %ky : index, index, index, index, index, index
      // prints: 5 1 of 6 2, in 1 of size 3
      %0 = gpu.thread_id y upper_bound 5
      %1 = gpu.block_dim y upper_bound 5
      %2 = gpu.block_id y
      %3 = gpu.grid_dim y
      %4 = gpu.thread_id y upper_bound 4
      gpu.printf "%d %d %d %d %d\n", %0, %1, %2, %3, %4 : index, index, index, index, index
      // prints: 4 5 5 6 poison
      %5 = gpu.cluster_id y
      %6 = gpu.cluster_dim y
      %7 = gpu.cluster_block_id y
      %8 = gpu.cluster_dim_blocks y
      gpu.printf "%d %d %d %d\n", %5, %6, %7, %8 : index, index, index, index
      // prints: 1 2 2 3
      %9 = gpu.lane_id
      %10 = gpu.subgroup_size : index
      %11 = gpu.subgroup_id : index
      %12 = gpu.num_subgroups : index
      gpu.printf "%d %d %d %d\n", %9, %10, %11, %12 : index, index, index, index
      // prints: 11 32 1 2
      scf.yield
    }
    default {}
    gpu.terminator
  }
  return
}

func.func @broken_promise() {
  %one = arith.constant 1 : index
  gpu.launch_func @kernels::@sized blocks in (%one, %one, %one) threads in (%one, %one, %one) // fails: known_block_size is (2, 1, 1)
  return
}

func.func @uneven_clusters() {
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  gpu.launch_func @kernels::@sized clusters in (%two, %one, %one) blocks in (%one, %one, %one) threads in (%two, %one, %one) // fails: cannot divide a grid
  return
}

func.func @negative_size() {
  %n = arith.constant -1 : i32
  gpu.launch_func @kernels::@sized blocks in (%n, %n, %n) threads in (%n, %n, %n) : i32 // fails: the negative size -1
  return
}

func.func @on_the_host() {
  %t = gpu.thread_id x // fails: no launch leads here
  return
}

func.func @host_ops() -> f32 {
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %x = arith.constant 1.5 : f32
  %device = arith.constant 0 : i32
  gpu.set_default_device %device
  %host = memref.alloca(%two) : memref<?xf32>
  %any = memref.cast %host : memref<?xf32> to memref<*xf32>
  gpu.host_register %any : memref<*xf32>
  %t0 = gpu.wait async
  %m, %t1 = gpu.alloc async [%t0] (%two) : memref<?xf32>
  %t2 = gpu.memset async [%t1] %m, %x : memref<?xf32>, f32
  %t3 = gpu.memcpy async [%t2] %host, %m : memref<?xf32>, memref<?xf32>
  %t4 = gpu.dealloc async [%t3] %m : memref<?xf32>
  gpu.wait [%t4]
  gpu.host_unregister %any : memref<*xf32>
  %y = memref.load %host[%one] : memref<?xf32>
  return %y : f32 // gives: 1.5
}

func.func @freed() {
  %m = gpu.alloc () : memref<f32>
  gpu.dealloc %m : memref<f32>
  %x = memref.load %m[] : memref<f32> // fails: after it was freed
  return
}

func.func @wrong_format() {
  %x = arith.constant 1 : i32
  gpu.printf "%f", %x : i32 // fails: has "%f", which does not suit argument #0
  return
}
}
