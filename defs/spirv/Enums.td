// How an enum of SPIR-V is stated, and the enums that the Khronos grammar does not list.

#ifndef ODSGEN_SPIRV_ENUMS_TD
#define ODSGEN_SPIRV_ENUMS_TD

include "odsgen/spirv/Dialect.td"

class SPIRV_Enumerant<string since, string until, list<string> caps, list<string> exts, list<string> params, list<string> also, bit ours>
    : SPIRV_Available {
  let minVersion = since;
  let maxVersion = until;
  let capabilities = caps;
  let extensions = exts;
  // The grammar's kinds of the operands that follow the enumerant in a binary.
  list<string> parameters = params;
  // The grammar's other names for it. IR text has one spelling, which is MLIR's if MLIR has one.
  list<string> aliases = also;
  // MLIR lacks it, so --strict-mlir refuses it.
  bit beyondMLIR = ours;
}

class SPIRV_Case<string sym, int val, string since = "1.0", string until = "1.6", list<string> caps = [], list<string> exts = [],
                 list<string> params = [], list<string> also = [], bit ours = 0>
    : I32EnumAttrCase<sym, val>, SPIRV_Enumerant<since, until, caps, exts, params, also, ours>;

class SPIRV_Bit<string sym, int mask, string since = "1.0", string until = "1.6", list<string> caps = [], list<string> exts = [],
                list<string> params = [], list<string> also = [], bit ours = 0>
    : BitEnumAttrCaseBase<I32, sym, mask>, SPIRV_Enumerant<since, until, caps, exts, params, also, ours>;

class SPIRV_I32Enum<string name, string summary, list<I32EnumAttrCase> cases, bit ours> : I32EnumAttr<name, summary, cases> {
  bit beyondMLIR = ours;
  let genSpecializedAttr = 0;
  let cppNamespace = SPIRV_Dialect.cppNamespace;
}

class SPIRV_BitEnum<string name, string summary, list<BitEnumCaseBase> cases, bit ours> : I32BitEnumAttr<name, summary, cases> {
  bit beyondMLIR = ours;
  let printBitEnumQuoted = 0;
  let genSpecializedAttr = 0;
  let cppNamespace = SPIRV_Dialect.cppNamespace;
}

let assemblyFormat = "`<` $value `>`" in {
  class SPIRV_I32EnumAttr<string name, string about, string keyword, list<I32EnumAttrCase> cases, bit ours = 0>
      : EnumAttr<SPIRV_Dialect, SPIRV_I32Enum<name, about, cases, ours>, keyword>;
  class SPIRV_BitEnumAttr<string name, string about, string keyword, list<BitEnumCaseBase> cases, bit ours = 0>
      : EnumAttr<SPIRV_Dialect, SPIRV_BitEnum<name, about, cases, ours>, keyword>;
}

// The cases count from 0.
class SPIRV_Counted<list<string> names> {
  list<I32EnumAttrCase> cases = !foreach(i, !range(names), SPIRV_Case<names[i], i>);
  list<I32EnumAttrCase> orUnknown = !listconcat(cases, [SPIRV_Case<"Unknown", 0xffffffff>]);
}

// The value is the minor version.
def SPIRV_VersionAttr : SPIRV_I32EnumAttr<"Version", "SPIR-V version", "version",
  !foreach(minor, !range(7), I32EnumAttrCase<"V_1_" # minor, minor, "v1." # minor>)>;

def SPIRV_ClientAPIAttr : SPIRV_I32EnumAttr<"ClientAPI", "API that consumes a module", "client_api",
  SPIRV_Counted<["Metal", "OpenCL", "Vulkan", "WebGPU"]>.orUnknown>;
def SPIRV_DeviceTypeAttr : SPIRV_I32EnumAttr<"DeviceType", "kind of device", "device_type",
  SPIRV_Counted<["CPU", "DiscreteGPU", "IntegratedGPU", "Other"]>.orUnknown>;
def SPIRV_VendorAttr : SPIRV_I32EnumAttr<"Vendor", "maker of a device", "vendor",
  SPIRV_Counted<["AMD", "Apple", "ARM", "Broadcom", "Imagination", "Intel", "NVIDIA", "Qualcomm", "SwiftShader"]>.orUnknown>;

def SPIRV_DepthAttr : SPIRV_I32EnumAttr<"ImageDepthInfo", "whether an image holds depths", "image_depth_info",
  SPIRV_Counted<["NoDepth", "IsDepth", "DepthUnknown"]>.cases>;
def SPIRV_ArrayedAttr : SPIRV_I32EnumAttr<"ImageArrayedInfo", "whether an image has layers", "image_arrayed_info",
  SPIRV_Counted<["NonArrayed", "Arrayed"]>.cases>;
def SPIRV_SamplingAttr : SPIRV_I32EnumAttr<"ImageSamplingInfo", "whether an image has several samples a texel", "image_sampling_info",
  SPIRV_Counted<["SingleSampled", "MultiSampled"]>.cases>;
def SPIRV_SamplerUseAttr : SPIRV_I32EnumAttr<"ImageSamplerUseInfo", "whether an image is read through a sampler", "image_sampler_use_info",
  SPIRV_Counted<["SamplerUnknown", "NeedSampler", "NoSampler"]>.cases>;
def SPIRV_MatrixLayoutAttr : SPIRV_I32EnumAttr<"MatrixLayout", "order of a matrix in memory", "matrixLayout",
  SPIRV_Counted<["ColumnMajor", "RowMajor", "PackedA", "PackedB"]>.cases>;

#endif
