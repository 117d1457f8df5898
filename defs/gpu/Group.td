// What the threads of a block or a subgroup do together.

#ifndef ODSGEN_GPU_GROUP_TD
#define ODSGEN_GPU_GROUP_TD

include "odsgen/gpu/Base.td"

def GPU_NumberOrVector : AnyTypeOf<[GPU_Number, FixedVectorOfRankAndType<[1], [GPU_Number]>],
                                   "a signless integer, a float, or a fixed vector of them of rank 1">;

def GPU_AllReduceOperation : GPU_Enum<"AllReduceOperation", "way to combine two values", [
  I32EnumAttrCase<"Add", 0, "add">, I32EnumAttrCase<"Mul", 1, "mul">,
  I32EnumAttrCase<"MinUI", 2, "minui">, I32EnumAttrCase<"MinSI", 3, "minsi">, I32EnumAttrCase<"MinNumF", 4, "minnumf">,
  I32EnumAttrCase<"MaxUI", 5, "maxui">, I32EnumAttrCase<"MaxSI", 6, "maxsi">, I32EnumAttrCase<"MaxNumF", 7, "maxnumf">,
  I32EnumAttrCase<"And", 8, "and">, I32EnumAttrCase<"Or", 9, "or">, I32EnumAttrCase<"Xor", 10, "xor">,
  I32EnumAttrCase<"MinimumF", 11, "minimumf">, I32EnumAttrCase<"MaximumF", 12, "maximumf">]>;
def GPU_AllReduceOperationAttr : EnumAttr<GPU_Dialect, GPU_AllReduceOperation, "all_reduce_op">;

// A reduction may wait for the other threads, so its effects are unknown, as a barrier's are.

def GPU_AllReduceOp : GPU_Op<"all_reduce", [SameOperandsAndResultType, IsolatedFromAbove, KeepsBlockApart]> {
  let summary = "combines a value from each thread of the block, and gives each the result";
  let description = [{
    It names an operation, or else its body combines two values. The order of combining is not fixed.
    `uniform` promises that all threads of the block reach the op together.

    ```mlir
    func.func @f(%x: i32) {
      %sum = gpu.all_reduce add %x uniform {} : (i32) -> i32
      %bits = gpu.all_reduce %x {
      ^bb0(%a: i32, %b: i32):
        %both = arith.ori %a, %b : i32
        gpu.yield %both : i32
      } : (i32) -> i32
      return
    }
    ```
  }];
  let arguments = (ins GPU_Number:$value, OptionalAttr<GPU_AllReduceOperationAttr>:$op, UnitAttr:$uniform);
  let results = (outs GPU_Number:$result);
  let regions = (region AnyRegion:$body);
  let assemblyFormat = "($op^) : (` `)? $value (`uniform` $uniform^)? $body attr-dict `:` functional-type(operands, results)";
  let hasRegionVerifier = 1;
  let hasFolder = 1;
}

def GPU_SubgroupReduceOp : GPU_Op<"subgroup_reduce", [SameOperandsAndResultType, KeepsBlockApart]>,
    GPU_Shown<"combines a value from each active lane of the subgroup, and gives each the result", "%x: vector<2xf32>",
              "%0 = gpu.subgroup_reduce add %x cluster(size = 4, stride = 2) : (vector<2xf32>) -> vector<2xf32>",
              "Each element of a vector is reduced apart. With `cluster`, so is each set of `size` lanes that lie `stride`\n"
              # "apart. `uniform` promises that all lanes reach the op together."> {
  let arguments = (ins
    GPU_NumberOrVector:$value, GPU_AllReduceOperationAttr:$op, UnitAttr:$uniform,
    OptionalAttr<I32Attr>:$cluster_size, DefaultValuedAttr<I32Attr, "1">:$cluster_stride);
  let results = (outs GPU_NumberOrVector:$result);
  let assemblyFormat = [{
    $op $value (`uniform` $uniform^)?
    (`cluster` `(` `size` `=` $cluster_size^ (`,` `stride` `=` $cluster_stride^)? `)`)?
    attr-dict `:` functional-type(operands, results)
  }];
  let hasVerifier = 1;
  let hasFolder = 1;
}

def GPU_ShuffleMode : GPU_Enum<"ShuffleMode", "way to find the lane to read from", [
  I32EnumAttrCase<"Xor", 0, "xor">, I32EnumAttrCase<"Down", 1, "down">, I32EnumAttrCase<"Up", 2, "up">,
  I32EnumAttrCase<"Idx", 3, "idx">]>;
def GPU_ShuffleModeAttr : EnumAttr<GPU_Dialect, GPU_ShuffleMode, "shuffle_mode">;

def GPU_ShuffleOp : GPU_Op<"shuffle", [GPU_Collective, AllTypesMatch<["value", "shuffleResult"]>]>,
    GPU_Shown<"gives each lane the value of another", "%x: f32, %offset: i32, %width: i32",
              "%0, %valid = gpu.shuffle xor %x, %offset, %width : f32",
              "Lane `i` reads from lane `i ^ offset` with `xor`, `i + offset` with `down`, `i - offset` with `up`, and `offset`\n"
              # "with `idx`. The first `width` lanes take part. `valid` says whether the lane read is one of them."> {
  let arguments = (ins GPU_NumberOrVector:$value, I32:$offset, I32:$width, GPU_ShuffleModeAttr:$mode);
  let results = (outs GPU_NumberOrVector:$shuffleResult, I1:$valid);
  let assemblyFormat = "$mode $value `,` $offset `,` $width attr-dict `:` type($value)";
}

def GPU_RotateOp : GPU_Op<"rotate", [GPU_Collective, AllTypesMatch<["value", "rotateResult"]>]>,
    GPU_Shown<"passes values round the first lanes of the subgroup", "%x: f32", "%0, %valid = gpu.rotate %x, 1, 16 : f32",
              "Lane `i` reads from lane `(i + offset) % width`. `valid` says whether `i` is less than the width."> {
  let arguments = (ins
    GPU_NumberOrVector:$value, ConfinedAttr<I32Attr, [IntMinValue<0>]>:$offset, ConfinedAttr<I32Attr, [IntPowerOf2]>:$width);
  let results = (outs GPU_NumberOrVector:$rotateResult, I1:$valid);
  let assemblyFormat = "$value `,` $offset `,` $width attr-dict `:` type($value)";
  let hasVerifier = 1;
}

def GPU_BroadcastType : GPU_Enum<"BroadcastType", "lane that a broadcast reads from", [
  I32EnumAttrCase<"FirstActiveLane", 0, "first_active_lane">, I32EnumAttrCase<"SpecificLane", 1, "specific_lane">]>;
def GPU_BroadcastTypeAttr : EnumAttr<GPU_Dialect, GPU_BroadcastType, "broadcast">;

def GPU_SubgroupBroadcastOp : GPU_Op<"subgroup_broadcast", [GPU_Collective, AllTypesMatch<["result", "src"]>]>,
    GPU_Shown<"gives every active lane the value of one", "%x: f32, %lane: i32",
              "%0 = gpu.subgroup_broadcast %x, specific_lane %lane : f32",
              "The result is poison unless all active lanes name the same lane, and it is one of them."> {
  let arguments = (ins AnyType:$src, Optional<I32>:$lane, GPU_BroadcastTypeAttr:$broadcast_type);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$src `,` $broadcast_type ($lane^)? attr-dict `:` type($result)";
  let hasVerifier = 1;
  let hasFolder = 1;
}

def GPU_WarpExecuteOnLane0Op : GPU_Op<"warp_execute_on_lane_0", [
    SingleBlockImplicitTerminator<"YieldOp">, RecursiveMemoryEffects, GPU_Collective]> {
  let summary = "runs its body on the first lane of a subgroup, with vectors gathered from all lanes";
  let description = [{
    Each lane holds its own part of an argument or result whose vector type is larger inside the body. One that has the
    same type inside is the same in all lanes. The number in brackets is that of the lanes.

    ```mlir
    func.func @f(%lane: index, %part: vector<4xf32>) {
      %0 = gpu.warp_execute_on_lane_0(%lane)[32] args(%part : vector<4xf32>) -> (vector<4xf32>) {
      ^bb0(%whole: vector<128xf32>):
        gpu.yield %whole : vector<128xf32>
      }
      return
    }
    ```
  }];
  let arguments = (ins Index:$laneid, I64Attr:$warp_size, Variadic<AnyType>:$args);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$warpRegion);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def GPU_YieldOp : GPU_Op<"yield", [Pure, ReturnLike, Terminator]> {
  let summary = "gives the results of a region to the op around it";
  let description = [{
    ```mlir
    func.func @f(%lane: index, %x: f32) {
      %0 = gpu.warp_execute_on_lane_0(%lane)[32] -> (f32) {
        gpu.yield %x : f32
      }
      return
    }
    ```
  }];
  let arguments = (ins Variadic<AnyType>:$values);
  let assemblyFormat = "attr-dict ($values^ `:` type($values))?";
}

#endif
