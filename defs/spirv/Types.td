// The types of SPIR-V that are not builtin.

#ifndef ODSGEN_SPIRV_TYPES_TD
#define ODSGEN_SPIRV_TYPES_TD

include "mlir/IR/BuiltinTypeInterfaces.td"
include "odsgen/spirv/EnumsDecoration.td"
include "odsgen/spirv/EnumsModule.td"
include "odsgen/spirv/EnumsOperand.td"

class SPIRV_TypeDef<string name, string keyword, list<Trait> traits = []> : TypeDef<SPIRV_Dialect, name, traits> {
  let mnemonic = keyword;
}

def SPIRV_PointerType : SPIRV_TypeDef<"Pointer", "ptr"> {
  let summary = "a pointer";
  let description = [{
    `!spirv.ptr<f32, Uniform>`. With `, stride=4` after the storage class, the type is decorated with ArrayStride.
  }];
  let parameters = (ins "Type":$pointee, "StorageClass":$storageClass, DefaultValuedParameter<"unsigned", "0">:$stride);
  let assemblyFormat = "`<` $pointee `,` $storageClass `` custom<Stride>($stride) `>`";
  let genVerifyDecl = 1;
}

def SPIRV_ArrayType : SPIRV_TypeDef<"Array", "array"> {
  let summary = "an array of fixed length";
  let description = [{
    `!spirv.array<4 x f32, stride=4>`; a stride of 0 is none. In `!spirv.array<@n x f32>` a specialization constant
    gives the length, and the count is 0.
  }];
  let parameters = (ins "Type":$elem, "unsigned":$count, "unsigned":$stride, StringRefParameter<>:$lengthSymbol);
  let assemblyFormat = "`<` custom<Length>($count, $lengthSymbol) $elem `` custom<Stride>($stride) `>`";
  let genVerifyDecl = 1;
}

def SPIRV_RuntimeArrayType : SPIRV_TypeDef<"RuntimeArray", "rtarray"> {
  let summary = "an array whose length is known only at run time";
  let description = [{ `!spirv.rtarray<f32, stride=4>` }];
  let parameters = (ins "Type":$elem, "unsigned":$stride);
  let assemblyFormat = "`<` $elem `` custom<Stride>($stride) `>`";
  let genVerifyDecl = 1;
}

def SPIRV_AnnotationAttr : AttrDef<SPIRV_Dialect, "Annotation"> {
  let summary = "a decoration of a struct or member, with its value if it takes one";
  let mnemonic = "annotation";
  let parameters = (ins "Decoration":$decoration, OptionalParameter<"Attribute">:$value);
  let assemblyFormat = "`<` $decoration (`=` $value^)? `>`";
}

def SPIRV_MemberAttr : AttrDef<SPIRV_Dialect, "Member"> {
  let summary = "a member of a struct, as it is declared";
  let mnemonic = "member";
  let parameters = (ins
    "Type":$declared, StringRefParameter<"which may be empty">:$name, OptionalParameter<"std::optional<unsigned>">:$offset,
    OptionalArrayRefParameter<"AnnotationAttr">:$annotations);
  let hasCustomAssemblyFormat = 1;
}

def SPIRV_StructType : SPIRV_TypeDef<"Struct", "struct"> {
  let summary = "a list of members";
  let description = [{
    `!spirv.struct<Light, ("power": f32 [0, NonWritable], i32 [4]), Block>`. The names, the offsets and the
    decorations are optional. Inside a named struct, `!spirv.struct<Light>` is a reference to it, which
    MemberType resolves.
  }];
  let parameters = (ins
    StringRefParameter<"which may be empty">:$name, ArrayRefParameter<"MemberAttr">:$members,
    ArrayRefParameter<"AnnotationAttr">:$annotations, "bool":$isReference);
  let hasCustomAssemblyFormat = 1;
  let genVerifyDecl = 1;
}

def SPIRV_MatrixType : SPIRV_TypeDef<"Matrix", "matrix"> {
  let summary = "two to four columns of floats";
  let description = [{ `!spirv.matrix<3 x vector<4xf32>>` }];
  let parameters = (ins "VectorType":$column, "unsigned":$columns);
  let assemblyFormat = "`<` custom<Count>($columns) $column `>`";
  let genVerifyDecl = 1;
}

def SPIRV_ImageType : SPIRV_TypeDef<"Image", "image"> {
  let summary = "an image";
  let description = [{
    `!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>`. A kernel's image ends in an
    access qualifier, such as `ReadOnly`.
  }];
  let parameters = (ins
    "Type":$elem, "Dim":$dim, "ImageDepthInfo":$depth, "ImageArrayedInfo":$arrayed, "ImageSamplingInfo":$sampling,
    "ImageSamplerUseInfo":$samplerUse, "ImageFormat":$format, OptionalParameter<"std::optional<AccessQualifier>">:$access);
  let assemblyFormat = "`<` $elem `,` $dim `,` $depth `,` $arrayed `,` $sampling `,` $samplerUse `,` $format (`,` $access^)? `>`";
  let genVerifyDecl = 1;
}

def SPIRV_SampledImageType : SPIRV_TypeDef<"SampledImage", "sampled_image"> {
  let summary = "an image together with a sampler";
  let parameters = (ins "ImageType":$image);
  let assemblyFormat = "`<` qualified($image) `>`";
  let genVerifyDecl = 1;
}

def SPIRV_CooperativeMatrixType : SPIRV_TypeDef<"CooperativeMatrix", "coopmatrix", [ShapedTypeInterface]> {
  let summary = "a matrix that the invocations of a scope hold between them";
  let description = [{ `!spirv.coopmatrix<8x16xf32, Subgroup, MatrixA>` }];
  let parameters = (ins ArrayRefParameter<"int64_t", "rows and columns">:$shape, "Type":$elem, "Scope":$scope, "CooperativeMatrixUseKHR":$use);
  let assemblyFormat = "`<` custom<Shape>($shape) `` $elem `,` $scope `,` $use `>`";
  let genVerifyDecl = 1;
}

def SPIRV_TensorArmType : SPIRV_TypeDef<"TensorArm", "arm.tensor", [ShapedTypeInterface]> {
  let summary = "a tensor of SPV_ARM_tensors";
  let description = [{ `!spirv.arm.tensor<2x3xf32>`, `<?x?xf32>`, or `<*xf32>`, whose shape is empty. }];
  let parameters = (ins ArrayRefParameter<"int64_t">:$shape, "Type":$elem);
  let assemblyFormat = "`<` custom<Shape>($shape) `` $elem `>`";
  let genVerifyDecl = 1;
}

def SPIRV_NotInMLIR : PredTypeTrait<"MLIR has no such type", NotStrict>;

// A type with no parameters, and the instruction that declares it.
class SPIRV_OpaqueType<string name, string keyword, int number, string about> : SPIRV_TypeDef<name, keyword, [SPIRV_NotInMLIR]> {
  let summary = about;
  int opcode = number;
}

def SPIRV_SamplerType : SPIRV_OpaqueType<"Sampler", "sampler", 26, "a sampler">;
def SPIRV_EventType : SPIRV_OpaqueType<"Event", "event", 34, "an OpenCL event">;
def SPIRV_DeviceEventType : SPIRV_OpaqueType<"DeviceEvent", "device_event", 35, "an OpenCL device-side event">;
def SPIRV_ReserveIdType : SPIRV_OpaqueType<"ReserveId", "reserve_id", 36, "a reservation of a pipe's packets">;
def SPIRV_QueueType : SPIRV_OpaqueType<"Queue", "queue", 37, "an OpenCL queue">;
def SPIRV_PipeStorageType : SPIRV_OpaqueType<"PipeStorage", "pipe_storage", 322, "the storage of a pipe">;
def SPIRV_NamedBarrierType : SPIRV_OpaqueType<"NamedBarrier", "named_barrier", 327, "a named barrier">;
def SPIRV_RayQueryType : SPIRV_OpaqueType<"RayQuery", "ray_query", 4472, "the state of a ray query">;
def SPIRV_AccelerationStructureType : SPIRV_OpaqueType<"AccelerationStructure", "acceleration_structure", 5341, "a scene to trace rays in">;
def SPIRV_HitObjectType : SPIRV_OpaqueType<"HitObject", "hit_object", 5313, "a record of what a ray hit">;

def SPIRV_UntypedPointerType : SPIRV_TypeDef<"UntypedPointer", "untyped_ptr", [SPIRV_NotInMLIR]> {
  let summary = "a pointer with no pointee type";
  let parameters = (ins "StorageClass":$storageClass);
  let assemblyFormat = "`<` $storageClass `>`";
}

def SPIRV_BufferType : SPIRV_TypeDef<"Buffer", "buffer", [SPIRV_NotInMLIR]> {
  let summary = "a buffer in a descriptor heap";
  let parameters = (ins "StorageClass":$storageClass);
  let assemblyFormat = "`<` $storageClass `>`";
}

def SPIRV_PipeType : SPIRV_TypeDef<"Pipe", "pipe", [SPIRV_NotInMLIR]> {
  let summary = "an OpenCL pipe";
  let parameters = (ins "AccessQualifier":$access);
  let assemblyFormat = "`<` $access `>`";
}

#endif
