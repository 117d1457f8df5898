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
    gives the length, and the count is 0. Other decorations follow the stride, as they end a struct.
  }];
  let parameters = (ins "Type":$elem, "unsigned":$count, "unsigned":$stride, StringRefParameter<>:$lengthSymbol,
    OptionalArrayRefParameter<"AnnotationAttr">:$annotations);
  let assemblyFormat = "`<` custom<Length>($count, $lengthSymbol) $elem `` custom<Layout>($stride, $annotations) `>`";
  let genVerifyDecl = 1;
}

def SPIRV_RuntimeArrayType : SPIRV_TypeDef<"RuntimeArray", "rtarray"> {
  let summary = "an array whose length is known only at run time";
  let description = [{ `!spirv.rtarray<f32, stride=4>` }];
  let parameters = (ins "Type":$elem, "unsigned":$stride, OptionalArrayRefParameter<"AnnotationAttr">:$annotations);
  let assemblyFormat = "`<` $elem `` custom<Layout>($stride, $annotations) `>`";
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
    OptionalArrayRefParameter<"AnnotationAttr">:$annotations,
    OptionalArrayRefParameter<"StringAttr", "the names that a binary gave it before its last">:$formerNames);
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
  let description = [{
    `!spirv.coopmatrix<8x16xf32, Subgroup, MatrixA>`. In `!spirv.coopmatrix<?x16xf32, Subgroup, MatrixA, [@rows, 16 : i32]>`
    a specialization constant gives a size.
  }];
  let parameters = (ins ArrayRefParameter<"int64_t", "rows and columns">:$shape, "Type":$elem, "Scope":$scope, "CooperativeMatrixUseKHR":$use,
    OptionalParameter<"ArrayAttr">:$sizes);
  let assemblyFormat = "`<` custom<Shape>($shape) `` $elem `,` $scope `,` $use (`,` $sizes^)? `>`";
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

// A type that needs no code to be read from a binary or written to one. `number` is the opcode that declares it.
class SPIRV_DeclaredType<string name, string keyword, int number, string about, list<string> caps, list<Trait> traits>
    : SPIRV_TypeDef<name, keyword, traits # [SPIRV_NotInMLIR]>, SPIRV_Available {
  let summary = about;
  let capabilities = caps;
  int opcode = number;
}

class SPIRV_PlainType<string name, string keyword, int number, string about, list<string> caps = []>
    : SPIRV_DeclaredType<name, keyword, number, about, caps, []>;

// Each id is written as a type, a typed constant or a symbol.
class SPIRV_TypeWithIds<string name, string keyword, int number, string about, list<string> caps, int least, int most = 65533>
    : SPIRV_DeclaredType<name, keyword, number, about, caps, [
        PredTypeTrait<"it has " # least # !if(!eq(least, most), "", " to " # most) # " argument(s)",
                      CPred<"$arguments.size() >= " # least # " && $arguments.size() <= " # most>>]> {
  let parameters = (ins ArrayRefParameter<"Attribute">:$arguments);
  let assemblyFormat = "`<` $arguments `>`";
}

def SPIRV_SamplerType : SPIRV_PlainType<"Sampler", "sampler", 26, "a sampler">;
def SPIRV_EventType : SPIRV_PlainType<"Event", "event", 34, "an OpenCL event", ["Kernel"]>;
def SPIRV_DeviceEventType : SPIRV_PlainType<"DeviceEvent", "device_event", 35, "an OpenCL device-side event", ["DeviceEnqueue"]>;
def SPIRV_ReserveIdType : SPIRV_PlainType<"ReserveId", "reserve_id", 36, "a reservation of a pipe's packets", ["Pipes"]>;
def SPIRV_QueueType : SPIRV_PlainType<"Queue", "queue", 37, "an OpenCL queue", ["DeviceEnqueue"]>;
def SPIRV_PipeStorageType : SPIRV_PlainType<"PipeStorage", "pipe_storage", 322, "the storage of a pipe", ["PipeStorage"]>;
def SPIRV_NamedBarrierType : SPIRV_PlainType<"NamedBarrier", "named_barrier", 327, "a named barrier", ["NamedBarrier"]>;
def SPIRV_RayQueryType : SPIRV_PlainType<"RayQuery", "ray_query", 4472, "the state of a ray query", ["RayQueryKHR"]>;
def SPIRV_AccelerationStructureType : SPIRV_PlainType<"AccelerationStructure", "acceleration_structure", 5341, "a scene to trace rays in",
    ["RayTracingKHR", "RayQueryKHR", "RayTracingNV", "DisplacementMicromapNV"]>;
def SPIRV_HitObjectType : SPIRV_PlainType<"HitObject", "hit_object", 5313, "a record of what a ray hit", ["ShaderInvocationReorderEXT"]>;

def SPIRV_LongVectorType : SPIRV_TypeWithIds<"LongVector", "long_vector", 5288, "a vector whose length a constant gives",
    ["LongVectorEXT", "CooperativeVectorNV"], 2, 2> {
  let description = [{ `!spirv.long_vector<f32, 40 : i32>` or `!spirv.long_vector<f32, @n>` }];
}

def SPIRV_OpaqueType : SPIRV_TypeDef<"Opaque", "opaque", [SPIRV_NotInMLIR]> {
  let summary = "a struct whose members are not given";
  let parameters = (ins StringRefParameter<>:$name);
  let assemblyFormat = "`<` $name `>`";
}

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
