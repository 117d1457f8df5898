// A kernel is the body of a gpu.launch, or a gpu.func in a gpu.module that a gpu.launch_func starts.
// Package transform turns the first into the second.
//
// A host op may be async. It then starts once the tokens that it lists are done, and gives a token itself.
//
// The result of a shuffle, a broadcast or a product of matrices depends on which threads reach it together. Such an op
// counts as a read of memory, so that no pass moves it or reuses it in another block.
package gpu
