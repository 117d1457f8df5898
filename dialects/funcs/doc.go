// A function is isolated: it uses no value from outside, and others refer to it by its name.
// So functions are verified, rewritten and printed in parallel.
//
// The package is not called func, which is a Go keyword.
package funcs
