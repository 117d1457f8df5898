// The sampled image is used in a later block, so the binary must make it again there.
spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  spirv.func @sample(%image: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, %sampler: !spirv.sampler, %at: vector<2xf32>) -> vector<4xf32> "None" {
    %0 = spirv.SampledImage %image, %sampler : (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, !spirv.sampler) -> !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
    spirv.Branch ^later
  ^later:
    %1 = spirv.ImageSampleImplicitLod %0, %at : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32> -> vector<4xf32>
    spirv.ReturnValue %1 : vector<4xf32>
  }
}
