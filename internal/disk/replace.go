// Package disk is the only code that writes, renames or removes files.
//
// Replace writes a file whole or not at all. A Stream is for output that grows
// while rings fly. Every error names the file that the user asked for.
package disk

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Replace writes a file whole or not at all: write fills a draft beside it, and
// the draft takes the file's name only once it is safely on the disk.
//
// A new file gets the usual permissions, and an old one keeps its own. If path
// is a symbolic link, the link stays and the file behind it is replaced.
func Replace(path string, write func(io.Writer) error) error {
	return cannotWrite(path, replace(path, write))
}

func replace(path string, write func(io.Writer) error) error {
	d, err := newDraft(path)
	if err != nil {
		return err
	}
	defer d.discard()
	if err := write(d.file); err != nil {
		return err
	}
	return d.commit()
}

// CheckReplace returns the error that Replace would meet before it wrote
// anything, so that a long job can be refused at its start.
func CheckReplace(path string) error {
	d, err := newDraft(path)
	if err != nil {
		return cannotWrite(path, err)
	}
	d.discard()
	return nil
}

// Rename gives a file another name in the same folder.
func Rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return cannotWrite(to, err)
	}
	syncFolder(filepath.Dir(to))
	return nil
}

// Remove removes a file.
func Remove(path string) error { return cannotWrite(path, os.Remove(path)) }

// cannotWrite words an error. The system's own wording would name the draft.
func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkErr.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}

var (
	errReadOnly = errors.New("it is read-only")
	errNotPlain = errors.New("it is not a plain file")
)

// readOnly reports whether a file is marked so that nobody may write it. The
// mark is respected even for root, whom the system would let through.
func readOnly(info fs.FileInfo) bool { return info.Mode().Perm()&0o222 == 0 }

// syncFolder makes a new name survive a power cut. Some systems cannot sync a
// folder, and the file is whole either way, so a failure is no error.
func syncFolder(path string) {
	folder, err := os.Open(path)
	if err != nil {
		return
	}
	_ = folder.Sync()
	_ = folder.Close()
}
