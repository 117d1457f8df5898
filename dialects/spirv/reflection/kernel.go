package reflection

// Kernel describes one compute entry point.
type Kernel struct {
	Name string `json:"name"`
	// OpenCL is set for an OpenCL kernel, which has Parameters. A Vulkan shader has Bindings and PushConstants.
	OpenCL bool `json:"opencl,omitzero"`
	// WorkgroupSize is zero if the host chooses it at each launch, as only OpenCL allows.
	WorkgroupSize [3]uint32 `json:"workgroupSize,omitzero"`
	// WorkgroupSizeIDs has the ID of each size that is a specialization constant.
	WorkgroupSizeIDs [3]*uint32 `json:"workgroupSizeIDs,omitzero"`
	// WorkgroupMemory is the size of the workgroup's variables, as Vulkan counts it for maxComputeSharedMemorySize.
	WorkgroupMemory uint64 `json:"workgroupMemory"`
	// MinSubgroupSize is how many lanes its shuffles and clusters span. It is 0 if odsgen did not compile the kernel,
	// or if the source does not tell.
	MinSubgroupSize uint32 `json:"minSubgroupSize,omitzero"`
	// Bindings is in the order of sets and bindings.
	Bindings []Binding `json:"bindings,omitempty"`
	// PushConstants is a struct, or nil if the kernel takes none. Its size counts from offset 0.
	PushConstants *Type          `json:"pushConstants,omitempty"`
	Parameters    []Type         `json:"parameters,omitempty"`
	SpecConstants []SpecConstant `json:"specConstants,omitempty"`
	Needs         Needs          `json:"needs"`
	// Arguments are those of the kernel's source, if odsgen compiled it.
	Arguments []Argument `json:"arguments,omitempty"`
}

// BindingKind is a Vulkan descriptor type.
type BindingKind string

// The kinds of binding.
const (
	StorageBuffer         BindingKind = "storageBuffer"
	UniformBuffer         BindingKind = "uniformBuffer"
	StorageImage          BindingKind = "storageImage"
	SampledImage          BindingKind = "sampledImage"
	CombinedImageSampler  BindingKind = "combinedImageSampler"
	Sampler               BindingKind = "sampler"
	StorageTexelBuffer    BindingKind = "storageTexelBuffer"
	UniformTexelBuffer    BindingKind = "uniformTexelBuffer"
	AccelerationStructure BindingKind = "accelerationStructure"
	Tensor                BindingKind = "tensor"
)

// Binding is a resource that a host binds. If several variables share one, it describes them together.
type Binding struct {
	Set     uint32      `json:"set"`
	Binding uint32      `json:"binding"`
	Name    string      `json:"name"`
	Kind    BindingKind `json:"kind"`
	// Count is the number of descriptors: 1, or the length of an array of them, or 0 if the host chooses that.
	Count uint32 `json:"count"`
	// ReadOnly is set if the resource is declared so, or if the module does nothing with it but read.
	ReadOnly bool `json:"readOnly"`
	// Unused is set if the kernel never refers to the resource, so a host need not bind it.
	Unused bool `json:"unused,omitzero"`
	// MinSize is the size of a buffer, without the elements of a last array whose length the host chooses.
	MinSize uint64 `json:"minSize,omitzero"`
	// Elem is the element of the array that a buffer ends in, or the type of its only member, or an image's component.
	Elem *Type `json:"elem,omitempty"`
	// Stride is the distance between the elements of that array.
	Stride uint32 `json:"stride,omitzero"`
	// Block is all that a buffer holds. It is nil if the buffer has no type.
	Block *Type  `json:"block,omitempty"`
	Image *Image `json:"image,omitempty"`
}

// Image describes an image or a texel buffer, in SPIR-V's words.
type Image struct {
	// Dim is such as "2D" or "Cube", and Format such as "Rgba8" or "Unknown".
	Dim          string `json:"dim"`
	Format       string `json:"format"`
	Arrayed      bool   `json:"arrayed,omitzero"`
	Multisampled bool   `json:"multisampled,omitzero"`
}

// TypeKind is the form of a [Type].
type TypeKind string

// The kinds of type.
const (
	Bool    TypeKind = "bool"
	Int     TypeKind = "int"
	Float   TypeKind = "float"
	Complex TypeKind = "complex" // Only an Argument has it. To SPIR-V it is a vector of two.
	Vector  TypeKind = "vector"
	Matrix  TypeKind = "matrix"
	Array   TypeKind = "array"
	Struct  TypeKind = "struct"
	Pointer TypeKind = "pointer"
	Opaque  TypeKind = "opaque"
)

// Type is the layout of some data.
type Type struct {
	Kind TypeKind `json:"kind"`
	// Name is a struct's own, which may be empty. For a scalar or vector it is such as "f32" or "vector<4xsi32>".
	// SPIR-V does not tell an unsigned integer from one without a sign: both are "i32".
	Name string `json:"name,omitempty"`
	// Size reaches to the end of the last scalar, so it leaves out any padding after that.
	Size uint64 `json:"size"`
	// Count is the number of components, columns or elements. It is 0 for an array whose length the host chooses.
	Count uint32 `json:"count,omitzero"`
	// Stride is the distance between an array's elements, or a matrix's columns, or with RowMajor its rows.
	Stride   uint32 `json:"stride,omitzero"`
	RowMajor bool   `json:"rowMajor,omitzero"`
	// Elem is the component, column or element. A pointer has one only as a parameter of an OpenCL kernel.
	Elem   *Type   `json:"elem,omitempty"`
	Fields []Field `json:"fields,omitempty"`
}

// Field is a member of a struct.
type Field struct {
	Name   string `json:"name,omitempty"`
	Offset uint64 `json:"offset"`
	Type   Type   `json:"type"`
}

// SpecConstant is a constant that a host may set when it makes a pipeline.
type SpecConstant struct {
	ID   uint32 `json:"id"`
	Name string `json:"name"`
	Type Type   `json:"type"`
	// Default holds the bits of the value that the constant otherwise has.
	Default uint64 `json:"default"`
}

// Specialization gives the specialization constant of an ID a value, as its bits.
type Specialization struct {
	ID    uint32
	Value uint64
}

// Argument says how a host passes one argument of a kernel's source: a number, or a memref.
type Argument struct {
	// Type is as the source wrote it, without a memory space: "f32" or "memref<?x4xf32>".
	Type string `json:"type"`
	// Elem is the number's type, or the memref's element type. A vector of any shape has its scalars in one row.
	Elem Type `json:"elem"`
	// Place is where the number or the buffer goes. If a number's place is larger than Elem, each scalar lies at the
	// start of an equal share of it, and the rest is zero. If a buffer's place has a size, it takes the device address.
	Place Place `json:"place"`
	// MemRef is nil for a number.
	MemRef *MemRef `json:"memref,omitempty"`
}

// MemRef is the shape of an argument. Its element i lies at Offset + i·Strides, counted in elements from
// the start of what the host binds.
type MemRef struct {
	// ElemBits is the room that an element takes: 8 for an i1, 4 for an i4, and 128 for a vector<3xf32>.
	// Vulkan accesses narrow integers by whole words, so a buffer's size must be rounded up to 4 bytes.
	ElemBits int      `json:"elemBits"`
	Offset   Extent   `json:"offset"`
	Sizes    []Extent `json:"sizes"`
	Strides  []Extent `json:"strides"`
	// RowMajor is set if the memref has no layout. Each stride is then the product of the sizes after it,
	// and none is passed.
	RowMajor bool `json:"rowMajor,omitzero"`
}

// Extent is a size, stride or offset of a memref, in elements.
type Extent struct {
	// Static is its value, unless it is Dynamic.
	Static  int64 `json:"static,omitzero"`
	Dynamic bool  `json:"dynamic,omitzero"`
	// Place is where a dynamic one is passed. It is nil if the kernel does without, or can work it out. It may take the
	// first size from the length of the buffer, so a host must then bind no more than the memref.
	Place *Place `json:"place,omitempty"`
}

// PlaceKind is a way to pass something.
type PlaceKind string

// The kinds of place, and the fields of a [Place] that each uses.
const (
	InBinding       PlaceKind = "binding"       // The whole buffer at Set and Binding.
	InBuffer        PlaceKind = "buffer"        // Size bytes at Offset, in the buffer at Set and Binding.
	InPushConstants PlaceKind = "pushConstants" // Size bytes at Offset.
	InParameter     PlaceKind = "parameter"     // The OpenCL kernel's parameter Index. A number has a Size.
)

// Place is where a host puts a number or a buffer.
type Place struct {
	Kind    PlaceKind `json:"kind"`
	Set     uint32    `json:"set,omitzero"`
	Binding uint32    `json:"binding,omitzero"`
	Index   uint32    `json:"index,omitzero"`
	Offset  uint32    `json:"offset,omitzero"`
	Size    uint32    `json:"size,omitzero"`
}

// Needs is what a device must have to load the kernel's module. Vulkan asks that of a module as a whole, so all its
// kernels have the same. Each list of names is sorted. For OpenCL there are only SPIRV and Capabilities.
type Needs struct {
	// SPIRV is the module's version, and Vulkan the least that takes the module. Each is such as "1.1".
	SPIRV  string `json:"spirv"`
	Vulkan string `json:"vulkan,omitempty"`
	// Capabilities are SPIR-V's, as the module declares them.
	Capabilities []string `json:"capabilities"`
	// Features must be enabled. They are members of Vulkan's structs of features, such as "shaderFloat64".
	Features   []string    `json:"features,omitempty"`
	Extensions []Extension `json:"extensions,omitempty"`
	// SubgroupOperations are such as "VK_SUBGROUP_FEATURE_ARITHMETIC_BIT".
	SubgroupOperations []string `json:"subgroupOperations,omitempty"`
	// FloatControls are properties that must be true, such as "shaderSignedZeroInfNanPreserveFloat32".
	FloatControls []string `json:"floatControls,omitempty"`
	// Matrices are the products of cooperative matrices that the device must list among its properties.
	Matrices []MatrixProduct `json:"matrices,omitempty"`
	// Unknown lists the module's capabilities and SPIR-V extensions for which no Vulkan requirement is known here.
	Unknown []string `json:"unknown,omitempty"`
}

// Extension is a device extension that must be enabled.
type Extension struct {
	Name string `json:"name"`
	// Core is the version of Vulkan, such as "1.2", from which on it need not be. It is empty if there is none.
	Core string `json:"core,omitempty"`
}

// MatrixProduct is a use of cooperative matrices: Result = A·B + C, where A has M×K elements and B has K×N.
type MatrixProduct struct {
	M uint32 `json:"m"`
	N uint32 `json:"n"`
	K uint32 `json:"k"`
	// The types of the elements are such as "f16". An integer that is taken as signed is such as "si8".
	A          string `json:"a"`
	B          string `json:"b"`
	C          string `json:"c"`
	Result     string `json:"result"`
	Saturating bool   `json:"saturating,omitzero"`
	// Scope is "Subgroup" or "Workgroup".
	Scope string `json:"scope"`
}
