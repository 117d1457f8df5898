package vulkan_test

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// goWithoutCgo runs the go command, in CI only, since it may compile the standard library again.
func goWithoutCgo(t *testing.T, variables []string, args ...string) {
	if os.Getenv("CI") == "" {
		t.Skip("it is slow, so it runs only if CI is set")
	}
	cmd := exec.Command("go", args...)
	cmd.Env = slices.Concat(os.Environ(), variables, []string{"CGO_ENABLED=0"})
	output, err := cmd.CombinedOutput()
	assert.NoError(t, err, "%s\n%s", variables, output)
}

// All that depends on the platform is in package vk. The last of these does without purego.
func TestItBuildsForOtherPlatforms(t *testing.T) {
	for _, platform := range []string{"windows/amd64", "darwin/arm64", "linux/386"} {
		system, architecture, _ := strings.Cut(platform, "/")
		goWithoutCgo(t, []string{"GOOS=" + system, "GOARCH=" + architecture}, "build", "./internal/vk")
	}
}

// Where there is a C compiler, purego takes another path.
func TestItRunsWithoutCgo(t *testing.T) {
	goWithoutCgo(t, nil, "test", "-run", "TestTheLayerIsHeard|TestViews", ".")
}
