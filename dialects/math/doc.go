// Roundings, signs and bit counts fold exactly. Other functions fold through Go's float64 library,
// so the last digits of an f64 may differ from the target's, and wider floats do not fold.
package math
