// Package opt is the driver behind odsopt: it reads IR text, runs passes on it and prints it.
// A downstream tool is a main function that lists its dialects and passes:
//
//	func main() {
//		opt.Tool{Name: "demo-opt", Dialects: dialects.All(), Passes: passes.All()}.Main()
//	}
//
// The flags are spelt as mlir-opt's, with one dash or two.
package opt
