package transform

import (
	"errors"
	"math"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/ir/rewrite"
)

func (p canonicalizePass) run(op *ir.Op, env *pass.Env) error {
	config := env.RewriteConfig()
	config.BottomUp = !p.TopDown
	config.KeepBlocks = p.Regions == CanonicalizeRegionsDisabled
	config.MergeBlocks = p.Regions == CanonicalizeRegionsAggressive
	config.Parallel = true
	config.MaxIterations = p.MaxIterations
	if p.MaxIterations < 0 {
		config.MaxIterations = math.MaxInt16
	}
	config.MaxRewrites = max(p.MaxRewrites, 0)
	var warnings []*ir.Error
	if p.TestConvergence {
		config.Warn = func(warning *ir.Error) { warnings = append(warnings, warning) }
	}
	patterns := pass.Once(env, func() *rewrite.Prepared {
		return rewrite.Prepare(pass.Choose(rewrite.Canonical(env.Context), p.EnabledPatterns, p.DisabledPatterns))
	})
	err := patterns.Apply(op, config)
	if !errors.Is(err, rewrite.ErrNotConverged) {
		return err
	}
	if p.TestConvergence {
		return &ir.Error{Loc: op.Loc(), Message: err.Error(), Notes: warnings}
	}
	return nil
}
