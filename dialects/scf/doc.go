// Loops and conditionals hold their bodies as regions, and pass values out through scf.yield.
//
// The generated builders take finished regions. For, If and While build an op together with its body.
package scf
