// This is the part of MLIR's dialect that a kernel needs: modules of kernels, their indices and barriers,
// and the host's ops to launch them and to manage their memory.
//
// A host op may be async. It then starts once the tokens that it lists are done, and gives a token itself.
package gpu
