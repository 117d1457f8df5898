package printlog

import (
	"fmt"
	"math"
	"regexp"
	"strings"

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

// conversion matches the flags, the width, the precision and the letter. A vector's length and an integer's are passed
// over, because the values' types say them.
var conversion = regexp.MustCompile(`%%|%([-+ #0]*)(\d*)(\.\d*)?(?:v\d)?(?:ul|l*([diouxXaAeEfFgG]))`)

func (s site) text(words []uint32) string {
	types := s.types
	return conversion.ReplaceAllStringFunc(s.format, func(spec string) string {
		if spec == "%%" {
			return "%"
		}
		if len(types) == 0 {
			return spec
		}
		lanes := make([]string, 1)
		if vector, isVector := types[0].(*ir.VectorType); isVector {
			lanes = make([]string, ir.NumElements(vector))
		}
		parts := conversion.FindStringSubmatch(spec)
		// Vulkan's %ul has no letter of C's, and is hexadecimal.
		f := format{flags: parts[1], width: parts[2], precision: parts[3], letter: (parts[4] + "x")[0]}
		for i := range lanes {
			bits, isWide := uint64(words[0]), ir.BitWidth(ir.ElemOrSelf(types[0])) == 64
			words = words[1:]
			if isWide {
				bits, words = bits|uint64(words[0])<<32, words[1:]
			}
			lanes[i] = f.number(bits, isWide)
		}
		types = types[1:]
		return strings.Join(lanes, ", ")
	})
}

// format is one conversion of C's printf. Its methods make up for where Go's differ.
type format struct {
	flags, width, precision string
	letter                  byte
}

func (f format) apply(v any) string {
	return fmt.Sprintf("%"+f.flags+f.width+f.precision+string(f.letter), v)
}

func (f format) without(flags ...string) format {
	for _, flag := range flags {
		f.flags = strings.ReplaceAll(f.flags, flag, "")
	}
	return f
}

func (f format) number(bits uint64, isWide bool) string {
	switch f.letter {
	case 'd', 'i':
		f.letter = 'd'
		if !isWide {
			return f.apply(int32(bits))
		}
		return f.apply(int64(bits))
	case 'u':
		f.letter = 'd'
		fallthrough
	case 'o', 'x', 'X':
		if bits == 0 {
			f = f.without("#")
		}
		return f.without("+", " ").apply(bits)
	}
	if isWide {
		return f.float(math.Float64frombits(bits))
	}
	return f.float(float64(math.Float32frombits(uint32(bits))))
}

var paddedExponent = regexp.MustCompile(`([pP][-+])0(\d)`)

func (f format) float(x float64) string {
	switch {
	case math.IsNaN(x) || math.IsInf(x, 0):
		return f.pad(f.special(x))
	case f.letter == 'a' || f.letter == 'A':
		hexadecimal := format{flags: f.flags, precision: f.precision, letter: f.letter + 'x' - 'a'}
		return f.pad(paddedExponent.ReplaceAllString(hexadecimal.apply(x), "$1$2"))
	case f.precision == "":
		f.precision = ".6"
	}
	return f.apply(x)
}

func (f format) pad(text string) string {
	return format{flags: f.without("0").flags, width: f.width, letter: 's'}.apply(text)
}

func (f format) special(x float64) string {
	text := "inf"
	if math.IsNaN(x) {
		text = "nan"
	}
	if f.letter < 'a' {
		text = strings.ToUpper(text)
	}
	switch {
	case math.Signbit(x):
		return "-" + text
	case strings.Contains(f.flags, "+"):
		return "+" + text
	case strings.Contains(f.flags, " "):
		return " " + text
	}
	return text
}
