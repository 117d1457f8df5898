package codegen

import (
	"github.com/dave/jennifer/jen"

	"github.com/odsgen/odsgen/ods"
)

// spirvOp writes an op's encoding, in the generated package.
func spirvOp(*jen.File, *ods.Op) {}

// spirvEnum writes the availability of an enum's cases, in the generated package.
func spirvEnum(*jen.File, *ods.Enum) {}
