// Getting memory and giving it back.

#ifndef ODSGEN_MEMREF_ALLOCATION_TD
#define ODSGEN_MEMREF_ALLOCATION_TD

include "odsgen/memref/Base.td"

// There is one size for each `?` of the shape, and one symbol for each unknown of the layout.
class MemRef_AllocLikeOp<string mnemonic, Resource resource, list<Trait> traits = []>
    : MemRef_NamedOp<mnemonic, traits # [AttrSizedOperandSegments]> {
  let arguments = (ins Variadic<Index>:$dynamicSizes, Variadic<Index>:$symbolOperands, MemRef_Alignment:$alignment);
  let results = (outs Res<AnyMemRef, "", [MemAlloc<resource>]>:$memref);
  let assemblyFormat = "`(` $dynamicSizes `)` (`` `[` $symbolOperands^ `]`)? attr-dict `:` type($memref)";
  let hasVerifier = 1;
  let hasCanonicalizer = 1;
}

def MemRef_AllocOp : MemRef_AllocLikeOp<"alloc", DefaultResource> {
  let summary = "allocates on the heap";
  let description = [{
    ```mlir
    func.func @f(%n: index) {
      %0 = memref.alloc(%n) {alignment = 16} : memref<?x4xf32>
      return
    }
    ```
  }];
}

def MemRef_AllocaOp : MemRef_AllocLikeOp<"alloca", AutomaticAllocationScopeResource, [PromotableAllocationOpInterface]> {
  let summary = "allocates on the stack";
  let description = [{
    The memory lasts until control leaves the nearest allocation scope, such as a function.

    ```mlir
    func.func @f() {
      %0 = memref.alloca() : memref<3xi32>
      return
    }
    ```
  }];
}

def MemRef_ReallocOp : MemRef_Op<"realloc"> {
  let summary = "resizes a heap allocation of one dimension";
  let description = [{
    The elements that both sizes cover are kept. The source must not be used afterwards.

    ```mlir
    func.func @f(%m: memref<4xf32>, %n: index) {
      %0 = memref.realloc %m(%n) : memref<4xf32> to memref<?xf32>
      return
    }
    ```
  }];
  let arguments = (ins
    Arg<MemRefRankOf<[AnyType], [1]>, "", [MemFree]>:$source, Optional<Index>:$dynamicResultSize, MemRef_Alignment:$alignment);
  let results = (outs Res<MemRefRankOf<[AnyType], [1]>, "", [MemAlloc]>:$result);
  let assemblyFormat = "$source (`(` $dynamicResultSize^ `)`)? attr-dict `:` type($source) `to` type($result)";
  let hasVerifier = 1;
  let hasCanonicalizeMethod = 1;
}

def MemRef_DeallocOp : MemRef_Op<"dealloc"> {
  let summary = "frees a heap allocation";
  let description = [{
    ```mlir
    func.func @f(%m: memref<4xf32>) {
      memref.dealloc %m : memref<4xf32>
      return
    }
    ```
  }];
  let arguments = (ins Arg<AnyRankedOrUnrankedMemRef, "", [MemFree]>:$memref);
  let assemblyFormat = "$memref attr-dict `:` type($memref)";
  let hasFolder = 1;
}

def MemRef_AllocaScopeOp : MemRef_Op<"alloca_scope", [
    AutomaticAllocationScope, NoRegionArguments, RecursiveMemoryEffects, RegionBranchOpInterface,
    SingleBlockImplicitTerminator<"AllocaScopeReturnOp">]> {
  let summary = "runs its body, then frees what that put on the stack";
  let description = [{
    ```mlir
    func.func @f() {
      memref.alloca_scope {
        %0 = memref.alloca() : memref<64xf32>
      }
      return
    }
    ```
  }];
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$bodyRegion);
  let assemblyFormat = "custom<ScopeResults>(type($results)) $bodyRegion attr-dict";
  let hasCanonicalizeMethod = 1;
}

def MemRef_AllocaScopeReturnOp : MemRef_Op<"alloca_scope.return", [HasParent<"AllocaScopeOp">, Pure, ReturnLike, Terminator]> {
  let summary = "leaves an alloca_scope with its results";
  let description = [{
    ```mlir
    func.func @f(%x: f32) {
      %0 = memref.alloca_scope -> (f32) {
        memref.alloca_scope.return %x : f32
      }
      return
    }
    ```
  }];
  let arguments = (ins Variadic<AnyType>:$results);
  let assemblyFormat = "attr-dict ($results^ `:` type($results))?";
}

def MemRef_GlobalOp : MemRef_Op<"global", [Symbol]> {
  let summary = "defines or declares memory that lasts as long as the program";
  let description = [{
    With no initial value it is defined elsewhere. The unit attribute, written `uninitialized`, leaves its contents open.

    ```mlir
    memref.global "private" constant @primes : memref<3xi32> = dense<[2, 3, 5]>
    ```
  }];
  let arguments = (ins
    SymbolNameAttr:$sym_name, OptionalAttr<StrAttr>:$sym_visibility, TypeAttrOf<AnyStaticShapeMemRef>:$type,
    OptionalAttr<AnyAttr>:$initial_value, UnitAttr:$constant, MemRef_Alignment:$alignment);
  let assemblyFormat = "($sym_visibility^)? (`constant` $constant^)? $sym_name `:` custom<Contents>($type, $initial_value) attr-dict";
  let hasVerifier = 1;
}

def MemRef_GetGlobalOp : MemRef_Op<"get_global", [Pure, DeclareOpInterfaceMethods<SymbolUserOpInterface>]> {
  let summary = "gives the memory of a global";
  let description = [{
    ```mlir
    memref.global @count : memref<i32> = uninitialized
    func.func @f() {
      %0 = memref.get_global @count : memref<i32>
      return
    }
    ```
  }];
  let arguments = (ins FlatSymbolRefAttr:$name);
  let results = (outs AnyStaticShapeMemRef:$result);
  let assemblyFormat = "$name `:` type($result) attr-dict";
}

#endif
