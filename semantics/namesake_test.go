package semantics_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/semantics"
)

type namesake struct{ op *ir.Op }

func (n namesake) Operation() *ir.Op { return n.op }
func (n namesake) OpName() string    { return n.op.Name() }

func TestAModulesOwnOpDoesNotGetTheMeaningOfItsNamesake(t *testing.T) {
	meanings := semantics.All()
	for _, library := range dialects.All() {
		if !library.GivesWay && library.Name != "gpu" {
			continue
		}
		own := &ir.Dialect{Name: library.Name}
		for _, info := range library.Ops {
			view := func(op *ir.Op) ir.View { return namesake{op} }
			own.Ops = append(own.Ops, &ir.OpInfo{OpDef: &ir.OpDef{Name: info.Name}, View: view})
		}
		context := ir.NewContext(append(dialects.All(), own)...)
		for _, info := range own.Ops {
			module, err := context.Parse("in.mlir", fmt.Sprintf("func.func @f() { %q() : () -> ()\n return }", info.Name))
			require.NoError(t, err)
			_, err = interp.New(module, meanings).Call(t.Context(), "f")
			assert.ErrorContains(t, err, "has no meaning", info.Name)
		}
	}
}
