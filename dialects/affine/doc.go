// An op's map and its operands go together as a Formula. For, Nest and If build an op together with its body, Load and
// Store take their subscripts as a formula, and Apply gives a formula's values with as few ops as it can.
//
// --lower-affine is in package transform.
package affine
