package transform

import (
	"math"
	"strings"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/inline"
	"github.com/odsgen/odsgen/ir/pass"
)

func (p inlinePass) run(root *ir.Op, env *pass.Env) error {
	pipelines, err := p.pipelines(root, env)
	if err != nil {
		return err
	}
	config := inline.Config{Context: env.Context, MaxRounds: int(min(max(p.MaxIterations, 1), math.MaxInt32))}
	config.Warn = env.Warn
	config.Simplify = func(callables []*ir.Op) error { return runFirstFitting(env, pipelines, callables) }
	config.Inlined = func(call *ir.Op) {
		p.Inlined.Add(1)
		if env.Applied != nil {
			env.Applied(call, env.PassName())
		}
	}
	if env.Declined != nil {
		config.Declined = func(call, _ *ir.Op, reason string) { env.Declined(call, env.PassName(), reason) }
	}
	if p.Threshold != math.MaxUint32 {
		config.Wanted = func(_, _ *ir.Op, callerSize, calleeSize int) bool {
			return p.Threshold > 0 && int64(calleeSize)*100/int64(max(callerSize, 1)) <= int64(p.Threshold)
		}
	}
	return inline.Calls(root, config)
}

// pipelines returns those for one kind of op, and then the default.
func (p inlinePass) pipelines(root *ir.Op, env *pass.Env) (all []*pass.Pipeline, err error) {
	for i, text := range append(rejoined(p.OpPipelines), "any("+p.DefaultPipeline+")") {
		pipeline, err := env.ParsePipeline(text, Passes()...)
		if err != nil {
			option := "op-pipelines"
			if i == len(rejoined(p.OpPipelines)) {
				option = "default-pipeline"
			}
			return nil, ir.Errorf(root.Loc(), "in the option '%s' of 'inline': %s", option, ir.Errors(err)[0].Message)
		}
		all = append(all, pipeline)
	}
	return all, nil
}

// rejoined mends a list that was cut at each comma, those inside parentheses too.
func rejoined(items []string) (whole []string) {
	open := 0
	for _, item := range items {
		if open > 0 {
			whole[len(whole)-1] += "," + item
		} else {
			whole = append(whole, item)
		}
		open += strings.Count(item, "(") - strings.Count(item, ")")
	}
	return whole
}

// runFirstFitting runs on each op the first of the pipelines that is meant for it.
func runFirstFitting(env *pass.Env, pipelines []*pass.Pipeline, ops []*ir.Op) error {
	for _, pipeline := range pipelines {
		var fitting, rest []*ir.Op
		for _, op := range ops {
			if pipeline.RunsOn(op) {
				fitting = append(fitting, op)
			} else {
				rest = append(rest, op)
			}
		}
		if err := env.RunPipeline(pipeline, fitting...); err != nil {
			return err
		}
		ops = rest
	}
	return nil
}
