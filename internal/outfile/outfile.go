// Package outfile writes a command's output file so that a failure loses nothing.
package outfile

import (
	"crypto/rand"
	"errors"
	"io"
	"os"
	"path/filepath"
)

// Write gives the file at path what write produces. The old contents stay unless all of it succeeds.
// A link is followed, and a device or a pipe is written in place.
func Write(path string, write func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		return fill(path, 0, write)
	}
	draft := filepath.Join(filepath.Dir(path), ".odsgen-"+rand.Text())
	if err = fill(draft, os.O_CREATE|os.O_EXCL, write); err == nil && old != nil {
		err = os.Chmod(draft, old.Mode().Perm())
	}
	if err == nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		_ = os.Remove(draft) // It may not exist.
	}
	if failure, ok := errors.AsType[*os.PathError](err); ok && failure.Path == draft {
		failure.Path = path
	}
	return err
}

func fill(path string, flags int, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|flags, 0o666)
	if err != nil {
		return err
	}
	if err := write(file); err != nil {
		_ = file.Close() // The first error says more.
		return err
	}
	return file.Close()
}
