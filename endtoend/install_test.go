package endtoend

import (
	"bytes"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	modpath "golang.org/x/mod/module"
	modzip "golang.org/x/mod/zip"

	"github.com/odsgen/odsgen/internal/testkit/testtool"
)

var release = modpath.Version{Path: module, Version: "v0.1.0"}

func goEnv(t *testing.T, name string) string {
	return strings.TrimSpace(run(t, "", "", "go", "env", name))
}

func fileURL(path string) string {
	return (&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String()
}

// offline returns an environment in which the go command has only this machine's module cache to fetch from.
func offline(t *testing.T, goFlags string) (env []string, proxy string) {
	run(t, "", "", "go", "mod", "download") // A build alone may not have needed every go.mod.
	proxy = fileURL(filepath.Join(goEnv(t, "GOMODCACHE"), "cache", "download"))
	env = append(os.Environ(),
		"GOPROXY="+proxy, "GOPRIVATE=", "GONOPROXY=", "GOSUMDB=off", "GOTOOLCHAIN=local", "GOWORK=off",
		// The cache lacks what only the tests of dependencies import. -e lets `go mod tidy` do without that.
		"GOFLAGS=-e "+goFlags,
	)
	return env, proxy
}

// publish puts this checkout, as a release, into a folder that is a module proxy. It returns the path of the zip.
func publish(t *testing.T, proxy string) string {
	var archive bytes.Buffer
	require.NoError(t, modzip.CreateFromDir(&archive, release, "."))
	stem := module + "/@v/" + release.Version
	testtool.WriteFiles(t, proxy, map[string]string{
		module + "/@v/list": release.Version + "\n",
		stem + ".info":      `{"Version": "` + release.Version + `"}`,
		stem + ".mod":       read(t, "go.mod"),
		stem + ".zip":       archive.String(),
	})
	return filepath.Join(proxy, stem+".zip")
}

// tagged returns a git repository that holds the zip's files, with the release as a tag.
func tagged(t *testing.T, zip string) string {
	git := testtool.Path(t, "git")
	dir := filepath.Join(t.TempDir(), "repository")
	require.NoError(t, modzip.Unzip(dir, release, zip))
	require.NoError(t, os.RemoveAll(filepath.Join(dir, ".git"))) // A git worktree has a file of that name.
	env := []string{
		"GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.com",
		"GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.com",
		"GIT_CONFIG_NOSYSTEM=1",
	}
	for _, args := range []string{"init -q", "add -A", "commit -qm release", "tag " + release.Version} {
		cmd := exec.Command(git, strings.Fields(args)...)
		cmd.Dir = dir
		cmd.Env = env
		output, err := cmd.CombinedOutput()
		require.NoError(t, err, "%s", output)
	}
	return dir
}

func TestInstallAVersion(t *testing.T) {
	published := t.TempDir()
	zip := publish(t, published)
	// With -trimpath, what is compiled does not depend on the folder, so the two ways share the build cache.
	// Optimizing and debug information would take time and prove nothing more.
	base, local := offline(t, "-modcacherw -trimpath -ldflags=-s '-gcflags=all=-N -l -dwarf=false'")
	for name, source := range map[string]func(*testing.T) []string{
		"from a module zip": func(*testing.T) []string {
			return []string{"GOPROXY=" + fileURL(published) + "," + local}
		},
		"from a git URL": func(t *testing.T) []string {
			return []string{
				"GOPRIVATE=" + module, "GIT_ALLOW_PROTOCOL=file", "GIT_CONFIG_COUNT=1",
				"GIT_CONFIG_KEY_0=url." + fileURL(tagged(t, zip)) + ".insteadOf",
				"GIT_CONFIG_VALUE_0=https://" + module,
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			dir, bin := t.TempDir(), t.TempDir()
			env := append(source(t), "GOMODCACHE="+t.TempDir(), "GOBIN="+bin)
			do := func(argv ...string) string {
				t.Helper()
				cmd := exec.Command(argv[0], argv[1:]...)
				cmd.Dir = dir
				cmd.Env = slices.Concat(base, env)
				output, err := cmd.CombinedOutput()
				require.NoError(t, err, "%v\n%s", argv, output)
				return string(output)
			}
			do("go", "install", module+"/cmd/...@"+release.Version)
			for _, command := range []string{"odsgen", "odsopt", "odsrun", "odstranslate"} {
				assert.Contains(t, do(filepath.Join(bin, command), "--version"), "version "+release.Version+"\n")
			}
			do(filepath.Join(bin, "odsgen"), "init", "demo")
			do("go", "mod", "tidy")
			goMod := read(t, filepath.Join(dir, "go.mod"))
			assert.Contains(t, goMod, module+" "+release.Version+"\n")
			assert.NotContains(t, goMod, "replace")

			testtool.WriteFiles(t, dir, map[string]string{
				"defs/more.td": "include \"demo.td\"\ndef Demo_NopOp : Demo_Op<\"nop\">;",
				"in.mlir":      `"demo.nop"() : () -> ()`,
			})
			do("go", "generate", "./...")
			assert.Contains(t, do("go", "tool", "odsgen", "--version"), "version "+release.Version+"\n")
			assert.Contains(t, do("go", "run", "./cmd/demo-opt", "in.mlir"), "demo.nop")
		})
	}
}

// The go command stamps such a build with a pseudo-version, which no one else could fetch.
func TestABuildFromACloneSaysWhatToRun(t *testing.T) {
	checkout, err := filepath.Abs(".")
	require.NoError(t, err)
	where := strconv.Quote(checkout)
	if strings.Contains(goEnv(t, "GOFLAGS"), "-trimpath") {
		where = "DIR"
	}
	assert.Contains(t, refusal(t, t.TempDir(), command(t, "odsgen"), "init", "demo"), "odsgen init demo --runtime "+where)
	assert.Contains(t, run(t, "", "", command(t, "odsgen"), "--version"), "built from a checkout")
}
