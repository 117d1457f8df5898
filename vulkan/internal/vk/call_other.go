//go:build !(linux || darwin || windows) || android || ios || !(amd64 || arm64)

package vk

import (
	"fmt"
	"runtime"
)

func findLoader() (uintptr, error) {
	return 0, fmt.Errorf("it cannot be called on %s/%s", runtime.GOOS, runtime.GOARCH)
}

// With no loader, there is nothing to call and nothing to call back.

func callC(uintptr, ...uintptr) uintptr { panic("unreachable") }

// Callback is never called on this platform.
func Callback(any) uintptr { panic("unreachable") }
