//go:build (linux || darwin) && !android && !ios && (amd64 || arm64)

package vk

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"

	"github.com/ebitengine/purego"
)

func libraryNames() []string {
	if runtime.GOOS == "linux" {
		return []string{"libvulkan.so.1", "libvulkan.so"}
	}
	// macOS searches neither Homebrew's folder nor the SDK's. MoltenVK can also serve with no loader.
	folders := []string{"", "/opt/homebrew/lib", "/usr/local/lib"}
	if sdk := os.Getenv("VULKAN_SDK"); sdk != "" {
		folders = append(folders, filepath.Join(sdk, "lib"))
	}
	var names []string
	for _, file := range []string{"libvulkan.1.dylib", "libMoltenVK.dylib"} {
		for _, folder := range folders {
			names = append(names, filepath.Join(folder, file))
		}
	}
	return names
}

func findLoader() (uintptr, error) {
	var first error
	for _, name := range libraryNames() {
		library, err := purego.Dlopen(name, purego.RTLD_NOW|purego.RTLD_LOCAL)
		if err == nil {
			return purego.Dlsym(library, "vkGetInstanceProcAddr")
		}
		first = cmp.Or(first, err)
	}
	return 0, first
}
