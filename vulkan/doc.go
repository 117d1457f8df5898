// Package vulkan runs compute shaders on a Vulkan device, with no cgo. It finds the system's Vulkan library when
// [Open] is called, so a program that uses it also starts where there is none.
//
//	device, err := vulkan.Open()
//	defer device.Close()
//	kernel, err := device.Load(spv, "scale")
//	err = kernel.Run(ctx, kernel.GridFor(len(x)), x, 0.5)
//
// The shader may come from tospirv.Compile or from any other compiler. Package reflection tells what it takes and
// needs. That is checked against the arguments and the device before the driver sees either, and a failure wraps one
// of the errors below.
//
// A slice is copied to the device for each launch, and back if the kernel may write it. A [Buffer] stays there.
//
// What a kernel does is not checked. One that accesses memory out of bounds, or a binary that spirv-val would
// reject, can crash the driver and the program with it.
package vulkan
