package printlog

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/odsgen/odsgen/ir"
)

func TestConversionsAreThoseOfC(t *testing.T) {
	bits := math.Float32bits
	for _, tc := range []struct {
		format string
		word   uint32
		want   string
	}{
		{"%5i|", math.MaxUint32, "   -1|"}, {"%+u", math.MaxUint32, "4294967295"}, {"%-4o|", 8, "10  |"},
		{"%#x", 0, "0"}, {"%#X", 255, "0XFF"}, {"%ulp", 255, "255lp"}, {"%+05d", 42, "+0042"},
		{"%g", bits(0.1), "0.1"}, {"%G", bits(1e-5), "1E-05"}, {"%.2e", bits(1234), "1.23e+03"}, {"%.f", bits(2.5), "2"},
		{"%9a", bits(3), " 0x1.8p+1"}, {"%A", bits(1024), "0X1P+10"},
		{"%06f", 0x7f800000, "   inf"}, {"%+F", 0x7f800000, "+INF"}, {"% e", 0x7fc00000, " nan"}, {"%g", 0xff800000, "-inf"},
		{"%s %d %d", 1, "%s 1 %d"}, {"%*d", 1, "%*d"}, {"%9999999999d", 1, "%9999999999d"},
		{"%08a", bits(1), "0x001p+0"}, {"%#06x", 255, "0x00ff"},
	} {
		assert.Equal(t, tc.want, site{format: tc.format, types: []ir.Type{ir.I32}}.text([]uint32{tc.word}), tc.format)
	}
}

func TestShadersHaveConversionsForLongsAndVectors(t *testing.T) {
	s := site{format: "%ul %v2ld %ul!", types: []ir.Type{ir.I64, ir.VectorOf([]int64{2}, ir.I64), ir.I64}}
	assert.Equal(t, "1000000ff 1, -4294967296 a!", s.text([]uint32{255, 1, 1, 0, 0, math.MaxUint32, 10, 0}))
}

// A kernel that writes out of bounds can leave anything in the buffer.
func TestDamagedRecordsEndTheText(t *testing.T) {
	l := &Log{sites: []site{{"%d", []ir.Type{ir.I32}, 2}}}
	assert.Equal(t, "7", l.Text([]uint32{4, 0, 7, 1, 8}))
	assert.Equal(t, "7", l.Text([]uint32{3, 0, 7, 0, 8}))
}
