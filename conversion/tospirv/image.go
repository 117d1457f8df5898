package tospirv

import (
	"errors"
	"fmt"

	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

var errImage = errors.New("a memref in Image storage cannot be accessed")

var imageFormats = map[ir.Type]spirv.ImageFormat{
	ir.F16: spirv.ImageFormatR16f, ir.F32: spirv.ImageFormatR32f,
	ir.I16: spirv.ImageFormatR16ui, ir.I32: spirv.ImageFormatR32ui,
	ir.IntegerOf(16, ir.Signed): spirv.ImageFormatR16i, ir.IntegerOf(32, ir.Signed): spirv.ImageFormatR32i,
	ir.IntegerOf(16, ir.Unsigned): spirv.ImageFormatR16ui, ir.IntegerOf(32, ir.Unsigned): spirv.ImageFormatR32ui,
}

// imagePointer returns the type of a memref in Image storage: a pointer to a sampled image of one channel.
func imagePointer(t *ir.MemRefType) (*spirv.PointerType, error) {
	dims := []spirv.Dim{spirv.DimDim1D, spirv.DimDim2D, spirv.DimDim3D}
	format, ok := imageFormats[t.Elem()]
	if !ok || t.Rank() < 1 || t.Rank() > len(dims) {
		return nil, fmt.Errorf("no image has the rank and element type of %s", t)
	}
	image := spirv.NewImageType(t.Elem(), dims[t.Rank()-1], spirv.ImageDepthInfoDepthUnknown, spirv.ImageArrayedInfoNonArrayed,
		spirv.ImageSamplingInfoSingleSampled, spirv.ImageSamplerUseInfoNeedSampler, format, ir.Option[spirv.AccessQualifier]{})
	return spirv.PointerTo(spirv.NewSampledImageType(image), spirv.StorageClassUniformConstant), nil
}

func isImage(v view) bool {
	_, ok := pointerOf(v.origin).Pointee().(*spirv.SampledImageType)
	return ok
}
