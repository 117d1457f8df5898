package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/odsgen/odsgen/internal/testkit/mutate/live"
)

// trial is one test, which can be run against any mutant.
type trial struct {
	binary, folder, name string
	// cost is the CPU time that it takes with no mutant.
	cost time.Duration
	// reaches has the mutants that would change a value in it. It cannot catch any other.
	reaches map[int]bool
}

// buildTrials compiles the tests that a selection, PACKAGE or PACKAGE:REGEXP, names.
func buildTrials(selection, overlay, binary string) ([]*trial, error) {
	folder, pattern, _ := strings.Cut(selection, ":")
	build := exec.Command("go", "test", "-c", "-vet=off", "-overlay", overlay, "-o", binary, folder)
	if output, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%s does not build:\n%s", folder, output)
	}
	if _, err := os.Stat(binary); err != nil {
		return nil, nil // The package has no tests.
	}
	list, names := exec.Command(binary, "-test.list", pattern+".*"), topLevelTests
	if strings.Contains(pattern, "/") {
		list, names = exec.Command(binary, "-test.v", "-test.run", pattern), subtests
	}
	list.Dir = folder
	listing, err := list.CombinedOutput()
	if err != nil {
		return nil, fmt.Errorf("%s fails with no mutant:\n%s", selection, listing)
	}
	var trials []*trial
	for _, match := range names.FindAllStringSubmatch(string(listing), -1) {
		trials = append(trials, &trial{binary: binary, folder: folder, name: match[1]})
	}
	if pattern != "" && len(trials) == 0 {
		return nil, fmt.Errorf("%s selects no test", selection)
	}
	return trials, nil
}

var (
	topLevelTests = regexp.MustCompile(`(?m)^((?:Test|Example|Fuzz)\S*)$`)
	subtests      = regexp.MustCompile(`(?m)^=== RUN +(\S+/\S+)$`)
)

// survey runs the test with no mutant, to learn its cost and its reach.
func (t *trial) survey() error {
	trace := filepath.Join(filepath.Dir(t.binary), "trace")
	if err := os.WriteFile(trace, nil, 0o666); err != nil {
		return err
	}
	cmd := t.command(10*time.Minute, live.TraceVariable+"="+trace)
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s fails with no mutant:\n%s", t.name, output)
	}
	t.cost = cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	t.reaches = map[int]bool{}
	numbers, err := os.ReadFile(trace)
	for number := range strings.FieldsSeq(string(numbers)) {
		id, mistake := strconv.Atoi(number)
		err = errors.Join(err, mistake)
		t.reaches[id] = true
	}
	return err
}

// catches reports whether the test fails, or runs far too long, when this mutant is alive.
func (t *trial) catches(id int) (bool, error) {
	err := t.command(3*t.cost+2*time.Second, fmt.Sprint(live.MutantVariable, "=", id)).Run()
	if _, failed := errors.AsType[*exec.ExitError](err); failed {
		return true, nil
	}
	return false, err
}

// command limits CPU time and not wall time, so that a busy machine does not change the score.
func (t *trial) command(limit time.Duration, variable string) *exec.Cmd {
	pattern := "^" + strings.ReplaceAll(regexp.QuoteMeta(t.name), "/", "$/^") + "$"
	script := fmt.Sprintf(`ulimit -t %d && exec "$@"`, int(limit.Seconds()))
	cmd := exec.Command("sh", "-c", script, "sh", t.binary, "-test.failfast", "-test.timeout=10m", "-test.run", pattern)
	cmd.Dir = t.folder
	cmd.Env = append(os.Environ(), variable, "RAPID_SEED=1", "RAPID_NOFAILFILE=true", "RAPID_SHRINKTIME=0s")
	return cmd
}
