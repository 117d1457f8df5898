package transform_test

const launch = `gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
	threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) `

var launchShapes = []shape{
	{"launches of one name", function(`«` + launch + `{ "t.use"(%one) : (i32) -> () gpu.terminator }»`)},
	{"launch of many values", function(`«%v{i} = arith.addi %v{p}, %one : i32»` + "\n" + launch +
		`{ «"t.use"(%v{i}) : (i32) -> ()» gpu.terminator }`)},
	{"launches at the end of a chain", function(`«%v{i} = arith.select %c, %v{p}, %one : i32»
		«` + launch + `{ "t.use"(%v{n}, %v0, %c) : (i32, i32, i1) -> () gpu.terminator }»`)},
	{"launches that share a module and a chain of calls", func(n int) string {
		return "func.func private @g0()\n" + repeat(n, "func.func @g{i}() { call @g{p}() : () -> () return }") +
			function(`«`+launch+`module(@m) { func.call @g{i}() : () -> () gpu.terminator }»`)(n)
	}},
}
