// The compiler's own passes, and the rules of one of them.

include "odsgen/Passes.td"
include "tally.td"

def InferShapes : Pass<"tally-infer-shapes", "func::FuncOp"> {
  let summary = "gives each array its shape";
}

def FlipTwice : Pat<(Tally_FlipOp (Tally_FlipOp $x)), (replaceWithValue $x)>;
def TurnTwice : Pat<(Tally_TurnOp (Tally_TurnOp $x, $m), $n),
                    (Tally_TurnOp $x, (GoCall<"ir.NewInt(ir.I64, $0.Int()+$1.Int())"> $m, $n))>;
def TurnByNone : Pat<(Tally_TurnOp $x, ConstantAttr<I64Attr, "0">), (replaceWithValue $x)>;
def SumInAnyOrder : Pat<(Tally_SumOp (Tally_TurnOp $x, $_)), (Tally_SumOp $x)>;

def Simplify : PatternPass<"tally-simplify"> {
  let summary = "removes flips and turns that change nothing";
}

def LowerToLoops : Pass<"tally-lower-to-loops", "ModuleOp"> {
  let summary = "keeps each array in memory, and fills it with loops";
  let dependentDialects = ["arith::ArithDialect", "memref::MemRefDialect", "scf::SCFDialect", "tensor::TensorDialect"];
}
