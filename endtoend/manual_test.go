package endtoend

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/internal/testkit/testtool"
)

// TestManual follows each page in one shell, as a reader would. What a fenced block means:
//
//	sh                      Commands, which must succeed.
//	console                 Commands after "$ ", each with all that it prints. -update rewrites that.
//	starts "// PATH"        The whole of a file, which is written.
//	starts "// From PATH"   Lines of a file that exists by then; "..." skips some.
//	text                    Not checked. Nor is a block after a comment that starts "<!-- Not run".
func TestManual(t *testing.T) {
	checkout, err := filepath.Abs(".")
	require.NoError(t, err)
	for _, name := range []string{"odsgen", "odsopt", "odsrun", "odstranslate"} {
		command(t, name)
	}
	env, _ := offline(t, goEnv(t, "GOFLAGS"))
	for _, name := range []string{"GOCACHE", "GOMODCACHE", "GOENV"} { // These would otherwise move with HOME.
		env = append(env, name+"="+goEnv(t, name))
	}
	env = append(env, "clone="+checkout)
	// These pages are followed in the checkout, and the others in an empty home folder.
	startFolders := map[string]string{
		"README.md": checkout, "docs/kernels.md": checkout, "docs/lowering.md": checkout, "docs/running.md": checkout,
	}
	for _, page := range []string{
		"README.md",
		"docs/adding-a-spirv-op.md",
		"docs/arguments.md",
		"docs/coming-from-mlir.md",
		"docs/commands.md",
		"docs/debugging.md",
		"docs/general-passes.md",
		"docs/generated-api.md",
		"docs/interfaces.md",
		"docs/kernels.md",
		"docs/lowering.md",
		"docs/rules-and-passes.md",
		"docs/running.md",
		"docs/spirv.md",
		"docs/tutorial.md",
	} {
		t.Run(page, func(t *testing.T) { followPage(t, page, startFolders[page], env) })
	}
}

func followPage(t *testing.T, page, startFolder string, env []string) {
	text := read(t, page)
	if strings.Contains(text, "$SPIRV_GRAMMAR") {
		testtool.Grammar(t)
	}
	if strings.Contains(text, "$llvm") {
		testtool.Path(t, "mlir-opt")
		env = append(slices.Clip(env), "llvm="+filepath.Dir(testtool.Includes(t)))
	}
	blocks := fencedBlocks(text)
	s := &script{results: t.TempDir()}
	for _, b := range blocks {
		s.add(t, b)
	}
	s.run(t, startFolder, env)

	var updated strings.Builder
	end := 0
	for _, b := range blocks {
		updated.WriteString(text[end:b.start] + b.check(t))
		end = b.start + len(b.text)
	}
	updated.WriteString(text[end:])
	if *update {
		require.NoError(t, os.WriteFile(page, []byte(updated.String()), 0o666))
	} else {
		assert.Equal(t, text, updated.String(), "if the new output is right, run this test with -update")
	}
}

type block struct {
	language, text string
	start          int // Of the text, in the page.
	// check runs after the script, and returns what the text should be.
	check func(t *testing.T) string
}

var (
	fence     = regexp.MustCompile("(?ms)^(<!-- Not run[^\n]*\n)?```(\\w*)\n(.*?)^```$")
	firstLine = regexp.MustCompile(`^// (From )?([\w./-]+\.\w+)\n`)
	// A command may go on over several lines.
	prompt = regexp.MustCompile(`(?m)^\$ ((?:.*[\\|]\n)*.*\n)`)
)

func fencedBlocks(page string) (blocks []*block) {
	for _, at := range fence.FindAllStringSubmatchIndex(page, -1) {
		b := &block{language: page[at[4]:at[5]], text: page[at[6]:at[7]], start: at[6]}
		b.check = func(*testing.T) string { return b.text }
		markedNotRun := at[2] >= 0
		if !markedNotRun && b.language != "text" {
			blocks = append(blocks, b)
		}
	}
	return blocks
}

// script is a page as a shell script, which leaves what is to be checked in files.
type script struct {
	text    strings.Builder
	results string
	count   int
}

// capture adds a command, and returns the file that will hold what it prints. It may fail only if it prints an error.
func (s *script) capture(command string) string {
	s.count++
	path := filepath.Join(s.results, strconv.Itoa(s.count))
	fmt.Fprintf(&s.text, "{\n%s\n} >'%s' 2>&1 || grep -q error: '%[2]s' || { cat '%[2]s'; exit 1; }\n", command, path)
	return path
}

func (s *script) add(t *testing.T, b *block) {
	switch b.language {
	case "sh":
		// The shell would not stop for a failure before an &&.
		s.text.WriteString(strings.ReplaceAll(b.text, " && ", "\n"))
	case "console":
		s.addConsole(b)
	default:
		s.addFile(t, b)
	}
}

func (s *script) addConsole(b *block) {
	var shown, outputs []string
	for _, match := range prompt.FindAllStringSubmatch(b.text, -1) {
		shown = append(shown, match[0])
		outputs = append(outputs, s.capture(match[1]))
	}
	b.check = func(t *testing.T) (text string) {
		for i := range shown {
			text += shown[i]
			if output := read(t, outputs[i]); output != "" {
				text += strings.TrimRight(output, "\n") + "\n"
			}
		}
		return text
	}
}

// addFile adds a block that is the whole of a file, or an excerpt of one.
func (s *script) addFile(t *testing.T, b *block) {
	match := firstLine.FindStringSubmatch(b.text)
	if match == nil {
		t.Errorf("this block names no file, so it cannot be checked:\n%s", b.text)
		return
	}
	header, isExcerpt, path := match[0], match[1] != "", match[2]
	if !isExcerpt {
		fmt.Fprintf(&s.text, "mkdir -p '%s'\n", filepath.Dir(path))
		fmt.Fprintf(&s.text, "cat >'%s' <<'END OF FILE'\n%sEND OF FILE\n", path, b.text)
		return
	}
	whole := s.capture("cat '" + path + "'")
	b.check = func(t *testing.T) string {
		assertExcerpt(t, path, read(t, whole), strings.TrimPrefix(b.text, header))
		return b.text
	}
}

// run runs the script with a home folder of its own, in which it also starts if startFolder is empty.
func (s *script) run(t *testing.T, startFolder string, env []string) {
	home := t.TempDir()
	bin := filepath.Join(home, "bin")
	path := strings.Join([]string{bin, binDir, os.Getenv("PATH")}, string(os.PathListSeparator))
	// Unless it is told not to, the go command leaves a child process behind that writes telemetry under HOME.
	cmd := exec.Command(testtool.Path(t, "bash"), "-eo", "pipefail", "-c", "go telemetry off\n"+s.text.String())
	cmd.Dir = cmp.Or(startFolder, home)
	cmd.Env = slices.Concat(env, []string{"HOME=" + home, "XDG_CONFIG_HOME=", "GOBIN=" + bin, "PATH=" + path})
	output, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s", output)
}

// assertExcerpt ignores indentation and line breaks.
func assertExcerpt(t *testing.T, name, whole, excerpt string) {
	squeeze := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	rest := squeeze(whole)
	for _, piece := range regexp.MustCompile(`(?m)^\s*\.\.\.$`).Split(excerpt, -1) {
		var found bool
		_, rest, found = strings.Cut(rest, squeeze(piece))
		if !found {
			t.Errorf("%s does not have:\n%s", name, piece)
			return
		}
	}
}
