// The passes that take work out of loops, and values out of memory.

include "odsgen/Passes.td"

def : GoPackage<"ir/transform">;

def LoopInvariantCodeMotion : Pass<"loop-invariant-code-motion"> {
  let summary = "move ops that do not vary out of loops";
  let description = [{
    An op moves if it has no effect, can be speculated, and uses nothing that the loop defines. It leaves as many
    loops as that allows, and no other kind of op.
  }];
  bit givesWay = 1;
}

def Mem2Reg : Pass<"mem2reg"> {
  let summary = "replace memory slots by the values stored in them";
  let description = [{
    A slot goes if it is only loaded and stored whole. Its value then passes through block arguments, and through the
    operands, arguments and results of ops with regions.
  }];
  let options = [
    Option<"simplifiesRegions", "region-simplify", "bool", "true", "does nothing; it is here for MLIR's pipelines">
  ];
  let statistics = [
    Statistic<"promoted", "promoted slots", "slots that became values">,
    Statistic<"arguments", "new block args", "block arguments that were added">
  ];
  bit givesWay = 1;
}
