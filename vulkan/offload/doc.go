// Package offload lets the interpreter send a program's kernels to a Vulkan device. It is odsrun's --device=vulkan,
// and a run tool of your own lists it in the same way:
//
//	run.Tool{Dialects: dialects.All(), Semantics: semantics.All(), Devices: []run.Device{offload.Device()}}.Main()
//
// The rest of the program is interpreted. A gpu.launch or gpu.launch_func compiles its kernel with package tospirv,
// once for each block size, copies its memrefs to the device, and copies back those that the kernel may write.
// A kernel that cannot be compiled, or that needs what the device lacks, is an error at the launch.
//
// Undefined behaviour inside a kernel is not found, and a subgroup has the device's size.
package offload
