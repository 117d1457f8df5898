// Instructions of the fragment, geometry and mesh stages, and others that deal with the invocation itself.

#ifndef ODSGEN_SPIRV_STAGEOPS_TD
#define ODSGEN_SPIRV_STAGEOPS_TD

include "odsgen/spirv/Instruction.td"

// A derivative depends on the neighbouring invocations, so it is not Pure: it must not move into or out of a branch.
class SpvDerivative<string mnemonic, int number, string what>
    : SpvTyped<mnemonic, number, what, (ins SpvFloats32:$operand), [SpvFloats32], [SameOperandsAndResultType], "$operand", ["operand"]>;

let beyondMLIR = 1, capabilities = ["Shader"] in {
  def SPIRV_DPdxOp : SpvDerivative<"DPdx", 207, "the change across the window">;
  def SPIRV_DPdyOp : SpvDerivative<"DPdy", 208, "the change down the window">;
  def SPIRV_FwidthOp : SpvDerivative<"Fwidth", 209, "abs(DPdx) + abs(DPdy)">;
}

let beyondMLIR = 1, capabilities = ["DerivativeControl"] in {
  def SPIRV_DPdxFineOp : SpvDerivative<"DPdxFine", 210, "DPdx, from this fragment's row">;
  def SPIRV_DPdyFineOp : SpvDerivative<"DPdyFine", 211, "DPdy, from this fragment's column">;
  def SPIRV_FwidthFineOp : SpvDerivative<"FwidthFine", 212, "abs(DPdxFine) + abs(DPdyFine)">;
  def SPIRV_DPdxCoarseOp : SpvDerivative<"DPdxCoarse", 213, "DPdx, perhaps shared by a quad">;
  def SPIRV_DPdyCoarseOp : SpvDerivative<"DPdyCoarse", 214, "DPdy, perhaps shared by a quad">;
  def SPIRV_FwidthCoarseOp : SpvDerivative<"FwidthCoarse", 215, "abs(DPdxCoarse) + abs(DPdyCoarse)">;
}

let beyondMLIR = 1, minVersion = "1.6", capabilities = ["Shader"], extensions = ["SPV_KHR_terminate_invocation"] in
def SPIRV_TerminateInvocationOp : SpvExit<"TerminateInvocation", 4416, "ends a fragment's invocation at once">;

let beyondMLIR = 1, minVersion = "1.6", capabilities = ["DemoteToHelperInvocation"] in
def SPIRV_DemoteToHelperInvocationOp : SpvOp<"DemoteToHelperInvocation", 5380, "discards a fragment, but keeps running for its neighbours' derivatives">;

let beyondMLIR = 1, minVersion = "", capabilities = ["FragmentShaderSampleInterlockEXT", "FragmentShaderPixelInterlockEXT", "FragmentShaderShadingRateInterlockEXT"], extensions = ["SPV_EXT_fragment_shader_interlock"] in {
  def SPIRV_EXTBeginInvocationInterlockOp : SpvOp<"EXT.BeginInvocationInterlock", 5364, "starts a section that overlapping fragments run in turn">;
  def SPIRV_EXTEndInvocationInterlockOp : SpvOp<"EXT.EndInvocationInterlock", 5365, "ends the section that overlapping fragments run in turn">;
}

let beyondMLIR = 1, minVersion = "", capabilities = ["DemoteToHelperInvocation"], extensions = ["SPV_EXT_demote_to_helper_invocation"] in
def SPIRV_EXTIsHelperInvocationOp : SpvOp<"EXT.IsHelperInvocation", 5381, "whether this invocation runs only for its neighbours' derivatives",
    (ins), [SpvBool]>;

// Geometry and meshes.

let capabilities = ["Geometry"] in {
  def SPIRV_EmitVertexOp : SpvOp<"EmitVertex", 218, "adds the outputs to the primitive as a vertex">;
  def SPIRV_EndPrimitiveOp : SpvOp<"EndPrimitive", 219, "finishes the primitive and starts another">;
}

let beyondMLIR = 1, capabilities = ["GeometryStreams"] in {
  def SPIRV_EmitStreamVertexOp : SpvOp<"EmitStreamVertex", 220, "EmitVertex for one of several streams", (ins SpvInt:$stream)>;
  def SPIRV_EndStreamPrimitiveOp : SpvOp<"EndStreamPrimitive", 221, "EndPrimitive for one of several streams", (ins SpvInt:$stream)>;
}

let minVersion = "", capabilities = ["MeshShadingEXT"] in {
  def SPIRV_EXTEmitMeshTasksOp : SpvExit<"EXT.EmitMeshTasks", 5294, "ends a task shader and launches mesh workgroups",
      (ins SpvUnsigned32:$group_count_x, SpvUnsigned32:$group_count_y, SpvUnsigned32:$group_count_z,
      Optional<SpvPointerInto<["TaskPayloadWorkgroupEXT"]>>:$payload)> {
    let assemblyFormat = "operands attr-dict `:` type(operands)";
    let typesWritten = "i32, i32, i32";
  }
  def SPIRV_EXTSetMeshOutputsOp : SpvOp<"EXT.SetMeshOutputs", 5295, "says how many vertices and primitives a mesh workgroup writes",
      (ins SpvUnsigned32:$vertex_count, SpvUnsigned32:$primitive_count)> {
    let assemblyFormat = "operands attr-dict `:` type(operands)";
    let typesWritten = "i32, i32";
  }
}

// Any stage.

let beyondMLIR = 1, minVersion = "", capabilities = ["ShaderClockKHR"] in
def SPIRV_KHRReadClockOp : SpvOp<"KHR.ReadClock", 5056, "reads a counter of time",
    (ins SPIRV_ScopeAttr:$scope), [SpvEither<SpvKind<AnyTypeOf<[I64, UI64]>, "i64">, SpvVectorOf<SpvUnsigned32, [2]>>]>;

let beyondMLIR = 1, minVersion = "", capabilities = ["AbortKHR"] in
def SPIRV_KHRAbortOp : SpvExit<"KHR.Abort", 5121, "stops the device, and leaves a message",
    (ins TypeAttrOf<SpvAny>:$message_type, SpvAny:$message)> {
  let dictWritten = "{message_type = f32}";
}

#endif
