package transform_test

// dataflowShapes make facts arrive one at a time, or travel far.
var dataflowShapes = []shape{
	{name: "a constant through a chain of calls", text: func(n int) string {
		return "func.func private @f0(%x: i32, %y: i32) -> (i32, i32) { return %x, %y : i32, i32 }\n" +
			repeat(n, `func.func private @f{i}(%x: i32, %y: i32) -> (i32, i32) {
				%r:2 = call @f{p}(%x, %y) : (i32, i32) -> (i32, i32)
				return %r#0, %r#1 : i32, i32 }`) +
			function(`%r:2 = call @f{n}(%one, %v0) : (i32, i32) -> (i32, i32) "t.use"(%r#0) : (i32) -> ()`)(n)
	}},
	{name: "many calls and many returns", text: func(n int) string {
		return "func.func private @g(%x: i32, %c: i1) -> (i32, i32) {\n" +
			repeat(n, "cf.cond_br %c, ^a{i}, ^b{i}\n^a{i}: return %x, %x : i32, i32\n^b{i}:") + "return %x, %x : i32, i32 }\n" +
			function(`«%r{i}:2 = call @g(%one, %c) : (i32, i1) -> (i32, i32) "t.use"(%r{i}#0) : (i32) -> ()»`)(n)
	}},
	{name: "a change that shifts through a loop's values", text: function(`
		%from = "t.next"() : () -> index
		«,%r{i}» = scf.for %j = %from to %n step %n iter_args(«,%v{i} = %one») -> («,i32») {
			«%w{i} = arith.muli %v{p}, %v{p} : i32»
			"t.use"(%w{n}) : (i32) -> ()
			scf.yield «,%w{i}» : «,i32»
		}`)},
	{name: "a change that shifts through a block's arguments", text: function(`
		cf.br ^loop(«,%one» : «,i32»)
		^loop(«,%v{i}: i32»): «%w{i} = arith.muli %v{p}, %v{p} : i32»
		cf.cond_br %c, ^loop(«,%w{i}» : «,i32»), ^end
		^end: "t.use"(%w{n}) : (i32) -> ()`)},
	{name: "a change that reaches one op's operands in turn", text: function(`
		cf.br ^loop(%one : i32)
		^loop(%w0: i32): «%w{i} = arith.muli %w{p}, %w{p} : i32»
		%all = builtin.unrealized_conversion_cast «,%w{i}» : «,i32» to i64
		"t.use"(%all) : (i64) -> ()
		cf.cond_br %c, ^loop(%v0 : i32), ^end ^end:`)},
}
