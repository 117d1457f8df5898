package pass

import "sync"

// onceKey tells apart what the steps of a pipeline make. Its type parameter tells apart what one step does.
type onceKey[T any] struct{ step *step }

// Once returns what create gives. However many ops a pass runs on, in one run of its pipeline it creates one T, which
// those ops may use in parallel.
func Once[T any](env *Env, create func() T) T {
	shared, key := env.runner.shared, onceKey[T]{env.step}
	if shared == nil {
		return create()
	}
	get, ok := shared.Load(key)
	if !ok {
		get, _ = shared.LoadOrStore(key, sync.OnceValue(create))
	}
	return get.(func() T)()
}
