// Sparse linear algebra, which the host asks of the device's library. Matrices are handles on the device's buffers.

#ifndef ODSGEN_GPU_SPARSE_TD
#define ODSGEN_GPU_SPARSE_TD

include "odsgen/gpu/Host.td"

class GPU_Handle<string name, string keyword, string what> : TypeDef<GPU_Dialect, "Sparse" # name # "Handle"> {
  let mnemonic = "sparse." # keyword # "_handle";
  let summary = "handle of " # what;
}

def GPU_SparseDnTensorHandle : GPU_Handle<"DnTensor", "dntensor", "a dense vector or matrix">;
def GPU_SparseSpMatHandle : GPU_Handle<"SpMat", "spmat", "a sparse matrix">;
def GPU_SparseSpGEMMOpHandle : GPU_Handle<"SpGEMMOp", "spgemmop", "a product of sparse matrices that is under way">;

defvar GPU_Dense = GPU_SparseDnTensorHandle;
defvar GPU_Sparse = GPU_SparseSpMatHandle;
defvar GPU_Product = GPU_SparseSpGEMMOpHandle;

def GPU_TransposeMode : GPU_Enum<"TransposeMode", "way in which a factor is read", [
  I32EnumAttrCase<"NonTranspose", 0, "NON_TRANSPOSE">, I32EnumAttrCase<"Transpose", 1, "TRANSPOSE">,
  I32EnumAttrCase<"ConjugateTranspose", 2, "CONJUGATE_TRANSPOSE">]>;
def GPU_TransposeModeAttr : EnumAttr<GPU_Dialect, GPU_TransposeMode, "mat_transpose_mode"> {
  let defaultValue = "TransposeMode::NonTranspose";
}

def GPU_Prune2To4SpMatFlag : GPU_Enum<"Prune2To4SpMatFlag", "what is done to make two of each four elements zero", [
  I32EnumAttrCase<"None", 0, "NONE">, I32EnumAttrCase<"PruneOnly", 1, "PRUNE_ONLY">,
  I32EnumAttrCase<"PruneAndCheck", 2, "PRUNE_AND_CHECK">]>;
def GPU_Prune2To4SpMatFlagAttr : EnumAttr<GPU_Dialect, GPU_Prune2To4SpMatFlag, "prune_2to4_spmat_flag"> {
  let defaultValue = "Prune2To4SpMatFlag::PruneAndCheck";
}

def GPU_SpGEMMStep : GPU_Enum<"SpGEMMStep", "step of a product of sparse matrices", [
  I32EnumAttrCase<"WorkEstimation", 0, "WORK_ESTIMATION">, I32EnumAttrCase<"Compute", 1, "COMPUTE">]>;
def GPU_SpGEMMStepAttr : EnumAttr<GPU_Dialect, GPU_SpGEMMStep, "spgemm_work_estimation_or_compute_kind">;

// The op's own results come before its token.
class GPU_SparseOp<string mnemonic, dag takes, dag gives, string format, list<Trait> traits = []>
    : GPU_AsyncOp<mnemonic, takes, format, traits> {
  let results = !con(gives, (outs Optional<GPU_AsyncToken>:$asyncToken));
}

// The arguments of the examples.
defvar GPU_N = "%n: index";
defvar GPU_I = "%i: memref<?xi32>";
defvar GPU_V = "%v: memref<?xf32>";
defvar GPU_W = "%w: memref<?xi8>";
defvar GPU_D = "%d: !gpu.sparse.dntensor_handle";
defvar GPU_S = "%s: !gpu.sparse.spmat_handle";
defvar GPU_P = "%p: !gpu.sparse.spgemmop_handle";

class GPU_SparseShown<string what, list<string> arguments, string line, string details = "">
    : GPU_Shown<what, !interleave(arguments, ", "), line, details>;

// Handles.

def GPU_CreateDnTensorOp : GPU_SparseOp<"create_dn_tensor", (ins AnyMemRef:$memref, Variadic<Index>:$dims), (outs GPU_Dense:$dnTensor),
      "$memref `,` $dims attr-dict `:` type($dims) `into` type($memref)", [AttrSizedOperandSegments]>,
    GPU_SparseShown<"makes a dense vector or matrix of a buffer", [GPU_V, GPU_N],
                    "%0, %done = gpu.create_dn_tensor async %v, %n, %n : index, index into memref<?xf32>">;

// Takes sizes, then buffers of positions, then the buffer of values.
class GPU_CreateSpMatOp<string name, string layout, list<string> sizes, list<string> positions, string details>
    : GPU_SparseOp<"create_" # name,
        !con(!dag(ins, !listsplat(Index, !size(sizes)), sizes), !dag(ins, !listsplat(AnyMemRef, !size(positions)), positions),
             (ins AnyMemRef:$values)),
        (outs GPU_Sparse:$spmat),
        !interleave(!foreach(n, sizes # positions, "$" # n # " `,` "), "") # "$values attr-dict `:` "
            # !interleave(!foreach(n, positions, "type($" # n # ") `,` "), "") # "type($values)">,
      GPU_SparseShown<"makes a sparse matrix of " # layout, [GPU_N, GPU_I, GPU_V],
        "%0 = gpu.create_" # name # " " # !interleave(!listsplat("%n, ", !size(sizes)) # !listsplat("%i, ", !size(positions)), "")
            # "%v : " # !interleave(!listsplat("memref<?xi32>, ", !size(positions)), "") # "memref<?xf32>",
        details>;

defvar GPU_Sizes = ["rows", "cols", "nnz"];

def GPU_CreateCooOp : GPU_CreateSpMatOp<"coo", "a list of rows and a list of columns", GPU_Sizes, ["rowIdxs", "colIdxs"],
    "Each of the `nnz` stored values has an entry in both lists.">;
def GPU_CreateCooAoSOp : GPU_CreateSpMatOp<"coo_aos", "one list of coordinates", GPU_Sizes, ["idxs"],
    "The list has a row and then a column for each of the `nnz` stored values.">;
def GPU_CreateCsrOp : GPU_CreateSpMatOp<"csr", "compressed rows", GPU_Sizes, ["rowPos", "colIdxs"],
    "The values of row `r`, and their columns, lie from `rowPos[r]` up to `rowPos[r + 1]`.">;
def GPU_CreateCscOp : GPU_CreateSpMatOp<"csc", "compressed columns", GPU_Sizes, ["colPos", "rowIdxs"],
    "The values of column `c`, and their rows, lie from `colPos[c]` up to `colPos[c + 1]`.">;
def GPU_CreateBsrOp : GPU_CreateSpMatOp<"bsr", "compressed rows of dense blocks",
    ["brows", "bcols", "bnnz", "rBlockSize", "cBlockSize"], ["bRowPos", "bColIdxs"],
    "It is laid out as for `gpu.create_csr`, with a block in place of each value. The first three sizes count blocks.">;

def GPU_Create2To4SpMatOp : GPU_SparseOp<"create_2to4_spmat",
      (ins Index:$rows, Index:$cols, GPU_Prune2To4SpMatFlagAttr:$pruneFlag, AnyMemRef:$memref), (outs GPU_Sparse:$spMat),
      "`{` $pruneFlag `}` $rows `,` $cols `,` $memref attr-dict `:` type($memref)">,
    GPU_SparseShown<"makes a sparse matrix of a dense one in which two of each four elements are zero", [GPU_N, GPU_V],
                    "%0 = gpu.create_2to4_spmat {PRUNE_ONLY} %n, %n, %v : memref<?xf32>">;

def GPU_SpMatGetSizeOp : GPU_SparseOp<"spmat_get_size", (ins GPU_Sparse:$spmat), (outs Index:$rows, Index:$cols, Index:$nnz),
      "$spmat attr-dict">,
    GPU_SparseShown<"gives the numbers of rows, columns and stored values", [GPU_S], "%rows, %cols, %nnz = gpu.spmat_get_size %s">;

def GPU_SetCsrPointersOp : GPU_AsyncOp<"set_csr_pointers",
      (ins GPU_Sparse:$spmat, AnyMemRef:$positions, AnyMemRef:$coordinates, AnyMemRef:$values),
      "$spmat `,` $positions `,` $coordinates `,` $values attr-dict `:` type($positions) `,` type($coordinates) `,` type($values)">,
    GPU_SparseShown<"gives a matrix of compressed rows other buffers", [GPU_S, GPU_I, GPU_V],
                    "gpu.set_csr_pointers %s, %i, %i, %v : memref<?xi32>, memref<?xi32>, memref<?xf32>">;

def GPU_DestroyDnTensorOp : GPU_AsyncOp<"destroy_dn_tensor", (ins GPU_Dense:$dnTensor), "$dnTensor attr-dict">,
    GPU_SparseShown<"releases the handle of a dense vector or matrix", [GPU_D], "gpu.destroy_dn_tensor %d">;
def GPU_DestroySpMatOp : GPU_AsyncOp<"destroy_sp_mat", (ins GPU_Sparse:$spmat), "$spmat attr-dict">,
    GPU_SparseShown<"releases the handle of a sparse matrix", [GPU_S], "gpu.destroy_sp_mat %s">;

// Products. Each works in a buffer, whose size another op gives. A factor may be followed by the way to read it.

defvar GPU_Modes = (ins GPU_TransposeModeAttr:$modeA, GPU_TransposeModeAttr:$modeB);
defvar GPU_ModeA = " (`{` $modeA^ `}`)? `,` ";
defvar GPU_ModeB = " (`{` $modeB^ `}`)? `,` ";

defvar GPU_SpMV = (ins GPU_TransposeModeAttr:$modeA, GPU_Sparse:$spmatA, GPU_Dense:$dnX, GPU_Dense:$dnY, TypeAttr:$computeType);
defvar GPU_SpMVFormat = !strconcat("$spmatA", GPU_ModeA, "$dnX `,` $dnY ");

def GPU_SpMVBufferSizeOp : GPU_SparseOp<"spmv_buffer_size", GPU_SpMV, (outs Index:$bufferSz),
      GPU_SpMVFormat # "attr-dict `into` $computeType">,
    GPU_SparseShown<"gives the size of the buffer for a gpu.spmv", [GPU_S, GPU_D], "%0 = gpu.spmv_buffer_size %s, %d, %d into f32">;
def GPU_SpMVOp : GPU_AsyncOp<"spmv", !con(GPU_SpMV, (ins AnyMemRef:$buffer)),
      GPU_SpMVFormat # "`,` $buffer attr-dict `:` type($buffer) `into` $computeType">,
    GPU_SparseShown<"multiplies a sparse matrix by the dense vector X, into Y", [GPU_S, GPU_D, GPU_W],
                    "gpu.spmv %s{TRANSPOSE}, %d, %d, %w : memref<?xi8> into f32">;

defvar GPU_SpMM = !con(GPU_Modes, (ins GPU_Sparse:$spmatA, GPU_Dense:$dnmatB, GPU_Dense:$dnmatC, TypeAttr:$computeType));
defvar GPU_SpMMFormat = !strconcat("$spmatA", GPU_ModeA, "$dnmatB", GPU_ModeB, "$dnmatC ");

def GPU_SpMMBufferSizeOp : GPU_SparseOp<"spmm_buffer_size", GPU_SpMM, (outs Variadic<Index>:$bufferSzs),
      GPU_SpMMFormat # "attr-dict `:` type($bufferSzs) `into` $computeType", [AttrSizedResultSegments]>,
    GPU_SparseShown<"gives the sizes of the buffers for a gpu.spmm", [GPU_S, GPU_D],
                    "%0, %done = gpu.spmm_buffer_size async %s, %d, %d : index into f32">;
def GPU_SpMMOp : GPU_AsyncOp<"spmm", !con(GPU_SpMM, (ins Variadic<AnyMemRef>:$buffers)),
      GPU_SpMMFormat # "`,` $buffers attr-dict `:` type($buffers) `into` $computeType", [AttrSizedOperandSegments]>,
    GPU_SparseShown<"multiplies a sparse matrix by the dense matrix B, into C", [GPU_S, GPU_D, GPU_W],
                    "gpu.spmm %s, %d{TRANSPOSE}, %d, %w : memref<?xi8> into f32">;

defvar GPU_SDDMM = !con(GPU_Modes, (ins GPU_Dense:$dnmatA, GPU_Dense:$dnmatB, GPU_Sparse:$spmatC, TypeAttr:$computeType));
defvar GPU_SDDMMFormat = !strconcat("$dnmatA", GPU_ModeA, "$dnmatB", GPU_ModeB, "$spmatC ");

def GPU_SDDMMBufferSizeOp : GPU_SparseOp<"sddmm_buffer_size", GPU_SDDMM, (outs Index:$bufferSz),
      GPU_SDDMMFormat # "attr-dict `into` $computeType">,
    GPU_SparseShown<"gives the size of the buffer for a gpu.sddmm", [GPU_D, GPU_S], "%0 = gpu.sddmm_buffer_size %d, %d, %s into f32">;
def GPU_SDDMMOp : GPU_AsyncOp<"sddmm", !con(GPU_SDDMM, (ins AnyMemRef:$buffer)),
      GPU_SDDMMFormat # "`,` $buffer attr-dict `:` type($buffer) `into` $computeType">,
    GPU_SparseShown<"multiplies two dense matrices, only where the sparse matrix C stores a value", [GPU_D, GPU_S, GPU_W],
                    "gpu.sddmm %d, %d, %s, %w : memref<?xi8> into f32">;

// A product of two sparse matrices takes several steps, because the size of the result is not known at first.

defvar GPU_SpGEMM = !con((ins GPU_Product:$desc), GPU_Modes,
                         (ins GPU_Sparse:$spmatA, GPU_Sparse:$spmatB, GPU_Sparse:$spmatC, TypeAttr:$computeType));
defvar GPU_SpGEMMFormat = !strconcat("$spmatA", GPU_ModeA, "$spmatB", GPU_ModeB, "$spmatC `,` $desc ");

def GPU_SpGEMMCreateDescrOp : GPU_SparseOp<"spgemm_create_descr", (ins), (outs GPU_Product:$desc), "attr-dict">,
    GPU_Shown<"starts a product of two sparse matrices", "", "%0 = gpu.spgemm_create_descr">;
def GPU_SpGEMMWorkEstimationOrComputeOp : GPU_SparseOp<"spgemm_work_estimation_or_compute",
      !con(GPU_SpGEMM, (ins Index:$bufferSz, AnyMemRef:$buffer, GPU_SpGEMMStepAttr:$kind)), (outs Index:$bufferSzNew),
      !strconcat("`{` $kind `}` ", GPU_SpGEMMFormat, "`,` $bufferSz `,` $buffer attr-dict `:` $computeType `into` type($buffer)")>,
    GPU_SparseShown<"plans or computes a product of two sparse matrices", [GPU_S, GPU_P, GPU_N, GPU_W],
                    "%0 = gpu.spgemm_work_estimation_or_compute {COMPUTE} %s, %s, %s, %p, %n, %w : f32 into memref<?xi8>",
                    "Each step is asked for twice: first to learn the size of its buffer, and then with that buffer.">;
def GPU_SpGEMMCopyOp : GPU_AsyncOp<"spgemm_copy", GPU_SpGEMM, GPU_SpGEMMFormat # "attr-dict `:` $computeType">,
    GPU_SparseShown<"copies a computed product of two sparse matrices into C", [GPU_S, GPU_P], "gpu.spgemm_copy %s, %s, %s, %p : f32">;
def GPU_SpGEMMDestroyDescrOp : GPU_AsyncOp<"spgemm_destroy_descr", (ins GPU_Product:$desc), "$desc attr-dict">,
    GPU_SparseShown<"releases the handle of a product", [GPU_P], "gpu.spgemm_destroy_descr %p">;

#endif
