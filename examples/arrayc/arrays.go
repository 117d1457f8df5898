package main

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// arrays returns the inputs, and then room for the output. Each of the lists has one input's numbers, with commas
// between them, which are repeated to fill it. An input that has no list counts from 0.
func (p program) arrays(lists []string) ([]interp.Array[float32], error) {
	types := p.kernel().Signature().Inputs()
	if len(lists) >= len(types) {
		return nil, fmt.Errorf("there are numbers for %d inputs, and the program has %d", len(lists), len(types)-1)
	}
	var all []interp.Array[float32]
	for i, t := range types {
		shaped := t.(*ir.MemRefType)
		a := interp.Array[float32]{Sizes: shaped.Shape(), Data: make([]float32, ir.NumElements(shaped))}
		for k := range a.Data {
			a.Data[k] = float32(k)
		}
		if i < len(lists) {
			if err := fill(a.Data, lists[i]); err != nil {
				return nil, fmt.Errorf("input %d: %w", i+1, err)
			}
		}
		all = append(all, a)
	}
	return all, nil
}

func fill(data []float32, list string) error {
	words := strings.Split(list, ",")
	if len(data)%len(words) != 0 {
		return fmt.Errorf("%d numbers do not fill %d elements evenly", len(words), len(data))
	}
	for k, word := range words {
		x, err := strconv.ParseFloat(strings.TrimSpace(word), 32)
		if err != nil {
			return fmt.Errorf("'%s' is not a 32-bit float", word)
		}
		for ; k < len(data); k += len(words) {
			data[k] = float32(x)
		}
	}
	return nil
}

// show writes a line for each row of an array.
func show(w io.Writer, a interp.Array[float32]) error {
	row := 1
	if len(a.Sizes) > 0 {
		row = int(a.Sizes[len(a.Sizes)-1])
	}
	for numbers := range slices.Chunk(a.Data, row) {
		if _, err := fmt.Fprintln(w, numbers); err != nil {
			return err
		}
	}
	return nil
}
