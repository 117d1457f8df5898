// OpenCL's copies, pipes, events and queues.

#ifndef ODSGEN_SPIRV_KERNELOPS_TD
#define ODSGEN_SPIRV_KERNELOPS_TD

include "odsgen/spirv/Instruction.td"

def SpvEvent : SpvNamed<"event", "an event">;
def SpvDeviceEvent : SpvNamed<"device_event", "a device event">;
def SpvQueue : SpvNamed<"queue", "a queue">;
def SpvPipe : SpvNamed<"pipe", "a pipe", "<ReadWrite>">;
def SpvReservation : SpvNamed<"reserve_id", "a reservation">;

// Copies between global and workgroup memory.

defvar SpvByGroup = (ins SPIRV_ScopeAttr:$execution_scope);
defvar SpvCopyEnds = (ins SpvPointerInto<["Workgroup", "CrossWorkgroup"], SpvAnyPointer>:$target,
                          SpvPointerInto<["CrossWorkgroup", "Workgroup"], SpvAnyPointer>:$source);
defvar SpvCopyExtent = (ins SpvSize:$count, SpvSize:$stride, SpvEvent:$event);

let beyondMLIR = 1, capabilities = ["Kernel"] in {
  def SPIRV_GroupAsyncCopyOp : SpvOp<"GroupAsyncCopy", 259, "starts a copy of elements",
      !con(SpvByGroup, SpvCopyEnds, SpvCopyExtent), [SpvEvent], [SpvRelated<"target", "source", "haveSamePointee", "point to the same type">]>;
  def SPIRV_GroupWaitEventsOp : SpvOp<"GroupWaitEvents", 260, "waits for copies",
      !con(SpvByGroup, (ins SpvInt32:$count, SpvEither<SpvPointerTo<SpvEvent>, SpvUntyped>:$events))>;
}

let beyondMLIR = 1, minVersion = "", capabilities = ["UntypedPointersKHR"], hasVerifier = 1 in
def SPIRV_KHRUntypedGroupAsyncCopyOp : SpvOp<"KHR.UntypedGroupAsyncCopy", 4434, "starts a copy of elements of a given size",
    !con(SpvByGroup, SpvCopyEnds, (ins SpvInt:$element_size), SpvCopyExtent, SpvAccesses), [SpvEvent]>;

// Pipes.

class SpvOnPipe<string mnemonic, int number, string what, dag takes, list<Type> gives, dag scope = (ins)>
    : SpvOp<mnemonic, number, what, !con(scope, (ins SpvPipe:$pipe), takes, (ins SpvInt32:$packet_size, SpvInt32:$packet_alignment)), gives>;

defvar SpvPacket = (ins SpvPointerInto<["Generic"], SpvAnyPointer>:$pointer);

let beyondMLIR = 1, capabilities = ["Pipes"] in {
  def SPIRV_ReadPipeOp : SpvOnPipe<"ReadPipe", 274, "reads a packet, and gives 0 if it could", SpvPacket, [SpvInt32]>;
  def SPIRV_WritePipeOp : SpvOnPipe<"WritePipe", 275, "writes a packet, and gives 0 if it could", SpvPacket, [SpvInt32]>;
  def SPIRV_ReservedReadPipeOp : SpvOnPipe<"ReservedReadPipe", 276, "reads a reserved packet, and gives 0 if it could",
      !con((ins SpvReservation:$reservation, SpvInt32:$index), SpvPacket), [SpvInt32]>;
  def SPIRV_ReservedWritePipeOp : SpvOnPipe<"ReservedWritePipe", 277, "writes a reserved packet, and gives 0 if it could",
      !con((ins SpvReservation:$reservation, SpvInt32:$index), SpvPacket), [SpvInt32]>;
  def SPIRV_ReserveReadPipePacketsOp : SpvOnPipe<"ReserveReadPipePackets", 278, "reserves packets to read",
      (ins SpvInt32:$count), [SpvReservation]>;
  def SPIRV_ReserveWritePipePacketsOp : SpvOnPipe<"ReserveWritePipePackets", 279, "reserves packets to write",
      (ins SpvInt32:$count), [SpvReservation]>;
  def SPIRV_GroupReserveReadPipePacketsOp : SpvOnPipe<"GroupReserveReadPipePackets", 285, "reserves packets for a group to read",
      (ins SpvInt32:$count), [SpvReservation], SpvByGroup>;
  def SPIRV_GroupReserveWritePipePacketsOp : SpvOnPipe<"GroupReserveWritePipePackets", 286, "reserves packets for a group to write",
      (ins SpvInt32:$count), [SpvReservation], SpvByGroup>;
  def SPIRV_CommitReadPipeOp : SpvOnPipe<"CommitReadPipe", 280, "finishes reserved reads", (ins SpvReservation:$reservation), []>;
  def SPIRV_CommitWritePipeOp : SpvOnPipe<"CommitWritePipe", 281, "finishes reserved writes", (ins SpvReservation:$reservation), []>;
  def SPIRV_GroupCommitReadPipeOp : SpvOnPipe<"GroupCommitReadPipe", 287, "finishes a group's reserved reads",
      (ins SpvReservation:$reservation), [], SpvByGroup>;
  def SPIRV_GroupCommitWritePipeOp : SpvOnPipe<"GroupCommitWritePipe", 288, "finishes a group's reserved writes",
      (ins SpvReservation:$reservation), [], SpvByGroup>;
  def SPIRV_GetNumPipePacketsOp : SpvOnPipe<"GetNumPipePackets", 283, "how many packets a pipe holds", (ins), [SpvInt32]>;
  def SPIRV_GetMaxPipePacketsOp : SpvOnPipe<"GetMaxPipePackets", 284, "how many packets a pipe can hold", (ins), [SpvInt32]>;
  def SPIRV_IsValidReserveIdOp : SpvOp<"IsValidReserveId", 282, "whether a reservation succeeded",
      (ins SpvReservation:$reservation), [SpvBool]>;
}

let beyondMLIR = 1, isGlobal = 1, capabilities = ["LiteralSampler"] in
def SPIRV_ConstantSamplerOp : SpvOp<"ConstantSampler", 45, "a sampler that the module itself describes",
    (ins SPIRV_SamplerAddressingModeAttr:$addressing, ConfinedAttr<I32Attr, [IntNonNegative, IntMaxValue<1>]>:$normalized,
         SPIRV_SamplerFilterModeAttr:$filter), [SpvNamed<"sampler", "a sampler">], [Pure]> {
  let dictWritten = "{addressing = #spirv.sampler_addressing_mode<Clamp>, filter = #spirv.sampler_filter_mode<Linear>, normalized = 1 : i32}";
}

let beyondMLIR = 1, isGlobal = 1, minVersion = "1.1", capabilities = ["PipeStorage"] in
def SPIRV_ConstantPipeStorageOp : SpvOp<"ConstantPipeStorage", 323, "the storage of a pipe that the module itself holds",
    (ins ConfinedAttr<I32Attr, [IntPositive]>:$packet_size, IntValidAlignment<I32Attr>:$packet_alignment, I32Attr:$capacity),
    [SpvNamed<"pipe_storage", "the storage of a pipe">]> {
  let dictWritten = "{capacity = 8 : i32, packet_alignment = 4 : i32, packet_size = 4 : i32}";
}

let beyondMLIR = 1, minVersion = "1.1", capabilities = ["PipeStorage"] in
def SPIRV_CreatePipeFromPipeStorageOp : SpvOp<"CreatePipeFromPipeStorage", 324, "opens one end of a pipe",
    (ins SpvNamed<"pipe_storage", "a pipe's storage">:$storage), [SpvPipe]>;

// Events and queues on the device.

def SpvDeviceEvents : SpvEither<SpvPointerTo<SpvDeviceEvent, "Generic">, SpvUntyped>;
def SpvWorkSize : SpvEither<SpvSize, SPIRV_AnyArray>;

defvar SpvWaitList = (ins SpvInt32:$event_count, SpvDeviceEvents:$wait_events, SpvDeviceEvents:$new_event);

let beyondMLIR = 1, capabilities = ["DeviceEnqueue"] in {
  def SPIRV_CreateUserEventOp : SpvOp<"CreateUserEvent", 299, "makes an event", (ins), [SpvDeviceEvent]>;
  def SPIRV_RetainEventOp : SpvOp<"RetainEvent", 297, "adds a reference to an event", (ins SpvDeviceEvent:$event)>;
  def SPIRV_ReleaseEventOp : SpvOp<"ReleaseEvent", 298, "drops a reference to an event", (ins SpvDeviceEvent:$event)>;
  def SPIRV_IsValidEventOp : SpvOp<"IsValidEvent", 300, "whether an event was made", (ins SpvDeviceEvent:$event), [SpvBool]>;
  def SPIRV_SetUserEventStatusOp : SpvOp<"SetUserEventStatus", 301, "completes an event, or fails it",
      (ins SpvDeviceEvent:$event, SpvInt32:$status)>;
  def SPIRV_CaptureEventProfilingInfoOp : SpvOp<"CaptureEventProfilingInfo", 302, "has the times of an event's command stored",
      (ins SpvDeviceEvent:$event, SpvInt:$info, SpvPointerInto<["CrossWorkgroup"], SpvAnyPointer>:$pointer)>;
  def SPIRV_GetDefaultQueueOp : SpvOp<"GetDefaultQueue", 303, "the device's default queue", (ins), [SpvQueue]>;
  def SPIRV_EnqueueMarkerOp : SpvOp<"EnqueueMarker", 291, "enqueues a wait for events, and gives 0 if it could",
      !con((ins SpvQueue:$queue), SpvWaitList), [SpvInt32]>;
  def SPIRV_BuildNDRangeOp : SpvOp<"BuildNDRange", 304, "describes a range of work items",
      (ins SpvWorkSize:$global_size, SpvWorkSize:$local_size, SpvWorkSize:$global_offset), [SpvStruct], [Pure, SameTypeOperands]>;
}

// These name a function, and the block of parameters that it is to get.
class SpvOnKernel<string mnemonic, int number, string what, dag takes = (ins), dag more = (ins)>
    : SpvOp<mnemonic, number, what,
            !con(takes, (ins FlatSymbolRefAttr:$invoke, SpvAnyPointer:$param, SpvInt32:$param_size, SpvInt32:$param_alignment), more), [SpvInt32]> {
  let dictWritten = "{invoke = @f}";
}

let beyondMLIR = 1, capabilities = ["DeviceEnqueue"] in {
  def SPIRV_EnqueueKernelOp : SpvOnKernel<"EnqueueKernel", 292, "enqueues a kernel, and gives 0 if it could",
      !con((ins SpvQueue:$queue, SpvInt32:$flags, SpvStruct:$range), SpvWaitList), (ins Variadic<SpvInt32>:$local_sizes)>;
  def SPIRV_GetKernelNDrangeSubGroupCountOp : SpvOnKernel<"GetKernelNDrangeSubGroupCount", 293, "how many subgroups a kernel's workgroups would have",
      (ins SpvStruct:$range)>;
  def SPIRV_GetKernelNDrangeMaxSubGroupSizeOp : SpvOnKernel<"GetKernelNDrangeMaxSubGroupSize", 294, "how large a kernel's subgroups could be",
      (ins SpvStruct:$range)>;
  def SPIRV_GetKernelWorkGroupSizeOp : SpvOnKernel<"GetKernelWorkGroupSize", 295, "how large a kernel's workgroups can be">;
  def SPIRV_GetKernelPreferredWorkGroupSizeMultipleOp : SpvOnKernel<"GetKernelPreferredWorkGroupSizeMultiple", 296, "what a kernel's workgroup size had best be a multiple of">;
}

let beyondMLIR = 1, minVersion = "1.1", capabilities = ["SubgroupDispatch"] in {
  def SPIRV_GetKernelMaxNumSubgroupsOp : SpvOnKernel<"GetKernelMaxNumSubgroups", 326, "how many subgroups a kernel's workgroups can have">;
  def SPIRV_GetKernelLocalSizeForSubgroupCountOp : SpvOnKernel<"GetKernelLocalSizeForSubgroupCount", 325, "the workgroup size that gives a number of subgroups",
      (ins SpvInt32:$subgroup_count)>;
}

#endif
