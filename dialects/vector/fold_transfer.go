package vector

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/dialects/tensor"
	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
)

// tighten changes a transfer in place, and reports whether it did. It drops a cast of the base and a mask that is on in
// every lane, and promises the bounds that the types prove. All of that is right inside a vector.mask too.
func tighten(op transferOp) (changed bool) {
	source := memref.Uncast(op.Base())
	if ir.Is[TransferReadOp](op.Operation()) && !isMemRef(source) {
		source = tensor.Uncast(source) // The result of a write has the type of its base.
	}
	if source != op.Base() {
		op.SetBase(source)
		changed = true
	}
	if op.Mask() != nil && maskOf(op.Mask()) == maskAllTrue {
		op.SetMask(nil)
		changed = true
	}
	return promiseBounds(op) || changed
}

func promiseBounds(op transferOp) (changed bool) {
	inBounds := promises(op)
	if !slices.Contains(inBounds, false) {
		return false
	}
	sizes, known := blockOf(op)
	if !known {
		return false
	}
	allInside := true
	for i, dim := range baseDims(op) {
		if dim != repeated {
			start, isConstant := portableIndex(op.Indices()[dim])
			room := op.BaseType().Shape()[dim]
			inBounds[i] = inBounds[i] || isConstant && start >= 0 && room != ir.Dynamic && sizes[dim].fitsIn(room-start)
			allInside = allInside && inBounds[i]
		}
	}
	if allInside {
		inBounds = slices.Repeat([]bool{true}, len(inBounds))
	}
	if slices.Equal(inBounds, promises(op)) {
		return false
	}
	op.SetInBounds(promisesAttr(inBounds))
	return true
}

// transfer_read(transfer_write(v, t)) -> v, if both name the same lanes
func (op TransferReadOp) fold() ir.Mixed {
	if write, ok := lastWrite(op); ok && pairLanes(write, op) && maskCovers(write, op) {
		readsEveryLane := op.Mask() == nil && (staysInside(write) || staysInside(op))
		if readsEveryLane || isSplatOf(write.ValueToStore(), op.Padding()) {
			return foldTo(write.ValueToStore(), op.Op.Result(0))
		}
	}
	return uses.InPlace(op.Op, tighten(op))
}

// isSplatOf reports whether every lane of v is known to be the constant scalar.
func isSplatOf(v, scalar *ir.Value) bool {
	dense, ok := v.Constant().(*ir.DenseAttr)
	return ok && dense.Splat() != nil && dense.Splat() == scalar.Constant()
}

// transfer_read(transfer_write(v, t)) -> transpose(broadcast(v)), if both name the same block
func (op TransferReadOp) canonicalize(b *ir.Builder) bool {
	write, ok := lastWrite(op)
	if !ok || !slices.Equal(write.Indices(), op.Indices()) {
		return false
	}
	if op.Mask() != nil || write.Mask() != nil || !staysInside(write) && !staysInside(op) {
		return b.Decline("a lane may be padding, or may not have been written")
	}
	order, ok := broadcastOrder(write, op)
	if !ok {
		return b.Decline("the read and the write name different blocks")
	}
	t, v := op.VectorType(), write.ValueToStore()
	if wide := pickDims(t, order, t.Elem()); wide != v.Type() {
		v = NewBroadcastOp(b, wide, v).Vector()
	}
	if !slices.IsSorted(order) {
		permutation := make([]int64, len(order))
		for i, dim := range order {
			permutation[dim] = int64(i)
		}
		v = NewTransposeOp(b, t, v, permutation).Result()
	}
	return replaceWith(b, op, v)
}

// broadcastOrder lists the dimensions of the vector that is read as a broadcast of the written one would have them:
// first those that the written one lacks, and then its own.
func broadcastOrder(write TransferWriteOp, read TransferReadOp) (order []int, ok bool) {
	writtenBlock, isWriteKnown := blockOf(write)
	readBlock, isReadKnown := blockOf(read)
	if !isWriteKnown || !isReadKnown || !slices.Equal(writtenBlock, readBlock) {
		return nil, false
	}
	writtenDims, readDims := baseDims(write), baseDims(read)
	for i, dim := range readDims {
		if !slices.Contains(writtenDims, dim) {
			order = append(order, i)
		}
	}
	for _, dim := range writtenDims {
		order = append(order, slices.Index(readDims, dim))
	}
	for within := len(readDims); within < read.VectorType().Rank(); within++ {
		order = append(order, within)
	}
	return order, !slices.Contains(order, -1)
}

// transfer_write(transfer_read(t), t) -> t; transfer_write(transfer_read(all of t), all of u) -> t
func (op TransferWriteOp) fold() ([]ir.Mixed, bool) {
	if read, ok := ir.As[TransferReadOp](op.ValueToStore().Def()); ok {
		if op.putsBack(read) {
			return []ir.Mixed{{Value: op.Base()}}, true
		}
		if op.copiesAllOf(read) {
			return []ir.Mixed{{Value: read.Base()}}, true
		}
	}
	return nil, tighten(op)
}

// putsBack reports whether each lane that op writes was read from that very element of its tensor.
func (op TransferWriteOp) putsBack(read TransferReadOp) bool {
	return !isMemRef(op.Base()) && tensor.Uncast(read.Base()) == tensor.Uncast(op.Base()) &&
		pairLanes(read, op) && maskCovers(read, op)
}

func (op TransferWriteOp) copiesAllOf(read TransferReadOp) bool {
	return !isMemRef(op.Base()) && read.BaseType() == op.BaseType() && read.PermutationMap() == op.PermutationMap() &&
		coversBase(read) && coversBase(op)
}

func (TransferWriteOp) patterns() []ir.Pattern {
	return []ir.Pattern{
		ir.NewPattern("overwritten-transfer", overwrittenTransfer),
		ir.NewPattern("transfer-into-slice", transferIntoSlice),
	}
}

// transfer_write(v, ... transfer_write(w, t)) -> transfer_write(v, ... t), if v lands on all of w
func overwrittenTransfer(b *ir.Builder, op TransferWriteOp) bool {
	next := op
	for range maxWritesCrossed {
		earlier, ok := ir.As[TransferWriteOp](next.Base().Def())
		if !ok || earlier == op || earlier.Base() == next.Base() { // A graph region may have a cycle.
			return false
		}
		if pairLanes(op, earlier) && maskCovers(op, earlier) {
			next.SetBase(earlier.Base())
			b.Changed(next)
			return true
		}
		// Another user of a tensor between the two would see that the earlier write is missing.
		if !earlier.Result().HasOneUse() {
			return false
		}
		next = earlier
	}
	return false
}

// insert_slice(extract_slice(transfer_write(v, all of t)), u) -> insert_slice(transfer_write(v, extract_slice(u)), u)
//
// The start of v then goes straight to its place in u, and t is not needed.
func transferIntoSlice(b *ir.Builder, op tensor.InsertSliceOp) bool {
	slice, ok := ir.As[tensor.ExtractSliceOp](op.Source().Def())
	if !ok || !op.Source().HasOneUse() {
		return false
	}
	write, ok := ir.As[TransferWriteOp](slice.Source().Def())
	if !ok || !write.Result().HasOneUse() {
		return false
	}
	if !coversBase(write) || !isLeadingSlice(slice, tensor.WindowOf(op).Sizes) {
		return b.Decline("the slice is not known to hold exactly the first lanes of the vector")
	}
	for dim, size := range tensor.WindowOf(op).Sizes {
		if !size.Is(1) && !slices.Contains(baseDims(write), dim) {
			return b.Decline("the slice may be empty in a dimension whose bounds the write does not check")
		}
	}
	place := tensor.ExtractSliceOpArgs{
		Result: op.SourceType(), Source: op.Dest(),
		Offsets: op.Offsets(), Sizes: op.Sizes(), Strides: op.Strides(),
		StaticOffsets: op.StaticOffsets(), StaticSizes: op.StaticSizes(), StaticStrides: op.StaticStrides(),
	}.Build(b).Result()
	op.SetSource(TransferWriteOpArgs{
		Result: place.Type(), ValueToStore: write.ValueToStore(), Base: place, Indices: write.Indices(),
		PermutationMap: write.PermutationMap(), InBounds: promisesAttr(make([]bool, len(baseDims(write)))),
	}.Build(b).Result())
	b.Changed(op)
	return true
}

// isLeadingSlice reports whether a slice has the first elements along every dimension, as many as sizes says.
func isLeadingSlice(slice tensor.ExtractSliceOp, sizes []ir.Mixed) bool {
	w := tensor.WindowOf(slice)
	if len(sizes) != len(w.Sizes) || slice.ResultType().Rank() != len(sizes) {
		return false
	}
	for dim, size := range sizes {
		n, isConstant := size.Int()
		isSame := size == w.Sizes[dim] || isConstant && w.Sizes[dim].Is(n)
		if !isSame || !w.Offsets[dim].Is(0) || !w.Strides[dim].Is(1) {
			return false
		}
	}
	return true
}
