// Package run is the driver behind odsrun: it reads IR text and runs one of its functions in the interpreter.
// A downstream tool is a main function that lists its dialects and what their ops mean:
//
//	func main() {
//		run.Tool{Name: "demo-run", Dialects: dialects.All(), Semantics: semantics.All()}.Main()
//	}
//
// The flags are spelt as mlir-runner's, with one dash or two.
package run
