package tospirv_test

// Each kernel in testdata/glsl is written twice, in MLIR and in GLSL, with the same algorithm. The sources are embedded
// and the compiled GLSL can be kept, so that a binary from `go test -c` needs nothing but a Vulkan driver.

import (
	"embed"
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/internal/testkit/device"
	"github.com/odsgen/odsgen/internal/testkit/testtool"
	launcher "github.com/odsgen/odsgen/vulkan"
)

//go:embed testdata/glsl
var twins embed.FS

var (
	productSize   = flag.Int("product", 256, "the rows of each matrix in BenchmarkBesideGLSL, a multiple of 16")
	reductionSize = flag.Int("reduction", 1<<21, "how many numbers BenchmarkBesideGLSL sums")
	softmaxSize   = flag.Int("softmax", 1000, "the rows, and the columns, of the softmax in BenchmarkBesideGLSL")
	histogramSize = flag.Int("histogram", 1<<22, "how many numbers BenchmarkBesideGLSL counts")
	keptShaders   = flag.String("shaders", "", "a folder that keeps the compiled GLSL, for a machine with no glslang")
)

// problem is the work for one pair of kernels, in buffers that stay on the device.
type problem struct {
	grid       launcher.Grid
	ours, glsl []any
	// check clears the output, launches, and compares the output with what Go computes.
	check func(launch func())
}

var problems = []struct {
	name string
	// small is a size for tests.
	small int
	size  *int
	pose  func(t testing.TB, d *launcher.Device, n int) problem
}{
	{"product", 48, productSize, poseProduct},
	{"reduction", 1000, reductionSize, poseReduction},
	{"softmax", 150, softmaxSize, poseSoftmax},
	{"histogram", 10000, histogramSize, poseHistogram},
}

// uploadRandom returns numbers between 0 and 1, and a buffer of them.
func uploadRandom(t testing.TB, d *launcher.Device, n int) ([]float32, *launcher.Buffer[float32]) {
	random, x := rand.New(rand.NewPCG(uint64(n), 1)), make([]float32, n)
	for i := range x {
		x[i] = random.Float32()
	}
	buffer, err := launcher.Upload(t.Context(), d, x)
	require.NoError(t, err)
	return x, buffer
}

// outputOf returns a buffer of n elements, and the check that a launch makes each within a relative error of want.
func outputOf[T float32 | int32](
	t testing.TB, d *launcher.Device, n int, want func(i int) float64, tolerance float64,
) (*launcher.Buffer[T], func(launch func())) {
	buffer, err := launcher.NewBuffer[T](t.Context(), d, n)
	require.NoError(t, err)
	return buffer, func(launch func()) {
		got := make([]T, n)
		require.NoError(t, buffer.Write(t.Context(), 0, got))
		launch()
		require.NoError(t, buffer.Read(t.Context(), 0, got))
		// Of a large output, a sample is checked, with a step that is odd so that it meets every lane.
		for i := 0; i < n; i += n>>16 | 1 {
			if expected := want(i); !(math.Abs(float64(got[i])-expected) <= tolerance*expected) {
				t.Fatalf("element %d is %v, not %v", i, got[i], expected)
			}
		}
	}
}

func poseProduct(t testing.TB, d *launcher.Device, n int) problem {
	require.Zero(t, n%16, "the size of the product must be a multiple of 16")
	// The longer buffer holds other numbers.
	left, a := uploadRandom(t, d, n*n)
	right, b := uploadRandom(t, d, n*n+1)
	c, check := outputOf[float32](t, d, n*n, func(i int) (sum float64) {
		for k := range n {
			sum += float64(left[i/n*n+k]) * float64(right[k*n+i%n])
		}
		return sum
	}, 1e-4)
	square := func(data any) launcher.View { return launcher.Shaped(data, n, n) }
	return problem{launcher.Grid{n / 16, n / 16}, []any{square(a), square(b), square(c)}, []any{a, b, c, n, n}, check}
}

func poseReduction(t testing.TB, d *launcher.Device, n int) problem {
	numbers, x := uploadRandom(t, d, n)
	groups := (n + 255) / 256
	sums, check := outputOf[float32](t, d, groups, func(i int) (sum float64) {
		for _, number := range numbers[256*i : min(n, 256*i+256)] {
			sum += float64(number)
		}
		return sum
	}, 1e-5)
	return problem{launcher.Grid{groups}, []any{x, sums}, []any{x, sums, n}, check}
}

func poseSoftmax(t testing.TB, d *launcher.Device, n int) problem {
	numbers, x := uploadRandom(t, d, n*n)
	sums := make([]float64, n)
	for i, number := range numbers {
		sums[i/n] += math.Exp(float64(number))
	}
	want := func(i int) float64 { return math.Exp(float64(numbers[i])) / sums[i/n] }
	y, check := outputOf[float32](t, d, n*n, want, 1e-4)
	return problem{launcher.Grid{n}, []any{launcher.Shaped(x, n, n), launcher.Shaped(y, n, n)}, []any{x, y, n}, check}
}

func poseHistogram(t testing.TB, d *launcher.Device, n int) problem {
	numbers, x := uploadRandom(t, d, n)
	var counts [256]float64
	for _, number := range numbers {
		counts[int(number*256)]++
	}
	bins, check := outputOf[int32](t, d, len(counts), func(i int) float64 { return counts[i] }, 0)
	const forEachThread = 32
	return problem{launcher.Grid{n/(256*forEachThread) + 1}, []any{x, bins}, []any{x, bins, n}, check}
}

// compileGLSL gives what glslang and spirv-opt -O make of a kernel.
func compileGLSL(t testing.TB, name string) []byte {
	dir := *keptShaders
	if dir == "" {
		dir = t.TempDir()
	}
	path := filepath.Join(dir, name+".spv")
	if kept, err := os.ReadFile(path); err == nil {
		return kept
	}
	text, err := twins.ReadFile("testdata/glsl/" + name + ".comp")
	require.NoError(t, err)
	source, plain := filepath.Join(t.TempDir(), name+".comp"), filepath.Join(t.TempDir(), "plain.spv")
	require.NoError(t, os.WriteFile(source, text, 0o666))
	for _, argv := range [][]string{
		{"glslangValidator", "--target-env", "vulkan1.1", source, "-o", plain},
		{"spirv-opt", "-O", "--target-env=vulkan1.1", plain, "-o", path},
	} {
		output, err := exec.Command(testtool.Path(t, argv[0]), argv[1:]...).CombinedOutput()
		require.NoError(t, err, "%s", output)
	}
	module, err := os.ReadFile(path)
	require.NoError(t, err)
	return module
}

// contender is one of the three kernels for a problem.
type contender struct {
	name         string
	instructions int
	launch       func()
}

// contendersFor returns GLSL's kernel, and ours with fast and with exact floats. Each has been checked.
func contendersFor(t testing.TB, d *launcher.Device, name string, p problem) (all []contender) {
	text, err := twins.ReadFile("testdata/glsl/" + name + ".mlir")
	require.NoError(t, err)
	enter := func(name string, module []byte, arguments []any) {
		kernel, err := d.Load(module, "main")
		require.NoError(t, err)
		launch := func() { require.NoError(t, kernel.Run(t.Context(), p.grid, arguments...)) }
		p.check(launch)
		all = append(all, contender{name, instructionsInFunctions(module), launch})
	}
	enter("glsl", compileGLSL(t, name), p.glsl)
	enter("fast", compile(t, string(text), tospirv.Target{PackArguments: true, FastMath: true}), p.ours)
	enter("exact", compile(t, string(text), tospirv.Target{PackArguments: true}), p.ours)
	return all
}

func TestKernelsAgreeWithGLSL(t *testing.T) {
	d := device.Open(t)
	for _, p := range problems {
		t.Run(p.name, func(t *testing.T) { contendersFor(t, d, p.name, p.pose(t, d, p.small)) })
	}
}

// BenchmarkBesideGLSL launches the three kernels in turn, each time starting with another, and compares their best
// times.
func BenchmarkBesideGLSL(b *testing.B) {
	d := device.Open(b)
	b.Log(d.Info().Name)
	for _, p := range problems {
		b.Run(p.name, func(b *testing.B) {
			contenders := contendersFor(b, d, p.name, p.pose(b, d, *p.size))
			best := []time.Duration{time.Hour, time.Hour, time.Hour}
			for round := 0; b.Loop(); round++ {
				for turn := range contenders {
					i := (round + turn) % len(contenders)
					start := time.Now()
					contenders[i].launch()
					best[i] = min(best[i], time.Since(start))
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(best[0].Seconds()*1000, "glsl-ms")
			for i, c := range contenders {
				b.ReportMetric(float64(c.instructions), c.name+"-instructions")
				if i > 0 {
					b.ReportMetric(float64(best[i])/float64(best[0]), c.name+"/glsl")
				}
			}
		})
	}
}
