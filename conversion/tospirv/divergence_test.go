package tospirv_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects/gpu"
)

func TestAReductionThatSomeThreadsMayMissIsRefused(t *testing.T) {
	const ifPositive = "\n%p = arith.cmpi sgt, %v, %c0 : index\nscf.if %p { REDUCE }"
	// In each, $N is either the same in all threads, or not.
	for name, body := range map[string]string{
		"an if":    "%v = arith.addi $N, %c1 : index" + ifPositive,
		"a bound":  "scf.for %i = %c0 to $N step %c1 { REDUCE }",
		"a switch": "scf.index_switch $N case 1 { REDUCE scf.yield } default { }",
		"a load":   "%v = memref.load %m[$N] : memref<?xindex>" + ifPositive,
		"a loop's trips": `%v = scf.for %i = %c0 to $N step %c1 iter_args(%a = %c0) -> index {
			scf.yield %i : index }` + ifPositive,
		"a carried value": `scf.for %i = %c0 to %n step %c1 iter_args(%v = %c0, %own = %t)
			-> (index, index) {` + ifPositive + `
			scf.yield $N, %t : index, index }`,
		"a while": `scf.while (%i = %c0) : (index) -> index {
			REDUCE
			%p = arith.cmpi slt, %i, $N : index
			scf.condition(%p) %i : index
		} do { ^bb0(%i: index):
			%next = arith.addi %i, %c1 : index
			scf.yield %next : index }`,
		"an early return": `%p = arith.cmpi eq, $N, %c0 : index
			cf.cond_br %p, ^leave, ^stay
			^leave: gpu.return
			^stay: REDUCE`,
		"a block's argument": `%q = arith.cmpi eq, $N, %c0 : index
			cf.cond_br %q, ^join(%c0 : index), ^join(%c1 : index)
			^join(%v: index):` + ifPositive,
		"private memory": `%own = memref.alloca() : memref<index>
			memref.store $N, %own[] : memref<index>
			%v = memref.load %own[] : memref<index>` + ifPositive,
	} {
		compile := func(n, promise string) error {
			text := strings.NewReplacer("$N", n, "REDUCE", "%r = gpu.all_reduce add %x "+promise+" {} : (i32) -> i32\n").Replace(
				`gpu.module @m { gpu.func @run(%m: memref<?xindex>, %n: index, %x: i32) kernel {
				%c0 = arith.constant 0 : index
				%c1 = arith.constant 1 : index
				%t = gpu.thread_id x
				%group = gpu.block_id x
				` + body + "\ngpu.return } }")
			_, err := tospirv.Compile(first[gpu.GPUModuleOp](t, parse(t, text)), vulkan)
			return err
		}
		assert.NoError(t, compile("%group", ""), name)
		assert.NoError(t, compile("%t", "uniform"), name)
		assert.ErrorContains(t, compile("%t", ""), "only if all of its threads take part", name)
	}
}
