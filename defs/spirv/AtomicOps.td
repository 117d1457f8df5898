// Atomic accesses and barriers.

#ifndef ODSGEN_SPIRV_ATOMICOPS_TD
#define ODSGEN_SPIRV_ATOMICOPS_TD

include "odsgen/spirv/Instruction.td"

class SpvOrdersOnce<string name>
    : SpvRule<name # " has at most one of Acquire, Release, AcquireRelease and SequentiallyConsistent", "ordersOnce($_op, \"" # name # "\")">;

// Each of `values`, and the result if there is one, has the type that the pointer points to.
class SpvAtomic<string mnemonic, int number, string what, SpvKind kind, list<string> values = ["value"], list<Type> gives = [kind],
                list<string> orders = ["semantics"]>
    : SpvTyped<mnemonic, number, what,
               !con((ins SpvPointerTo<kind, "Workgroup">:$pointer, SPIRV_ScopeAttr:$memory_scope),
                    !dag(ins, !listsplat(SPIRV_MemorySemanticsAttr, !size(orders)), orders), !dag(ins, !listsplat(kind, !size(values)), values)), gives,
               !listconcat(!foreach(n, values # !listsplat("result", !size(gives)), !cast<Trait>(SpvPointee<"pointer", n>)),
                           !foreach(n, orders, !cast<Trait>(SpvOrdersOnce<n>))), "operands", ["pointer"]>;

// An update gives the value that was there before.
def SPIRV_AtomicIAddOp : SpvAtomic<"AtomicIAdd", 234, "adds to an integer in memory", SpvInt>;
def SPIRV_AtomicISubOp : SpvAtomic<"AtomicISub", 235, "subtracts from an integer in memory", SpvInt>;
def SPIRV_AtomicAndOp : SpvAtomic<"AtomicAnd", 240, "clears bits in memory", SpvInt>;
def SPIRV_AtomicOrOp : SpvAtomic<"AtomicOr", 241, "sets bits in memory", SpvInt>;
def SPIRV_AtomicXorOp : SpvAtomic<"AtomicXor", 242, "flips bits in memory", SpvInt>;
def SPIRV_AtomicSMinOp : SpvAtomic<"AtomicSMin", 236, "keeps the lesser signed integer in memory", SpvInt>;
def SPIRV_AtomicSMaxOp : SpvAtomic<"AtomicSMax", 238, "keeps the greater signed integer in memory", SpvInt>;
def SPIRV_AtomicUMinOp : SpvAtomic<"AtomicUMin", 237, "keeps the lesser unsigned integer in memory", SpvInt>;
def SPIRV_AtomicUMaxOp : SpvAtomic<"AtomicUMax", 239, "keeps the greater unsigned integer in memory", SpvInt>;
def SPIRV_AtomicIIncrementOp : SpvAtomic<"AtomicIIncrement", 232, "adds one to an integer in memory", SpvInt, []>;
def SPIRV_AtomicIDecrementOp : SpvAtomic<"AtomicIDecrement", 233, "subtracts one from an integer in memory", SpvInt, []>;
def SPIRV_AtomicExchangeOp : SpvAtomic<"AtomicExchange", 229, "swaps a number with the one in memory", SpvNumber>;
def SPIRV_AtomicCompareExchangeOp : SpvAtomic<"AtomicCompareExchange", 230, "stores value if memory holds comparator",
    SpvInt, ["value", "comparator"], [SpvInt], ["equal_semantics", "unequal_semantics"]>;

let maxVersion = "1.3", capabilities = ["Kernel"] in
def SPIRV_AtomicCompareExchangeWeakOp : SpvAtomic<"AtomicCompareExchangeWeak", 231, "an old name for AtomicCompareExchange",
    SpvInt, ["value", "comparator"], [SpvInt], ["equal_semantics", "unequal_semantics"]>;

let beyondMLIR = 1 in {
  def SPIRV_AtomicLoadOp : SpvAtomic<"AtomicLoad", 227, "loads a number in one step", SpvNumber, []>;
  def SPIRV_AtomicStoreOp : SpvAtomic<"AtomicStore", 228, "stores a number in one step", SpvNumber, ["value"], []>;
}

let minVersion = "", capabilities = ["AtomicFloat16AddEXT", "AtomicFloat32AddEXT", "AtomicFloat64AddEXT", "AtomicFloat16VectorNV"], extensions = ["SPV_EXT_shader_atomic_float_add"] in
def SPIRV_EXTAtomicFAddOp : SpvAtomic<"EXT.AtomicFAdd", 6035, "adds to a float in memory", SpvFloat>;

let beyondMLIR = 1, minVersion = "", capabilities = ["AtomicFloat16MinMaxEXT", "AtomicFloat32MinMaxEXT", "AtomicFloat64MinMaxEXT", "AtomicFloat16VectorNV"] in {
  def SPIRV_EXTAtomicFMinOp : SpvAtomic<"EXT.AtomicFMin", 5614, "keeps the lesser float in memory", SpvFloat>;
  def SPIRV_EXTAtomicFMaxOp : SpvAtomic<"EXT.AtomicFMax", 5615, "keeps the greater float in memory", SpvFloat>;
}

class SpvAtomicFlag<string mnemonic, int number, string what, list<Type> gives>
    : SpvTyped<mnemonic, number, what, (ins SpvPointerTo<SpvInt32, "Workgroup">:$pointer, SPIRV_ScopeAttr:$memory_scope, SPIRV_MemorySemanticsAttr:$semantics),
               gives, [SpvOrdersOnce<"semantics">], "operands", ["pointer"]>;

let beyondMLIR = 1, capabilities = ["Kernel"] in {
  def SPIRV_AtomicFlagTestAndSetOp : SpvAtomicFlag<"AtomicFlagTestAndSet", 318, "sets a flag, and tells whether it was set", [SpvBool]>;
  def SPIRV_AtomicFlagClearOp : SpvAtomicFlag<"AtomicFlagClear", 319, "clears a flag", []>;
}

// Barriers.

defvar SpvFence = (ins SPIRV_ScopeAttr:$memory_scope, SPIRV_MemorySemanticsAttr:$memory_semantics);
defvar SpvWaitAndFence = !con((ins SPIRV_ScopeAttr:$execution_scope), SpvFence);
def SpvNamedBarrier : SpvNamed<"named_barrier", "a named barrier">;

def SPIRV_ControlBarrierOp : SpvOp<"ControlBarrier", 224, "waits for the other invocations, and orders accesses to memory",
    SpvWaitAndFence, [], [SpvOrdersOnce<"memory_semantics">]> {
  let assemblyFormat = "$execution_scope `,` $memory_scope `,` $memory_semantics attr-dict";
  let written = "<Workgroup>, <Workgroup>, <AcquireRelease|WorkgroupMemory>";
}
def SPIRV_MemoryBarrierOp : SpvOp<"MemoryBarrier", 225, "orders accesses to memory", SpvFence, [], [SpvOrdersOnce<"memory_semantics">]> {
  let assemblyFormat = "$memory_scope `,` $memory_semantics attr-dict";
  let written = "<Device>, <AcquireRelease|UniformMemory>";
}

let minVersion = "", capabilities = ["SplitBarrierINTEL"] in {
  def SPIRV_INTELControlBarrierArriveOp : SpvOp<"INTEL.ControlBarrierArrive", 6142, "signals arrival at a split barrier", SpvWaitAndFence>;
  def SPIRV_INTELControlBarrierWaitOp : SpvOp<"INTEL.ControlBarrierWait", 6143, "waits until all have arrived at a split barrier",
      SpvWaitAndFence>;
}

let beyondMLIR = 1, minVersion = "1.1", capabilities = ["NamedBarrier"] in {
  def SPIRV_NamedBarrierInitializeOp : SpvOp<"NamedBarrierInitialize", 328, "makes a barrier for some number of subgroups",
      (ins SpvInt32:$subgroup_count), [SpvNamedBarrier]>;
  def SPIRV_MemoryNamedBarrierOp : SpvOp<"MemoryNamedBarrier", 329, "waits at a named barrier, and orders accesses to memory",
      !con((ins SpvNamedBarrier:$barrier), SpvFence), [], [SpvOrdersOnce<"memory_semantics">]>;
}

#endif
