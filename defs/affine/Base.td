// The affine dialect, and what its ops share.

#ifndef ODSGEN_AFFINE_BASE_TD
#define ODSGEN_AFFINE_BASE_TD

include "mlir/IR/OpBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "odsgen/Traits.td"

def Affine_Dialect : Dialect {
  let name = "affine";
  let summary = "loops, conditions and accesses whose indices are affine expressions";
  let description = [{
    An op applies an affine map, or an integer set, to two kinds of `index` operand. A *symbol* does not change while
    the loops of the nearest affine scope run; a function is such a scope. A *dimension* may also depend on those loops.

    | Is | Which values |
    | --- | --- |
    | a symbol | One defined directly in the scope, or around it. A constant. The result of a pure op on symbols. The `dim` of a value defined directly in a scope, or of an `alloc`, `view` or `subview` whose size is a symbol. |
    | a dimension | A symbol. The counter of an `affine.for` or `affine.parallel`. The result of `affine.apply`, `affine.linearize_index` or `affine.delinearize_index` on dimensions. |

    Expressions are over signed integers. `floordiv` rounds down, `ceildiv` rounds up, and `x mod y` is
    `x - (x floordiv y) * y`. The result is poison if a divisor is zero, or a number does not fit the target's `index`.
  }];
  let cppNamespace = "::mlir::affine";
  let hasConstantMaterializer = 1;
  bit givesWay = 1;
  string goPackage = "github.com/odsgen/odsgen/dialects/affine";
}

class Affine_Op<string mnemonic, list<Trait> traits = []> : Op<Affine_Dialect, mnemonic, traits> {
  let hasVerifier = 1;
}

#endif
