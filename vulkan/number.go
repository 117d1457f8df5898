package vulkan

import (
	"fmt"
	"math"
	"reflect"

	"github.com/odsgen/odsgen/dialects/spirv/reflection"
	"github.com/odsgen/odsgen/ir"
)

// encode writes a Go value as a t. If t is a scalar or a vector, its scalars share all of into equally.
func encode(into []byte, t *reflection.Type, v reflect.Value) error {
	if v.Kind() == reflect.Interface {
		v = v.Elem()
	}
	switch t.Kind {
	case reflection.Struct:
		if n := len(t.Fields); n > 0 && t.Fields[n-1].Type.Kind == reflection.Array && t.Fields[n-1].Type.Count == 0 {
			return fmt.Errorf("it ends in an array of any length, so it takes a slice or a Buffer, and not %s", typeOf(v))
		}
		return encodeStruct(into, t, v)
	case reflection.Vector, reflection.Complex:
		if x, isReal := realOf(v); isReal && t.Kind == reflection.Complex {
			v = reflect.ValueOf(complex(x, 0))
		}
		if v.CanComplex() {
			v = reflect.ValueOf([2]float64{real(v.Complex()), imag(v.Complex())})
		}
		share := len(into) / int(t.Count)
		return encodeEach(t, v, func(i int, part reflect.Value) error { return encode(into[i*share:][:share], t.Elem, part) })
	case reflection.Matrix:
		if t.RowMajor {
			return encodeRows(into, t, v)
		}
		fallthrough
	case reflection.Array:
		return encodeEach(t, v, func(i int, part reflect.Value) error {
			return encode(into[i*int(t.Stride):][:t.Elem.Size], t.Elem, part)
		})
	}
	bits, err := scalarBits(t, v)
	putInteger(into, bits)
	return err
}

// putInteger fills into with the low bytes of a number.
func putInteger(into []byte, bits uint64) {
	for i := range into {
		into[i] = byte(bits >> (8 * i))
	}
}

func encodeEach(t *reflection.Type, v reflect.Value, encodePart func(i int, part reflect.Value) error) error {
	isList := v.Kind() == reflect.Array || v.Kind() == reflect.Slice
	if !isList || v.Len() != int(t.Count) {
		return fmt.Errorf("%s is not an array of %d", typeOf(v), t.Count)
	}
	for i := range v.Len() {
		if err := encodePart(i, v.Index(i)); err != nil {
			return fmt.Errorf("element %d: %w", i, err)
		}
	}
	return nil
}

// encodeRows takes a matrix as its columns, like any other.
func encodeRows(into []byte, t *reflection.Type, v reflect.Value) error {
	scalar := t.Elem.Elem
	return encodeEach(t, v, func(column int, numbers reflect.Value) error {
		return encodeEach(t.Elem, numbers, func(row int, number reflect.Value) error {
			return encode(into[row*int(t.Stride)+column*int(scalar.Size):][:scalar.Size], scalar, number)
		})
	})
}

func encodeStruct(into []byte, t *reflection.Type, v reflect.Value) error {
	var members []reflect.Value
	if v.Kind() == reflect.Struct {
		for field, member := range v.Fields() {
			if field.Name != "_" {
				members = append(members, member)
			}
		}
	} else if len(t.Fields) == 1 {
		only := &t.Fields[0]
		return encode(into[only.Offset:][:only.Type.Size], &only.Type, v)
	}
	if len(members) != len(t.Fields) {
		return fmt.Errorf("%s is not a struct of %d members", typeOf(v), len(t.Fields))
	}
	for i, member := range members {
		field := &t.Fields[i]
		if err := encode(into[field.Offset:][:field.Type.Size], &field.Type, member); err != nil {
			return fmt.Errorf("member %d: %w", i, err)
		}
	}
	return nil
}

func typeOf(v reflect.Value) string {
	if !v.IsValid() {
		return "nil"
	}
	return v.Type().String()
}

func scalarBits(t *reflection.Type, v reflect.Value) (uint64, error) {
	switch {
	case t.Kind == reflection.Float:
		return floatBits(t, v)
	case v.Kind() == reflect.Bool: // A shader keeps a bool in memory as an integer.
		if v.Bool() {
			return 1, nil
		}
		return 0, nil
	case !isInteger(v.Kind()):
		return 0, fmt.Errorf("%s is not an integer", typeOf(v))
	}
	// An integer has no sign of its own, so it takes what fits with one or without.
	width := 8 * t.Size
	if t.Kind == reflection.Bool {
		width = 1
	}
	switch {
	case v.CanUint() && v.Uint()>>width == 0:
		return v.Uint(), nil
	case v.CanInt() && (v.Int()>>width == 0 || v.Int()>>(width-1) == -1):
		return uint64(v.Int()), nil
	}
	return 0, fmt.Errorf("%v does not fit in %d bits", v, width)
}

func realOf(v reflect.Value) (float64, bool) {
	switch {
	case v.CanFloat():
		return v.Float(), true
	case v.CanInt():
		return float64(v.Int()), true
	case v.CanUint():
		return float64(v.Uint()), true
	}
	return 0, false
}

func floatBits(t *reflection.Type, v reflect.Value) (uint64, error) {
	if t.Size == 2 && v.Kind() == reflect.Uint16 { // As in a slice, these are the bits.
		return v.Uint(), nil
	}
	x, isReal := realOf(v)
	if !isReal {
		return 0, fmt.Errorf("%s is not a number", typeOf(v))
	}
	bits, rounded := math.Float64bits(x), x
	switch t.Name {
	case "f64":
	case "f32":
		bits, rounded = uint64(math.Float32bits(float32(x))), float64(float32(x))
	default:
		parsed, _ := ir.NewContext().ParseType(t.Name)
		narrow, isKnown := parsed.(*ir.FloatType)
		if !isKnown {
			return 0, fmt.Errorf("no number can be converted to %s", t.Name)
		}
		converted := ir.NewFloat(narrow, x)
		bits, rounded = converted.Bits().Uint64(), converted.Float()
	}
	if isFinite(x) && !isFinite(rounded) {
		return 0, fmt.Errorf("%v is too large for %s", v, t.Name)
	}
	return bits, nil
}

func isFinite(x float64) bool { return !math.IsInf(x, 0) && !math.IsNaN(x) }
