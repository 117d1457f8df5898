package promote

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/ir"
)

// randomGraph returns a region whose blocks branch anywhere but to the entry.
func randomGraph(t *testing.T, r *rand.Rand) (region *ir.Region, text string) {
	size := 2 + r.IntN(12)
	var body strings.Builder
	for i := range size {
		targets := []string{fmt.Sprint("^b", min(i+1, size-1))}
		for range r.IntN(3) {
			targets = append(targets, fmt.Sprint("^b", 1+r.IntN(size-1)))
		}
		fmt.Fprintf(&body, "^b%d: \"t.branch\"()[%s] : () -> ()\n", i, strings.Join(targets[r.IntN(len(targets)):], ", "))
	}
	context := ir.NewContext(builtin.Dialect())
	context.AllowUnregistered = true
	module, err := context.Parse("graph.mlir", "\"t.graph\"() ({\n"+body.String()+"}) : () -> ()")
	require.NoError(t, err)
	return module.Region(0).Entry().First().Region(0), body.String()
}

// frontierByDefinition is iterate, as the books define it.
func frontierByDefinition(d *ir.Dominance, all, from []*ir.Block, top *ir.Block) (found []*ir.Block) {
	strictly := func(a, b *ir.Block) bool { return a != b && d.BlockDominates(a, b) }
	for ; len(from) > 0; from = from[1:] {
		for _, before := range all {
			for _, after := range before.Successors() {
				if d.BlockDominates(from[0], before) && !strictly(from[0], after) && !slices.Contains(found, after) {
					found = append(found, after)
					from = append(from, after)
				}
			}
		}
	}
	return slices.DeleteFunc(found, func(b *ir.Block) bool { return !strictly(top, b) })
}

func TestTheFrontierIsAsDefined(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	for range 500 {
		region, text := randomGraph(t, r)
		var d ir.Dominance
		all := slices.DeleteFunc(slices.Collect(region.Blocks()), func(b *ir.Block) bool { return !d.Reachable(b) })
		positions := func(blocks []*ir.Block) (list []int) {
			for _, b := range blocks {
				list = append(list, slices.Index(all, b))
			}
			return list
		}
		f := newFrontier(region, &d)
		for _, top := range all {
			from := slices.DeleteFunc(slices.Clone(all), func(b *ir.Block) bool {
				return !d.BlockDominates(top, b) || r.IntN(3) > 0
			})
			want := frontierByDefinition(&d, all, slices.Clone(from), top)
			require.ElementsMatch(t, positions(want), positions(f.iterate(from, top)), text)
		}
	}
}
