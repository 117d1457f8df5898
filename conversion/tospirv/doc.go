// Package tospirv lowers the affine, arith, cf, complex, func, gpu, index, math, memref, scf, ub and vector dialects,
// and part of tensor, to SPIR-V.
//
// [Compile] takes a gpu.module to a finished spirv.module in one call. [Passes] gives MLIR's
// separate passes, and [NewConverter] the types and patterns behind them.
//
// A memref becomes one pointer: on a Kernel target the address of its first element, and on a
// Shader target the address of its whole buffer. Within a function, views are tracked as a pointer,
// an offset, sizes and strides, so any chain of them can be lowered. What is dynamic among those
// does not cross a call, so Compile inlines the functions that take or return a memref.
//
// A float op gives what arith and math define, whatever liberties the device's own instruction may
// take, unless its fastmath flags or [Target.FastMath] permit them. docs/lowering.md has the rules.
package tospirv
