// Package transform holds the passes that turn the body of a gpu.launch into a kernel of its own.
package transform
