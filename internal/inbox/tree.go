package inbox

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Limits on what is looked through.
const (
	mostEntries  = 200_000
	deepest      = 8        // folders and zips inside each other
	mostZipBytes = 32 << 20 // of a zip inside a zip
)

var errTooMany = errors.New("it has more than the limit of 200,000 files")

// A node is a file or a folder. A zip is a folder.
type node struct {
	name     string
	children []*node
	open     opener // nil for a folder
}

// An opener opens a file. Nothing is kept open or in memory until it is called.
type opener func() (io.ReadCloser, error)

func failing(err error) opener { return func() (io.ReadCloser, error) { return nil, err } }

func (n *node) isFolder() bool { return n.open == nil }

// isClutter reports whether a name is one that a system or a tool has added.
func isClutter(name string) bool {
	return strings.HasPrefix(name, ".") ||
		slices.Contains([]string{"__MACOSX", "__pycache__", "venv", "node_modules", "Thumbs.db", "desktop.ini"}, name)
}

func isZip(name string) bool { return strings.EqualFold(filepath.Ext(name), ".zip") }

// A walker makes the tree, and counts its entries.
type walker struct{ entries int }

func (w *walker) isFull() bool { return w.entries > mostEntries }

// onDisk returns what is at a path. What cannot be read is a file that fails to open.
func (w *walker) onDisk(path string, depth int) *node {
	w.entries++
	n := &node{name: filepath.Base(path)}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		n.open = failing(err)
	case info.IsDir():
		w.fillFolder(n, path, depth)
	case !info.Mode().IsRegular():
		n.open = failing(errors.New("it is not a plain file"))
	case isZip(path):
		w.fillZip(n, func() (*zip.Reader, error) { return zip.NewReader(fileAt(path), info.Size()) }, true, depth)
	default:
		n.open = func() (io.ReadCloser, error) { return os.Open(path) }
	}
	return n
}

func (w *walker) fillFolder(n *node, path string, depth int) {
	entries, err := os.ReadDir(path)
	if err != nil {
		n.open = failing(err)
		return
	}
	for _, entry := range entries {
		if !isClutter(entry.Name()) && depth < deepest && !w.isFull() {
			n.children = append(n.children, w.onDisk(filepath.Join(path, entry.Name()), depth+1))
		}
	}
}

// A fileAt is opened for each read, so that a thousand zips need no more descriptors than one.
type fileAt string

func (path fileAt) ReadAt(data []byte, offset int64) (int, error) {
	file, err := os.Open(string(path))
	if err != nil {
		return 0, err
	}
	defer file.Close() //nolint:errcheck // only read
	return file.ReadAt(data, offset)
}

// fillZip makes a node into the folder that a zip holds. A zip in a zip is unpacked again for each use.
func (w *walker) fillZip(n *node, unzip func() (*zip.Reader, error), isOnDisk bool, depth int) {
	archive, err := unzip()
	if err != nil {
		n.open = failing(fmt.Errorf("it is not a whole zip: %w", err))
		return
	}

	folders := map[string]*node{"": n}
	for index, file := range archive.File {
		open := opener(file.Open)
		if !isOnDisk {
			open = reopening(unzip, index)
		}
		path := strings.ToValidUTF8(strings.ReplaceAll(file.Name, `\`, "/"), "?") // PowerShell writes backslashes
		parts := strings.FieldsFunc(path, func(r rune) bool { return r == '/' })
		parts = slices.DeleteFunc(parts, func(part string) bool { return part == "." })
		if len(parts) == 0 || slices.ContainsFunc(parts, isClutter) || depth+len(parts) > deepest || w.isFull() {
			continue
		}

		w.entries++
		if strings.HasSuffix(path, "/") {
			folderOf(folders, parts)
			continue
		}
		child := &node{name: parts[len(parts)-1]}
		if isZip(child.name) && isOnDisk {
			w.fillZip(child, unzipping(open), false, depth+len(parts))
		} else {
			child.open = open
		}
		parent := folderOf(folders, parts[:len(parts)-1])
		parent.children = append(parent.children, child)
	}
}

// folderOf returns the folder of a zip at a path, which is made if it is new.
func folderOf(folders map[string]*node, parts []string) *node {
	path := strings.Join(parts, "/")
	if folders[path] == nil {
		parent := folderOf(folders, parts[:len(parts)-1])
		folders[path] = &node{name: parts[len(parts)-1]}
		parent.children = append(parent.children, folders[path])
	}
	return folders[path]
}

func unzipping(open opener) func() (*zip.Reader, error) {
	return func() (*zip.Reader, error) {
		data, err := readAll(open, mostZipBytes)
		if err != nil {
			return nil, err
		}
		return zip.NewReader(bytes.NewReader(data), int64(len(data)))
	}
}

func reopening(unzip func() (*zip.Reader, error), index int) opener {
	return func() (io.ReadCloser, error) {
		archive, err := unzip()
		if err != nil {
			return nil, err
		}
		if index >= len(archive.File) {
			return nil, errors.New("its zip has changed")
		}
		return archive.File[index].Open()
	}
}

func readAll(open opener, most int) ([]byte, error) {
	in, err := open()
	if err != nil {
		return nil, err
	}
	defer in.Close() //nolint:errcheck // only read
	data, err := io.ReadAll(io.LimitReader(in, int64(most)+1))
	if len(data) > most {
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", most>>20)
	}
	return data, err
}
