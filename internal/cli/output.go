package cli

import (
	"fmt"
	"io"
	"io/fs"
	"os"

	"hanoi/internal/disk"
)

// A claim is a file that a command reads or writes, and must not write again.
type claim struct {
	file fs.FileInfo
	role string // such as "the input"
}

// claim guards a file. Pipes and devices hold nothing that could be lost.
func (c *call) claim(file fs.FileInfo, role string) {
	if file != nil && file.Mode().IsRegular() {
		c.claims = append(c.claims, claim{file: file, role: role})
	}
}

// fileAt returns the file at a path, or nil.
func fileAt(path string) fs.FileInfo {
	info, _ := os.Stat(path) // nil if it fails
	return info
}

// refuseClaimed refuses an output that is a claimed file, by any name or link.
func (c *call) refuseClaimed(flag, path string) error {
	target := fileAt(path)
	for _, other := range c.claims {
		if os.SameFile(other.file, target) {
			return fmt.Errorf("%s would write over %s, which is %s", dashed(flag), path, other.role)
		}
	}
	return nil
}

// openOutput opens the file that a flag names. That changes nothing yet, so a
// command opens all its outputs before it writes to any.
func (c *call) openOutput(flag, path string) (io.WriteCloser, error) {
	if err := c.refuseClaimed(flag, path); err != nil {
		return nil, err
	}
	out, err := c.openStream(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", dashed(flag), err)
	}
	c.claim(fileAt(path), "also written by "+dashed(flag))
	return out, nil
}

// openStream borrows stdout or stderr if that is the file. Opened a second time,
// it would be emptied and written over from its start.
func (c *call) openStream(path string) (io.WriteCloser, error) {
	target := fileAt(path)
	for _, open := range []io.Writer{c.stdout, c.stderr} {
		if os.SameFile(target, fileBehind(open)) && target.Mode().IsRegular() {
			return &borrowed{to: open}, nil
		}
	}
	return disk.OpenStream(path)
}

// borrowed is a stream that stays open. Like a disk.Stream, it returns its first
// error again when it is closed.
type borrowed struct {
	to  io.Writer
	err error
}

func (b *borrowed) Write(data []byte) (n int, err error) {
	if b.err == nil {
		n, b.err = b.to.Write(data)
	}
	return n, b.err
}

func (b *borrowed) Close() error { return b.err }
