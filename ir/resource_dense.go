package ir

import "slices"

// Dense returns the same constant with its elements at hand, or nil if the resource does not hold exactly their bytes.
func (a *ResourceAttr) Dense() *DenseAttr {
	size, data := elementSize(a.typ.Elem()), a.resource.Data
	if size == 0 || len(data) == 0 || len(data)%size != 0 || int64(len(data)/size) != NumElements(a.typ) {
		return nil
	}
	data = slices.Clone(data)
	clearPadding(data, a.typ.Elem())
	return denseOf(a.typ, data, nil)
}
