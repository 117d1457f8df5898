// Small matrices that the lanes of a subgroup hold, and multiply, together.

#ifndef ODSGEN_GPU_MATRIX_TD
#define ODSGEN_GPU_MATRIX_TD

include "odsgen/gpu/Base.td"

def GPU_MMARole : GPU_Enum<"MMARole", "place of a matrix in A * B + C", [
  I32EnumAttrCase<"A", 0, "AOp">, I32EnumAttrCase<"B", 1, "BOp">, I32EnumAttrCase<"C", 2, "COp">]>;

def GPU_MMAMatrixType : TypeDef<GPU_Dialect, "MMAMatrix"> {
  let mnemonic = "mma_matrix";
  let summary = "matrix that is spread over the lanes of a subgroup";
  let description = [{
    `!gpu.mma_matrix<16x8xf16, "AOp">`. The elements are `si8`, `ui8`, `i32`, `f16`, `f32` or `f64`. Which lane holds
    which is up to the device, and may differ with the role.
  }];
  let parameters = (ins "int64_t":$rows, "int64_t":$columns, "::mlir::Type":$elem, EnumParameter<GPU_MMARole>:$role);
  let hasCustomAssemblyFormat = 1;
  let genVerifyDecl = 1;
}

// Unlike the TypeDef itself, these constraints make a format print the type in full.
def GPU_MMAMatrix : Type<GPU_MMAMatrixType.predicate, "an mma_matrix">;
defvar GPU_MMAElement = "::llvm::cast<::mlir::gpu::MMAMatrixType>($_self).getElem()";
class GPU_MMAMatrixOf<list<Type> types>
    : ContainerType<AnyTypeOf<types>, GPU_MMAMatrixType.predicate, GPU_MMAElement, "an mma_matrix">;
class GPU_HasMMAElement<string matrix, string element>
    : TypesMatchWith<"'" # element # "' has the element type of '" # matrix # "'", matrix, element, GPU_MMAElement>;

defvar GPU_MMAStored = [I8, I32, F16, F32, F64];
def GPU_MMAMemRef : MemRefOf<GPU_MMAStored # [VectorOfRankAndType<[1], GPU_MMAStored>]>;

// In the example, $A, $B and $C stand for a type of each role.
class GPU_WithMatrices<string text> {
  string result = !subst("$A", [{!gpu.mma_matrix<16x8xf16, "AOp">}], !subst("$B", [{!gpu.mma_matrix<8x16xf16, "BOp">}],
                  !subst("$C", [{!gpu.mma_matrix<16x16xf32, "COp">}], text)));
}
class GPU_MMAShown<string what, string arguments, string line, string details = "">
    : GPU_Shown<what, GPU_WithMatrices<arguments>.result, GPU_WithMatrices<line>.result, details>;

def GPU_SubgroupMmaLoadMatrixOp : GPU_Op<"subgroup_mma_load_matrix", [GPU_Collective]>,
    GPU_MMAShown<"reads a matrix from memory", "%m: memref<32x32xf16>, %i: index",
              "%0 = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 32 : index} : memref<32x32xf16> -> $A",
              "The matrix starts at the indices. Its rows, or with `transpose` its columns, start `leadDimension` elements apart."> {
  let arguments = (ins
    Arg<GPU_MMAMemRef, "", [MemRead]>:$srcMemref, Variadic<Index>:$indices, IndexAttr:$leadDimension, UnitAttr:$transpose);
  let results = (outs GPU_MMAMatrix:$res);
  let assemblyFormat = "$srcMemref `[` $indices `]` attr-dict `:` type($srcMemref) `->` type($res)";
  let hasVerifier = 1;
}

def GPU_SubgroupMmaStoreMatrixOp : GPU_Op<"subgroup_mma_store_matrix", [MemoryEffects<[MemWrite]>, KeepsBlockApart]>,
    GPU_MMAShown<"writes a matrix to memory", "%c: $C, %m: memref<32x32xf32>, %i: index",
              "gpu.subgroup_mma_store_matrix %c, %m[%i, %i] {leadDimension = 32 : index} : $C, memref<32x32xf32>",
              "The matrix has the role C, and is laid out as `gpu.subgroup_mma_load_matrix` reads it."> {
  let arguments = (ins
    GPU_MMAMatrix:$src, Arg<GPU_MMAMemRef, "", [MemWrite]>:$dstMemref, Variadic<Index>:$indices,
    IndexAttr:$leadDimension, UnitAttr:$transpose);
  let assemblyFormat = "$src `,` $dstMemref `[` $indices `]` attr-dict `:` type($src) `,` type($dstMemref)";
  let hasVerifier = 1;
}

defvar GPU_MMAFactor = GPU_MMAMatrixOf<[SI8, UI8, F16, F32, F64]>;

def GPU_SubgroupMmaComputeOp : GPU_Op<"subgroup_mma_compute", [GPU_Collective, AllTypesMatch<["opC", "res"]>]>,
    GPU_MMAShown<"gives A * B + C", "%a: $A, %b: $B, %c: $C",
              "%0 = gpu.subgroup_mma_compute %a, %b, %c : $A, $B -> $C",
              "`a_transpose` and `b_transpose` say that the factor was loaded with `transpose`."> {
  let arguments = (ins
    GPU_MMAFactor:$opA, GPU_MMAFactor:$opB, GPU_MMAMatrixOf<[I32, F16, F32, F64]>:$opC,
    UnitAttr:$a_transpose, UnitAttr:$b_transpose);
  let results = (outs GPU_MMAMatrix:$res);
  let assemblyFormat = "$opA `,` $opB `,` $opC attr-dict `:` type($opA) `,` type($opB) `->` type($res)";
  let hasVerifier = 1;
}

// In the rest, each lane works on its own elements alone.

def GPU_SubgroupMmaConstantMatrixOp : GPU_Op<"subgroup_mma_constant_matrix", [Pure, GPU_HasMMAElement<"res", "value">]>,
    GPU_MMAShown<"gives a matrix whose elements are all one value", "%x: f32",
              "%0 = gpu.subgroup_mma_constant_matrix %x : $C"> {
  let arguments = (ins AnyTypeOf<[SI8, UI8, I32, F16, F32]>:$value);
  let results = (outs GPU_MMAMatrix:$res);
  let assemblyFormat = "$value attr-dict `:` type($res)";
}

def GPU_SubgroupMmaExtractThreadLocalOp : GPU_Op<"subgroup_mma_extract_thread_local", [Pure, GPU_HasMMAElement<"matrix", "res">]>,
    GPU_MMAShown<"gives one of the elements that this lane holds", "%c: $C, %i: index",
              "%0 = gpu.subgroup_mma_extract_thread_local %c[%i] : $C -> f32"> {
  let arguments = (ins GPU_MMAMatrix:$matrix, Variadic<Index>:$indices);
  let results = (outs GPU_Number:$res);
  let assemblyFormat = "$matrix `[` $indices `]` attr-dict `:` type($matrix) `->` type($res)";
}

def GPU_SubgroupMmaInsertThreadLocalOp : GPU_Op<"subgroup_mma_insert_thread_local", [Pure, GPU_HasMMAElement<"matrix", "value">]>,
    GPU_MMAShown<"gives a matrix in which one of the elements that this lane holds is replaced", "%x: f32, %c: $C, %i: index",
              "%0 = gpu.subgroup_mma_insert_thread_local %x, %c[%i] : f32, $C -> $C"> {
  let arguments = (ins GPU_Number:$value, GPU_MMAMatrix:$matrix, Variadic<Index>:$indices);
  let results = (outs GPU_MMAMatrix:$res);
  let assemblyFormat = "$value `,` $matrix `[` $indices `]` attr-dict `:` type($value) `,` type($matrix) `->` type($res)";
}

def GPU_MMAElementwise : GPU_Enum<"MMAElementwise", "operation on each element of matrices", [
  I32EnumAttrCase<"AddF", 0, "addf">, I32EnumAttrCase<"MulF", 1, "mulf">, I32EnumAttrCase<"SubF", 2, "subf">,
  I32EnumAttrCase<"MaxF", 3, "maxf">, I32EnumAttrCase<"MinF", 4, "minf">, I32EnumAttrCase<"DivF", 5, "divf">,
  I32EnumAttrCase<"AddI", 6, "addi">, I32EnumAttrCase<"MulI", 7, "muli">, I32EnumAttrCase<"SubI", 8, "subi">,
  I32EnumAttrCase<"DivS", 9, "divs">, I32EnumAttrCase<"DivU", 10, "divu">,
  I32EnumAttrCase<"NegateF", 11, "negatef">, I32EnumAttrCase<"NegateS", 12, "negates">, I32EnumAttrCase<"ExtF", 13, "extf">]>;
def GPU_MMAElementwiseAttr : EnumAttr<GPU_Dialect, GPU_MMAElementwise, "mma_element_wise">;

def GPU_SubgroupMmaElementwiseOp : GPU_Op<"subgroup_mma_elementwise", [Pure]>,
    GPU_MMAShown<"applies an operation to each element of matrices", "%c: $C",
              "%0 = gpu.subgroup_mma_elementwise negatef %c : ($C) -> $C"> {
  let arguments = (ins Variadic<GPU_MMAMatrix>:$args, GPU_MMAElementwiseAttr:$opType);
  let results = (outs GPU_MMAMatrix:$res);
  let assemblyFormat = "$opType $args attr-dict `:` functional-type($args, $res)";
}

#endif
