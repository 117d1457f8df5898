//go:build linux

// Command peers times odsgen's commands beside MLIR 22's, in turns and on the same work, and prints
// the table in docs/performance.md. Run it from the module's root: go run ./internal/testkit/peers [ROW]...
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"slices"
	"strings"
)

var (
	runs      = flag.Int("runs", 5, "how many turns each side gets; the table has the medians")
	functions = flag.Int("functions", 10_000, "the size of the IR, at 50 ops a function")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	scratch, err := os.MkdirTemp("", "peers")
	if err != nil {
		log.Fatal(err)
	}
	err = compare(scratch)
	_ = os.RemoveAll(scratch) // What is left in the system's temporary folder does no harm.
	if err != nil {
		log.Fatal(err)
	}
}

func compare(scratch string) error {
	llvm, err := exec.Command("llvm-config-22", "--bindir", "--includedir").Output()
	if err != nil {
		return fmt.Errorf("finding MLIR 22: %w", err)
	}
	bin, include, _ := strings.Cut(strings.TrimSpace(string(llvm)), "\n")
	rows := rowsFor(bin, include)
	if *programs != "" {
		run, err := runRow(bin, *programs)
		if err != nil {
			return err
		}
		rows = append(rows, run)
	}
	for _, name := range flag.Args() {
		if !slices.ContainsFunc(rows, func(r row) bool { return r.name == name }) {
			return fmt.Errorf("there is no row %q", name)
		}
	}
	if err := setUp(scratch); err != nil {
		return err
	}
	fmt.Println("| Row | Figure | odsgen | MLIR 22 | Ratio |\n| --- | --- | --: | --: | --: |")
	for _, r := range rows {
		if flag.NArg() == 0 || slices.Contains(flag.Args(), r.name) {
			if err := r.report(); err != nil {
				return fmt.Errorf("%s: %w", r.name, err)
			}
		}
	}
	return nil
}

func (r row) report() error {
	var ours, theirs []cost
	for range *runs {
		if r.prepare != nil {
			if err := r.prepare(); err != nil {
				return err
			}
		}
		our, err := measure(r.ours...)
		if err != nil {
			return err
		}
		their, err := measure(r.theirs...)
		if err != nil {
			return err
		}
		ours = append(ours, our)
		theirs = append(theirs, their)
	}
	for _, f := range r.figures {
		our := median(func(i int) float64 { return ours[i][f] })
		their := median(func(i int) float64 { return theirs[i][f] })
		ratio := median(func(i int) float64 { return ours[i][f] / theirs[i][f] })
		fmt.Printf("| %s | %s | %s | %s | %.2f |\n", r.name, figureNames[f], f.format(our), f.format(their), ratio)
	}
	return nil
}

func median(ofRun func(i int) float64) float64 {
	values := make([]float64, *runs)
	for i := range values {
		values[i] = ofRun(i)
	}
	slices.Sort(values)
	return values[len(values)/2]
}
