package run

import (
	"bufio"
	"bytes"
	"io"
	"os"

	"golang.org/x/term"
)

// output buffers what a program prints. Someone who watches a terminal sees each line at once.
type output struct {
	buffer *bufio.Writer
	byLine bool
}

func newOutput(to io.Writer) output {
	file, isFile := to.(*os.File)
	return output{bufio.NewWriter(to), isFile && term.IsTerminal(int(file.Fd()))}
}

func (o output) Write(text []byte) (int, error) {
	n, err := o.buffer.Write(text)
	if err == nil && o.byLine && bytes.IndexByte(text, '\n') >= 0 {
		err = o.Flush()
	}
	return n, err
}

func (o output) Flush() error { return o.buffer.Flush() }

// afterOutput keeps the two streams in order, for when they go to the same place.
type afterOutput struct {
	earlier output
	to      io.Writer
}

func (a afterOutput) Write(text []byte) (int, error) {
	if err := a.earlier.Flush(); err != nil {
		return 0, err
	}
	return a.to.Write(text)
}
