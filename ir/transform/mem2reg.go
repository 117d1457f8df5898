package transform

import (
	"github.com/odsgen/odsgen/internal/promote"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
)

func (p mem2RegPass) run(op *ir.Op, env *pass.Env) error {
	return inEachIsolated(op, env, func(root *ir.Op) []*ir.Op {
		count, isolated := promote.Slots(root, declinerOf(env))
		p.Promoted.Add(int64(count.Slots))
		p.Arguments.Add(int64(count.Arguments))
		return isolated
	})
}
