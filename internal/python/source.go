package python

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MostBytes is the size of the largest program.
const MostBytes = 1 << 20

// IsSource reports whether a file is named as a Python program.
func IsSource(path string) bool { return strings.EqualFold(filepath.Ext(path), ".py") }

// A Source is a program as it was when it was read.
type Source struct {
	Path  string // absolute
	Lines []string
	bytes []byte
}

// ReadSource reads a program.
func ReadSource(path string) (Source, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return Source{}, err
	}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return Source{}, err
	case !info.Mode().IsRegular():
		return Source{}, errors.New("it is not a file")
	case info.Size() > MostBytes:
		return Source{}, errors.New("the program is larger than the limit of 1 MiB")
	}
	file, err := os.Open(path)
	if err != nil {
		return Source{}, err
	}
	defer file.Close() //nolint:errcheck // only read
	bytes, err := io.ReadAll(transform.NewReader(file, unicode.BOMOverride(transform.Nop)))
	text := lineEnds.Replace(strings.ToValidUTF8(string(bytes), "�"))
	return Source{Path: path, Lines: strings.Split(strings.TrimSuffix(text, "\n"), "\n"), bytes: bytes}, err
}

// lineEnds makes them all the same.
var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
