// What only OpenCL has.
spirv.module Physical64 OpenCL requires #spirv.vce<v1.1, [Addresses, Kernel, Linkage, LiteralSampler], []> {
  spirv.func @f(%handle: !spirv.ptr<!spirv.opaque<"struct.Handle">, CrossWorkgroup> {spirv.func_param_attr = 4 : i32}) "None" {
    %sampler = spirv.ConstantSampler {addressing = #spirv.sampler_addressing_mode<Clamp>, filter = #spirv.sampler_filter_mode<Linear>, normalized = 1 : i32}
        : () -> !spirv.sampler
    %copy = spirv.CopyObject %sampler : !spirv.sampler
    spirv.Return
  }
}
