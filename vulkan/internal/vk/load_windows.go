//go:build amd64 || arm64

package vk

import "golang.org/x/sys/windows"

func findLoader() (uintptr, error) {
	// Beside the program or in System32, and never in the current folder.
	library, err := windows.LoadLibraryEx("vulkan-1.dll", 0, windows.LOAD_LIBRARY_SEARCH_DEFAULT_DIRS)
	if err != nil {
		return 0, err
	}
	return windows.GetProcAddress(library, "vkGetInstanceProcAddr")
}
