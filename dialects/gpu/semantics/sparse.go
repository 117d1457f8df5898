package semantics

import (
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// handle is a matrix that lies in a program's buffers, or a product of two that is under way. A vector is one column.
type handle struct {
	layout layout
	// rows, columns and count are in blocks, and a block has one element unless the layout says otherwise.
	rows, columns, count    int64
	blockRows, blockColumns int64
	// buffers are the lists of positions, and last the values.
	buffers     []interp.Value
	isDestroyed bool
}

func (h *handle) Holds() []interp.Value { return h.buffers }

func (h *handle) String() string { return "a handle" }

// operands reads those of a sparse op in order, after its tokens.
type operands struct {
	frame *interp.Frame
	slots []interp.Slot
}

func (o *operands) next() interp.Slot {
	s := o.slots[0]
	o.slots = o.slots[1:]
	return s
}

func (o *operands) size() int64 {
	n := o.frame.Index(o.next())
	if n < 0 {
		o.frame.Fail(interp.Undefined, "has the negative size %d", n)
	}
	return n
}

func (o *operands) handle() *handle {
	v := o.frame.Get(o.next())
	o.frame.Require(v, "uses a handle")
	h, ok := v.Object().(*handle)
	if !ok || h.isDestroyed {
		o.frame.Fail(interp.Undefined, "uses a handle that was destroyed, or was never created")
	}
	return h
}

// buffers returns all that remain.
func (o *operands) buffers() []interp.Value {
	for _, s := range o.slots {
		o.frame.MemRef(s)
	}
	return o.frame.GetAll(o.slots)
}

// sparseOp compiles the ops that ask for sparse linear algebra.
func sparseOp(c *interp.Compiler, op gpu.AsyncOpInterface) interp.Step {
	run := sparseAction(op)
	if run == nil {
		return nil
	}
	slots := c.Slots(op.Operation().Operands()[len(op.AsyncDependencies()):])
	results := c.Slots(op.Operation().Results())
	return func(f *interp.Frame) {
		for i, v := range run(&operands{f, slots}) {
			f.Set(results[i], v)
		}
	}
}

// action does what an op does, and returns its first results. The others are zero: no work needs a buffer, and a token
// holds nothing.
type action func(o *operands) []interp.Value

func sparseAction(op ir.View) action {
	switch op := op.(type) {
	case gpu.CreateDnTensorOp:
		return createDense
	case gpu.CreateCooOp:
		return creation(coordinates)
	case gpu.CreateCooAoSOp:
		return creation(pairedCoordinates)
	case gpu.CreateCsrOp:
		return creation(compressedRows)
	case gpu.CreateCscOp:
		return creation(compressedColumns)
	case gpu.CreateBsrOp:
		return creation(compressedBlocks)
	case gpu.Create2To4SpMatOp:
		if op.PruneFlag() == gpu.Prune2To4SpMatFlagNone {
			return creation(twoOfFour)
		}
		return creation(largestTwoOfFour)
	case gpu.SpGEMMCreateDescrOp:
		return func(o *operands) []interp.Value { return created(o.frame, new(handle)) }
	case gpu.DestroyDnTensorOp, gpu.DestroySpMatOp, gpu.SpGEMMDestroyDescrOp:
		return destroy
	case gpu.SpMatGetSizeOp:
		return sparseSizes
	case gpu.SetCsrPointersOp:
		return setBuffers
	case gpu.SpMVBufferSizeOp, gpu.SpMMBufferSizeOp, gpu.SDDMMBufferSizeOp:
		return func(o *operands) []interp.Value {
			for range 3 {
				o.handle()
			}
			return nil
		}
	case gpu.SpMVOp:
		return product{op.ModeA(), gpu.TransposeModeNonTranspose, op.ComputeType()}.sparseByDense
	case gpu.SpMMOp:
		return product{op.ModeA(), op.ModeB(), op.ComputeType()}.sparseByDense
	case gpu.SDDMMOp:
		return product{op.ModeA(), op.ModeB(), op.ComputeType()}.sampled
	case gpu.SpGEMMWorkEstimationOrComputeOp:
		if op.Kind() == gpu.SpGEMMStepWorkEstimation {
			return func(*operands) []interp.Value { return nil }
		}
		return product{op.ModeA(), op.ModeB(), op.ComputeType()}.sparseBySparse
	case gpu.SpGEMMCopyOp:
		return product{op.ModeA(), op.ModeB(), op.ComputeType()}.copyOut
	}
	return nil
}

// handleSize is about how much memory a handle takes.
const handleSize = 128

func created(f *interp.Frame, h *handle) []interp.Value {
	f.Reserve(1, handleSize)
	return []interp.Value{interp.Object(h)}
}

func createDense(o *operands) []interp.Value {
	h := &handle{layout: dense, columns: 1, blockRows: 1, blockColumns: 1}
	h.buffers = []interp.Value{interp.Object(o.frame.MemRef(o.next()))}
	if len(o.slots) != 1 && len(o.slots) != 2 {
		o.frame.Fail(interp.Unsupported, "has %d dimensions, so it is neither a vector nor a matrix", len(o.slots))
	}
	h.rows = o.size()
	if len(o.slots) > 0 {
		h.columns = o.size()
	}
	return created(o.frame, h)
}

func creation(l layout) action {
	return func(o *operands) []interp.Value {
		h := &handle{layout: l, rows: o.size(), columns: o.size(), blockRows: 1, blockColumns: 1}
		if l == twoOfFour || l == largestTwoOfFour {
			h.count = strided.Times(h.rows, h.columns) / 2
		} else {
			h.count = o.size()
		}
		if l == compressedBlocks {
			h.blockRows, h.blockColumns = o.size(), o.size()
		}
		h.buffers = o.buffers()
		return created(o.frame, h)
	}
}

func destroy(o *operands) []interp.Value {
	*o.handle() = handle{isDestroyed: true}
	return nil
}

func sparseSizes(o *operands) []interp.Value {
	h := o.handle()
	rows, columns := h.sizes()
	count := strided.Count([]int64{h.count, h.blockRows, h.blockColumns})
	return []interp.Value{interp.Int(ir.Index, rows), interp.Int(ir.Index, columns), interp.Int(ir.Index, count)}
}

func setBuffers(o *operands) []interp.Value {
	h := o.handle()
	h.requireCompressedRows(o.frame)
	h.buffers = o.buffers()
	return nil
}
