// Package check finds passes that change what a program does. It runs each function on seeded inputs, before and after
// each pass, and compares the two runs. It knows no dialect: it runs the ops that it is given meanings for.
//
//	check.Test(t, context, semantics.All(), text, pass.Of(myPass))
//
// A [Checker] does the same outside a test, and an opt tool does it for --check-results.
//
// # What is compared
//
// The runs must return the same, print the same, leave the same in the memory of arguments and globals, and make the
// same calls of external functions. A pass may refine: what was poison may become any value, and an input on which the
// function was undefined is passed over. All NaNs are alike.
//
// An external function that is not bound gets a stand-in, and so does an unregistered op. A stand-in notes what it is
// given, overwrites the memrefs among that, runs each of its regions once, and returns seeded values.
//
// A pass that sees all the callers of a private function may rely on what they pass. So if such a function differs, the
// pass is run again with that function made public, and only what differs then is an error.
//
// # Fastmath
//
// The flags nnan and ninf only make poison. With nsz, or an op such as maxnumf, the two zeros are alike.
//
// A function is inexact if it, or one that it calls, has an op whose attribute 'fastmath' has another flag, or has nsz
// beside an op that can tell the zeros apart, such as a division. It is given floats between 1/4 and 4 in size, and its
// floats must agree in the first third of their digits. If it also makes an integer of a float, as a comparison does, a
// difference counts only if it shows on a quarter of the inputs.
package check
