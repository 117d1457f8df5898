// The passes on calls, symbols and locations, which work on any dialect.

include "odsgen/Passes.td"

def : GoPackage<"ir/transform">;

def Inline : Pass<"inline"> {
  let summary = "replace calls by the bodies of what they call";
  let description = [{
    It simplifies each function before and after, and erases the private functions that are left with no use.
    Package inline says how an op takes part.
  }];
  let options = [
    Option<"defaultPipeline", "default-pipeline", "std::string", "\"canonicalize\"", "the passes that simplify a function">,
    ListOption<"opPipelines", "op-pipelines", "std::string", "the passes for functions of one kind, as in func.func(cse)">,
    Option<"maxIterations", "max-iterations", "unsigned", "4", "the most rounds of inlining and simplifying">,
    Option<"threshold", "inlining-threshold", "unsigned", "4294967295", "the largest callee, as a percentage of its caller's ops">
  ];
  let statistics = [Statistic<"inlined", "num-inlined", "calls that were inlined">];
  bit givesWay = 1;
}

def SymbolDCE : Pass<"symbol-dce"> {
  let summary = "erase the symbols that nothing can reach";
  let description = [{
    A symbol stays if it can be named from outside, or if an op that stays mentions it in an attribute or a type.
  }];
  let statistics = [Statistic<"dead", "num-dce'd", "symbols that were erased">];
  bit givesWay = 1;
}

def StripDebugInfo : Pass<"strip-debuginfo"> {
  let summary = "forget the location of each op and block argument";
  bit givesWay = 1;
}
