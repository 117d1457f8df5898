// It has MLIR's ops, and every other core, KHR and EXT instruction. An op is named after its
// instruction: OpIAdd is [IAddOp], and the Sqrt of GLSL.std.450 is [GLSqrtOp].
//
// Package binary reads and writes a [ModuleOp] as a .spv file, and package transform works out the
// version, capabilities and extensions that it needs.
package spirv
