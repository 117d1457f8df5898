package vulkan

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/odsgen/odsgen/vulkan/internal/vk"
)

// Device is an open device. Goroutines may share it, with its kernels and buffers. Their calls take turns.
type Device struct {
	instance *vk.Instance
	api      *vk.Device
	queue    *vk.Queue
	output   io.Writer
	// isStaged says that the device has memory of its own, which is reached by copying from the host's.
	isStaged bool

	// Whoever has put a value in turn may use the queue, and the fields below.
	turn chan struct{}
	// failed is why nothing more can be done: the device is closed or lost.
	failed error
	// isBusy says that a batch may still run, because its caller stopped waiting.
	isBusy bool
	// postponed frees what that batch may be using.
	postponed []func()
	// scratch holds the slices of a launch, and staging holds what is on its way to or from the device's own memory.
	scratch, staging *block
	blocks           map[*block]bool
	pipelines        map[*vk.Pipeline]bool
}

// Open opens the best of [Devices], unless an option chooses another. It enables each feature of the device that
// kernels can need, and no other. So accesses out of bounds are not made safe.
func Open(with ...Option) (*Device, error) {
	o := options{output: os.Stdout}
	for _, option := range with {
		option(&o)
	}
	instance, all, err := connect(o.report)
	if err != nil {
		return nil, err
	}
	d := &Device{
		instance:  instance,
		output:    o.output,
		turn:      make(chan struct{}, 1),
		blocks:    map[*block]bool{},
		pipelines: map[*vk.Pipeline]bool{},
	}
	if err := d.start(all, o); err != nil {
		instance.Destroy()
		return nil, err
	}
	return d, nil
}

func (d *Device) start(all []*vk.Physical, o options) error {
	physical, err := choose(all, o)
	if err != nil {
		return err
	}
	d.isStaged = needsStaging(physical)
	d.api, err = physical.Open()
	if err != nil {
		return fmt.Errorf("cannot open %s: %w", physical.Name, err)
	}
	d.queue, err = d.api.NewQueue()
	if err != nil {
		d.api.Close()
		return fmt.Errorf("cannot open %s: %w", physical.Name, err)
	}
	return nil
}

// Info describes the device.
func (d *Device) Info() Info { return describe(d.api.Physical) }

// Close releases the device, and all of its kernels and buffers. It waits for a kernel that still runs, even if that
// launch was cancelled. To call it again does nothing.
func (d *Device) Close() {
	d.turn <- struct{}{}
	defer d.leave()
	if errors.Is(d.failed, ErrClosed) {
		return
	}
	d.failed = fail(ErrClosed, "the device is closed")
	_ = d.queue.WaitIdle() // If this fails the device is lost, and runs nothing.
	for p := range d.pipelines {
		d.api.DestroyPipeline(p)
	}
	clear(d.pipelines)
	for b := range d.blocks {
		d.free(b)
	}
	d.queue.Close()
	d.api.Close()
	d.instance.Destroy()
}

// take waits until the caller has the device to itself. If it succeeds, leave must follow.
func (d *Device) take(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	select {
	case d.turn <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	err := d.failed
	if err != nil {
		d.leave()
	}
	return err
}

// enter is take, and also waits until nothing runs on the device.
func (d *Device) enter(ctx context.Context) error {
	if err := d.take(ctx); err != nil {
		return err
	}
	err := d.wait(ctx)
	if err != nil {
		d.leave()
	}
	return err
}

func (d *Device) leave() { <-d.turn }

// whenIdle calls free now, or after the batch that may still run. If the device fails first, Close does the work.
func (d *Device) whenIdle(free func()) {
	if d.isBusy {
		d.postponed = append(d.postponed, free)
	} else {
		free()
	}
}

// pollInterval is how long a cancellation can go unnoticed.
const pollInterval = 5 * time.Millisecond

// wait returns when the last batch has ended.
func (d *Device) wait(ctx context.Context) error {
	for d.isBusy {
		ended, err := d.queue.Wait(pollInterval)
		switch {
		case err != nil:
			return d.note(err)
		case ended:
			for _, free := range d.postponed {
				free()
			}
			d.isBusy, d.postponed = false, nil
		case ctx.Err() != nil:
			return ctx.Err()
		}
	}
	return nil
}

// note remembers that the device is lost, if err says so.
func (d *Device) note(err error) error {
	if errors.Is(err, ErrDeviceLost) {
		d.failed = err
	}
	return err
}

// execute runs a batch of commands to its end. What they write is then visible to the host and to later batches.
func (d *Device) execute(ctx context.Context, record func(*vk.Queue)) error {
	if err := d.queue.Begin(); err != nil {
		return d.note(err)
	}
	record(d.queue)
	d.queue.Barrier()
	if err := d.queue.Submit(); err != nil {
		return d.note(err)
	}
	d.isBusy = true
	return d.wait(ctx)
}
