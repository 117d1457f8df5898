// Package binary converts between an spirv.module and SPIR-V's binary form.
//
// A plain instruction is encoded from the tables in package grammar, which odsgen generates from
// the op's definition. An op that another module adds to the dialect therefore needs no code here.
// The code is for the rest: module layout, types, constants, decorations and control flow.
//
// # What the text keeps
//
// A decoration is an attribute named in snake case, such as non_uniform or descriptor_set.
// Constants, and the addresses of globals, are made anew at each use. OpPhi becomes a block argument.
//
// A selection or loop becomes spirv.mlir.selection or spirv.mlir.loop, which yields the values
// that are used after it. One that a branch leaves early stays as plain blocks, with
// spirv.SelectionMerge or spirv.LoopMerge in its header.
//
// Symbols and structs must differ in name, and a binary's need not. A later one gets a suffix such
// as "#2", which Write drops. Names of local values, OpSource and OpLine are not kept. The strings in which a
// compiled kernel notes its arguments are its function's attribute odsgen.arguments.
package binary
