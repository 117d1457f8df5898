package ods

// Instruction is how an op is encoded in SPIR-V, and what it needs of a module.
type Instruction struct{}

// Availability is what an op or enumerant needs of a SPIR-V module.
type Availability struct{}

// spirvOp reads the encoding of an op that is an SPIRV_Op.
func (l *loader) spirvOp(*Op, record) {}

// spirvCase reads the availability of an enum case that is SPIRV_Available.
func (l *loader) spirvCase(*EnumCase, record) {}
