package vulkan_test

import (
	"context"
	"errors"
	"math"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/internal/testkit/device"
	"github.com/odsgen/odsgen/vulkan"
	"github.com/odsgen/odsgen/vulkan/internal/vk"
)

// replace has the device call a C function in place of one of the driver's, until restore is called.
func replace(d *vulkan.Device, command vk.Command, function uintptr) (restore func()) {
	commands := d.API().Commands
	original := commands[command]
	commands[command] = function
	return func() { commands[command] = original }
}

var stubs = map[vk.Result]uintptr{}

// answer makes a command return a result, and do nothing.
func answer(d *vulkan.Device, command vk.Command, result vk.Result) (restore func()) {
	if stubs[result] == 0 {
		stubs[result] = vk.Callback(func() uintptr { return uintptr(result) })
	}
	return replace(d, command, stubs[result])
}

func TestTheLayerIsHeard(t *testing.T) {
	var heard []string
	d := device.Open(t, vulkan.Validated(func(message string) { heard = append(heard, message) }))
	a, b := upload[int32](t, d, 1), upload[int32](t, d, 2)
	require.Empty(t, heard)
	require.NoError(t, vulkan.CopyWithoutBarrier(a, b))
	assert.Contains(t, strings.Join(heard, "\n"), "SYNC-HAZARD-READ", "a missing barrier")
	heard = nil
	d.Leak()
	d.Close()
	assert.Contains(t, strings.Join(heard, "\n"), "has not been destroyed", "a leak")
}

func TestChoosingADevice(t *testing.T) {
	info := device.Open(t).Info()
	assert.Contains(t, strings.ToLower(info.Name), strings.ToLower(device.Name()))
	assert.Equal(t, !device.IsLavapipe(), info.IsGPU)
	assert.Contains(t, info.Features, "VK_SUBGROUP_FEATURE_BASIC_BIT")
	assert.NotContains(t, info.Features, "robustBufferAccess")
	assert.Regexp(t, `^1\.[1-4]$`, info.Version)
	assert.NotZero(t, info.Memory)
	assert.NotZero(t, info.SubgroupSize)
	t.Logf("%+v", info)

	all, err := vulkan.Devices()
	require.NoError(t, err)
	assert.Contains(t, all, info)
	for want, options := range map[int][]vulkan.Option{
		0: nil, len(all) - 1: {vulkan.Named(strings.ToUpper(all[len(all)-1].Name[1:])), vulkan.Numbered(0)},
	} {
		d, err := vulkan.Open(options...)
		require.NoError(t, err)
		assert.Equal(t, all[want].Name, d.Info().Name)
		d.Close()
	}
	_, err = vulkan.Open(vulkan.Named("abacus"))
	assert.ErrorIs(t, err, vulkan.ErrNoDevice)
	assert.ErrorContains(t, err, info.Name)
	for _, n := range []int{-1, len(all)} {
		_, err = vulkan.Open(vulkan.Numbered(n))
		assert.ErrorIs(t, err, vulkan.ErrNoDevice)
	}
}

func TestDevicesOpenAtTheSameTime(t *testing.T) {
	device.Vulkan(t, "")
	spv := compile(t, "scale", packed)
	var all sync.WaitGroup
	for i := range 4 {
		all.Go(func() {
			d, err := vulkan.Open(vulkan.Named(device.Name()))
			if !assert.NoError(t, err) {
				return
			}
			defer d.Close()
			k, err := d.Load(spv, "")
			x := []float32{2}
			if assert.NoError(t, err) && assert.NoError(t, k.Run(t.Context(), one, x, i)) {
				assert.EqualValues(t, 2*i, x[0])
			}
		})
	}
	all.Wait()
}

func TestNoLoader(t *testing.T) {
	defer func(original func() (uintptr, error)) { vk.Loader = original }(vk.Loader)
	vk.Loader = func() (uintptr, error) { return 0, errors.New("no such file") }
	_, err := vulkan.Open()
	assert.ErrorIs(t, err, vulkan.ErrNoLoader)
	assert.EqualError(t, err, "Vulkan is not installed: no such file")
	_, err = vulkan.Devices()
	assert.ErrorIs(t, err, vulkan.ErrNoLoader)
}

// The loader reads its variables in C, so this test starts itself again with them.
func TestNoDriverOrLayer(t *testing.T) {
	switch os.Getenv("ODSGEN_TEST_MISSING") {
	case "driver":
		_, err := vulkan.Open()
		assert.ErrorIs(t, err, vulkan.ErrNoDevice)
		return
	case "layer":
		_, err := vulkan.Open(vulkan.Validated(func(string) {}))
		assert.ErrorIs(t, err, vulkan.ErrUnsupported)
		assert.ErrorContains(t, err, "VK_LAYER_KHRONOS_validation is not installed")
		return
	}
	device.Vulkan(t, "")
	empty := t.TempDir()
	for missing, variables := range map[string][]string{
		"driver": {"VK_DRIVER_FILES=" + empty, "VK_ICD_FILENAMES=" + empty}, "layer": {"VK_LAYER_PATH=" + empty},
	} {
		cmd := exec.Command(os.Args[0], "-test.run=^TestNoDriverOrLayer$")
		cmd.Env = slices.Concat(os.Environ(), variables, []string{"ODSGEN_TEST_MISSING=" + missing})
		output, err := cmd.CombinedOutput()
		assert.NoError(t, err, "%s", output)
	}
}

func TestNeedsAreCheckedBeforeTheDriverSeesThem(t *testing.T) {
	d := open(t)
	numbers, scale := compile(t, "numbers", packed), compile(t, "scale", packed)
	p := d.API().Physical
	for want, tc := range map[string]struct {
		spv    []byte
		change func()
	}{
		"it needs shaderFloat64, shaderInt64, which the device lacks": {numbers, func() { p.Has = nil }},
		"shaderSignedZeroInfNanPreserveFloat32":                       {scale, func() { p.Has = nil }},
		"VK_KHR_shader_float_controls, which the device lacks": {scale, func() {
			p.Has, p.Version = nil, vk.APIVersion1_1
		}},

		"it is for OpenCL": {compile(t, "add", tospirv.Target{Platform: tospirv.OpenCL}), func() {}},

		"64 threads along x, and the limit is 63":       {scale, func() { p.Limits.MaxComputeWorkGroupSize[0] = 63 }},
		"64 threads in a workgroup, and the limit is 9": {scale, func() { p.Limits.MaxComputeWorkGroupInvocations = 9 }},

		"8 bytes of push constants": {scale, func() { p.Limits.MaxPushConstantsSize = 4 }},
		"5 storage buffers":         {numbers, func() { p.Limits.MaxPerStageDescriptorStorageBuffers = 4 }},
		"5 buffers":                 {numbers, func() { p.Limits.MaxPerStageResources = 4 }},
		"16 bytes in the buffer":    {numbers, func() { p.Limits.MaxStorageBufferRange = 15 }},
	} {
		original := *p
		tc.change()
		_, err := d.Load(tc.spv, "")
		assert.ErrorIs(t, err, vulkan.ErrUnsupported, want)
		assert.ErrorContains(t, err, want)
		*p = original
	}

	k := load(t, d, "scale", packed)
	p.Limits.MaxComputeWorkGroupCount[1], p.Limits.MaxStorageBufferRange = 2, 15
	err := k.Run(t.Context(), vulkan.Grid{1, 3}, []float32{1}, 1)
	assert.ErrorIs(t, err, vulkan.ErrUnsupported)
	assert.ErrorContains(t, err, "the grid has 3 workgroups along y")
	err = k.Run(t.Context(), one, make([]float32, 4), 1)
	assert.ErrorIs(t, err, vulkan.ErrUnsupported)
	assert.ErrorContains(t, err, "it has 16 bytes")
}

func TestAnEmptyArrayOfBytesCannotBeBound(t *testing.T) {
	var target tospirv.Target
	target.Capabilities = []spirv.Capability{spirv.CapabilityInt8, spirv.CapabilityStorageBuffer8BitAccess}
	d, count := open(t), int32(0)
	k := load(t, d, "bytes", target)
	require.NoError(t, k.Run(t.Context(), one, make([]byte, 5), &count))
	assert.EqualValues(t, 5, count)
	assert.ErrorIs(t, k.Run(t.Context(), one, []byte{}, &count), vulkan.ErrUnsupported)

	target.PackArguments = true
	require.NoError(t, load(t, d, "bytes", target).Run(t.Context(), one, []byte{}, &count))
	assert.Zero(t, count, "a kernel that is told the size does not ask the device")
}

func TestUseAfterClose(t *testing.T) {
	d := open(t)
	k, closed, b := load(t, d, "scale", packed), load(t, d, "scale", packed), upload[float32](t, d, 1)
	blocks := d.Blocks()
	for range 2 {
		closed.Close()
		b.Close()
		assert.ErrorIs(t, closed.Run(t.Context(), one, []float32{1}, 1), vulkan.ErrClosed)
		assert.ErrorIs(t, k.Run(t.Context(), one, b, 1), vulkan.ErrClosed)
		assert.ErrorIs(t, b.Read(t.Context(), 0, nil), vulkan.ErrClosed)
		assert.Equal(t, blocks-1, d.Blocks())
	}
	b = upload[float32](t, d, 1)
	for range 2 {
		d.Close()
		assert.ErrorIs(t, k.Run(t.Context(), one, []float32{1}, 1), vulkan.ErrClosed)
		assert.ErrorIs(t, b.Write(t.Context(), 0, nil), vulkan.ErrClosed)
		_, err := d.Load(compile(t, "scale", packed), "")
		assert.ErrorIs(t, err, vulkan.ErrClosed)
		_, err = vulkan.NewBuffer[int](t.Context(), d, 1)
		assert.ErrorIs(t, err, vulkan.ErrClosed)
		assert.NotEmpty(t, d.Info().Name)
		k.Close()
		b.Close()
	}
}

func TestCancellation(t *testing.T) {
	inEachMemory(t, func(t *testing.T, d *vulkan.Device) {
		k, doomed := load(t, d, "add", packed), load(t, d, "add", packed)
		b, kept, out := upload[int32](t, d, 5), upload[int32](t, d, 0), []int32{0}
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		assert.Equal(t, context.Canceled, k.Run(ctx, one, b, b, kept))
		assert.Equal(t, []int32{0}, contents(t, kept), "it did not start")

		// From here on, no batch seems to end.
		restore := answer(d, vk.WaitForFences, vk.Timeout)
		briefly := func() context.Context {
			ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
			t.Cleanup(cancel)
			return ctx
		}
		ctx, cancel = context.WithCancel(t.Context())
		var waited error
		replace(d, vk.WaitForFences, vk.Callback(func() uintptr {
			if ctx.Err() == nil {
				waited = kept.Read(briefly(), 0, out)
				cancel()
			}
			return uintptr(vk.Timeout)
		}))
		assert.Equal(t, context.Canceled, doomed.Run(ctx, one, b, b, out))
		assert.Equal(t, context.DeadlineExceeded, waited, "one may give up waiting for one's turn")
		assert.Equal(t, []int32{0}, out)
		assert.Equal(t, context.DeadlineExceeded, k.Run(briefly(), one, b, b, out), "or for a kernel that still runs")
		blocks := d.Blocks()
		b.Close()
		doomed.Close()
		assert.Equal(t, blocks, d.Blocks(), "what it uses is not freed under it")

		restore()
		require.NoError(t, k.Run(t.Context(), one, []int32{1}, []int32{2}, out))
		assert.Equal(t, []int32{3}, out)
		assert.Equal(t, blocks-1, d.Blocks())

		defer answer(d, vk.WaitForFences, vk.Timeout)()
		assert.Error(t, k.Run(briefly(), one, kept, kept, out))
		d.Close() // The layer would object if this did not wait.
	})
}

func TestALostDeviceStaysLost(t *testing.T) {
	for _, command := range []vk.Command{vk.QueueSubmit, vk.WaitForFences} {
		d := open(t)
		k, b, x := load(t, d, "scale", packed), upload[float32](t, d, 1), []float32{1}
		restore := answer(d, command, vk.ErrorDeviceLost)
		err := k.Run(t.Context(), one, x, 2)
		assert.ErrorIs(t, err, vulkan.ErrDeviceLost)
		assert.EqualError(t, err, "kernel scale: the device is lost: "+command.String()+" returned VK_ERROR_DEVICE_LOST")
		restore()
		assert.ErrorIs(t, k.Run(t.Context(), one, x, 2), vulkan.ErrDeviceLost)
		assert.ErrorIs(t, b.Read(t.Context(), 0, x), vulkan.ErrDeviceLost)
		assert.Equal(t, []float32{1}, x)
		b.Close()
		k.Close()
	}
}

// The layer sees to it that nothing leaks.
func TestEachCallMayRunOutOfMemory(t *testing.T) {
	spv := compile(t, "add", packed)
	work := func(d *vulkan.Device) (sum int32, err error) {
		k, err := d.Load(spv, "")
		if err != nil {
			return 0, err
		}
		b, err := vulkan.Upload(t.Context(), d, []int32{2})
		if err != nil {
			return 0, err
		}
		err = k.Run(t.Context(), one, b, []int32{3}, &sum)
		return sum, err
	}
	d := open(t)
	d.Stage()
	for _, command := range []vk.Command{
		vk.CreateBuffer, vk.AllocateMemory, vk.BindBufferMemory, vk.MapMemory, vk.CreateDescriptorSetLayout,
		vk.CreatePipelineLayout, vk.CreateDescriptorPool, vk.AllocateDescriptorSets, vk.CreateShaderModule,
		vk.CreateComputePipelines, vk.FlushMappedMemoryRanges, vk.InvalidateMappedMemoryRanges, vk.ResetCommandPool,
		vk.BeginCommandBuffer, vk.EndCommandBuffer, vk.ResetFences, vk.QueueSubmit, vk.WaitForFences,
	} {
		restore := answer(d, command, vk.ErrorOutOfDeviceMemory)
		_, err := work(d)
		assert.ErrorIs(t, err, vulkan.ErrOutOfMemory, command)
		restore()
		if command == vk.CreateBuffer || command == vk.AllocateMemory || command == vk.BindBufferMemory {
			assert.Zero(t, d.Blocks())
			continue // The staging memory must still be missing when MapMemory fails.
		}
		sum, err := work(d)
		assert.NoError(t, err, command)
		assert.EqualValues(t, 5, sum)
	}
}

func TestTooMuchMemory(t *testing.T) {
	d := open(t)
	for _, length := range []int{1 << 45, math.MaxInt} {
		_, err := vulkan.NewBuffer[int64](t.Context(), d, length)
		assert.ErrorIs(t, err, vulkan.ErrOutOfMemory)
	}
	upload(t, d, 1)
	d.API().Limits.MaxMemoryAllocationCount = uint32(d.Blocks())
	_, err := vulkan.NewBuffer[int](t.Context(), d, 1)
	assert.ErrorIs(t, err, vulkan.ErrOutOfMemory)
}

// Lavapipe's memory is coherent whatever it is taken for, so only the calls show that it would work on other memory.
func TestMemoryThatIsNotCoherentIsFlushedAndInvalidated(t *testing.T) {
	d := open(t)
	d.ForgetCoherence()
	if d.IsStaged() {
		t.Skip("the device has its own memory, so the calls differ")
	}
	k, b := load(t, d, "add", packed), upload[int32](t, d, 1)
	var calls []string
	for name, command := range map[string]vk.Command{
		"flush": vk.FlushMappedMemoryRanges, "invalidate": vk.InvalidateMappedMemoryRanges, "submit": vk.QueueSubmit,
	} {
		replace(d, command, vk.Callback(func() uintptr {
			calls = append(calls, name)
			return 0
		}))
	}
	answer(d, vk.WaitForFences, vk.Success)
	require.NoError(t, k.Run(t.Context(), one, b, b, []int32{0}))
	assert.Equal(t, []string{"invalidate", "flush", "submit", "invalidate"}, calls)
	calls = nil
	require.NoError(t, k.Run(t.Context(), one, []int32{0}, b, b))
	assert.Equal(t, []string{"invalidate", "flush", "submit"}, calls, "what is only read does not come back")
	calls = nil
	require.NoError(t, b.Write(t.Context(), 0, contents(t, b)))
	assert.Equal(t, []string{"invalidate", "invalidate", "flush"}, calls)
}

func TestOnlyWhatMayBeWrittenComesBack(t *testing.T) {
	inEachMemory(t, func(t *testing.T, d *vulkan.Device) {
		k, in, out := load(t, d, "add", packed), []int32{1}, []int32{0}
		var restore func()
		restore = replace(d, vk.WaitForFences, vk.Callback(func() uintptr {
			in[0] = 100 // As another goroutine might, while the kernel runs.
			restore()
			return uintptr(vk.Timeout)
		}))
		require.NoError(t, k.Run(t.Context(), one, in, in, out))
		assert.Equal(t, []int32{100, 2}, append(in, out...))
	})
}
