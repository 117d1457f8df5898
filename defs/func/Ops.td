// Functions and calls.

#ifndef ODSGEN_FUNC_OPS_TD
#define ODSGEN_FUNC_OPS_TD

include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/FunctionInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "odsgen/Traits.td"

def Func_Dialect : Dialect {
  let name = "func";
  let summary = "functions and calls";
  string goPackage = "github.com/odsgen/odsgen/dialects/funcs";
}

class Func_Op<string mnemonic, list<Trait> traits = []> : Op<Func_Dialect, mnemonic, traits>;

def Func_FuncOp : Func_Op<"func", [AffineScope, AutomaticAllocationScope, FunctionOpInterface, IsolatedFromAbove, DefaultDialect<"func">]> {
  let summary = "defines or declares a function";
  let description = [{
    A function with no body is a declaration, which cannot be public.

    ```mlir
    func.func @same(%x: i32) -> i32 {
      return %x : i32
    }
    ```
  }];
  let arguments = (ins
    SymbolNameAttr:$sym_name, TypeAttrOf<FunctionType>:$function_type, OptionalAttr<StrAttr>:$sym_visibility,
    OptionalAttr<DictArrayAttr>:$arg_attrs, OptionalAttr<DictArrayAttr>:$res_attrs, UnitAttr:$no_inline);
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def Func_ReturnOp : Func_Op<"return", [Pure, HasParent<"FuncOp">, ReturnLike, Terminator]> {
  let summary = "leaves the function with its results";
  let description = [{
    ```mlir
    func.func @swap(%a: i32, %b: f32) -> (f32, i32) {
      return %b, %a : f32, i32
    }
    ```
  }];
  let arguments = (ins Variadic<AnyType>:$operands);
  let assemblyFormat = "attr-dict ($operands^ `:` type($operands))?";
  let hasVerifier = 1;
}

#endif
