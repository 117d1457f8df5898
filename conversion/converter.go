package conversion

import (
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/ir"
)

// TypeConverter says what each type becomes.
type TypeConverter interface {
	// ConvertType returns the type that stands for t, which may be t, or says why there is none.
	ConvertType(t ir.Type) (ir.Type, error)
}

// TypeFunc is a TypeConverter that is one function.
type TypeFunc func(t ir.Type) (ir.Type, error)

// ConvertType calls f.
func (f TypeFunc) ConvertType(t ir.Type) (ir.Type, error) { return f(t) }

// Target says which ops the converted IR may hold.
type Target struct {
	// Illegal reports whether it is an error for op to remain. If it is nil, any op may.
	Illegal func(op *ir.Op) bool
	// Check, if set, says why an op that a pattern built cannot be used. The pattern is then taken
	// back and the next one is tried.
	Check func(op *ir.Op) error
}

// Pattern converts the ops of one name.
type Pattern struct {
	// Root is the name of the ops.
	Root string
	// Apply builds the replacement, or returns the reason why it cannot. It may decline after
	// building ops, but not after changing ops or blocks that were there before.
	Apply func(r *Rewriter, op *ir.Op) error
}

// NewPattern returns a pattern for the generated op type T.
func NewPattern[T ir.View](apply func(r *Rewriter, op T) error) Pattern {
	var zero T
	return Pattern{Root: zero.OpName(), Apply: func(r *Rewriter, op *ir.Op) error {
		view, ok := ir.As[T](op)
		if !ok {
			return errors.New("it has another definition than the pattern expects")
		}
		return apply(r, view)
	}}
}

// Converter is a conversion.
type Converter struct {
	Types  TypeConverter
	Target Target
	// Patterns for one op are tried in order. The ops that they build are not converted again.
	Patterns []Pattern
	// Declined, if set, hears of each op that has a pattern and remains, with the reason.
	Declined func(op *ir.Op, reason error)
}

// Apply converts the ops inside root. It returns an error for each illegal op that remains, at
// that op and with the reason. The IR is valid either way.
func (c *Converter) Apply(root *ir.Op) error {
	patterns := map[string][]Pattern{}
	for _, p := range c.Patterns {
		patterns[p.Root] = append(patterns[p.Root], p)
	}
	r := newRewriter(c.Types)
	ops := appendInner(nil, root)
	for _, op := range ops {
		for _, p := range patterns[op.Name()] {
			if op.IsErased() {
				break
			}
			err := r.try(p, op, c.Target.Check)
			if err == nil {
				break
			}
			r.reasons[op] = err
		}
	}
	r.tidy()
	if err := r.Err(); err != nil {
		return err
	}
	return c.report(ops, r)
}

// report leaves out what lies inside an op that it has reported, and what remains only for such an op.
func (c *Converter) report(ops []*ir.Op, r *Rewriter) error {
	var errs []error
	var last *ir.Op
	for _, op := range ops {
		if op.IsErased() || r.absorbed[op] && c.onlyIllegalUsers(op) {
			continue
		}
		reason := r.reasons[op]
		if reason != nil && c.Declined != nil {
			c.Declined(op, reason)
		}
		if c.Target.Illegal == nil || !c.Target.Illegal(op) || last != nil && last.Contains(op) {
			continue
		}
		if reason == nil {
			reason = errors.New("no pattern converts it")
		}
		errs, last = append(errs, op.Errorf("cannot be lowered: %v", reason)), op
	}
	return errors.Join(errs...)
}

func (c *Converter) onlyIllegalUsers(op *ir.Op) bool {
	for _, result := range op.Results() {
		for use := range result.Uses() {
			if c.Target.Illegal == nil || !c.Target.Illegal(use.Op()) || ir.Is[builtin.UnrealizedConversionCastOp](use.Op()) {
				return false
			}
		}
	}
	return true
}

// appendInner appends the ops inside op, each before those that it holds or dominates.
func appendInner(ops []*ir.Op, op *ir.Op) []*ir.Op {
	for _, region := range op.Regions() {
		for _, block := range blockOrder(region) {
			for inner := range block.Ops() {
				ops = appendInner(append(ops, inner), inner)
			}
		}
	}
	return ops
}

// blockOrder returns a region's blocks, each after those that dominate it, and the unreachable ones last.
func blockOrder(region *ir.Region) []*ir.Block {
	if region.Entry() == region.Last() {
		return slices.Collect(region.Blocks())
	}
	var dominance ir.Dominance
	order := []*ir.Block{region.Entry()}
	for i := 0; i < len(order); i++ {
		order = append(order, dominance.Children(order[i])...)
	}
	for block := range region.Blocks() {
		if !dominance.Reachable(block) {
			order = append(order, block)
		}
	}
	return order
}

// ConvertTypes converts each type of a list.
func ConvertTypes(c TypeConverter, types []ir.Type) ([]ir.Type, error) {
	converted := make([]ir.Type, len(types))
	for i, t := range types {
		var err error
		if converted[i], err = c.ConvertType(t); err != nil {
			return nil, err
		}
	}
	return converted, nil
}

// ConvertSignature converts the arguments and results of a function type.
func ConvertSignature(c TypeConverter, t *ir.FunctionType) (*ir.FunctionType, error) {
	inputs, err := ConvertTypes(c, t.Inputs())
	if err != nil {
		return nil, fmt.Errorf("in an argument, %w", err)
	}
	results, err := ConvertTypes(c, t.Results())
	if err != nil {
		return nil, fmt.Errorf("in a result, %w", err)
	}
	return ir.FunctionOf(inputs, results), nil
}
