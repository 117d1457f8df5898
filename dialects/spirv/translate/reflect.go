package translate

import (
	"bytes"
	"encoding/json"

	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/spirv/binary"
	"github.com/odsgen/odsgen/dialects/spirv/reflection"
	"github.com/odsgen/odsgen/ir"
)

// reflect returns the JSON for the kernels of a binary, or of each spirv.module in a text.
func (s *session) reflect(data []byte) ([]byte, error) {
	kernels, err := s.kernels(data)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false) // The names of types have angle brackets.
	encoder.SetIndent("", "  ")
	err = encoder.Encode(struct {
		Kernels []reflection.Kernel `json:"kernels"`
	}{kernels})
	return out.Bytes(), err
}

func (s *session) kernels(data []byte) (all []reflection.Kernel, err error) {
	if bytes.HasPrefix(data, []byte("\x03\x02\x23\x07")) || bytes.HasPrefix(data, []byte("\x07\x23\x02\x03")) {
		module, err := binary.Read(s.Context, data)
		if err != nil {
			return nil, err
		}
		all, err = reflection.Of(module)
		if err != nil {
			first := ir.Errors(err)[0]
			_, offset, _, _ := first.Loc.Position()
			return nil, &binary.Error{Offset: offset, Message: first.Message}
		}
		return all, nil
	}
	root, err := s.parse(data)
	if err != nil {
		return nil, err
	}
	for module := range ir.All[spirv.ModuleOp](root) {
		kernels, err := reflection.Of(module)
		if err != nil {
			return nil, err
		}
		all = append(all, kernels...)
	}
	if all == nil {
		return nil, ir.Errorf(ir.FileLocation(s.name, 1, 1), "there is no spirv.module to describe")
	}
	return all, nil
}
