package transform_test

import "fmt"

// callChain returns functions that each do something, and call the one before as the body says.
func callChain(visibility, body string) func(n int) string {
	return func(n int) string {
		link := "func.func " + visibility + " @f{i}(%x: i32, %c: i1) -> i32 {\n" + body + "\n}"
		return "func.func private @f0(i32, i1) -> i32\n" + repeat(n, link) + fmt.Sprintf(
			"func.func @main(%%x: i32, %%c: i1) -> i32 {\n%%0 = call @f%d(%%x, %%c) : (i32, i1) -> i32\nreturn %%0 : i32\n}", n)
	}
}

const (
	callBefore = "%r = func.call @f{p}(%x, %c) : (i32, i1) -> i32\n"
	multiplies = callBefore + "%y = arith.muli %r, %x : i32\nreturn %y : i32"
	eitherWay  = `func.func private @either(%x: i32, %c: i1) -> i32 {
		%m = memref.alloca() : memref<i32>
		cf.cond_br %c, ^a, ^b
		^a: memref.store %x, %m[] : memref<i32>
		return %x : i32
		^b: %y = memref.load %m[] : memref<i32>
		return %y : i32 }` + "\n"
	callsEither = "«%v{i} = func.call @either(%v{p}, %c) : (i32, i1) -> i32»\nmemref.store %v{n}, %m0[%n] : M64"
)

var callShapes = []shape{
	{"private chain", callChain("private", multiplies)},
	{"public wrappers", callChain("", callBefore+"return %r : i32")},
	{"chain with branches", callChain("private", "cf.cond_br %c, ^a, ^b\n^a: return %x : i32\n^b:\n"+multiplies)},
	{"chain in conditionals", callChain("private",
		"%s = scf.if %c -> i32 {\n"+callBefore+"scf.yield %r : i32 } else { scf.yield %x : i32 }\nreturn %s : i32")},
	{"unused chain", func(n int) string {
		return "func.func private @f0()\n" + repeat(n, "func.func private @f{i}() { call @f{p}() : () -> ()\nreturn }")
	}},
	{"calls in one block", func(n int) string { return eitherWay + function(callsEither)(n) }},
	{"calls in a loop", func(n int) string {
		const loop = "%lb = arith.index_cast %v0 : i32 to index\nscf.for %i = %lb to %n step %n {\n"
		return eitherWay + function(loop+callsEither+"\n}")(n)
	}},
}

// Where each link of a chain is public, the output is quadratic until the limit on growth ends that. A test of
// package inline has that shape.
func callTrials() (all []trial) {
	for _, s := range callShapes {
		all = append(all, trial{s.name + ", inlined", "inline", s})
		all = append(all, trial{s.name + ", symbols", "symbol-dce,strip-debuginfo", s})
	}
	return all
}
