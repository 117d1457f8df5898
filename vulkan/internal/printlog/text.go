package printlog

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/printf"
	"github.com/odsgen/odsgen/ir"
)

// Text returns what a launch has printed to the buffer. If not all of it fitted, a last line says so.
func (l *Log) Text(buffer []uint32) string {
	var text strings.Builder
	for records := buffer[1:][:min(buffer[0], capacity)]; len(records) > 0; {
		if uint64(records[0]) >= uint64(len(l.sites)) || l.sites[records[0]].words > len(records) {
			break
		}
		s := l.sites[records[0]]
		text.WriteString(s.text(records[1:s.words]))
		records = records[s.words:]
	}
	if buffer[0] > capacity {
		fmt.Fprintf(&text, "\n[The rest is lost: a launch prints at most %d words.]\n", capacity)
	}
	return text.String()
}

// maxWidth bounds the width and the precision of a conversion.
const maxWidth = 1 << 20

// text shows a conversion as it is written if it cannot be carried out.
func (s site) text(words []uint32) string {
	conversions, tail := printf.Split(s.format)
	var text strings.Builder
	types := s.types
	for i := range conversions {
		c, following := conversions[i], &tail
		if i+1 < len(conversions) {
			following = &conversions[i+1].Lead
		}
		text.WriteString(c.Lead)
		if len(types) == 0 || !c.TakesInteger() && !c.TakesFloat() {
			text.WriteString(c.Spec)
			continue
		}
		// To a shader, %ul is 64 bits in hexadecimal. To C, it is %u and then a letter.
		if c.Verb == 'u' && c.Length == "" && wordsIn(types[0]) == 2 && strings.HasPrefix(*following, "l") {
			c.Verb, *following = 'x', (*following)[1:]
		}
		var own string
		own, words = convert(c, types[0], words)
		text.WriteString(own)
		types = types[1:]
	}
	return text.String() + tail
}

// wordsIn returns how many words each scalar of a t takes in a record.
func wordsIn(t ir.Type) int { return max(ir.BitWidth(ir.ElemOrSelf(t))/32, 1) }

// convert returns the text of the value that some words start with, and the words after it. Its type says how many
// lanes and bits it has, whatever the conversion says.
func convert(c printf.Conversion, t ir.Type, words []uint32) (text string, rest []uint32) {
	size, count := wordsIn(t), 1
	if vector, isVector := t.(*ir.VectorType); isVector {
		count = int(ir.NumElements(vector))
	}
	words, rest = words[:count*size], words[count*size:]
	if !c.IsFixed() || max(c.Width, c.Precision) > maxWidth {
		return c.Spec, rest
	}
	var lanes []string
	for lane := range slices.Chunk(words, size) {
		bits, x := uint64(lane[0]), float64(math.Float32frombits(lane[0]))
		if size == 2 {
			bits |= uint64(lane[1]) << 32
			x = math.Float64frombits(bits)
		}
		if c.TakesFloat() {
			lanes = append(lanes, c.Float(x))
		} else {
			lanes = append(lanes, c.Integer(bits, 32*size))
		}
	}
	return strings.Join(lanes, ", "), rest
}
