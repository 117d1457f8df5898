package transform

import (
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/ir"
)

// eachInside calls f with each op inside root, after the ops inside that one.
func eachInside(root *ir.Op, f func(op *ir.Op)) {
	for _, region := range root.Regions() {
		for block := range region.Blocks() {
			for op := range block.Ops() {
				eachInside(op, f)
				f(op)
			}
		}
	}
}

// launchesIn lists a launch after those in its own body. It refuses one of a module's own gpu dialect.
func launchesIn(root *ir.Op) (launches []gpu.LaunchOp, err error) {
	eachInside(root, func(op *ir.Op) {
		if launch, ok := ir.As[gpu.LaunchOp](op); ok {
			launches = append(launches, launch)
		} else if err == nil && op.Name() == launch.OpName() {
			err = op.Errorf("is not an op of the library's gpu dialect, so this pass cannot change it")
		}
	})
	return launches, err
}

// captures is what the body of a launch takes from outside it.
type captures struct {
	values []*ir.Value // In the order of their first uses.
	uses   map[*ir.Value][]operand
}

type operand struct {
	op    *ir.Op
	index int
}

func capturesOf(launch gpu.LaunchOp) captures {
	c := captures{uses: map[*ir.Value][]operand{}}
	eachInside(launch.Op, func(op *ir.Op) {
		for i, v := range op.Operands() {
			if launch.Body().Contains(v.Block()) {
				continue
			}
			if c.uses[v] == nil {
				c.values = append(c.values, v)
			}
			c.uses[v] = append(c.uses[v], operand{op, i})
		}
	})
	return c
}

// replace makes the body use one value in place of another.
func (c captures) replace(old, with *ir.Value) {
	for _, use := range c.uses[old] {
		use.op.SetOperand(use.index, with)
	}
}
