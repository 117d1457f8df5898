// The passes that lower to SPIR-V.

include "odsgen/Passes.td"

def : GoPackage<"conversion/tospirv">;

// The limit on the values of a number or a string.
class ToSPIRV_OneOf<list<string> values, string quote = ""> {
  string flags = "llvm::cl::values(" #
    !interleave(!foreach(v, values, "clEnumValN(" # quote # v # quote # ", \"" # v # "\", \"\")"), ", ") # ")";
}

def ToSPIRV_Index64 : Option<"index64", "use-64bit-index", "bool", "false", "make index 64 bits wide">;
def ToSPIRV_FastMath
    : Option<"fastMath", "fast-math", "bool", "false", "lower each float op as if it had all fastmath flags">;

class ToSPIRV_Conversion<string dialect> : Pass<"convert-" # dialect # "-to-spirv">, Unexported {
  let summary = "lower the " # dialect # " dialect to SPIR-V";
  let options = [
    ToSPIRV_Index64,
    Option<"boolBits", "bool-num-bits", "int", "8", "the bits of an i1 in memory",
           ToSPIRV_OneOf<["1", "2", "4", "8", "16", "32"]>.flags>,
    Option<"emulateNarrow", "emulate-lt-32-bit-scalar-types", "bool", "true",
           "hold a narrow type that the target lacks in 32 bits">,
    Option<"emulateFloats", "emulate-unsupported-float-types", "bool", "true", "hold an 8-bit float as an integer">,
    ToSPIRV_FastMath
  ];
}

def ConvertArith : ToSPIRV_Conversion<"arith">;
def ConvertCF : ToSPIRV_Conversion<"cf">;
def ConvertComplex : ToSPIRV_Conversion<"complex"> {
  bit givesWay = 1;
}
def ConvertFunc : ToSPIRV_Conversion<"func">;
def ConvertIndex : ToSPIRV_Conversion<"index">;
def ConvertMath : ToSPIRV_Conversion<"math">;
def ConvertMemRef : ToSPIRV_Conversion<"memref">;
def ConvertSCF : ToSPIRV_Conversion<"scf">;
def ConvertTensor : ToSPIRV_Conversion<"tensor"> {
  bit givesWay = 1;
}
def ConvertUB : ToSPIRV_Conversion<"ub">;
def ConvertVector : ToSPIRV_Conversion<"vector"> {
  bit givesWay = 1;
}
def ConvertGPU : ToSPIRV_Conversion<"gpu"> {
  let summary = "make a spirv.module of each gpu.module";
}

def CompileModules : Pass<"compile-to-spirv">, Unexported {
  let summary = "turn each gpu.module into a finished spirv.module";
  let description = "The new module takes the place of the old, or stands before it if the host launches its kernels.";
  let options = [
    Option<"platform", "target", "std::string", "\"vulkan1.1\"", "what the module is for",
           ToSPIRV_OneOf<["vulkan1.1", "vulkan1.2", "vulkan1.3", "vulkan1.4", "opencl"], "\"">.flags>,
    Option<"capabilities", "capabilities", "std::string", "", "further SPIR-V capabilities to use, with commas between">,
    Option<"packArguments", "pack-arguments", "bool", "false",
           "pass numbers in push constants, and dynamic sizes, strides and offsets, even to a kernel that can do without">,
    ListOption<"workgroupSize", "workgroup-size", "int64_t", "the workgroup size of each kernel that states none">,
    ToSPIRV_Index64,
    ToSPIRV_FastMath
  ];
}

def MapMemorySpaces : Pass<"map-memref-spirv-storage-class">, Unexported {
  let summary = "turn memory spaces into SPIR-V storage classes";
  let options = [
    Option<"client", "client-api", "std::string", "\"vulkan\"",
           "whose numbering to use if there is no target environment", ToSPIRV_OneOf<["vulkan", "opencl"], "\"">.flags>
  ];
}

def LowerABIAttrs : Pass<"spirv-lower-abi-attrs", "spirv::ModuleOp">, Unexported {
  let summary = "declare entry points, and make global variables of a shader's arguments";
}
