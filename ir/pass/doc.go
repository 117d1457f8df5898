// Package pass runs transformations in order, and verifies the IR after each.
//
// A Pass is a plain value that a tool lists. A Pipeline is built from passes, or parsed from text:
//
//	builtin.module(canonicalize{max-iterations=2},func.func(cse))
//
// A name followed by parentheses runs what they hold on each op of that name directly inside the
// current one. Such ops are isolated from above, so they are transformed in parallel.
package pass
