// Command mutate measures whether the tests would notice a wrong guard. From the project's root:
//
//	go run ./internal/testkit/mutate [-tests SELECTIONS] [-every N] FILE|FOLDER...
//
// It forces each condition to true and to false, takes each operand out of each && and ||, and exchanges
// & and |. It prints the changes that no test catches, and the share that are caught.
//
// All mutants are compiled into one build of the tests, and each run brings one to life. A first run of
// each test records which mutants would change a value in it, and only those are tried against it.
package main

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

var (
	tests = flag.String("tests", "./endtoend:TestCases/ ./internal/testkit/interp",
		"the tests to run besides those beside the files: PACKAGE or PACKAGE:REGEXP, with spaces between;\n"+
			"if REGEXP has a slash, each subtest that it matches is run by itself")
	every = flag.Int("every", 1, "try only each `N`th mutant")
)

func main() {
	flag.Parse()
	scratch, err := os.MkdirTemp("", "mutate")
	if err == nil {
		err = run(flag.Args(), scratch)
		_ = os.RemoveAll(scratch) // What stays does no harm.
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "mutate:", err)
		os.Exit(1)
	}
}

func run(paths []string, scratch string) error {
	files := sourceFiles(paths)
	overlay, mutants, err := writeOverlay(files, scratch)
	if err != nil {
		return err
	}
	if len(mutants) == 0 {
		return fmt.Errorf("there are no guards in %q", paths)
	}
	selections := strings.Fields(*tests)
	for _, file := range files {
		selections = append(selections, "./"+filepath.Dir(file))
	}
	slices.Sort(selections)
	trials, err := surveyed(slices.Compact(selections), overlay, scratch)
	if err != nil {
		return err
	}
	return score(mutants, trials)
}

// sourceFiles returns the Go files, other than tests, that are among the paths or directly in them.
func sourceFiles(paths []string) (files []string) {
	for _, path := range paths {
		if strings.HasSuffix(path, ".go") {
			files = append(files, filepath.Clean(path))
			continue
		}
		inside, _ := filepath.Glob(filepath.Join(path, "*.go")) // A folder with no match has no guards.
		files = append(files, inside...)
	}
	return slices.DeleteFunc(files, func(file string) bool { return strings.HasSuffix(file, "_test.go") })
}

// writeOverlay instruments copies of the files, and returns the file that makes the go command use them.
func writeOverlay(files []string, scratch string) (overlay string, mutants []mutant, err error) {
	copies := map[string]string{}
	for i, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			return "", nil, err
		}
		var mutated string
		mutated, mutants, err = instrument(file, string(text), mutants)
		if err != nil {
			return "", nil, err
		}
		copies[file] = filepath.Join(scratch, strconv.Itoa(i)+".go")
		if err := os.WriteFile(copies[file], []byte(mutated), 0o666); err != nil {
			return "", nil, err
		}
	}
	content, err := json.Marshal(struct{ Replace map[string]string }{copies})
	if err != nil {
		return "", nil, err
	}
	overlay = filepath.Join(scratch, "overlay.json")
	return overlay, mutants, os.WriteFile(overlay, content, 0o666)
}

// surveyed returns the selected tests, cheapest first.
func surveyed(selections []string, overlay, scratch string) (all []*trial, err error) {
	for i, selection := range selections {
		trials, err := buildTrials(selection, overlay, filepath.Join(scratch, strconv.Itoa(i)+".test"))
		if err != nil {
			return nil, err
		}
		all = append(all, trials...)
	}
	for _, t := range all {
		if err := t.survey(); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(all, func(a, b *trial) int { return cmp.Compare(a.cost, b.cost) })
	return all, nil
}

func score(mutants []mutant, trials []*trial) error {
	tried, caught := 0, 0
	for i := 0; i < len(mutants); i += max(*every, 1) {
		verdict, err := try(i+1, trials)
		if err != nil {
			return err
		}
		tried++
		if verdict == isCaught {
			caught++
		} else {
			fmt.Printf("%s: %s: %s\n", mutants[i].at, mutants[i].change, verdict)
		}
	}
	fmt.Printf("caught %d of %d mutants (%.1f%%)\n", caught, tried, 100*float64(caught)/float64(tried))
	return nil
}

type verdict string

const (
	isCaught    verdict = "caught"
	isUnreached verdict = "no test has it otherwise"
	isUnnoticed verdict = "no test notices"
)

func try(id int, trials []*trial) (verdict, error) {
	result := isUnreached
	for _, t := range trials {
		if !t.reaches[id] {
			continue
		}
		if caught, err := t.catches(id); caught || err != nil {
			return isCaught, err
		}
		result = isUnnoticed
	}
	return result, nil
}
