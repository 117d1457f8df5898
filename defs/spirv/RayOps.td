// Ray tracing: pipelines, ray queries and hit objects.

#ifndef ODSGEN_SPIRV_RAYOPS_TD
#define ODSGEN_SPIRV_RAYOPS_TD

include "odsgen/spirv/Instruction.td"

def SpvScene : SpvNamed<"acceleration_structure", "an acceleration structure">;
def SpvQuery : SpvPointerTo<SpvNamed<"ray_query", "a ray query">>;
def SpvHitObject : SpvPointerTo<SpvNamed<"hit_object", "a hit object">>;
def SpvPayload : SpvPointerInto<["RayPayloadKHR", "IncomingRayPayloadKHR"]>;
def SpvHitAttributes : SpvPointerInto<["HitObjectAttributeEXT"]>;
def SpvPosition : SpvVectorOf<SpvFloat32, [3]>;
def SpvTransform : SpvKind<Type<CPred<"isAffineTransform($_self)">, "a matrix of 4 columns of 3 f32">, "!spirv.matrix<4 x vector<3xf32>>">;
def SpvTriangle : SpvKind<Type<CPred<"isTriangle($_self)">, "an array of 3 vectors of 3 f32">, "!spirv.array<3 x vector<3xf32>>">;

defvar SpvRay = (ins SpvPosition:$origin, SpvFloat32:$t_min, SpvPosition:$direction, SpvFloat32:$t_max);
defvar SpvSearch = (ins SpvScene:$scene, SpvInt32:$ray_flags, SpvInt32:$cull_mask);
defvar SpvTrace = !con(SpvSearch, (ins SpvInt32:$table_offset, SpvInt32:$table_stride, SpvInt32:$miss_index), SpvRay);
defvar SpvWithPayload = (ins SpvPayload:$payload);

// Pipelines.

let beyondMLIR = 1, minVersion = "", capabilities = ["RayTracingKHR"], extensions = ["SPV_KHR_ray_tracing"] in {
  def SPIRV_KHRTraceRayOp : SpvOp<"KHR.TraceRay", 4445, "traces a ray, and runs the shaders for what it meets",
      !con(SpvTrace, SpvWithPayload)>;
  def SPIRV_KHRExecuteCallableOp : SpvOp<"KHR.ExecuteCallable", 4446, "runs a callable shader",
      (ins SpvInt32:$table_index, SpvPointerInto<["CallableDataKHR", "IncomingCallableDataKHR"]>:$data)>;
  def SPIRV_KHRIgnoreIntersectionOp : SpvExit<"KHR.IgnoreIntersection", 4448, "ends an any-hit shader and rejects the hit">;
  def SPIRV_KHRTerminateRayOp : SpvExit<"KHR.TerminateRay", 4449, "ends an any-hit shader and the search">;
}

let beyondMLIR = 1, minVersion = "", capabilities = ["RayTracingNV", "RayTracingKHR"], extensions = ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"] in
def SPIRV_KHRReportIntersectionOp : SpvOp<"KHR.ReportIntersection", 5334, "offers a hit, and tells whether it was accepted",
    (ins SpvFloat32:$t, SpvInt32:$hit_kind), [SpvBool]>;

let beyondMLIR = 1, minVersion = "", capabilities = ["RayTracingKHR", "RayQueryKHR"], extensions = ["SPV_KHR_ray_tracing", "SPV_KHR_ray_query"] in
def SPIRV_KHRConvertUToAccelerationStructureOp : SpvOp<"KHR.ConvertUToAccelerationStructure", 4447, "the acceleration structure at an address",
    (ins SpvEither<SpvKind<AnyI<64>, "i64">, SpvVectorOf<SpvInt32, [2]>>:$address), [SpvScene], [Pure]>;

let beyondMLIR = 1, minVersion = "", capabilities = ["RayTracingNV"], extensions = ["SPV_NV_ray_tracing"] in {
  def SPIRV_NVTraceOp : SpvOp<"NV.Trace", 5337, "traces a ray, with the payload at a location",
      !con(SpvTrace, (ins SpvInt32:$payload_location))>;
  def SPIRV_NVExecuteCallableOp : SpvOp<"NV.ExecuteCallable", 5344, "runs a callable shader, with the data at a location",
      (ins SpvInt32:$table_index, SpvInt32:$data_location)>;
  def SPIRV_NVIgnoreIntersectionOp : SpvOp<"NV.IgnoreIntersection", 5335, "rejects the hit in an any-hit shader">;
  def SPIRV_NVTerminateRayOp : SpvOp<"NV.TerminateRay", 5336, "ends the search in an any-hit shader">;
}

// Ray queries.

class SpvOfQuery<string mnemonic, int number, string what, SpvKind gives> : SpvOp<mnemonic, number, what, (ins SpvQuery:$query), [gives]>;
// intersection is a constant: 0 for the candidate hit, 1 for the committed one.
class SpvOfIntersection<string mnemonic, int number, string what, SpvKind gives>
    : SpvOp<mnemonic, number, what, (ins SpvQuery:$query, SpvInt32:$intersection), [gives]>;

let beyondMLIR = 1, minVersion = "", capabilities = ["RayQueryKHR"], extensions = ["SPV_KHR_ray_query"] in {
  def SPIRV_KHRRayQueryInitializeOp : SpvOp<"KHR.RayQueryInitialize", 4473, "starts a search", !con((ins SpvQuery:$query), SpvSearch, SpvRay)>;
  def SPIRV_KHRRayQueryTerminateOp : SpvOp<"KHR.RayQueryTerminate", 4474, "ends a search", (ins SpvQuery:$query)>;
  def SPIRV_KHRRayQueryConfirmIntersectionOp : SpvOp<"KHR.RayQueryConfirmIntersection", 4476, "commits the candidate triangle",
      (ins SpvQuery:$query)>;
  def SPIRV_KHRRayQueryGenerateIntersectionOp : SpvOp<"KHR.RayQueryGenerateIntersection", 4475, "commits a hit inside the candidate box",
      (ins SpvQuery:$query, SpvFloat32:$t)>;
  def SPIRV_KHRRayQueryProceedOp : SpvOfQuery<"KHR.RayQueryProceed", 4477, "searches on, and tells whether there is a candidate", SpvBool>;
  def SPIRV_KHRRayQueryGetIntersectionCandidateAABBOpaqueOp : SpvOfQuery<"KHR.RayQueryGetIntersectionCandidateAABBOpaque", 6026, "whether the candidate box is opaque",
      SpvBool>;
  def SPIRV_KHRRayQueryGetRayTMinOp : SpvOfQuery<"KHR.RayQueryGetRayTMin", 6016, "where along the ray the search starts", SpvFloat32>;
  def SPIRV_KHRRayQueryGetRayFlagsOp : SpvOfQuery<"KHR.RayQueryGetRayFlags", 6017, "the ray's flags", SpvInt32>;
  def SPIRV_KHRRayQueryGetWorldRayOriginOp : SpvOfQuery<"KHR.RayQueryGetWorldRayOrigin", 6030, "the ray's origin in the world", SpvPosition>;
  def SPIRV_KHRRayQueryGetWorldRayDirectionOp : SpvOfQuery<"KHR.RayQueryGetWorldRayDirection", 6029, "the ray's direction in the world",
      SpvPosition>;
  def SPIRV_KHRRayQueryGetIntersectionTypeOp : SpvOfIntersection<"KHR.RayQueryGetIntersectionType", 4479, "what kind of thing was hit",
      SpvInt32>;
  def SPIRV_KHRRayQueryGetIntersectionInstanceCustomIndexOp : SpvOfIntersection<"KHR.RayQueryGetIntersectionInstanceCustomIndex", 6019, "the application's number for the instance",
      SpvInt32>;
  def SPIRV_KHRRayQueryGetIntersectionInstanceIdOp : SpvOfIntersection<"KHR.RayQueryGetIntersectionInstanceId", 6020, "the index of the instance",
      SpvInt32>;
  def SPIRV_KHRRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetOp : SpvOfIntersection<"KHR.RayQueryGetIntersectionInstanceShaderBindingTableRecordOffset", 6021, "the instance's offset in the shader table",
      SpvInt32>;
  def SPIRV_KHRRayQueryGetIntersectionGeometryIndexOp : SpvOfIntersection<"KHR.RayQueryGetIntersectionGeometryIndex", 6022, "the index of the geometry",
      SpvInt32>;
  def SPIRV_KHRRayQueryGetIntersectionPrimitiveIndexOp : SpvOfIntersection<"KHR.RayQueryGetIntersectionPrimitiveIndex", 6023, "the index of the primitive",
      SpvInt32>;
  def SPIRV_KHRRayQueryGetIntersectionTOp : SpvOfIntersection<"KHR.RayQueryGetIntersectionT", 6018, "how far along the ray the hit is",
      SpvFloat32>;
  def SPIRV_KHRRayQueryGetIntersectionBarycentricsOp : SpvOfIntersection<"KHR.RayQueryGetIntersectionBarycentrics", 6024, "where in its triangle the hit is",
      SpvVectorOf<SpvFloat32, [2]>>;
  def SPIRV_KHRRayQueryGetIntersectionFrontFaceOp : SpvOfIntersection<"KHR.RayQueryGetIntersectionFrontFace", 6025, "whether the front of the triangle was hit",
      SpvBool>;
  def SPIRV_KHRRayQueryGetIntersectionObjectRayOriginOp : SpvOfIntersection<"KHR.RayQueryGetIntersectionObjectRayOrigin", 6028, "the ray's origin in the object's space",
      SpvPosition>;
  def SPIRV_KHRRayQueryGetIntersectionObjectRayDirectionOp : SpvOfIntersection<"KHR.RayQueryGetIntersectionObjectRayDirection", 6027, "the ray's direction in the object's space",
      SpvPosition>;
  def SPIRV_KHRRayQueryGetIntersectionObjectToWorldOp : SpvOfIntersection<"KHR.RayQueryGetIntersectionObjectToWorld", 6031, "the transform from the object to the world",
      SpvTransform>;
  def SPIRV_KHRRayQueryGetIntersectionWorldToObjectOp : SpvOfIntersection<"KHR.RayQueryGetIntersectionWorldToObject", 6032, "the transform from the world to the object",
      SpvTransform>;
}

let beyondMLIR = 1, minVersion = "", capabilities = ["RayQueryPositionFetchKHR"] in
def SPIRV_KHRRayQueryGetIntersectionTriangleVertexPositionsOp : SpvOfIntersection<"KHR.RayQueryGetIntersectionTriangleVertexPositions", 5340, "the corners of the triangle",
    SpvTriangle>;

// Hit objects.

class SpvOnHit<string mnemonic, int number, string what, dag takes = (ins), list<Trait> rules = []>
    : SpvOp<mnemonic, number, what, !con((ins SpvHitObject:$hit), takes), [], rules>;
class SpvOfHit<string mnemonic, int number, string what, SpvKind gives> : SpvOp<mnemonic, number, what, (ins SpvHitObject:$hit), [gives]>;
class SpvReorder<string mnemonic, int number, string what, dag takes = (ins)>
    : SpvOnHit<mnemonic, number, what, !con(takes, (ins Variadic<SpvInt32>:$hint_and_bits)),
               [SpvOperandCount<"a hint comes with its number of bits", [!add(!size(takes), 1), !add(!size(takes), 3)]>]>;

defvar SpvMiss = !con((ins SpvInt32:$ray_flags, SpvInt32:$miss_index), SpvRay);
defvar SpvAtTime = (ins SpvFloat32:$time);

let beyondMLIR = 1, minVersion = "", capabilities = ["ShaderInvocationReorderEXT"] in {
  def SPIRV_EXTHitObjectRecordEmptyOp : SpvOnHit<"EXT.HitObjectRecordEmpty", 5318, "records neither a hit nor a miss">;
  def SPIRV_EXTHitObjectRecordFromQueryOp : SpvOnHit<"EXT.HitObjectRecordFromQuery", 5304, "records the committed hit of a ray query",
      (ins SpvQuery:$query, SpvInt32:$table_index, SpvHitAttributes:$hit_attributes)>;
  def SPIRV_EXTHitObjectRecordMissOp : SpvOnHit<"EXT.HitObjectRecordMiss", 5305, "records a miss", SpvMiss>;
  def SPIRV_EXTHitObjectTraceRayOp : SpvOnHit<"EXT.HitObjectTraceRay", 5316, "traces a ray and records what it meets",
      !con(SpvTrace, SpvWithPayload)>;
  def SPIRV_EXTHitObjectExecuteShaderOp : SpvOnHit<"EXT.HitObjectExecuteShader", 5319, "runs the closest-hit or miss shader", SpvWithPayload>;
  def SPIRV_EXTHitObjectGetAttributesOp : SpvOnHit<"EXT.HitObjectGetAttributes", 5321, "stores the attributes of the hit",
      (ins SpvHitAttributes:$hit_attributes)>;
  def SPIRV_EXTHitObjectSetShaderBindingTableRecordIndexOp : SpvOnHit<"EXT.HitObjectSetShaderBindingTableRecordIndex", 5309, "chooses the entry of the shader table",
      (ins SpvInt32:$table_index)>;
  def SPIRV_EXTReorderThreadWithHintOp : SpvOp<"EXT.ReorderThreadWithHint", 5314, "regroups invocations by a hint",
      (ins SpvInt32:$hint, SpvInt32:$bits)>;
  def SPIRV_EXTReorderThreadWithHitObjectOp : SpvReorder<"EXT.ReorderThreadWithHitObject", 5315, "regroups invocations by what they hit">;
  def SPIRV_EXTHitObjectReorderExecuteShaderOp : SpvReorder<"EXT.HitObjectReorderExecuteShader", 5310, "regroups invocations, and runs the shader",
      SpvWithPayload>;
  def SPIRV_EXTHitObjectTraceReorderExecuteOp : SpvReorder<"EXT.HitObjectTraceReorderExecute", 5311, "traces a ray, regroups invocations, and runs the shader",
      !con(SpvTrace, SpvWithPayload)>;
  def SPIRV_EXTHitObjectIsEmptyOp : SpvOfHit<"EXT.HitObjectIsEmpty", 5350, "whether nothing is recorded", SpvBool>;
  def SPIRV_EXTHitObjectIsHitOp : SpvOfHit<"EXT.HitObjectIsHit", 5351, "whether a hit is recorded", SpvBool>;
  def SPIRV_EXTHitObjectIsMissOp : SpvOfHit<"EXT.HitObjectIsMiss", 5352, "whether a miss is recorded", SpvBool>;
  def SPIRV_EXTHitObjectGetRayFlagsOp : SpvOfHit<"EXT.HitObjectGetRayFlags", 5308, "the ray's flags", SpvInt32>;
  def SPIRV_EXTHitObjectGetHitKindOp : SpvOfHit<"EXT.HitObjectGetHitKind", 5322, "the kind of the hit", SpvInt32>;
  def SPIRV_EXTHitObjectGetPrimitiveIndexOp : SpvOfHit<"EXT.HitObjectGetPrimitiveIndex", 5323, "the index of the primitive", SpvInt32>;
  def SPIRV_EXTHitObjectGetGeometryIndexOp : SpvOfHit<"EXT.HitObjectGetGeometryIndex", 5324, "the index of the geometry", SpvInt32>;
  def SPIRV_EXTHitObjectGetInstanceIdOp : SpvOfHit<"EXT.HitObjectGetInstanceId", 5325, "the index of the instance", SpvInt32>;
  def SPIRV_EXTHitObjectGetInstanceCustomIndexOp : SpvOfHit<"EXT.HitObjectGetInstanceCustomIndex", 5326, "the application's number for the instance",
      SpvInt32>;
  def SPIRV_EXTHitObjectGetShaderBindingTableRecordIndexOp : SpvOfHit<"EXT.HitObjectGetShaderBindingTableRecordIndex", 5348, "the entry of the shader table",
      SpvInt32>;
  def SPIRV_EXTHitObjectGetRayTMinOp : SpvOfHit<"EXT.HitObjectGetRayTMin", 5347, "where the ray starts", SpvFloat32>;
  def SPIRV_EXTHitObjectGetRayTMaxOp : SpvOfHit<"EXT.HitObjectGetRayTMax", 5333, "where the ray ends", SpvFloat32>;
  def SPIRV_EXTHitObjectGetWorldRayOriginOp : SpvOfHit<"EXT.HitObjectGetWorldRayOrigin", 5330, "the ray's origin in the world", SpvPosition>;
  def SPIRV_EXTHitObjectGetWorldRayDirectionOp : SpvOfHit<"EXT.HitObjectGetWorldRayDirection", 5329, "the ray's direction in the world",
      SpvPosition>;
  def SPIRV_EXTHitObjectGetObjectRayOriginOp : SpvOfHit<"EXT.HitObjectGetObjectRayOrigin", 5327, "the ray's origin in the object's space",
      SpvPosition>;
  def SPIRV_EXTHitObjectGetObjectRayDirectionOp : SpvOfHit<"EXT.HitObjectGetObjectRayDirection", 5328, "the ray's direction in the object's space",
      SpvPosition>;
  def SPIRV_EXTHitObjectGetObjectToWorldOp : SpvOfHit<"EXT.HitObjectGetObjectToWorld", 5331, "the transform from the object to the world",
      SpvTransform>;
  def SPIRV_EXTHitObjectGetWorldToObjectOp : SpvOfHit<"EXT.HitObjectGetWorldToObject", 5332, "the transform from the world to the object",
      SpvTransform>;
  def SPIRV_EXTHitObjectGetIntersectionTriangleVertexPositionsOp : SpvOfHit<"EXT.HitObjectGetIntersectionTriangleVertexPositions", 5307, "the corners of the triangle",
      SpvTriangle>;
  def SPIRV_EXTHitObjectGetShaderRecordBufferHandleOp : SpvOfHit<"EXT.HitObjectGetShaderRecordBufferHandle", 5349, "the address of the shader's record",
      SpvVectorOf<SpvInt32, [2]>>;
}

let beyondMLIR = 1, minVersion = "", capabilities = ["ShaderInvocationReorderEXT", "RayTracingMotionBlurNV"] in {
  def SPIRV_EXTHitObjectRecordMissMotionOp : SpvOnHit<"EXT.HitObjectRecordMissMotion", 5306, "records a miss at a time",
      !con(SpvMiss, SpvAtTime)>;
  def SPIRV_EXTHitObjectTraceRayMotionOp : SpvOnHit<"EXT.HitObjectTraceRayMotion", 5317, "traces a ray at a time and records what it meets",
      !con(SpvTrace, SpvAtTime, SpvWithPayload)>;
  def SPIRV_EXTHitObjectTraceMotionReorderExecuteOp : SpvReorder<"EXT.HitObjectTraceMotionReorderExecute", 5312, "traces a ray at a time, regroups invocations, and runs the shader",
      !con(SpvTrace, SpvAtTime, SpvWithPayload)>;
  def SPIRV_EXTHitObjectGetCurrentTimeOp : SpvOfHit<"EXT.HitObjectGetCurrentTime", 5320, "the time of the ray", SpvFloat32>;
}

#endif
