package reflection

import (
	"encoding/json"
	"fmt"
)

// MarshalJSON writes the fields that the place's kind uses, even those that are zero.
func (p Place) MarshalJSON() ([]byte, error) {
	kind, err := json.Marshal(p.Kind)
	var fields string
	switch p.Kind {
	case InBinding:
		fields = fmt.Sprintf(`,"set":%d,"binding":%d`, p.Set, p.Binding)
	case InBuffer:
		fields = fmt.Sprintf(`,"set":%d,"binding":%d,"offset":%d`, p.Set, p.Binding, p.Offset)
	case InPushConstants:
		fields = fmt.Sprintf(`,"offset":%d`, p.Offset)
	case InParameter:
		fields = fmt.Sprintf(`,"index":%d`, p.Index)
	}
	if p.Size != 0 {
		fields += fmt.Sprintf(`,"size":%d`, p.Size)
	}
	return fmt.Appendf(nil, `{"kind":%s%s}`, kind, fields), err
}

// MarshalJSON writes a static extent's value even if it is zero.
func (e Extent) MarshalJSON() ([]byte, error) {
	if !e.Dynamic {
		return fmt.Appendf(nil, `{"static":%d}`, e.Static), nil
	}
	type plain Extent
	return json.Marshal(plain(e))
}
