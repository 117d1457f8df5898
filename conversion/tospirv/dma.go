package tospirv

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/internal/dma"
	"github.com/odsgen/odsgen/ir"
)

// transferEnd is where a DMA transfer starts in one of its memrefs.
type transferEnd struct {
	memref  *ir.Value
	indices []ir.Mixed
}

func (e transferEnd) isInBuffer() bool {
	t := e.memref.Type()
	return isIn(t, spirv.StorageClassStorageBuffer) || isIn(t, spirv.StorageClassCrossWorkgroup)
}

// dma_start -> a loop that copies at once, so that there is nothing to wait for
func (l *lowering) transfer(op memref.DmaStartOp) error {
	operands, err := dma.Split(op.Operands())
	if err != nil {
		return err
	}
	from := transferEnd{operands.Source[0], l.indices(operands.Source[1:])}
	to := transferEnd{operands.Target[0], l.indices(operands.Target[1:])}
	count, stride := l.indices([]*ir.Value{operands.Count}), l.indices(operands.Stride)
	switch elem := ir.ElemOrSelf(from.memref.Type()); {
	case elem != ir.ElemOrSelf(to.memref.Type()):
		return fmt.Errorf("it copies %s to %s", elem, ir.ElemOrSelf(to.memref.Type()))
	case len(stride) > 0 && from.isInBuffer() == to.isInBuffer():
		return errors.New("a stride is for the slower memory, so just one of its memrefs must be in a buffer")
	case len(stride) > 0 && stride[1].Is(0):
		return errors.New("it moves no elements at each step")
	}
	// In the buffer, runs of stride[1] elements start stride[0] apart.
	locate := func(end transferEnd, i ir.Mixed) (place, error) {
		if len(stride) > 0 && end.isInBuffer() {
			run := l.compute(spirv.UDivOp{}, i, stride[1], func(x, y int64) int64 { return x / y })
			i = l.plus(i, l.times(run, l.minus(stride[0], stride[1])))
		}
		return l.locateAfter(end.memref, end.indices, i)
	}
	l.nest([]ir.Mixed{ir.Static(0)}, count, []ir.Mixed{ir.Static(1)}, func(i []ir.Mixed) {
		source, sourceErr := locate(from, i[0])
		target, targetErr := locate(to, i[0])
		err = cmp.Or(sourceErr, targetErr)
		if err == nil {
			l.put(target, l.unpack(source, l.readCell(source, hints{})), hints{})
		}
	})
	if err != nil {
		return err
	}
	return l.Replace(op)
}
