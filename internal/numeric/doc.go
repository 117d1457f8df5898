// Package numeric is the arithmetic that the interpreter's meanings share: that of one element, of any integer or float
// type. Each function here takes types, and returns a closure for values of those types, so call it when an op is
// compiled and not when it runs.
//
// A number of up to 64 bits is computed in machine words, and a wider one with math/big. Nothing is shared with the
// folds, which the interpreter is there to check.
package numeric
