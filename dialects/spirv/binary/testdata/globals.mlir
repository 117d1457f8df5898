spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Int16, Int64, Float16, Float64], [SPV_GOOGLE_hlsl_functionality1, SPV_KHR_non_semantic_info]> {
  spirv.GlobalVariable @table : !spirv.ptr<!spirv.array<@twice x f32>, Workgroup>
  spirv.SpecConstant @n spec_id(3) = 4 : i32
  spirv.GlobalSpecConstantOp @twice = "spirv.IMul" [@n, 2 : i32] : i32
  spirv.GlobalConstant @one : i32 = 1 : i32
  spirv.SpecConstantComposite @size (@n, @one, @one) {built_in = "WorkgroupSize"} : vector<3xi32>
  spirv.GlobalConstant @nothing : !spirv.array<100000 x f32>
  spirv.GlobalVariable @zeros initializer(@nothing) : !spirv.ptr<!spirv.array<100000 x f32>, Private>
  spirv.GlobalVariable @id built_in("GlobalInvocationId") {user_semantic = "SV_DispatchThreadID"} : !spirv.ptr<vector<3xi32>, Input>
  spirv.GlobalVariable @light bind(0, 1) : !spirv.ptr<!spirv.struct<Light, ("power": f32 [0], "turn": !spirv.matrix<2 x vector<2xf32>> [16, ColMajor, MatrixStride=16]), Block>, Uniform>
  spirv.GlobalVariable @"light#2" bind(0, 2) : !spirv.ptr<!spirv.struct<"Light#2", ("count": si32 [0]), Block>, Uniform>
  spirv.mlir.declare_type !spirv.struct<Unused, ("spare": f32)>
  spirv.GlobalNonSemantic @note = "NonSemantic.Notes" 7 ["about", @light, f32, 5 : i32]
  spirv.func @kernel() "None" {
    %narrow = spirv.Constant -2 : si16
    %plain = spirv.Constant -2 : i16
    %wide = spirv.Constant -4294967297 : si64
    %half = spirv.Constant -1.5 : f16
    %nan = spirv.Constant 0x7FF8000000000123 : f64
    %grid = spirv.Constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32> : !spirv.array<2 x !spirv.array<2 x i32>>
    %0 = spirv.SNegate %narrow {relaxed_precision} : si16
    %1 = spirv.Not %plain : i16
    %2 = spirv.SNegate %wide : si64
    %3 = spirv.FMul %half, %half {no_contraction} : f16
    %4 = spirv.GL.FAbs %nan : f64
    %5 = spirv.CompositeExtract %grid[1 : i32, 0 : i32] : !spirv.array<2 x !spirv.array<2 x i32>>
    spirv.NonSemantic "NonSemantic.DebugPrintf" 1 ["%u", unit](%5) : (i32) -> ()
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @kernel, @id {entry_name = "main"}
  spirv.ExecutionModeId @kernel <LocalSizeId> [@n, 1 : i32, 1 : i32]
}
