package vk

import (
	"errors"
	"time"
	"unsafe"
)

// Queue runs one batch of commands at a time: Begin, the commands, Submit, and Wait until that reports the end.
type Queue struct {
	*Device
	queue, pool, buffer, fence Handle
}

// NewQueue returns the device's one queue.
func (d *Device) NewQueue() (*Queue, error) {
	q := &Queue{Device: d}
	if err := q.start(); err != nil {
		q.Close()
		return nil, err
	}
	return q, nil
}

func (q *Queue) start() (err error) {
	q.Commands.do(GetDeviceQueue, q.handle, uintptr(q.family), 0, uintptr(unsafe.Pointer(&q.queue)))
	q.fence, err = q.create(CreateFence, unsafe.Pointer(&FenceCreateInfo{
		Header: Header{SType: StructureTypeFenceCreateInfo},
	}))
	if err != nil {
		return err
	}
	q.pool, err = q.create(CreateCommandPool, unsafe.Pointer(&CommandPoolCreateInfo{
		Header{SType: StructureTypeCommandPoolCreateInfo}, CommandPoolCreateTransientBit, q.family,
	}))
	if err != nil {
		return err
	}
	request := CommandBufferAllocateInfo{
		Header:             Header{SType: StructureTypeCommandBufferAllocateInfo},
		CommandPool:        q.pool,
		CommandBufferCount: 1,
	}
	return q.Commands.call(AllocateCommandBuffers,
		q.handle, uintptr(unsafe.Pointer(&request)), uintptr(unsafe.Pointer(&q.buffer)))
}

// Close frees what the queue holds. It must be idle.
func (q *Queue) Close() {
	q.Destroy(DestroyCommandPool, q.pool)
	q.Destroy(DestroyFence, q.fence)
}

var once = CommandBufferBeginInfo{
	Header: Header{SType: StructureTypeCommandBufferBeginInfo},
	Flags:  CommandBufferUsageOneTimeSubmitBit,
}

// Begin starts a batch.
func (q *Queue) Begin() error {
	if err := q.Commands.call(ResetCommandPool, q.handle, q.pool, 0); err != nil {
		return err
	}
	return q.Commands.call(BeginCommandBuffer, q.buffer, uintptr(unsafe.Pointer(&once)))
}

const (
	stages = PipelineStageComputeShaderBit | PipelineStageTransferBit
	writes = AccessShaderWriteBit | AccessTransferWriteBit
	reads  = AccessShaderReadBit | AccessUniformReadBit | AccessTransferReadBit
)

var everything = MemoryBarrier{
	Header{SType: StructureTypeMemoryBarrier}, writes, reads | writes | AccessHostReadBit | AccessHostWriteBit,
}

// Barrier makes all that was written so far visible to later commands, in this batch or another, and to the host.
func (q *Queue) Barrier() {
	q.Commands.do(CmdPipelineBarrier,
		q.buffer, stages, stages|PipelineStageHostBit, 0, 1, uintptr(unsafe.Pointer(&everything)), 0, 0, 0, 0)
}

// Copy copies ranges from one buffer to another.
func (q *Queue) Copy(from, to Handle, ranges ...BufferCopy) {
	q.Commands.do(CmdCopyBuffer, q.buffer, from, to, uintptr(len(ranges)), uintptr(unsafe.Pointer(&ranges[0])))
}

// Clear fills a buffer with zeros. Its size is a multiple of 4.
func (q *Queue) Clear(buffer Handle, size uint64) {
	q.Commands.do(CmdFillBuffer, q.buffer, buffer, 0, uintptr(size), 0)
}

// Dispatch runs a pipeline on a grid of workgroups.
func (q *Queue) Dispatch(p *Pipeline, pushConstants []byte, groups [3]int) {
	q.Commands.do(CmdBindPipeline, q.buffer, PipelineBindPointCompute, p.handle)
	if len(p.Sets) > 0 {
		q.Commands.do(CmdBindDescriptorSets, q.buffer, PipelineBindPointCompute, p.layout,
			0, uintptr(len(p.Sets)), uintptr(unsafe.Pointer(&p.Sets[0])), 0, 0)
	}
	if len(pushConstants) > 0 {
		q.Commands.do(CmdPushConstants, q.buffer, p.layout, ShaderStageComputeBit,
			0, uintptr(len(pushConstants)), uintptr(unsafe.Pointer(&pushConstants[0])))
	}
	q.Commands.do(CmdDispatch, q.buffer, uintptr(groups[0]), uintptr(groups[1]), uintptr(groups[2]))
}

// Submit ends the batch, and starts to run it.
func (q *Queue) Submit() error {
	if err := q.Commands.call(EndCommandBuffer, q.buffer); err != nil {
		return err
	}
	if err := q.Commands.call(ResetFences, q.handle, 1, uintptr(unsafe.Pointer(&q.fence))); err != nil {
		return err
	}
	batch := SubmitInfo{Header: Header{SType: StructureTypeSubmitInfo}, CommandBufferCount: 1, PCommandBuffers: &q.buffer}
	return q.Commands.call(QueueSubmit, q.queue, 1, uintptr(unsafe.Pointer(&batch)), q.fence)
}

// Wait reports whether the batch ends within a time.
func (q *Queue) Wait(patience time.Duration) (bool, error) {
	err := q.Commands.call(WaitForFences, q.handle, 1, uintptr(unsafe.Pointer(&q.fence)), 1, uintptr(patience))
	if errors.Is(err, Error{WaitForFences, Timeout}) {
		return false, nil
	}
	return err == nil, err
}

// WaitIdle waits for all work, however long it takes.
func (q *Queue) WaitIdle() error { return q.Commands.call(DeviceWaitIdle, q.handle) }
