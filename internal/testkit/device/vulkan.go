package device

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects/spirv/reflection"
	"github.com/odsgen/odsgen/internal/spirvargs"
	"github.com/odsgen/odsgen/internal/testkit/testtool"
	"github.com/odsgen/odsgen/vulkan"
)

const (
	variable = "ODSGEN_TEST_DEVICE"
	lavapipe = "llvmpipe"
)

// Name is part of the name of the Vulkan device that tests use.
func Name() string { return cmp.Or(os.Getenv(variable), lavapipe) }

// IsLavapipe reports whether tests use the usual device.
func IsLavapipe() bool { return Name() == lavapipe }

// Tests compile thousands of shaders that are never seen again, and need not load the drivers of other devices.
var prepareDrivers = sync.OnceValue(func() error {
	if !IsLavapipe() {
		return nil
	}
	return errors.Join(os.Setenv("MESA_SHADER_CACHE_DISABLE", "true"), os.Setenv("VK_LOADER_DRIVERS_SELECT", "*lvp*"))
})

func open(t testing.TB, options ...vulkan.Option) *vulkan.Device {
	t.Helper()
	require.NoError(t, prepareDrivers())
	d, err := vulkan.Open(append(options, vulkan.Named(Name()))...)
	if IsLavapipe() && (errors.Is(err, vulkan.ErrNoLoader) || errors.Is(err, vulkan.ErrNoDevice)) {
		testtool.Missing(t, "lavapipe (mesa-vulkan-drivers)")
	}
	if errors.Is(err, vulkan.ErrUnsupported) {
		testtool.Missing(t, "the validation layer (vulkan-validationlayers)")
	}
	require.NoError(t, err)
	return d
}

// Open returns the Vulkan device that tests use, which is closed when t ends.
func Open(t testing.TB, options ...vulkan.Option) *vulkan.Device {
	t.Helper()
	giveBack(borrow(t)) // One that stays open keeps the driver loaded.
	d := open(t, options...)
	t.Cleanup(d.Close)
	return d
}

// idle holds devices that stay open from one test to the next. Tests that run in parallel each take one.
var idle struct {
	sync.Mutex
	devices []*vulkan.Device
}

func borrow(t testing.TB) *vulkan.Device {
	t.Helper()
	idle.Lock()
	defer idle.Unlock()
	if len(idle.devices) == 0 {
		return open(t)
	}
	d := idle.devices[0]
	idle.devices = idle.devices[1:]
	return d
}

func giveBack(d *vulkan.Device) {
	idle.Lock()
	defer idle.Unlock()
	idle.devices = append(idle.devices, d)
}

type vulkanDevice struct{ version string }

// Vulkan returns the device, for modules that are valid in a version such as "vulkan1.1".
//
// Argument N of a launch is the bytes of binding N, whatever its type. But a kernel that has push constants or is
// passed sizes takes the arguments of [vulkan.Kernel.Run].
func Vulkan(t testing.TB, version string) Device {
	t.Helper()
	giveBack(borrow(t))
	return vulkanDevice{version}
}

func (v vulkanDevice) Run(t testing.TB, launch Launch) {
	t.Helper()
	// A machine that is borrowed for its GPU may lack the validator.
	if _, err := exec.LookPath("spirv-val"); err == nil || IsLavapipe() {
		validate(t, launch.Module, v.version)
	}
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	d := borrow(t)
	err := launch.onVulkan(ctx, d)
	if ctx.Err() == nil && !errors.Is(err, vulkan.ErrDeviceLost) {
		giveBack(d)
	}
	if errors.Is(err, vulkan.ErrUnsupported) && !IsLavapipe() {
		t.Skip(err)
	}
	require.NoError(t, err)
}

func (l Launch) onVulkan(ctx context.Context, d *vulkan.Device) error {
	kernels, err := reflection.Read(l.Module)
	if err != nil {
		return err
	}
	isPacked := slices.ContainsFunc(kernels, func(k reflection.Kernel) bool { return k.Name == l.Entry && isPacked(k) })
	module := l.Module
	if !isPacked { // Without its notes, a kernel takes the bytes of its bindings.
		module = bytes.ReplaceAll(module, []byte(spirvargs.AttrName), []byte(strings.ToUpper(spirvargs.AttrName)))
	}
	kernel, err := d.Load(module, l.Entry)
	if err != nil {
		return err
	}
	defer kernel.Close()
	grid := vulkan.Grid{cmp.Or(l.Groups[0], 1), cmp.Or(l.Groups[1], 1), cmp.Or(l.Groups[2], 1)}
	if isPacked {
		return kernel.Run(ctx, grid, l.Arguments...)
	}
	return l.byBinding(ctx, d, kernel, grid)
}

// isPacked reports whether a kernel is passed anything other than argument N in binding N.
func isPacked(k reflection.Kernel) bool {
	isPassed := func(e reflection.Extent) bool { return e.Place != nil }
	for i, a := range k.Arguments {
		if a.Place.Kind == reflection.InPushConstants || a.Place.Binding != uint32(i) || a.Place.Offset != 0 {
			return true
		}
		if m := a.MemRef; m != nil && slices.ContainsFunc(append(slices.Concat(m.Sizes, m.Strides), m.Offset), isPassed) {
			return true
		}
	}
	return k.PushConstants != nil
}

func (l Launch) byBinding(ctx context.Context, d *vulkan.Device, kernel *vulkan.Kernel, grid vulkan.Grid) error {
	var buffers []*vulkan.Buffer[byte]
	for _, argument := range l.Arguments {
		switch n := argument.(type) {
		case int:
			argument = int64(n)
		case AddressOf:
			argument = buffers[n].Address()
		}
		data, err := binary.Append(nil, binary.LittleEndian, argument)
		if err != nil {
			return err
		}
		buffer, err := vulkan.Upload(ctx, d, data)
		if err != nil {
			return err
		}
		defer buffer.Close()
		buffers = append(buffers, buffer)
	}
	var bound []any
	for _, b := range kernel.Reflection().Bindings {
		switch {
		case b.Unused:
			bound = append(bound, []byte{})
		case int(b.Binding) < len(buffers):
			bound = append(bound, buffers[b.Binding])
		}
	}
	if err := kernel.Run(ctx, grid, bound...); err != nil {
		return err
	}
	return l.readBack(ctx, buffers)
}

func (l Launch) readBack(ctx context.Context, buffers []*vulkan.Buffer[byte]) error {
	for i, argument := range l.Arguments {
		switch argument.(type) {
		case int, AddressOf:
			continue
		}
		data := make([]byte, buffers[i].Len())
		if err := buffers[i].Read(ctx, 0, data); err != nil {
			return err
		}
		if _, err := binary.Decode(data, binary.LittleEndian, argument); err != nil {
			return err
		}
	}
	return nil
}
