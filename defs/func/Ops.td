// Functions and calls.

#ifndef ODSGEN_FUNC_OPS_TD
#define ODSGEN_FUNC_OPS_TD

include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/CallInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/FunctionInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "odsgen/Traits.td"

def Func_Dialect : Dialect {
  let name = "func";
  let summary = "functions and calls";
  string goPackage = "github.com/odsgen/odsgen/dialects/funcs";
  let hasConstantMaterializer = 1;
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

def Func_CallOp : Func_Op<"call", [CallOpInterface, DeclareOpInterfaceMethods<SymbolUserOpInterface>]> {
  let summary = "calls a function of the same module";
  let description = [{
    ```mlir
    func.func private @scale(f32, i32) -> f32
    func.func @f(%x: f32, %n: i32) -> f32 {
      %0 = call @scale(%x, %n) : (f32, i32) -> f32
      return %0 : f32
    }
    ```
  }];
  let arguments = (ins
    FlatSymbolRefAttr:$callee, Variadic<AnyType>:$operands,
    OptionalAttr<DictArrayAttr>:$arg_attrs, OptionalAttr<DictArrayAttr>:$res_attrs, UnitAttr:$no_inline);
  let results = (outs Variadic<AnyType>:$results);
  let assemblyFormat = "$callee `(` $operands `)` attr-dict `:` functional-type($operands, $results)";
}

def Func_CallIndirectOp : Func_Op<"call_indirect", [
    CallOpInterface,
    TypesMatchWith<"the arguments are what the callee takes", "callee", "callee_operands", "::llvm::cast<FunctionType>($_self).getInputs()">,
    TypesMatchWith<"the results are what the callee returns", "callee", "results", "::llvm::cast<FunctionType>($_self).getResults()">]> {
  let summary = "calls a value of function type";
  let description = [{
    ```mlir
    func.func @apply(%f: (i32) -> f32, %x: i32) -> f32 {
      %0 = call_indirect %f(%x) : (i32) -> f32
      return %0 : f32
    }
    ```
  }];
  let arguments = (ins
    FunctionType:$callee, Variadic<AnyType>:$callee_operands,
    OptionalAttr<DictArrayAttr>:$arg_attrs, OptionalAttr<DictArrayAttr>:$res_attrs);
  let results = (outs Variadic<AnyType>:$results);
  let assemblyFormat = "$callee `(` $callee_operands `)` attr-dict `:` type($callee)";
  let hasCanonicalizeMethod = 1;
}

def Func_ConstantOp : Func_Op<"constant", [ConstantLike, Pure, DeclareOpInterfaceMethods<SymbolUserOpInterface>, ResultNames<["f"]>]> {
  let summary = "gives a function as a value";
  let description = [{
    ```mlir
    func.func private @exit(i32)
    func.func @handler() -> ((i32) -> ()) {
      %f = constant @exit : (i32) -> ()
      return %f : (i32) -> ()
    }
    ```
  }];
  let arguments = (ins FlatSymbolRefAttr:$value);
  let results = (outs AnyType:$result);
  let assemblyFormat = "attr-dict $value `:` type($result)";
  let hasFolder = 1;
}

#endif
