package vulkan

import (
	"bytes"
	"context"
	"io"

	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/spirv/binary"
	"github.com/odsgen/odsgen/dialects/spirv/reflection"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/vulkan/internal/printlog"
)

// printer is the buffer to which a kernel prints.
type printer struct {
	log   *printlog.Log
	place reflection.Place
	words []uint32
}

// instrument returns a binary in which the kernel prints to a buffer, and gives the kernel that binding.
func (k *Kernel) instrument(spv []byte, values []reflection.Specialization) ([]byte, error) {
	if k.description.OpenCL || !bytes.Contains(bytesOf(wordsOf(spv)), []byte(printlog.Set)) {
		return spv, nil
	}
	module, err := binary.Read(ir.NewContext(builtin.Dialect(), spirv.Dialect()), spv)
	if err != nil {
		return nil, err
	}
	p := &printer{place: reflection.Place{Kind: reflection.InBinding}}
	for _, b := range k.description.Bindings {
		if b.Set == 0 {
			p.place.Binding = max(p.place.Binding, b.Binding+1)
		}
	}
	p.log, err = printlog.Instrument(module, p.place.Binding)
	if err != nil {
		return nil, err
	}
	all, err := reflection.Of(module, values...)
	if err != nil {
		return nil, err
	}
	changed, err := entryPoint(all, k.description.Name)
	if err != nil {
		return nil, err
	}
	k.bindings, k.needs = usedBindings(changed), changed.Needs
	if k.bindingAt(p.place) >= 0 {
		p.words, k.printer = make([]uint32, p.log.Words()), p
	}
	return binary.Write(module)
}

// runAndPrint is run for a kernel that has a printer.
func (l *launch) runAndPrint(ctx context.Context) error {
	p := l.printer
	p.words[0] = 0
	buffer, _ := dataOf(p.words)
	if err := l.use(buffer, p.place); err != nil {
		return err
	}
	if err := l.run(ctx); err != nil {
		return err
	}
	_, err := io.WriteString(l.device.output, p.log.Text(p.words))
	return err
}
