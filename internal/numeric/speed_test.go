package numeric_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/internal/testkit/running"
	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/semantics"
)

// scalarOps lists an op and its type. It makes %y from %x.
var scalarOps = [][2]string{
	{"arith.muli %x, %x", "i32"}, {"arith.muli %x, %x overflow<nsw>", "index"}, {"arith.divsi %x, %x", "i64"},
	{"arith.cmpi slt, %x, %x", "i8"}, {"arith.shli %x, %x", "i32"}, {"math.ctpop %x", "i32"},
	{"arith.mulf %x, %x", "f32"}, {"arith.mulf %x, %x fastmath<fast>", "f32"}, {"arith.divf %x, %x", "f64"},
	{"arith.mulf %x, %x", "f16"}, {"arith.addf %x, %x", "bf16"}, {"arith.cmpf olt, %x, %x", "f64"},
	{"arith.maximumf %x, %x", "f32"}, {"math.fma %x, %x, %x", "f32"}, {"math.exp %x", "f32"}, {"math.exp %x", "f64"},
}

// repeater returns a function that runs an op n times.
func repeater(t testing.TB, op, typ string) func(n int) {
	text := fmt.Sprintf(`func.func @repeat(%%x: %s, %%n: index) {
	  %%c0 = arith.constant 0 : index
	  %%c1 = arith.constant 1 : index
	  scf.for %%i = %%c0 to %%n step %%c1 { %%y = %s : %[1]s }
	  return
	}`, typ, op)
	machine := interp.New(running.Parse(t, text), semantics.All())
	return func(n int) {
		_, err := machine.Call(t.Context(), "repeat", 3, n)
		require.NoError(t, err)
	}
}

func TestScalarOpsAllocateNothing(t *testing.T) {
	for _, op := range scalarOps {
		const times = 1000
		repeat := repeater(t, op[0], op[1])
		assert.Less(t, testing.AllocsPerRun(1, func() { repeat(times) }), times/10.0, op)
	}
}

func BenchmarkScalarOp(b *testing.B) {
	for _, op := range scalarOps {
		name := strings.NewReplacer("%x", "", ",", "").Replace(op[0] + " " + op[1])
		b.Run(strings.Join(strings.Fields(name), "_"), func(b *testing.B) { repeater(b, op[0], op[1])(b.N) })
	}
}
