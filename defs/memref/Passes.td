// The passes that remove views, or move accesses across them.

include "odsgen/Passes.td"

def : GoPackage<"dialects/memref/transform">;

def ElideReinterpretCast : Pass<"memref-elide-reinterpret-cast"> {
  let summary = "turns copies, loads and stores through a reinterpret_cast into loads and stores on its base";
  let description = [{
    The cast goes once it is unused. Where the base's elements cannot name the view's, the op stays, and
    `--explain-patterns` says why.
  }];
}

def FoldAliasOps : Pass<"fold-memref-alias-ops"> {
  let summary = "makes loads and stores use the source of a subview, expand_shape or collapse_shape";
  let description = [{
    That includes the accesses of `affine` and `vector`, and any op that is a `memref.Redirectable`. The pass also folds
    a subview into a subview, and a reshape into a reshape.
  }];
}

def ExpandStridedMetadata : Pass<"expand-strided-metadata"> {
  let summary = "turns each subview, expand_shape and collapse_shape into arithmetic and a reinterpret_cast";
  let description = [{
    It also answers an `extract_strided_metadata` or `extract_aligned_pointer_as_index` from the op that made the memref.
    The arithmetic is in `arith`.
  }];
  bit givesWay = 1;
}
