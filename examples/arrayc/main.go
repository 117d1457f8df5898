// Command arrayc compiles a small array language to a Vulkan compute shader, and runs it.
//
//	arrayc [-device vulkan|cpu] PROGRAM [NUMBERS]...
//	arrayc [-emit STAGE] [-o FILE] PROGRAM
//
// It shows how a compiler is built on odsgen. Read it in this order: defs/array.td defines the ops,
// dialects/array checks and folds them, parse.go builds them from source, lower.go turns them
// into memref, scf and gpu ops, from which odsgen makes SPIR-V, and run.go runs either form.
// ../README.md describes the language.
package main

//go:generate go run github.com/odsgen/odsgen/cmd/odsgen -o . defs

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"io"
	"log"
	"os"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/dialects/spirv/binary"
	"github.com/odsgen/odsgen/examples/arrayc/dialects/array"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/ir/transform"
)

const usage = `usage: arrayc [-device vulkan|cpu] PROGRAM [NUMBERS]...
       arrayc [-emit STAGE] [-o FILE] PROGRAM`

func main() {
	var o options
	flag.StringVar(&o.emit, "emit", "", "only print the IR at this `stage`: array, gpu or spirv")
	flag.StringVar(&o.output, "o", "", "only write the shader, to this `file`; a run leaves it in out.spv")
	flag.StringVar(&o.device, "device", "", "run on this `device`, vulkan or cpu; by default, on Vulkan if it can")
	flag.Parse()
	log.SetFlags(0)
	if flag.NArg() == 0 || !o.runs() && (flag.NArg() > 1 || o.device != "") {
		log.Fatal(usage)
	}
	path := flag.Arg(0)
	text, err := os.ReadFile(path)
	if err != nil {
		log.Fatal(err)
	}
	o.inputs = flag.Args()[1:]
	if err := o.process(os.Stdout, path, string(text)); err != nil {
		ir.Report(os.Stderr, err, path, string(text)) // It shows the source line and a caret.
		os.Exit(1)
	}
}

type options struct {
	emit, output, device string
	inputs               []string
}

func (o options) runs() bool { return o.emit == "" && o.output == "" }

func (o options) process(w io.Writer, path, text string) error {
	p, stage, err := compile(path, text, o.emit)
	if err != nil {
		return err
	}
	if stage != nil {
		_, err = fmt.Fprintln(w, stage)
		return err
	}
	if err := os.WriteFile(cmp.Or(o.output, "out.spv"), p.shader, 0o666); err != nil || !o.runs() {
		return err
	}
	arrays, err := p.arrays(o.inputs)
	if err != nil {
		return err
	}
	if err := p.run(context.Background(), o.device, arrays); err != nil {
		return err
	}
	return show(w, arrays[len(arrays)-1])
}

var (
	dialects = ir.NewContext(array.Dialect(), arith.Dialect(), gpu.Dialect(), memref.Dialect(), scf.Dialect())
	simplify = pass.Of(transform.Canonicalize(), transform.CSE())
	lower    = pass.Of(
		pass.For("lower-arrays", "compute each element in a thread", lowerArrays),
		transform.Canonicalize(),
		transform.CSE(),
	)
)

// compile returns a program or, if emit names a stage, only its IR at that stage.
func compile(path, text, emit string) (p program, stage *ir.Op, err error) {
	p.module, err = parse(path, text)
	if err != nil {
		return p, nil, err
	}
	if err := simplify.Run(dialects, p.module.Op); err != nil || emit == "array" {
		return p, p.module.Op, err
	}
	if err := lower.Run(dialects, p.module.Op); err != nil || emit == "gpu" {
		return p, p.module.Op, err
	}
	shader, err := tospirv.Compile(p.module, tospirv.Target{Platform: tospirv.Vulkan1_1})
	switch {
	case err != nil || emit == "spirv":
		return p, shader.Op, err
	case emit != "":
		return p, nil, fmt.Errorf("there is no stage '%s'", emit)
	}
	p.shader, err = binary.Write(shader)
	return p, nil, err
}
