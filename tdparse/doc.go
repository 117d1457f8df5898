// Package tdparse evaluates TableGen source to records. It knows nothing of ops.
//
// A class is evaluated once, to fields whose values wait for its template arguments. A def copies
// those fields and resolves them: first against the arguments, and last against its own fields,
// which is why a `let` changes whatever was computed from the field that it sets.
package tdparse
