package vulkan_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/spirv/binary"
	testdevice "github.com/odsgen/odsgen/internal/testkit/device"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/vulkan"
)

func scale(ctx context.Context, spv []byte, x []float32, by float32) error {
	device, err := vulkan.Open()
	if err != nil {
		return err
	}
	defer device.Close()
	kernel, err := device.Load(spv, "scale")
	if err != nil {
		return err
	}
	return kernel.Run(ctx, kernel.GridFor(len(x)), x, by)
}

// shaderOf compiles a gpu.module.
func shaderOf(text string) ([]byte, error) {
	root, err := ir.NewContext(dialects.All()...).Parse("scale.mlir", text)
	if err != nil {
		return nil, err
	}
	for source := range ir.All[gpu.GPUModuleOp](root) {
		module, err := tospirv.Compile(source, tospirv.Target{PackArguments: true})
		if err != nil {
			return nil, err
		}
		return binary.Write(module)
	}
	return nil, errors.New("there is no gpu.module")
}

// This runs a kernel if the machine has a device, and otherwise does the work in Go.
func Example() {
	spv, err := shaderOf(kernels)
	if err != nil {
		log.Fatal(err)
	}
	x := []float32{1, 2, 3}
	err = scale(context.Background(), spv, x, 2.5)
	if errors.Is(err, vulkan.ErrNoLoader) || errors.Is(err, vulkan.ErrNoDevice) {
		for i := range x {
			x[i] *= 2.5
		}
	} else if err != nil {
		log.Fatal(err)
	}
	fmt.Println(x)
	// Output: [2.5 5 7.5]
}

func TestTheKernelOfTheManual(t *testing.T) {
	testdevice.Vulkan(t, "")
	text, err := os.ReadFile("../examples/scale.mlir")
	if errors.Is(err, os.ErrNotExist) && !testdevice.IsLavapipe() {
		t.Skip("the test binary is not run in its folder")
	}
	require.NoError(t, err)
	spv, err := shaderOf(string(text))
	require.NoError(t, err)
	x := []float32{1, 2, 3}
	require.NoError(t, scale(t.Context(), spv, x, 2))
	assert.Equal(t, []float32{2, 4, 6}, x)
}

func TestTheBufferOfTheManual(t *testing.T) {
	device, ctx, x := open(t), t.Context(), []float32{1, 2, 3}
	kernel := load(t, device, "scale", packed)
	require.NoError(t, func() error {
		buffer, err := vulkan.Upload(ctx, device, x)
		if err != nil {
			return err
		}
		defer buffer.Close()
		for range 10 {
			if err := kernel.Run(ctx, kernel.GridFor(buffer.Len()), buffer, 2); err != nil {
				return err
			}
		}
		return buffer.Read(ctx, 0, x)
	}())
	assert.Equal(t, []float32{1024, 2048, 3072}, x)
}
