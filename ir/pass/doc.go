// Package pass runs transformations in order, and verifies the IR after each.
//
// A [Pass] is a plain value that a tool lists; [For] makes one for a generated op type.
// A [Pipeline] is built from passes with [Of], or read from text with [Parse]:
//
//	builtin.module(canonicalize{max-iterations=2},func.func(cse))
//
// A name followed by parentheses runs what they hold on each op of that name directly inside the
// current one. Such ops are isolated from above, so they are transformed in parallel. The IR, the
// errors and the log are the same on any number of cores.
package pass
