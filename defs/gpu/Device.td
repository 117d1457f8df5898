// What runs on the device.

#ifndef ODSGEN_GPU_DEVICE_TD
#define ODSGEN_GPU_DEVICE_TD

include "odsgen/gpu/Base.td"

// Targets and offloading handlers belong to other dialects, so any of their attributes will do.
def GPU_DialectAttr : ConfinedAttr<AnyAttr, [AttrConstraint<CPred<"isOfDialect($_self)">, "that a dialect defines">]>;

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

def GPU_ReturnOp : GPU_Op<"return", [HasParent<"GPUFuncOp">, Pure, Terminator]> {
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
