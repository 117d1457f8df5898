// Attributes that describe a target, an interface or a linkage.

#ifndef ODSGEN_SPIRV_ATTRIBUTES_TD
#define ODSGEN_SPIRV_ATTRIBUTES_TD

include "odsgen/spirv/EnumsCapability.td"
include "odsgen/spirv/EnumsDecoration.td"
include "odsgen/spirv/EnumsModule.td"
include "odsgen/spirv/EnumsOperand.td"

class SPIRV_Attr<string name, string keyword, string about> : AttrDef<SPIRV_Dialect, name> {
  let mnemonic = keyword;
  let summary = about;
  let assemblyFormat = "`<` struct(params) `>`";
}

def SPIRV_VerCapExtAttr : SPIRV_Attr<"VerCapExt", "vce", "a version, capabilities and extensions"> {
  let description = [{
    `#spirv.vce<v1.3, [Shader], [SPV_KHR_8bit_storage]>`. A capability that is newer than the dialect is written as its
    number, and such an extension in quotes.
  }];
  let parameters = (ins "Version":$version, OptionalArrayRefParameter<"Capability">:$capabilities, OptionalArrayRefParameter<"Extension">:$extensions,
    OptionalArrayRefParameter<"StringAttr">:$newerExtensions);
  let assemblyFormat = "`<` $version `,` custom<Capabilities>($capabilities) `,` custom<Extensions>($extensions, $newerExtensions) `>`";
}

def SPIRV_ResourceLimitsAttr : SPIRV_Attr<"ResourceLimits", "resource_limits", "the limits of a device"> {
  let description = [{ The defaults are the least that Vulkan allows. An absent max_compute_workgroup_size is [128, 128, 64]. }];
  let parameters = (ins
    DefaultValuedParameter<"int", "16384">:$max_compute_shared_memory_size,
    DefaultValuedParameter<"int", "128">:$max_compute_workgroup_invocations,
    OptionalParameter<"ArrayAttr">:$max_compute_workgroup_size,
    DefaultValuedParameter<"int", "32">:$subgroup_size,
    OptionalParameter<"std::optional<int>">:$min_subgroup_size, OptionalParameter<"std::optional<int>">:$max_subgroup_size,
    OptionalParameter<"ArrayAttr">:$cooperative_matrix_properties_khr, OptionalParameter<"ArrayAttr">:$cooperative_matrix_properties_nv);
  let assemblyFormat = [{
    `<` struct($max_compute_shared_memory_size, $max_compute_workgroup_invocations, custom<WorkgroupLimit>($max_compute_workgroup_size),
    $subgroup_size, $min_subgroup_size, $max_subgroup_size, $cooperative_matrix_properties_khr, $cooperative_matrix_properties_nv) `>`
  }];
}

def SPIRV_TargetEnvAttr : SPIRV_Attr<"TargetEnv", "target_env", "what a target can run"> {
  let description = [{
    `#spirv.target_env<#spirv.vce<v1.0, [Shader], []>, api=Vulkan, AMD:DiscreteGPU:4660, #spirv.resource_limits<>>`.
    The API and the device are optional.
  }];
  let parameters = (ins
    "VerCapExtAttr":$triple, "ClientAPI":$api, "Vendor":$vendor, "DeviceType":$deviceType, "std::optional<unsigned>":$deviceID,
    "ResourceLimitsAttr":$limits);
  let assemblyFormat = "`<` qualified($triple) `,` custom<Device>($api, $vendor, $deviceType, $deviceID) `` qualified($limits) `>`";
}

def SPIRV_EntryPointABIAttr : SPIRV_Attr<"EntryPointABI", "entry_point_abi", "how a function is launched"> {
  let parameters = (ins
    OptionalParameter<"DenseI32ArrayAttr">:$workgroup_size, OptionalParameter<"std::optional<int>">:$subgroup_size,
    OptionalParameter<"std::optional<int>">:$target_width);
}

def SPIRV_InterfaceVarABIAttr : SPIRV_Attr<"InterfaceVarABI", "interface_var_abi", "where an entry point's argument is bound"> {
  let description = [{ `#spirv.interface_var_abi<(0, 1), Uniform>`. Only a scalar has a storage class. }];
  let parameters = (ins "unsigned":$descriptorSet, "unsigned":$binding, OptionalParameter<"std::optional<StorageClass>">:$storageClass);
  let assemblyFormat = "`<` `(` $descriptorSet `,` $binding `)` (`,` $storageClass^)? `>`";
}

def SPIRV_LinkageAttributesAttr : SPIRV_Attr<"LinkageAttributes", "linkage_attributes", "the name by which a symbol is imported or exported"> {
  let parameters = (ins "StringAttr":$linkage_name, "LinkageTypeAttr":$linkage_type);
}

def SPIRV_CooperativeMatrixPropertiesKHRAttr
    : SPIRV_Attr<"CooperativeMatrixPropertiesKHR", "coop_matrix_props_khr", "a matrix product that a device supports"> {
  let parameters = (ins
    "unsigned":$m_size, "unsigned":$n_size, "unsigned":$k_size, "Type":$a_type, "Type":$b_type, "Type":$c_type, "Type":$result_type,
    "bool":$acc_sat, "ScopeAttr":$scope);
}

def SPIRV_CooperativeMatrixPropertiesNVAttr
    : SPIRV_Attr<"CooperativeMatrixPropertiesNV", "coop_matrix_props_nv", "a matrix product that an NVIDIA device supports"> {
  let parameters = (ins
    "int":$m_size, "int":$n_size, "int":$k_size, "Type":$a_type, "Type":$b_type, "Type":$c_type, "Type":$result_type, "ScopeAttr":$scope);
}

def SPIRV_CacheControlLoadINTELAttr : SPIRV_Attr<"CacheControlLoadINTEL", "cache_control_load_intel", "how loads use one level of cache"> {
  let parameters = (ins "unsigned":$cache_level, "LoadCacheControl":$load_cache_control);
}

def SPIRV_CacheControlStoreINTELAttr : SPIRV_Attr<"CacheControlStoreINTEL", "cache_control_store_intel", "how stores use one level of cache"> {
  let parameters = (ins "unsigned":$cache_level, "StoreCacheControl":$store_cache_control);
}

#endif
