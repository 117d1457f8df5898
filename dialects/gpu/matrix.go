package gpu

import (
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/ir"
)

func parseMMAMatrixType(p *ir.Parser) *MMAMatrixType {
	p.Expect("<")
	pos := p.Pos()
	shape := p.Dimensions()
	if len(shape) != 2 {
		p.ErrorAt(pos, "a matrix has two dimensions, and not %d", len(shape))
	}
	elem := p.Type()
	p.Expect(",")
	pos = p.Pos()
	name := p.Quoted()
	p.Expect(">")
	for _, role := range []MMARole{MMARoleA, MMARoleB, MMARoleC} {
		if role.String() == name {
			return NewMMAMatrixType(shape[0], shape[1], elem, role)
		}
	}
	p.ErrorAt(pos, `the role of a matrix is "AOp", "BOp" or "COp"`)
	return nil
}

func printMMAMatrixType(p *ir.Printer, t *MMAMatrixType) {
	p.Print("<")
	p.Dimensions([]int64{t.Rows(), t.Columns()})
	p.Type(t.Elem())
	p.Print(", ")
	p.Quoted(t.Role().String())
	p.Print(">")
}

func verifyMMAMatrixType(_ *ir.Verifier, t *MMAMatrixType) error {
	if t.Rows() < 0 || t.Columns() < 0 {
		return errors.New("the sizes of a matrix must be static")
	}
	elems := []ir.Type{ir.IntegerOf(8, ir.Signed), ir.IntegerOf(8, ir.Unsigned), ir.I32, ir.F16, ir.F32, ir.F64}
	if !slices.Contains(elems, t.Elem()) {
		return fmt.Errorf("a matrix holds si8, ui8, i32, f16, f32 or f64, and not '%s'", t.Elem())
	}
	return nil
}

func matrixOf(v *ir.Value) *MMAMatrixType { return v.Type().(*MMAMatrixType) }

func verifyRowsAreContiguous(t *ir.MemRefType) error {
	if strides, _, ok := t.Strides(); !ok || len(strides) > 0 && strides[len(strides)-1] != 1 {
		return fmt.Errorf("needs a memref whose last stride is 1, but has '%s'", t)
	}
	return nil
}

func (op SubgroupMmaLoadMatrixOp) verify(*ir.Verifier) error {
	return verifyRowsAreContiguous(op.SrcMemrefType())
}

func (op SubgroupMmaStoreMatrixOp) verify(*ir.Verifier) error {
	if role := matrixOf(op.Src()).Role(); role != MMARoleC {
		return fmt.Errorf("stores a matrix of the role %s, but only a COp can be stored", role)
	}
	return verifyRowsAreContiguous(op.DstMemrefType())
}

func (op SubgroupMmaComputeOp) verify(*ir.Verifier) error {
	a, b, c := matrixOf(op.OpA()), matrixOf(op.OpB()), matrixOf(op.OpC())
	if a.Role() != MMARoleA || b.Role() != MMARoleB || c.Role() != MMARoleC {
		return fmt.Errorf("needs the roles AOp, BOp and COp, but has %s, %s and %s", a.Role(), b.Role(), c.Role())
	}
	if a.Columns() != b.Rows() || a.Rows() != c.Rows() || b.Columns() != c.Columns() {
		return fmt.Errorf("cannot multiply %dx%d by %dx%d and add %dx%d",
			a.Rows(), a.Columns(), b.Rows(), b.Columns(), c.Rows(), c.Columns())
	}
	return nil
}
