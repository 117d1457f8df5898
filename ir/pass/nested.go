package pass

import "github.com/odsgen/odsgen/ir"

// ParsePipeline reads a pipeline that the running pass was given as an option, as Parse does. It may name the runner's
// Passes and, unless one of those has the same name, the others.
func (env *Env) ParsePipeline(text string, others ...Pass) (*Pipeline, error) {
	p, err := Parse(text, append(others[:len(others):len(others)], env.runner.Passes...))
	if err != nil {
		return nil, err
	}
	return p, env.runnerFor(p).checkAnchors(p)
}

// RunsOn reports whether the pipeline starts with op's name, or with 'any'.
func (p *Pipeline) RunsOn(op *ir.Op) bool { return p.takesAny() || p.anchor == op.Name() }

// RunPipeline runs p on each of the ops, perhaps in parallel, as a part of the running pass. They must lie in the
// pass's op, and be isolated from above. They are not verified until the pass ends.
func (env *Env) RunPipeline(p *Pipeline, ops ...*ir.Op) error {
	jobs := make([]*job, len(ops))
	for i, op := range ops {
		jobs[i] = &job{op: op}
	}
	return env.runnerFor(p).runJobs(p, jobs)
}

func (env *Env) runnerFor(p *Pipeline) Runner {
	return Runner{
		Context: withDialectsOf(p, env.Context), Passes: env.runner.Passes, Log: env.Log, SkipVerify: true,
		Declined: env.Declined, Applied: env.Applied, Warned: env.Warn,
		watcher: env.runner.watcher, shared: env.runner.shared,
	}
}
