package vulkan_test

import (
	_ "embed"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/spirv/binary"
	"github.com/odsgen/odsgen/internal/testkit/device"
	"github.com/odsgen/odsgen/internal/testkit/testtool"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/vulkan"
)

//go:embed testdata/kernels.mlir
var kernels string

// compile returns the binary of the gpu.module of this name.
func compile(t testing.TB, name string, target tospirv.Target) []byte {
	t.Helper()
	root, err := ir.NewContext(dialects.All()...).Parse("kernels.mlir", kernels)
	require.NoError(t, err)
	source, _ := ir.As[gpu.GPUModuleOp](new(ir.Symbols).In(root, name))
	module, err := tospirv.Compile(source, target)
	require.NoError(t, err)
	spv, err := binary.Write(module)
	require.NoError(t, err)
	return spv
}

var packed = tospirv.Target{PackArguments: true}

func load(t testing.TB, d *vulkan.Device, name string, target tospirv.Target) *vulkan.Kernel {
	t.Helper()
	k, err := d.Load(compile(t, name, target), "")
	require.NoError(t, err)
	return k
}

// glsl compiles a compute shader with glslang.
func glsl(t testing.TB, source string) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), "out.spv")
	cmd := exec.Command(testtool.Path(t, "glslangValidator"), "--target-env", "vulkan1.1", "--stdin", "-S", "comp",
		"-o", path)
	cmd.Stdin = strings.NewReader("#version 460\n" + source)
	output, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s", output)
	spv, err := os.ReadFile(path)
	require.NoError(t, err)
	return spv
}

// hasLayer is false where the tests run without the validation layer. TestTheLayerIsHeard then says so.
var hasLayer = sync.OnceValue(func() bool {
	d, err := vulkan.Open(vulkan.Named(device.Name()), vulkan.Validated(func(string) {}))
	if err == nil {
		d.Close()
	}
	return !errors.Is(err, vulkan.ErrUnsupported)
})

// open returns a device on which any message of the validation layer fails the test. So does a leak, when it is closed.
func open(t testing.TB, options ...vulkan.Option) *vulkan.Device {
	t.Helper()
	device.Vulkan(t, "")
	if hasLayer() {
		options = append(options, vulkan.Validated(func(message string) { t.Error(message) }))
	}
	return device.Open(t, options...)
}

// inEachMemory runs a test with the memory that the device has, and with the other kinds.
func inEachMemory(t *testing.T, test func(t *testing.T, d *vulkan.Device)) {
	for name, change := range map[string]func(*vulkan.Device){
		"as it is":     func(*vulkan.Device) {},
		"not coherent": (*vulkan.Device).ForgetCoherence,
		"staged":       (*vulkan.Device).Stage,
	} {
		t.Run(name, func(t *testing.T) {
			d := open(t)
			change(d)
			test(t, d)
		})
	}
}

func upload[T any](t testing.TB, d *vulkan.Device, data ...T) *vulkan.Buffer[T] {
	t.Helper()
	b, err := vulkan.Upload(t.Context(), d, data)
	require.NoError(t, err)
	return b
}

func contents[T any](t testing.TB, b *vulkan.Buffer[T]) []T {
	t.Helper()
	all := make([]T, b.Len())
	require.NoError(t, b.Read(t.Context(), 0, all))
	return all
}

// counting returns 0, 1, 2 and so on.
func counting[T int32 | float32](n int) []T {
	all := make([]T, n)
	for i := range all {
		all[i] = T(i)
	}
	return all
}

var one = vulkan.Grid{1}
