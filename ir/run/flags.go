package run

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/odsgen/odsgen/internal/cli"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

const introduction = `NAME reads IR text, verifies it, and runs one of its functions in an interpreter.
Undefined behaviour is an error at the op that does it.

Usage:
  NAME [FILE] [-e FUNCTION] [--device=DEVICE]

Examples:
  NAME in.mlir
  NAME -e entry --entry-point-result=i32 --max-memory=64M < in.mlir
`

// options holds the flags that a run tool adds to those of cli.Command.
type options struct {
	entry string
	// resultKind is a key of resultKinds, or "" if the entry's type decides.
	resultKind string
	device     Device
	limits     interp.Limits
	noModule   bool
}

// resultKinds has the results that each value of --entry-point-result stands for.
var resultKinds = map[string][]ir.Type{"void": nil, "i32": {ir.I32}, "i64": {ir.I64}, "f32": {ir.F32}}

func (o *options) addFlags(c *cli.Command, devices []Device) {
	c.StringVar(&o.entry, "e", "main", "run this `FUNCTION`, and not main")
	c.Func("entry-point-result", "check that it returns this `TYPE`: void, i32, i64 or f32", o.setResultKind)
	c.Switch(&o.noModule, "no-implicit-module", "read exactly one op, and put no module around it")
	o.addDeviceFlag(c, append([]Device{{Name: "cpu"}}, devices...))

	addLimit(c, "max-steps", "fail after `N` steps; the default is 10G", 1000, func(n int64) { o.limits.Steps = n })
	addLimit(c, "max-memory", "fail if the program holds more than `N` bytes; the default is 2G", 1024,
		func(n int64) { o.limits.Memory = n })
	addLimit(c, "max-depth", "fail if more than `N` calls are nested; the default is 10K", 1000,
		func(n int64) { o.limits.Depth = int(min(n, math.MaxInt)) })

	// These tell mlir-runner how to make machine code, and what to link it with.
	c.String("shared-libs", "", "ignore these `LIBRARIES`; the functions of mlir-runner's own are built in")
	for _, name := range []string{"march", "mattr", "mcpu"} {
		c.String(name, "", "")
	}
	for _, name := range []string{"O0", "O1", "O2", "O3", "mlir-disable-threading"} {
		c.Bool(name, false, "")
	}
}

func (o *options) setResultKind(kind string) error {
	if _, isKnown := resultKinds[kind]; !isKnown {
		return errors.New("it must be void, i32, i64 or f32")
	}
	o.resultKind = kind
	return nil
}

func (o *options) addDeviceFlag(c *cli.Command, devices []Device) {
	var names []string
	for _, d := range devices {
		names = append(names, d.Name)
	}
	choices := strings.Join(names, " or ")
	c.Func("device", "run kernels on this `DEVICE`: "+choices, func(name string) error {
		i := slices.Index(names, name)
		if i < 0 {
			return fmt.Errorf("it must be %s", choices)
		}
		o.device = devices[i]
		return nil
	})
}

// addLimit adds a flag for a positive number, which may end in K, M, G or T for a power of kilo.
func addLimit(c *cli.Command, name, usage string, kilo int64, set func(int64)) {
	c.Func(name, usage, func(text string) error {
		unit, scale := int64(1), int64(1)
		for _, suffix := range []string{"K", "M", "G", "T"} {
			scale *= kilo
			if digits, has := strings.CutSuffix(text, suffix); has {
				text, unit = digits, scale
				break
			}
		}
		n, err := strconv.ParseInt(text, 10, 64)
		if err != nil || n <= 0 || n > math.MaxInt64/unit {
			return errors.New("it must be a positive number below 2^63, such as 5000, 64M or 2G")
		}
		set(n * unit)
		return nil
	})
}

// information returns the text that a flag such as --help asks for, or "" if there is no such flag.
func information(c *cli.Command) string {
	switch {
	case c.Help:
		return c.HelpText(introduction)
	case c.Version:
		return c.VersionText()
	}
	return ""
}
