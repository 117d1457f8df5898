//go:build (linux || darwin || windows) && !android && !ios && (amd64 || arm64)

package vk

import "github.com/ebitengine/purego"

//go:uintptrescapes
func callC(function uintptr, arguments ...uintptr) uintptr {
	result, _, _ := purego.SyscallN(function, arguments...)
	return result
}

// Callback returns a C function that calls f. It is never freed, and a process can have only some thousand.
func Callback(f any) uintptr { return purego.NewCallback(f) }
