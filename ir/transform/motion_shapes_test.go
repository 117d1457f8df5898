package transform_test

import "strings"

// withSlots is function, with a short way to write the accesses of a slot.
func withSlots(body string) func(n int) string {
	return function(strings.NewReplacer("NEW", "memref.alloca() : memref<i32>", "[]", "[] : memref<i32>").Replace(body))
}

const loopHead = "scf.for %i{i} = %n to %n step %step {"

var motionShapes = []shape{
	{name: "one slot through many ifs", text: withSlots(`%s = NEW
		«scf.if %c { %x{i} = memref.load %s[] %y{i} = arith.addi %x{i}, %one : i32 memref.store %y{i}, %s[] }»
		%x = memref.load %s[] "t.use"(%x) : (i32) -> ()`)},
	{name: "many slots through one loop", text: withSlots(`«%s{i} = NEW»
		scf.for %i = %n to %n step %n { «%x{i} = memref.load %s{i}[] memref.store %x{i}, %s{i}[]» }`)},
	{name: "one slot through many cases", text: withSlots(`%s = NEW
		scf.index_switch %n «case {i} { memref.store %one, %s[] scf.yield }» default { scf.yield }
		%x = memref.load %s[] "t.use"(%x) : (i32) -> ()`)},
	{name: "one slot through a wide branch", text: withSlots(`%s = NEW
		cf.switch %v0 : i32, [default: ^other, «,{i}: ^end»]
		^other: memref.store %one, %s[] cf.br ^end
		^end: %x = memref.load %s[] "t.use"(%x) : (i32) -> ()`)},
	{name: "a slot for each block of a loop, all live to its end", text: withSlots(`«%s{i} = NEW» cf.br ^head
		^head: «cf.cond_br %c, ^a{i}, ^b{i} ^a{i}: memref.store %one, %s{i}[] cf.br ^b{i} ^b{i}:»
		cf.cond_br %c, ^head, ^end
		^end: «%x{i} = memref.load %s{i}[]»`)},
	{name: "a ladder of exits", text: withSlots(`%s = NEW
		«memref.store %one, %s[] cf.cond_br %c, ^exit{i}, ^b{i} ^exit{i}: cf.br ^exit{p} ^b{i}:» cf.br ^exit{n}
		^exit0: %x = memref.load %s[] "t.use"(%x) : (i32) -> ()`)},
	{name: "a chain of invariants", text: function(`
		scf.for %i = %n to %n step %n { «%v{i} = arith.muli %v{p}, %v0 : i32» }`)},
	{name: "invariants in nests of loops", text: func(n int) string {
		depth := min(n, 900) // Regions nest to a limit.
		nest := repeat(depth, loopHead+" %v{i} = arith.muli %v{p}, %v0 : i32") + effect + repeat(depth, "}")
		return function("%step = arith.constant 1 : index\n" + strings.Repeat(nest, n/depth))(n)
	}},
}
