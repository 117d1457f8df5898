// Undefined behaviour.

#ifndef ODSGEN_UB_OPS_TD
#define ODSGEN_UB_OPS_TD

include "mlir/IR/AttrTypeBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "odsgen/GoPred.td"

def UB_Dialect : Dialect {
  let name = "ub";
  let summary = "values and paths that a correct program never depends on";
  let cppNamespace = "::mlir::ub";
  let hasConstantMaterializer = 1;
  string goPackage = "github.com/odsgen/odsgen/dialects/ub";
}

def UB_PoisonAttr : AttrDef<UB_Dialect, "Poison"> {
  let mnemonic = "poison";
  let summary = "the constant of a poison value";
}

def UB_AnyPoison : Attr<UB_PoisonAttr.predicate, "a poison attribute">;

def UB_PoisonOp : Op<UB_Dialect, "poison", [ConstantLike, Pure]> {
  let summary = "gives a value that spoils whatever is computed from it";
  let description = [{
    A rewrite may put any value of the type in its place.

    ```mlir
    %0 = ub.poison : vector<4xf32>
    ```
  }];
  let arguments = (ins DefaultValuedAttr<UB_AnyPoison, GoExpr<"NewPoisonAttr()">.result>:$value);
  let results = (outs AnyType:$result);
  let assemblyFormat = "attr-dict (`<` $value^ `>`)? `:` type($result)";
  let hasFolder = 1;
}

def UB_UnreachableOp : Op<UB_Dialect, "unreachable", [Terminator]> {
  let summary = "ends a block that never runs";
  let description = [{
    ```mlir
    func.func @f() {
      ub.unreachable
    }
    ```
  }];
  let assemblyFormat = "attr-dict";
}

#endif
