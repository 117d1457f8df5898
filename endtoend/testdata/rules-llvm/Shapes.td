// Rules over LLVM's shape, which this file has generated. The library stands in for the other dialects.

include "mlir/Dialect/Complex/IR/ComplexOps.td"
include "mlir/Dialect/Shape/IR/ShapeOps.td"
include "mlir/Dialect/Tensor/IR/TensorOps.td"
include "mlir/Dialect/Arith/IR/ArithOps.td"
include "mlir/IR/PatternBase.td"

def AllSame : Constraint<CPred<[{
  llvm::all_of($0, [&](mlir::Value each) {
    return each == $0[0];
  })
}]>>;
def Single : Constraint<CPred<[{ $0.size() == 1 }]>>;
def First : NativeCodeCall<"$0.front()">;
def Ranked : Constraint<CPred<[{ ::llvm::dyn_cast<ShapedType>($0.getType()).hasRank() }]>>;
class ConstantLike_<string value> : NativeCodeCall<"::mine::constantLike($_builder, $_loc, " # value # ", $0)">;

def : Pat<(Shape_AnyOp $inputs), (First $inputs), [(Single $inputs)]>;
def : Pat<(Shape_AssumingAllOp $inputs), (replaceWithValue $inputs), [(Single $inputs)]>;
def : Pat<(Shape_CstrBroadcastableOp:$op $shapes), (Shape_ConstWitnessOp ConstBoolAttrTrue), [(AllSame $shapes)]>;
def : Pat<(Tensor_CastOp:$r (Shape_ConstShapeOp $extents)), (Shape_ConstShapeOp $extents), [(Ranked $r)]>;
def : Pat<(Shape_GetExtentOp (Shape_ShapeOfOp $x), (Arith_ConstantOp:$i $_)), (Tensor_DimOp $x, $i)>;
def : Pat<(Shape_NumElementsOp (Shape_BroadcastOp (variadic $a, $b), $error)),
          (Shape_MulOp (Shape_NumElementsOp $a), (Shape_NumElementsOp (Shape_BroadcastOp (variadic $b), $error, (returnType $b))))>;

multiclass Parts<Op part, int which> {
  def : Pat<(part (CreateOp $re, $im), $_), (NativeCodeCall<"$" # which> $re, $im)>;
  def : Pat<(part (NegOp $z, $_), $flags), (Arith_MulFOp (part:$p $z, $flags), (ConstantLike_<"-1"> $p), $flags)>;
}
foreach part = [ReOp, ImOp] in
  defm : Parts<part, !if(!eq(part, ReOp), 0, 1)>;
