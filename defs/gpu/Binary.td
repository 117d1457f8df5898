// Modules that have been compiled for a device.

#ifndef ODSGEN_GPU_BINARY_TD
#define ODSGEN_GPU_BINARY_TD

include "odsgen/gpu/Base.td"

def GPU_KernelMetadataAttr : AttrDef<GPU_Dialect, "KernelMetadata"> {
  let mnemonic = "kernel_metadata";
  let summary = "describes one kernel of a compiled module";
  let description = [{ `#gpu.kernel_metadata<"blur", (i32) -> (), arg_attrs = [...], metadata = {registers = 12}>` }];
  let parameters = (ins
    "::mlir::StringAttr":$name, "::mlir::Type":$function_type,
    OptionalParameter<"::mlir::ArrayAttr">:$arg_attrs, OptionalParameter<"::mlir::DictionaryAttr">:$metadata);
  let assemblyFormat = "`<` $name `,` $function_type (`,` struct($arg_attrs, $metadata)^)? `>`";
  let genVerifyDecl = 1;
}

def GPU_KernelTableAttr : AttrDef<GPU_Dialect, "KernelTable"> {
  let mnemonic = "kernel_table";
  let summary = "describes the kernels of a compiled module";
  let description = [{ `#gpu.kernel_table<[#gpu.kernel_metadata<"blur", () -> ()>]>`. Reading sorts them by name. }];
  let parameters = (ins ArrayRefParameter<"KernelMetadataAttr">:$kernels);
  let assemblyFormat = "`<` custom<SortedKernels>($kernels) `>`";
  let genVerifyDecl = 1;
}

def GPU_CompilationTarget : GPU_Enum<"CompilationTarget", "form of a compiled module", [
  I32EnumAttrCase<"Offload", 1, "offload">, I32EnumAttrCase<"Assembly", 2, "assembly">,
  I32EnumAttrCase<"Binary", 3, "bin">, I32EnumAttrCase<"Fatbin", 4, "fatbin">]>;

def GPU_ObjectAttr : AttrDef<GPU_Dialect, "Object"> {
  let mnemonic = "object";
  let summary = "a module that is compiled for one target";
  let description = [{
    `#gpu.object<#target, properties = {O = 2}, kernels = #table, bin = "bytes">`. The properties and the kernels are
    optional, and bytes with no keyword are a `fatbin`.
  }];
  let parameters = (ins
    "::mlir::Attribute":$target, EnumParameter<GPU_CompilationTarget>:$format, "::mlir::StringAttr":$object,
    OptionalParameter<"::mlir::DictionaryAttr">:$properties, OptionalParameter<"KernelTableAttr">:$kernels);
  let assemblyFormat = [{
    `<` $target `,` (`properties` `=` $properties^ `,`)? (`kernels` `=` $kernels^ `,`)? custom<Object>($format, $object) `>`
  }];
  let genVerifyDecl = 1;
}

def GPU_BinaryOp : GPU_Op<"binary", [Symbol]> {
  let summary = "holds a gpu.module as it was compiled, for one target or more";
  let description = [{
    A `gpu.launch_func` names its kernels as it does a module's. The handler, in angle brackets, chooses the object to
    use. By default it is `#gpu.select_object`, which takes the first.

    ```mlir
    gpu.binary @kernels [#gpu.object<#spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>, bin = "\03\02\23\07">]
    ```
  }];
  let arguments = (ins
    SymbolNameAttr:$sym_name, OptionalAttr<GPU_DialectAttr>:$offloadingHandler,
    ConfinedAttr<TypedArrayAttrBase<GPU_ObjectAttr, "array of objects">, [ArrayMinCount<1>]>:$objects);
  let assemblyFormat = "$sym_name custom<OffloadingHandler>($offloadingHandler) attr-dict $objects";
  let hasVerifier = 1;
}

#endif
