package conversion

import (
	"cmp"
	"errors"
	"strings"

	"github.com/odsgen/odsgen/ir"
)

var errNoPattern = errors.New("no pattern converts it")

// leftover is an op that remains although it has a pattern or is illegal.
type leftover struct {
	op *ir.Op
	// reason is nil if the op has no pattern.
	reason  error
	illegal bool
	// isCast marks a cast that the conversion made.
	isCast bool
}

func (t Target) isIllegal(op *ir.Op) bool { return t.Illegal != nil && t.Illegal(op) }

// leftovers returns those of the ops that remain, but none that remains only for the sake of illegal users.
func (r *Rewriter) leftovers(ops ...*ir.Op) (left []leftover) {
	for _, op := range ops {
		if op.IsErased() {
			continue
		}
		why, illegal := r.stays[op], r.target.isIllegal(op)
		blamesUsers := why.absorbed && r.target.hasOnlyIllegalUsers(op)
		if (why.reason != nil || illegal) && !blamesUsers {
			left = append(left, leftover{op: op, reason: why.reason, illegal: illegal})
		}
	}
	return left
}

func (t Target) hasOnlyIllegalUsers(op *ir.Op) bool {
	for _, result := range op.Results() {
		for use := range result.Uses() {
			if !t.isIllegal(use.Op()) || isBridge(use.Op()) {
				return false
			}
		}
	}
	return true
}

func (r *Rewriter) illegalCasts() (left []leftover) {
	for _, op := range r.disposable {
		if !op.IsErased() && isBridge(op) && r.target.isIllegal(op) {
			left = append(left, leftover{op: op, illegal: true, isCast: true})
		}
	}
	return left
}

// report leaves out what lies inside an op that it has reported. A cast is to blame only if no op is.
func (c *Converter) report(left []leftover) error {
	var errs []error
	var reported, cast *ir.Op
	for _, l := range left {
		if l.reason != nil && c.Declined != nil {
			c.Declined(l.op, l.reason)
		}
		if !l.illegal || l.op.IsErased() || reported != nil && reported.Contains(l.op) {
			continue
		}
		if l.isCast {
			cast = cmp.Or(cast, l.op)
			continue
		}
		reason := l.reason
		if reason == nil {
			reason = errNoPattern
		}
		errs = append(errs, l.op.Errorf("cannot be lowered: %v", reason))
		reported = l.op
	}
	if errs == nil && cast != nil {
		return ir.Errorf(cast.Loc(), "after the conversion, this value has the type %s but is used as %s",
			spell(cast.OperandTypes()), spell(cast.ResultTypes()))
	}
	return errors.Join(errs...)
}

// spell writes one type as it is, and any other number of them in parentheses.
func spell(types []ir.Type) string {
	if len(types) == 1 {
		return types[0].String()
	}
	texts := make([]string, len(types))
	for i, t := range types {
		texts[i] = t.String()
	}
	return "(" + strings.Join(texts, ", ") + ")"
}
