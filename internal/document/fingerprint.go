package document

import (
	"crypto/sha256"
	"hash"
	"io"
	"os"
)

// A fingerprint stands for a file's contents, which may be too large to keep.
type fingerprint struct {
	size int64
	sum  [sha256.Size]byte
}

// none reports whether the fingerprint is of nothing.
func (f fingerprint) none() bool { return f == fingerprint{} }

// matches reports whether a file has exactly those contents.
func (f fingerprint) matches(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() == f.size && f.isPrefixOf(path)
}

// isPrefixOf reports whether a file begins with those contents.
func (f fingerprint) isPrefixOf(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close() //nolint:errcheck // only read
	taken := newFingerprinter()
	_, err = io.CopyN(taken, file, f.size)
	return err == nil && taken.fingerprint() == f
}

// A fingerprinter takes the fingerprint of what is written to it.
type fingerprinter struct {
	size int64
	hash hash.Hash
}

func newFingerprinter() *fingerprinter { return &fingerprinter{hash: sha256.New()} }

func (f *fingerprinter) Write(data []byte) (int, error) {
	f.size += int64(len(data))
	return f.hash.Write(data)
}

func (f *fingerprinter) fingerprint() fingerprint {
	return fingerprint{size: f.size, sum: [sha256.Size]byte(f.hash.Sum(nil))}
}
