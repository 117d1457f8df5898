// What the host asks of the device.

#ifndef ODSGEN_GPU_HOST_TD
#define ODSGEN_GPU_HOST_TD

include "odsgen/gpu/Base.td"

// The op starts once the tokens in brackets are done. With `async` it gives a token, and without it blocks.
class GPU_AsyncOp<string mnemonic, dag ownArguments, string format, list<Trait> traits = []>
    : GPU_Op<mnemonic, traits # [GPU_AsyncOpInterface]> {
  let arguments = !con((ins Variadic<GPU_AsyncToken>:$asyncDependencies), ownArguments);
  let results = (outs Optional<GPU_AsyncToken>:$asyncToken);
  let assemblyFormat = "custom<AsyncDependencies>(type($asyncToken), $asyncDependencies) " # format;
}

def GPU_LaunchSize : AnyTypeOf<[Index, I32, I64]>;

def GPU_LaunchFuncOp : GPU_AsyncOp<"launch_func", (ins
    SymbolRefAttr:$kernel,
    GPU_LaunchSize:$gridSizeX, GPU_LaunchSize:$gridSizeY, GPU_LaunchSize:$gridSizeZ,
    GPU_LaunchSize:$blockSizeX, GPU_LaunchSize:$blockSizeY, GPU_LaunchSize:$blockSizeZ,
    Optional<GPU_LaunchSize>:$clusterSizeX, Optional<GPU_LaunchSize>:$clusterSizeY, Optional<GPU_LaunchSize>:$clusterSizeZ,
    Optional<I32>:$dynamicSharedMemorySize, Variadic<AnyType>:$kernelOperands, Optional<AnyType>:$asyncObject), [{
      (`<` $asyncObject^ `:` type($asyncObject) `>`)? $kernel
      (`clusters` `in` ` ` `(` $clusterSizeX^ `,` $clusterSizeY `,` $clusterSizeZ `)`)?
      `blocks` `in` ` ` `(` $gridSizeX `,` $gridSizeY `,` $gridSizeZ `)`
      `threads` `in` ` ` `(` $blockSizeX `,` $blockSizeY `,` $blockSizeZ `)`
      custom<SizeType>(type($gridSizeX), ref($clusterSizeX), type($clusterSizeX), type($clusterSizeY), type($clusterSizeZ))
      (`dynamic_shared_memory_size` $dynamicSharedMemorySize^)?
      custom<KernelOperands>($kernelOperands, type($kernelOperands)) attr-dict
    }], [
    AttrSizedOperandSegments, DeclareOpInterfaceMethods<SymbolUserOpInterface>,
    AllTypesMatch<["gridSizeX", "gridSizeY", "gridSizeZ", "blockSizeX", "blockSizeY", "blockSizeZ"]>]> {
  let summary = "runs a kernel on a grid of blocks of threads";
  let description = [{
    The module around it must be marked `gpu.container_module`.

    ```mlir
    module attributes {gpu.container_module} {
      gpu.module @kernels {
        gpu.func @k(%x: f32) kernel {
          gpu.return
        }
      }
      func.func @f(%n: index, %x: f32) {
        gpu.launch_func @kernels::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%x : f32)
        return
      }
    }
    ```
  }];
  let hasVerifier = 1;
}

def GPU_LaunchOp : GPU_Op<"launch", [
    AffineScope, AutomaticAllocationScope, AttrSizedOperandSegments, GPU_AsyncOpInterface, OnOtherThreads,
    RecursiveMemoryEffects]> {
  let summary = "runs its body on a grid of blocks of threads";
  let description = [{
    The body takes three indices, for x, y and z, for each of these in turn: the block's position, the thread's position,
    the size of the grid and the size of a block. If the blocks form clusters, the cluster's position and its size in
    blocks follow. Last come the `workgroup` and `private` buffers, as in a `gpu.func`.

    `module(@m)` and `function(@f)`, before the buffers, name what `--gpu-kernel-outlining` makes of the body.

    ```mlir
    func.func @f(%n: index, %one: index, %out: memref<?xindex>) {
      gpu.launch blocks(%bx, %by, %bz) in (%gx = %one, %gy = %one, %gz = %one)
                 threads(%tx, %ty, %tz) in (%sx = %n, %sy = %one, %sz = %one) {
        memref.store %tx, %out[%tx] : memref<?xindex>
        gpu.terminator
      }
      return
    }
    ```
  }];
  let arguments = (ins
    Variadic<GPU_AsyncToken>:$asyncDependencies,
    Index:$gridSizeX, Index:$gridSizeY, Index:$gridSizeZ, Index:$blockSizeX, Index:$blockSizeY, Index:$blockSizeZ,
    Optional<Index>:$clusterSizeX, Optional<Index>:$clusterSizeY, Optional<Index>:$clusterSizeZ,
    Optional<I32>:$dynamicSharedMemorySize,
    OptionalAttr<FlatSymbolRefAttr>:$module, OptionalAttr<FlatSymbolRefAttr>:$function);
  let results = (outs Optional<GPU_AsyncToken>:$asyncToken);
  let regions = (region MinSizedRegion<1>:$body);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
  let hasRegionVerifier = 1;
  let hasCanonicalizeMethod = 1;
}

def GPU_TerminatorOp : GPU_Op<"terminator", [HasParent<"LaunchOp">, Pure, Terminator]> {
  let summary = "ends a thread's run of the body of a gpu.launch";
  let description = [{
    ```mlir
    func.func @f(%n: index) {
      gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
                 threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
        gpu.terminator
      }
      return
    }
    ```
  }];
  let assemblyFormat = "attr-dict";
}

def GPU_WaitOp : GPU_AsyncOp<"wait", (ins), "attr-dict"> {
  let summary = "waits for tokens, or joins them into one";
  let description = [{
    ```mlir
    func.func @f(%a: !gpu.async.token, %b: !gpu.async.token) {
      %both = gpu.wait async [%a, %b]
      gpu.wait [%both]
      return
    }
    ```
  }];
  let hasCanonicalizeMethod = 1;
}

def GPU_AllocOp : GPU_AsyncOp<"alloc", (ins Variadic<Index>:$dynamicSizes, Variadic<Index>:$symbolOperands, UnitAttr:$hostShared),
    "(` ` `host_shared` $hostShared^)? ` ` `(` $dynamicSizes `)` (`` `[` $symbolOperands^ `]`)? attr-dict `:` type($memref)",
    [AttrSizedOperandSegments, ResultNames<["memref", "asyncToken"]>]> {
  let summary = "allocates device memory";
  let description = [{
    With `host_shared`, the host can use the memory too.

    ```mlir
    func.func @f(%n: index) {
      %m, %done = gpu.alloc async (%n) : memref<?xf32>
      return
    }
    ```
  }];
  let results = (outs Res<AnyMemRef, "", [MemAlloc]>:$memref, Optional<GPU_AsyncToken>:$asyncToken);
  let hasVerifier = 1;
  let hasCanonicalizer = 1;
}

def GPU_DeallocOp : GPU_AsyncOp<"dealloc", (ins Arg<AnyMemRef, "", [MemFree]>:$memref), "$memref attr-dict `:` type($memref)"> {
  let summary = "frees device memory";
  let description = [{
    ```mlir
    func.func @f(%m: memref<8xf32>) {
      gpu.dealloc %m : memref<8xf32>
      return
    }
    ```
  }];
}

def GPU_MemcpyOp : GPU_AsyncOp<"memcpy", (ins Arg<AnyMemRef, "", [MemWrite]>:$dst, Arg<AnyMemRef, "", [MemRead]>:$src),
    "$dst `,` $src `:` type($dst) `,` type($src) attr-dict", [AllElementTypesMatch<["dst", "src"]>]> {
  let summary = "copies the second memref to the first";
  let description = [{
    ```mlir
    func.func @f(%to: memref<8xf32, 1>, %from: memref<8xf32>) {
      gpu.memcpy %to, %from : memref<8xf32, 1>, memref<8xf32>
      return
    }
    ```
  }];
  let hasVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizeMethod = 1;
}

def GPU_MemsetOp : GPU_AsyncOp<"memset", (ins Arg<AnyMemRef, "", [MemWrite]>:$dst, AnyType:$value),
    "$dst `,` $value `:` type($dst) `,` type($value) attr-dict", [AllElementTypesMatch<["dst", "value"]>]> {
  let summary = "sets every element to one value";
  let description = [{
    ```mlir
    func.func @f(%m: memref<8xf32>, %x: f32) {
      gpu.memset %m, %x : memref<8xf32>, f32
      return
    }
    ```
  }];
  let hasFolder = 1;
}

class GPU_RegistrationOp<string mnemonic> : GPU_Op<mnemonic> {
  let arguments = (ins AnyUnrankedMemRef:$value);
  let assemblyFormat = "$value attr-dict `:` type($value)";
}

def GPU_HostRegisterOp : GPU_RegistrationOp<"host_register">,
    GPU_Shown<"lets kernels use memory of the host", "%m: memref<*xf32>", "gpu.host_register %m : memref<*xf32>">;
def GPU_HostUnregisterOp : GPU_RegistrationOp<"host_unregister">,
    GPU_Shown<"undoes a gpu.host_register", "%m: memref<*xf32>", "gpu.host_unregister %m : memref<*xf32>">;

def GPU_SetDefaultDeviceOp : GPU_Op<"set_default_device", [MemoryEffects<[MemWrite]>]>,
    GPU_Shown<"chooses the device for the ops that follow, by its number", "%n: i32", "gpu.set_default_device %n"> {
  let arguments = (ins I32:$devIndex);
  let assemblyFormat = "attr-dict $devIndex";
}

#endif
