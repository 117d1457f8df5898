package transform

import (
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
)

func (stripDebugInfoPass) run(root *ir.Op, _ *pass.Env) error {
	for op := range root.Walk() {
		op.SetLoc(ir.Location{})
		for _, region := range op.Regions() {
			for block := range region.Blocks() {
				for _, arg := range block.Args() {
					arg.SetLoc(ir.Location{})
				}
			}
		}
	}
	return nil
}
