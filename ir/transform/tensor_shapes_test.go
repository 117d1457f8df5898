package transform_test

import "strings"

// onTensors is function, where T is a tensor of unknown size, and %t0 is one whose size a cast has forgotten.
func onTensors(body string) func(n int) string {
	return function(strings.ReplaceAll(`%four = "t.make"() : () -> tensor<4xi32>
		%t0 = tensor.cast %four : tensor<4xi32> to T
		`+body+` "t.use"(%t{n}) : (T) -> ()`, "T", "tensor<?xi32>"))
}

var tensorShapes = []shape{
	{name: "a cast before a chain of insertions", text: onTensors(`«%t{i} = tensor.insert %v0 into %t{p}[%n] : T
		%d{i} = tensor.dim %t{i}, %n : T "t.use"(%d{i}) : (index) -> ()»`)},
	{name: "a cast before a chain of loops", text: onTensors(`%end = "t.make"() : () -> index
		«%t{i} = scf.for %j = %n to %end step %n iter_args(%a = %t{p}) -> T {
			%b = tensor.insert %v0 into %a[%j] : T
			scf.yield %b : T }»`)},
	{name: "generates that each read the last twice", text: onTensors(`«%t{i} = tensor.generate %n { ^bb0(%j: index):
		%x = tensor.extract %t{p}[%j] : T %y = tensor.extract %t{p}[%n] : T
		%sum = arith.addi %x, %y : i32 tensor.yield %sum : i32 } : T»`)},
}
