// The ops that belong to no particular dialect. Builtin types and attributes are in package ir.

#ifndef ODSGEN_BUILTIN_OPS_TD
#define ODSGEN_BUILTIN_OPS_TD

include "mlir/IR/RegionKindInterface.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "odsgen/Traits.td"

def Builtin_Dialect : Dialect {
  let name = "builtin";
  let summary = "modules, and casts that stand at the edge of a partial conversion";
  string goPackage = "github.com/odsgen/odsgen/dialects/builtin";
}

def Builtin_ModuleOp : Op<Builtin_Dialect, "module", [
    AffineScope, GraphRegionNoTerminator, IsolatedFromAbove, NoRegionArguments, Symbol, SymbolTable, DefaultDialect<"builtin">]> {
  let summary = "holds functions and other symbols";
  let description = [{
    The names of a module's own attributes must start with a dialect's.

    ```mlir
    module @library {
      func.func private @exit(i32)
    }
    ```
  }];
  let arguments = (ins OptionalAttr<SymbolNameAttr>:$sym_name, OptionalAttr<StrAttr>:$sym_visibility);
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "($sym_name^)? attr-dict-with-keyword $body";
  let hasVerifier = 1;
}

def Builtin_UnrealizedConversionCastOp : Op<Builtin_Dialect, "unrealized_conversion_cast", [Pure]> {
  let summary = "gives values other types until a later pass makes that true";
  let description = [{
    ```mlir
    func.func @f(%n: index) -> i32 {
      %0 = builtin.unrealized_conversion_cast %n : index to i32
      return %0 : i32
    }
    ```
  }];
  let arguments = (ins Variadic<AnyType>:$inputs);
  let results = (outs Variadic<AnyType>:$outputs);
  let assemblyFormat = "($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict";
  let hasFolder = 1;
  let hasVerifier = 1;
}

#endif
