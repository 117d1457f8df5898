package vector

import (
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/ir"
)

// Accessed returns the base.
func (op LoadOp) Accessed() *ir.Value { return op.Base() }

// Redirect implements [memref.Redirectable].
func (op LoadOp) Redirect(b *ir.Builder, alias memref.Alias) bool {
	return redirectRows(b, op, op.ResultType(), alias)
}

// Accessed returns the base.
func (op StoreOp) Accessed() *ir.Value { return op.Base() }

// Redirect implements [memref.Redirectable].
func (op StoreOp) Redirect(b *ir.Builder, alias memref.Alias) bool {
	return redirectRows(b, op, op.ValueToStoreType(), alias)
}

// Accessed returns the base.
func (op MaskedLoadOp) Accessed() *ir.Value { return op.Base() }

// Redirect implements [memref.Redirectable].
func (op MaskedLoadOp) Redirect(b *ir.Builder, alias memref.Alias) bool {
	return redirectMaskedRows(b, op, op.ResultType(), alias)
}

// Accessed returns the base.
func (op MaskedStoreOp) Accessed() *ir.Value { return op.Base() }

// Redirect implements [memref.Redirectable].
func (op MaskedStoreOp) Redirect(b *ir.Builder, alias memref.Alias) bool {
	return redirectMaskedRows(b, op, op.ValueToStoreType(), alias)
}

// Accessed returns the base.
func (op ExpandLoadOp) Accessed() *ir.Value { return op.Base() }

// Redirect implements [memref.Redirectable].
func (op ExpandLoadOp) Redirect(b *ir.Builder, alias memref.Alias) bool {
	return redirectMaskedRows(b, op, op.ResultType(), alias)
}

// Accessed returns the base.
func (op CompressStoreOp) Accessed() *ir.Value { return op.Base() }

// Redirect implements [memref.Redirectable].
func (op CompressStoreOp) Redirect(b *ir.Builder, alias memref.Alias) bool {
	return redirectMaskedRows(b, op, op.ValueToStoreType(), alias)
}

// Accessed returns the base.
func (op TransferReadOp) Accessed() *ir.Value { return op.Base() }

// Redirect implements [memref.Redirectable].
func (op TransferReadOp) Redirect(b *ir.Builder, alias memref.Alias) bool {
	return redirectTransfer(b, op, alias)
}

// Accessed returns the base.
func (op TransferWriteOp) Accessed() *ir.Value { return op.Base() }

// Redirect implements [memref.Redirectable].
func (op TransferWriteOp) Redirect(b *ir.Builder, alias memref.Alias) bool {
	return redirectTransfer(b, op, alias)
}

// Accessed returns the base of the masked op, or nil if that cannot be redirected.
func (op MaskOp) Accessed() *ir.Value {
	if masked, ok := op.Masked().View().(transferOp); ok {
		return masked.Base()
	}
	return nil
}

// Redirect implements [memref.Redirectable]. The new indices are computed before the mask.
func (op MaskOp) Redirect(b *ir.Builder, alias memref.Alias) bool {
	return redirectTransfer(b, op.Masked().View().(transferOp), alias)
}
