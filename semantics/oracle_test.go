package semantics_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/internal/testkit/draw"
	oracle "github.com/odsgen/odsgen/internal/testkit/interp"
	"github.com/odsgen/odsgen/internal/testkit/running"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/semantics"
)

var (
	firstSeed = flag.Uint64("seed", 0, "the seed of the first random program")
	programs  = flag.Uint64("programs", 100, "how many random programs of each kind to draw")
)

// fromOracle returns a value of type t as the interpreter holds it. memory has an allocation for each of the oracle's.
func fromOracle(f *interp.Frame, v oracle.Value, t ir.Type, memory map[*oracle.Value]*interp.MemRef) interp.Value {
	elem := ir.ElemOrSelf(t)
	switch {
	case v.Poison:
		return interp.Poison(nil, "")
	case v.Shaped != nil:
		s := f.NewShaped(v.Shaped.Sizes)
		for i, element := range v.Shaped.Elements {
			s.Elements()[i] = fromOracle(f, element, elem, memory)
		}
		return interp.Object(s)
	case v.View != nil:
		cells := v.View.Cells
		if memory[&cells[0]] == nil {
			m := f.Allocate(elem, []int64{int64(len(cells))}, interp.Heap)
			for i, cell := range cells {
				f.Store(m, int64(i), fromOracle(f, cell, elem, memory))
			}
			memory[&cells[0]] = m
		}
		return interp.Object(memory[&cells[0]].View(v.View.Offset, v.View.Sizes, v.View.Strides))
	}
	return interp.Bits(v.Bits)
}

// show writes a number, a vector or a tensor in full.
func show(v interp.Value) string {
	if s, ok := v.Object().(*interp.Shaped); ok {
		var elements []string
		for _, element := range s.Elements() {
			elements = append(elements, show(element))
		}
		return fmt.Sprint(s.Sizes(), elements)
	}
	if v.IsPoison() {
		return "poison"
	}
	return fmt.Sprint(v.Bits())
}

// outcome is a program's results, and then all the memory that its arguments view.
type outcome struct {
	seen []string
	err  error
}

// runBoth runs @main in the interpreter, and then in the oracle, which changes args.
func runBoth(t *testing.T, module *ir.Op, args []oracle.Value) (got, want outcome) {
	main, machine := mainOf(module), interp.New(module, semantics.All())
	got.err = machine.Do(t.Context(), func(f *interp.Frame) {
		var values []interp.Value
		memory := map[*oracle.Value]*interp.MemRef{}
		for i, arg := range args {
			values = append(values, fromOracle(f, arg, main.Signature().Inputs()[i], memory))
		}
		for _, result := range f.Call(main.Operation(), values...) {
			got.seen = append(got.seen, show(result))
		}
		for _, arg := range args {
			for i := 0; arg.View != nil && i < len(arg.View.Cells); i++ {
				got.seen = append(got.seen, show(f.Load(memory[&arg.View.Cells[0]], int64(i))))
			}
		}
	})

	seen, err := oracle.Call(module, "main", args...)
	for _, arg := range args {
		if arg.View != nil {
			seen = append(seen, arg.View.Cells...)
		}
	}
	want.err = err
	require.NoError(t, machine.Do(t.Context(), func(f *interp.Frame) {
		for _, v := range seen {
			want.seen = append(want.seen, show(fromOracle(f, v, nil, nil)))
		}
	}))
	return got, want
}

func mainOf(module *ir.Op) ir.Function {
	main, _ := ir.As[ir.Function](new(ir.Symbols).Lookup(module, ir.NewSymbolRef("main")))
	return main
}

// disturb moves some of the indices among the arguments, or makes them poison, so that the program may go wrong.
func disturb(module *ir.Op, args []oracle.Value, seed uint64) {
	random := rand.New(rand.NewPCG(seed, 1))
	var indices []*oracle.Value
	for i, t := range mainOf(module).Signature().Inputs() {
		if t == ir.Index {
			indices = append(indices, &args[i])
		}
	}
	for range min(len(indices), 2) {
		index := indices[random.IntN(len(indices))]
		*index = oracle.Value{Bits: index.Bits + uint64(random.IntN(7)-3)}
		if random.IntN(8) == 0 {
			*index = oracle.Value{Poison: true}
		}
	}
}

// onlyTheOracleStops matches where the oracle gives up, and the interpreter may go on.
var onlyTheOracleStops = regexp.MustCompile(
	// These may be speculated, so they give poison.
	`memref\.(cast|reinterpret_cast|subview|view|reshape|expand_shape|collapse_shape) |memref.dim depends on poison|` +
		`tensor\.(cast|bitcast|reshape|expand_shape|collapse_shape|empty|splat|pad|concat|extract_slice) |` +
		// These may run on into the next row.
		`(vector\.(load|store|maskedload|expandload|gather|transfer_read)|affine\.vector_\w+) is out of its view's|` +
		// The oracle moves only one element.
		`cannot run this \w+\.dma_start`)

func TestRandomProgramsDoWhatTheOracleSays(t *testing.T) {
	type drawer func(seed uint64) (string, []oracle.Value)
	buffers := func(seed uint64) int { return int(seed % 2 * 2) }
	for name, drawProgram := range map[string]drawer{
		"integers":        func(seed uint64) (string, []oracle.Value) { return draw.Program(seed, buffers(seed)) },
		"branches":        func(seed uint64) (string, []oracle.Value) { return draw.Branching(seed, buffers(seed)) },
		"calls":           func(seed uint64) (string, []oracle.Value) { return draw.Calling(seed, buffers(seed)) },
		"slots":           draw.Slots,
		"affine":          draw.Affine,
		"tensors":         draw.Tensors,
		"lanes":           draw.Lanes,
		"vector accesses": draw.VectorAccesses,
	} {
		t.Run(name, func(t *testing.T) {
			var defined, undefined uint64
			for seed := *firstSeed; seed < *firstSeed+*programs; seed++ {
				for _, isDisturbed := range []bool{false, true} {
					text, args := drawProgram(seed)
					module := running.Parse(t, text)
					if isDisturbed {
						disturb(module, args, seed)
					}
					got, want := runBoth(t, module, args)
					place := fmt.Sprintf("seed %d, disturbed: %t\n%s", seed, isDisturbed, text)
					var failure *interp.Error
					if errors.As(got.err, &failure) {
						require.Equal(t, interp.Undefined, failure.Kind, "%v\n%s", got.err, place)
					}
					switch {
					case want.err == nil:
						require.NoError(t, got.err, place)
						require.Equal(t, want.seen, got.seen, place)
						defined++
					case got.err != nil && errors.Is(want.err, oracle.ErrUndefined):
						undefined++
					default:
						require.Regexp(t, onlyTheOracleStops, want.err.Error(), place)
					}
				}
			}
			assert.Greater(t, defined, *programs, "runs that have a defined result")
			if name != "lanes" { // Its ops give poison.
				assert.Positive(t, undefined, "runs that are undefined in both")
			}
		})
	}
}
