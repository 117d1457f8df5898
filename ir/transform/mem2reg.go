package transform

import (
	"github.com/odsgen/odsgen/internal/promote"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
)

func (p mem2RegPass) run(op *ir.Op, _ *pass.Env) error {
	return inEachIsolated(op, func(root *ir.Op) []*ir.Op {
		count, isolated := promote.Slots(root)
		p.Promoted.Add(int64(count.Slots))
		p.Arguments.Add(int64(count.Arguments))
		return isolated
	})
}
