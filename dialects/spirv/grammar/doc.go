// Package grammar holds what a definition says of a SPIR-V instruction or enumerant: its number,
// the encoding of its operands, and what it needs of a module. odsgen writes these tables from
// SPIRV_Op and SPIRV_Available, so the binary form and --spirv-update-vce have no code for a plain op.
package grammar
