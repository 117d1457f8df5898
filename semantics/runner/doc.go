// Package runner gives bodies to the functions that programs for mlir-runner declare, such as printMemrefF32, printI64
// and rtclock. They print what those of its two utility libraries print. semantics.All includes them.
package runner
