package rewrite_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/ir"
)

// lastOpOf returns a function with the body, and the op before its return or, if there is a branch, that.
func lastOpOf(t testing.TB, body string) (module, op *ir.Op) {
	module, err := ir.NewContext(dialects.All()...).Parse("in.mlir",
		"func.func @f(%x: i32, %y: i32, %c: i1, %n: index, %f: f32, %b: i8) {\n"+body+"\nreturn\n}")
	require.NoError(t, err)
	op = module.Region(0).Entry().First().Region(0).Entry().Last()
	if len(op.Successors()) == 0 {
		op = op.Prev()
	}
	return module, op
}

// snapshot returns the text of the IR, and the uses of each operand in their order.
func snapshot(t *testing.T, module *ir.Op) (string, []*ir.Use) {
	var text strings.Builder
	require.NoError(t, ir.Print(&text, module, ir.PrintOptions{}))
	var uses []*ir.Use
	for op := range module.Walk() {
		for _, v := range op.Operands() {
			uses = slices.AppendSeq(uses, v.Uses())
		}
	}
	return text.String(), uses
}

func i32(n int64) ir.Attribute { return ir.NewInt(ir.I32, n) }

func TestEvaluateFoldsWithoutChangingTheIR(t *testing.T) {
	type given = []ir.Attribute
	for _, tc := range []struct {
		body      string
		constants given
		want      string
	}{
		{"%r = arith.addi %x, %y : i32", given{i32(2), i32(3)}, "5 : i32"},
		{"%r = arith.addi %x, %y : i32", given{i32(2), nil}, ""},
		{"%r = arith.addi %x, %y : i32", given{i32(0), nil}, "argument 1"},
		{"%r = arith.muli %x, %y : i32", given{i32(0), nil}, "0 : i32"},
		{"%r = arith.divsi %x, %y : i32", given{i32(1), i32(0)}, ""},
		{"%r = arith.select %c, %x, %x : i32", given{nil, i32(4), i32(4)}, "4 : i32"},
		{"%r:2 = arith.addui_extended %x, %y : i32, i1", given{i32(-1), i32(2)}, "1 : i32, true"},
		{"%k = arith.constant 1 : i32\n%r = arith.addi %x, %k : i32", given{i32(2), i32(7)}, "9 : i32"},
		{"%r = arith.constant 6 : i32", nil, "6 : i32"},
		{"%r = index.casts %x : i32 to index", given{i32(-3)}, "-3 : index"},
		{"%r = math.ctpop %x : i32", given{i32(7)}, "3 : i32"},
		{"%r = spirv.IMul %x, %y : i32", given{i32(6), i32(7)}, "42 : i32"},
		{"%m = memref.alloc(%n) : memref<?xf32>\n%r = memref.dim %m, %n : memref<?xf32>",
			given{nil, ir.Static(0).Attr}, "argument 3"},
		{"%m = memref.alloc() : memref<f32>\n%r = memref.load %m[] : memref<f32>", given{nil}, ""},
		// These fold in place.
		{"%r = arith.cmpi slt, %x, %y : i32", given{i32(1), nil}, ""},
		{"%r = arith.cmpi eq, %c, %c : i1", given{ir.NewBool(true), nil}, "argument 2"},
		{"%w = arith.extui %b : i8 to i16\n%r = arith.extui %w : i16 to i32", given{nil}, ""},
	} {
		t.Run(tc.body, func(t *testing.T) {
			module, op := lastOpOf(t, tc.body)
			text, uses := snapshot(t, module)
			var got []string
			for _, m := range op.Evaluate(tc.constants) {
				if m.Attr != nil {
					got = append(got, m.Attr.String())
				} else {
					got = append(got, fmt.Sprint("argument ", m.Value.Index()))
				}
			}
			assert.Equal(t, tc.want, strings.Join(got, ", "))
			textAfter, usesAfter := snapshot(t, module)
			assert.Equal(t, text, textAfter)
			assert.True(t, slices.Equal(uses, usesAfter), "the lists of uses")
		})
	}
}

func TestBranchesTellTheirSuccessor(t *testing.T) {
	const undecided = -1
	type choices = map[ir.Attribute]int
	conditions := choices{ir.NewBool(true): 0, ir.NewBool(false): 1, nil: undecided}
	flags := choices{i32(4): 1, i32(-1): 2, i32(5): 0, nil: undecided}
	for branch, want := range map[string]choices{
		"cf.cond_br %c, ^a, ^a":                               conditions,
		"spirv.BranchConditional %c, ^a, ^a":                  conditions,
		"cf.switch %x : i32, [default: ^a, 4: ^a, -1: ^a]":    flags,
		"spirv.Switch %x : i32, [default: ^a, 4: ^a, -1: ^a]": flags,
		"cf.switch %x : i32, [default: ^a]":                   {i32(1): 0},
	} {
		_, op := lastOpOf(t, branch+"\n^a:")
		decider, ok := ir.As[ir.Decider](op)
		require.True(t, ok, branch)
		for constant, successor := range want {
			got, decided := decider.SuccessorFor([]ir.Attribute{constant})
			if !decided {
				got = undecided
			}
			assert.Equal(t, successor, got, "%s on %v", branch, constant)
		}
	}
}

// BenchmarkEvaluate shows what the stand-in adds to the cost of a fold.
func BenchmarkEvaluate(b *testing.B) {
	b.Run("fold", func(b *testing.B) {
		_, op := lastOpOf(b, "%k = arith.constant 2 : i32\n%r = arith.addi %k, %k : i32")
		for b.Loop() {
			op.Info().Fold(op)
		}
	})
	b.Run("evaluate", func(b *testing.B) {
		_, op := lastOpOf(b, "%r = arith.addi %x, %y : i32")
		constants := []ir.Attribute{i32(2), i32(2)}
		for b.Loop() {
			op.Evaluate(constants)
		}
	})
}
