// Package vk calls the part of Vulkan's C API that compute shaders need, with no cgo.
//
// Its structs and constants have the names of vulkan_core.h, in Go's spelling, and a test holds them to that header.
// The layouts are those of 64-bit systems. On any other, [NewInstance] fails.
//
// Vulkan keeps no pointer that it is given here beyond the call. So it is enough that all which an argument points to
// is on the heap, where nothing moves, and lives until the call returns. [Commands.call] sees to both.
package vk
