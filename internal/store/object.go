package store

import (
	"encoding/json"
	"errors"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"hanoi/internal/disk"
)

// An object is a stored JSON object, key by key. Only the keys that are put are written
// anew, so all that this release does not understand survives a save.
type object map[string]json.RawMessage

// largestObject bounds what is read, in bytes.
const largestObject = 64 << 20

var errNoObject = errors.New("it is not a JSON object")

// read returns the object in a file, or an empty one if there is none.
func (f Folder) read(thing Thing) (object, error) {
	if !disk.Exists(f.Path(thing)) {
		return object{}, nil
	}
	file, err := os.Open(f.Path(thing))
	if err != nil {
		return object{}, err
	}
	defer file.Close() //nolint:errcheck // only read
	text, err := io.ReadAll(transform.NewReader(io.LimitReader(file, largestObject), unicode.BOMOverride(transform.Nop)))
	if err != nil {
		return object{}, err
	}
	var o object
	if json.Unmarshal(text, &o) != nil || o == nil {
		return object{}, errNoObject
	}
	return o, nil
}

// readOrPutAside is read, but moves a file that cannot be read out of the way of the next save.
// The folder must be locked.
func (f Folder) readOrPutAside(thing Thing, tell func(News)) (object, error) {
	o, err := f.read(thing)
	if err == nil {
		return o, nil
	}
	aside := f.PathAside(thing)
	if err := disk.Rename(f.Path(thing), aside); err != nil {
		return o, err
	}
	tell(News{Thing: thing, Kind: Damaged, Path: aside})
	return o, nil
}

// inspect tells what is wrong with a stored object, if anything. Decode returns its keys with bad values.
func (f Folder) inspect(thing Thing, tell func(News), decode func(object) (badKeys []string)) error {
	o, err := f.read(thing)
	if err != nil {
		return f.locked(func() error {
			_, err := f.readOrPutAside(thing, tell)
			return err
		})
	}
	if bad := decode(o); len(bad) > 0 {
		tell(News{Thing: thing, Kind: BadValues, Path: f.Path(thing), Keys: bad})
	}
	return nil
}

// update changes the object as it is on the disk now, where another window may have changed it.
func (f Folder) update(thing Thing, tell func(News), change func(object)) error {
	return f.locked(func() error {
		o, err := f.readOrPutAside(thing, tell)
		if err != nil {
			return err
		}
		change(o)
		return disk.Replace(f.Path(thing), func(out io.Writer) error { return json.NewEncoder(out).Encode(o) })
	})
}

// locked does some work in the folder while no other window does, unless it is the empty folder.
func (f Folder) locked(work func() error) error {
	if f == "" {
		return nil
	}
	return disk.InFolder(string(f), work)
}

// take sets a variable to the value of a key, if it has one. It returns false for a
// value that is of the wrong type or not valid, and leaves the variable as it was.
func take[T any](o object, key string, to *T, valid func(T) bool) bool {
	text, found := o[key]
	if !found || string(text) == "null" {
		return true
	}
	var value T
	if json.Unmarshal(text, &value) != nil || !valid(value) {
		return false
	}
	*to = value
	return true
}

func anything[T any](T) bool { return true }

func (o object) put(key string, value any) {
	o[key], _ = json.Marshal(value) // plain values cannot fail
}
