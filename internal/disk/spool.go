package disk

import (
	"io"
	"math"
	"os"
)

// ReplaceSlowly is Replace for output that takes long to make. Until write returns, that goes
// to a file which has no name, so that not even a killed process leaves anything behind.
func ReplaceSlowly(path string, write func(io.Writer) error) error {
	spool, err := newDraft(path)
	if err != nil {
		return cannotWrite(path, err)
	}
	defer spool.discard()
	_ = os.Remove(spool.file.Name()) // Windows cannot, and there it stays a draft until the end
	if err := write(spool.file); err != nil {
		return cannotWrite(path, err)
	}
	return Replace(path, func(out io.Writer) error {
		_, err := io.Copy(out, io.NewSectionReader(spool.file, 0, math.MaxInt64))
		return err
	})
}
