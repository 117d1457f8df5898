// Package reflection tells a host what the compute kernels of a SPIR-V module need: what to bind, what to push, how
// large a workgroup is, and what the device must have.
//
// [Read] takes a binary from any compiler, and [Of] an spirv.module, such as one from tospirv.Compile. A kernel that
// odsgen compiled also has the [Argument] list of its source, so a host can call it with slices and numbers. The
// binary holds that list in debug strings, which an optimizer keeps unless it is told to strip them.
//
// The types are plain data, and their JSON is what odstranslate --reflect-spirv prints. Sizes and offsets count
// bytes, unless they say otherwise.
package reflection
