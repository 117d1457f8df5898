// Package parallel spreads independent work over the processor's cores.
package parallel

import (
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
)

// Each calls do for every item, and joins the errors in the order of the items,
// so that the outcome is the same on any number of cores.
func Each[T any](items []T, do func(T) error) error {
	workers := min(len(items), runtime.GOMAXPROCS(0))
	if workers <= 1 {
		return InOrder(items, do)
	}
	errs := make([]error, len(items))
	var next atomic.Int64
	var group sync.WaitGroup
	for range workers {
		group.Go(func() {
			for i := next.Add(1) - 1; i < int64(len(items)); i = next.Add(1) - 1 {
				errs[i] = do(items[i])
			}
		})
	}
	group.Wait()
	return errors.Join(errs...)
}

// InOrder is Each on the calling goroutine.
func InOrder[T any](items []T, do func(T) error) error {
	var errs []error
	for _, item := range items {
		if err := do(item); err != nil {
			errs = append(errs, err)
		}
	}
	return errors.Join(errs...)
}
