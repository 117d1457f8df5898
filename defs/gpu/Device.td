// What runs on the device.

#ifndef ODSGEN_GPU_DEVICE_TD
#define ODSGEN_GPU_DEVICE_TD

include "odsgen/gpu/Base.td"

def GPU_GPUModuleOp : GPU_Op<"module", [IsolatedFromAbove, NoRegionArguments, Symbol, SymbolTable] # GraphRegionNoTerminator.traits> {
  let summary = "holds code that is compiled for a device";
  let description = [{
    ```mlir
    gpu.module @kernels {
      gpu.func @k() kernel {
        gpu.return
      }
    }
    ```
  }];
  let arguments = (ins
    SymbolNameAttr:$sym_name,
    OptionalAttr<ConfinedAttr<TypedArrayAttrBase<GPU_DialectAttr, "array of targets">, [ArrayMinCount<1>]>>:$targets,
    OptionalAttr<GPU_DialectAttr>:$offloadingHandler);
  let regions = (region SizedRegion<1>:$bodyRegion);
  let assemblyFormat = "$sym_name (`<` $offloadingHandler^ `>`)? ($targets^)? attr-dict-with-keyword $bodyRegion";
  let hasVerifier = 1;
}

defvar GPU_KnownSize = OptionalAttr<ConfinedAttr<DenseI32ArrayAttr, [DenseArrayCount<3>]>>;

def GPU_GPUFuncOp : GPU_Op<"func", [HasParent<"GPUModuleOp">, AffineScope, AutomaticAllocationScope, FunctionOpInterface, IsolatedFromAbove]> {
  let summary = "defines a function that runs on the device";
  let description = [{
    The host can launch one that is marked `kernel`. After the function's own arguments, the body takes
    the buffers listed under `workgroup`, which a block's threads share, and those under `private`.

    ```mlir
    gpu.module @kernels {
      gpu.func @k(%out: memref<8xf32>) workgroup(%tile: memref<8xf32, #gpu.address_space<workgroup>>) kernel {
        gpu.return
      }
    }
    ```
  }];
  let arguments = (ins
    TypeAttrOf<FunctionType>:$function_type, OptionalAttr<DictArrayAttr>:$arg_attrs, OptionalAttr<DictArrayAttr>:$res_attrs,
    OptionalAttr<DictArrayAttr>:$workgroup_attrib_attrs, OptionalAttr<DictArrayAttr>:$private_attrib_attrs,
    GPU_KnownSize:$known_block_size, GPU_KnownSize:$known_grid_size, GPU_KnownSize:$known_cluster_size);
  let regions = (region MinSizedRegion<1>:$body);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def GPU_ReturnOp : GPU_Op<"return", [HasParent<"GPUFuncOp">, Pure, ReturnLike, Terminator]> {
  let summary = "leaves a gpu.func with its results";
  let description = [{
    ```mlir
    gpu.module @kernels {
      gpu.func @same(%x: f32) -> f32 {
        gpu.return %x : f32
      }
    }
    ```
  }];
  let arguments = (ins Variadic<AnyType>:$operands);
  let assemblyFormat = "attr-dict ($operands^ `:` type($operands))?";
  let hasVerifier = 1;
}

// upper_bound promises that the axis is no longer than that.
class GPU_IndexOp<string mnemonic> : GPU_Op<mnemonic, [Pure]> {
  let arguments = (ins GPU_DimensionAttr:$dimension, OptionalAttr<IndexAttr>:$upper_bound);
  let results = (outs Index:$result);
  let assemblyFormat = "$dimension (`upper_bound` $upper_bound^)? attr-dict";
}

def GPU_ThreadIdOp : GPU_IndexOp<"thread_id"> {
  let summary = "gives the thread's position in its block";
  let description = [{
    ```mlir
    gpu.module @kernels {
      gpu.func @k() kernel {
        %0 = gpu.thread_id x upper_bound 64
        gpu.return
      }
    }
    ```
  }];
}

def GPU_BlockIdOp : GPU_IndexOp<"block_id"> {
  let summary = "gives the block's position in the grid";
  let description = [{
    ```mlir
    gpu.module @kernels {
      gpu.func @k() kernel {
        %0 = gpu.block_id y
        gpu.return
      }
    }
    ```
  }];
}

def GPU_BlockDimOp : GPU_IndexOp<"block_dim"> {
  let summary = "gives the number of threads along an axis of a block";
  let description = [{
    ```mlir
    gpu.module @kernels {
      gpu.func @k() kernel {
        %0 = gpu.block_dim x
        gpu.return
      }
    }
    ```
  }];
}

def GPU_GridDimOp : GPU_IndexOp<"grid_dim"> {
  let summary = "gives the number of blocks along an axis of the grid";
  let description = [{
    ```mlir
    gpu.module @kernels {
      gpu.func @k() kernel {
        %0 = gpu.grid_dim z
        gpu.return
      }
    }
    ```
  }];
}

def GPU_GlobalIdOp : GPU_IndexOp<"global_id"> {
  let summary = "gives the thread's position among all threads";
  let description = [{
    ```mlir
    gpu.module @kernels {
      gpu.func @k() kernel {
        %0 = gpu.global_id x
        gpu.return
      }
    }
    ```
  }];
}

def GPU_ClusterIdOp : GPU_IndexOp<"cluster_id">,
    GPU_Shown<"gives the cluster's position in the grid", "", "%0 = gpu.cluster_id x">;
def GPU_ClusterDimOp : GPU_IndexOp<"cluster_dim">,
    GPU_Shown<"gives the number of clusters along an axis of the grid", "", "%0 = gpu.cluster_dim y">;
def GPU_ClusterBlockIdOp : GPU_IndexOp<"cluster_block_id">,
    GPU_Shown<"gives the block's position in its cluster", "", "%0 = gpu.cluster_block_id z upper_bound 8">;
def GPU_ClusterDimBlocksOp : GPU_IndexOp<"cluster_dim_blocks">,
    GPU_Shown<"gives the number of blocks along an axis of a cluster", "", "%0 = gpu.cluster_dim_blocks x">;

// upper_bound promises that there are no more lanes, or subgroups, than that.
class GPU_SubgroupIndexOp<string mnemonic, string ending = " `:` type($result)"> : GPU_Op<mnemonic, [Pure]> {
  let arguments = (ins OptionalAttr<IndexAttr>:$upper_bound);
  let results = (outs Index:$result);
  let assemblyFormat = "(`upper_bound` $upper_bound^)? attr-dict" # ending;
}

def GPU_LaneIdOp : GPU_SubgroupIndexOp<"lane_id", "">,
    GPU_Shown<"gives the thread's position in its subgroup", "", "%0 = gpu.lane_id upper_bound 32">;
def GPU_SubgroupIdOp : GPU_SubgroupIndexOp<"subgroup_id">,
    GPU_Shown<"gives the subgroup's position in its block", "", "%0 = gpu.subgroup_id : index">;
def GPU_NumSubgroupsOp : GPU_SubgroupIndexOp<"num_subgroups">,
    GPU_Shown<"gives the number of subgroups in a block", "", "%0 = gpu.num_subgroups : index">;
def GPU_SubgroupSizeOp : GPU_SubgroupIndexOp<"subgroup_size">,
    GPU_Shown<"gives the number of threads in a subgroup", "", "%0 = gpu.subgroup_size upper_bound 64 : index">;

def GPU_DynamicSharedMemoryOp : GPU_Op<"dynamic_shared_memory", [Pure]>,
    GPU_Shown<"gives the block's buffer whose size the launch chose", "",
              "%0 = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>"> {
  let results = (outs MemRefRankOf<[I8], [1]>:$resultMemref);
  let assemblyFormat = "attr-dict `:` type($resultMemref)";
  let hasVerifier = 1;
}

def GPU_PrintfOp : GPU_Op<"printf", [MemoryEffects<[MemWrite]>]>,
    GPU_Shown<"prints from the device, with a format of C's printf", "%n: i32, %x: f32",
              [{gpu.printf "%d: %f\n", %n, %x : i32, f32}]> {
  let arguments = (ins StrAttr:$format, Variadic<AnyTypeOf<[AnyInteger, Index, AnyFloat]>>:$args);
  let assemblyFormat = "$format attr-dict (`,` $args^ `:` type($args))?";
}

def GPU_BarrierOp : GPU_Op<"barrier"> {
  let summary = "waits for all threads of the block, and makes their writes visible";
  let description = [{
    ```mlir
    gpu.module @kernels {
      gpu.func @k() kernel {
        gpu.barrier
        gpu.return
      }
    }
    ```
  }];
  let assemblyFormat = "attr-dict";
  let hasCanonicalizeMethod = 1;
}

#endif
