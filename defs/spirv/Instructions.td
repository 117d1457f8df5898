// The plain instructions: those that are one definition each, with no regions, successors or symbols of their own.

#ifndef ODSGEN_SPIRV_INSTRUCTIONS_TD
#define ODSGEN_SPIRV_INSTRUCTIONS_TD

include "odsgen/spirv/ArithmeticOps.td"
include "odsgen/spirv/AtomicOps.td"
include "odsgen/spirv/BitOps.td"
include "odsgen/spirv/CLOps.td"
include "odsgen/spirv/CastOps.td"
include "odsgen/spirv/CompositeOps.td"
include "odsgen/spirv/GLOps.td"
include "odsgen/spirv/GroupOps.td"
include "odsgen/spirv/ImageOps.td"
include "odsgen/spirv/KernelOps.td"
include "odsgen/spirv/LogicalOps.td"
include "odsgen/spirv/MatrixOps.td"
include "odsgen/spirv/PointerOps.td"
include "odsgen/spirv/RayOps.td"
include "odsgen/spirv/StageOps.td"

// The instructions that no definition gives the opcode of, because package binary reads and writes them itself.
def SPIRV_ModuleLayout {
  defvar debug = [2, 3, 4, 5, 6, 7, 8, 317, 330];
  defvar header = [10, 11, 14, 15, 17];
  defvar decorations = [71, 72, 73, 74, 75, 332, 5127, 5632, 5633];
  defvar types = [19, 20, 21, 22, 23, 24, 25, 27, 28, 29, 30, 31, 32, 33, 38, 39, 4163, 4190, 4417, 4456, 5115];
  defvar constants = [41, 42, 43, 44, 48, 49, 50, 51, 52, 4461, 4462];
  defvar functions = [12, 54, 55, 56, 245, 248, 249, 250, 251, 4433];
  defvar graphs = [4182, 4183, 4184, 4185, 4186];
  list<int> opcodes = debug # header # decorations # types # constants # functions # graphs;
}

#endif
