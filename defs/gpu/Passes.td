// The passes that turn the body of a gpu.launch into a kernel of its own.

include "odsgen/Passes.td"

def : GoPackage<"dialects/gpu/transform">;

def KernelOutlining : Pass<"gpu-kernel-outlining", "builtin.module"> {
  let summary = "moves the body of each gpu.launch to a gpu.func in a gpu.module, and launches that";
  let description = [{
    The values that the body uses from outside become the kernel's arguments. The symbols that it uses, and those that
    they use, are copied into its module. So the kernel has its own copy of a global, which the host does not see.

    A launch in `@f` gives `@f_kernel::@f_kernel`, unless it has `module(@m)` or `function(@k)`. A name that is taken
    gets a number. A `gpu.module` named `@m` is used if there is one. If it defines a symbol that the body uses, that must
    equal the host's, or the host's must be a declaration of the same function.
  }];
  let options = [
    Option<"dataLayout", "data-layout-str", "std::string", "", "an attribute to give each kernel's module as its dlti.dl_spec">];
  bit givesWay = 1;
}

def SinkIndexComputations : Pass<"gpu-launch-sink-index-computations"> {
  let summary = "repeats cheap ops inside each gpu.launch that uses them, so that its kernel takes fewer arguments";
  let description = [{
    Those are constants, `memref.dim`, `arith.cmpi` and `arith.select`. One is repeated only if the body then needs no
    value from outside that it did not need before. A chain of them is followed for 64 ops.
  }];
  bit givesWay = 1;
}
