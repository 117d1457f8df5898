// The passes that follow values through branches, regions and calls.

include "odsgen/Passes.td"

def : GoPackage<"ir/transform">;

def SCCP : Pass<"sccp"> {
  let summary = "replace each value that is always one constant";
  let description = [{
    This is sparse conditional constant propagation. It follows constants through branches, regions and calls, and counts
    only the code that they let run. It changes no branch: `--canonicalize` then removes those that are decided.
  }];
  let statistics = [Statistic<"replaced", "num-replaced", "values that a constant replaced">];
  bit givesWay = 1;
}

def RemoveDeadValues : Pass<"remove-dead-values"> {
  let summary = "remove the values on which no effect depends";
  let description = [{
    It removes ops, the arguments of blocks, what passes through loops and conditionals, and the arguments and results of
    functions that are private and only called.
  }];
  let options = [
    Option<"canonicalize", "canonicalize", "bool", "true",
           "also simplify the ops that branch between regions; if false, they keep their operands and results">
  ];
  let statistics = [
    Statistic<"ops", "num-ops", "ops that were erased">,
    Statistic<"passed", "num-passed", "values that are no longer passed to a block, a region, a function or its calls">
  ];
  bit givesWay = 1;
}
