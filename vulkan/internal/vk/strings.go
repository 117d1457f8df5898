package vk

import (
	"bytes"
	"unsafe"
)

// CString returns a copy of s that ends in a zero byte.
func CString(s string) *byte { return &append([]byte(s), 0)[0] }

func cStrings(all []string) **byte {
	var pointers []*byte
	for _, s := range all {
		pointers = append(pointers, CString(s))
	}
	return unsafe.SliceData(pointers)
}

func goString(text *byte) string {
	length := 0
	for text != nil && *(*byte)(unsafe.Add(unsafe.Pointer(text), length)) != 0 {
		length++
	}
	return string(unsafe.Slice(text, length))
}

func untilZero(text []byte) string {
	before, _, _ := bytes.Cut(text, []byte{0})
	return string(before)
}
