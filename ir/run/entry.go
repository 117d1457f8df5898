package run

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// checkEntry refuses an entry that the command line cannot call, or whose results it cannot show.
func (s *session) checkEntry(module *ir.Op) error {
	name := ir.NewSymbolRef(s.entry)
	entry, isFunction := ir.As[ir.Function](new(ir.Symbols).In(module, s.entry))
	if !isFunction {
		hint := cmp.Or(source.Suggest(s.entry, slices.Values(functionNames(module))), "; -e names the one to run")
		return fmt.Errorf("%s has no function %s%s", s.input.Name, name, hint)
	}
	at, signature := entry.Operation().Loc(), entry.Signature()
	if len(signature.Inputs()) > 0 {
		return ir.Errorf(at, "%s takes arguments, so a program cannot start there", name)
	}
	s.resultTypes = signature.Results()
	if wanted, isStated := resultKinds[s.resultKind]; isStated && !slices.Equal(wanted, s.resultTypes) {
		return ir.Errorf(at, "%s has the type '%s', but --entry-point-result says %s", name, signature, s.resultKind)
	}
	for _, t := range s.resultTypes {
		if _, isShaped := t.(ir.ShapedType); isShaped {
			return ir.Errorf(at, "%s returns '%s', but only numbers are shown as results: print it in the program",
				name, t)
		}
	}
	return nil
}

func functionNames(module *ir.Op) (names []string) {
	for _, region := range module.Regions() {
		if region.Entry() == nil {
			continue
		}
		for op := range region.Entry().Ops() {
			if _, isFunction := ir.As[ir.Function](op); isFunction {
				name, _ := op.SymbolName()
				names = append(names, name)
			}
		}
	}
	return names
}

// resultText returns a result of [interp.Machine.Call] as mlir-runner shows it.
func resultText(result any, t ir.Type) string {
	switch x := result.(type) {
	case float32:
		return floatText(float64(x))
	case float64:
		return floatText(x)
	case interp.Value:
		return x.Text(t)
	}
	return fmt.Sprint(result)
}

func floatText(x float64) string {
	switch {
	case math.IsNaN(x):
		return "nan"
	case math.IsInf(x, 1):
		return "INF"
	case math.IsInf(x, -1):
		return "-INF"
	}
	return fmt.Sprintf("%e", x)
}
