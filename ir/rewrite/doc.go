// Package rewrite applies folds and patterns until the IR stops changing.
//
// A fold replaces an op by a constant or by a value that exists already. A pattern (ir.Pattern) may
// build new ops. Apply keeps a worklist of the ops that a change may have affected; on the way it
// erases dead ops and blocks, and gathers each function's constants at its start.
package rewrite
