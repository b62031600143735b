package disk

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
)

// draftPrefix begins the name of every draft.
const draftPrefix = ".hanoi-"

// syncFile is a variable so that a test can see when it is called.
var syncFile = (*os.File).Sync

// A draft is a hidden file that is to take another's place.
type draft struct {
	file   *os.File
	target string
}

// newDraft creates a draft beside the file at path, if that may be replaced.
func newDraft(path string) (*draft, error) {
	target, err := followLinks(path)
	if err != nil {
		return nil, err
	}
	old, err := replaceable(target)
	if err != nil {
		return nil, err
	}
	folder, _ := filepath.Split(target)
	file, err := unfinished.create(folder + draftPrefix + rand.Text()[:10])
	if err != nil {
		return nil, err
	}
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	return &draft{file: file, target: target}, nil
}

// commit puts the draft in its target's place. The sync comes first, or a power
// cut could leave the name on an empty file.
func (d *draft) commit() error {
	if err := cmp.Or(syncFile(d.file), d.file.Close()); err != nil {
		return err
	}
	if err := os.Rename(d.file.Name(), d.target); err != nil {
		return err
	}
	unfinished.keep(d.file)
	syncFolder(filepath.Dir(d.target))
	return nil
}

// discard removes the draft, unless it was committed.
func (d *draft) discard() { unfinished.remove(d.file) }

// replaceable returns the file that is at path, if any, or why it must stay.
func replaceable(path string) (fs.FileInfo, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errNotPlain
	case readOnly(info):
		return nil, errReadOnly
	}
	// A rename would replace even a file that belongs to someone else.
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	return info, file.Close()
}

// followLinks returns the path that symbolic links lead to. Unlike
// filepath.EvalSymlinks, it works if no file is there yet.
func followLinks(path string) (string, error) {
	const mostLinks = 40
	for range mostLinks {
		next, err := os.Readlink(path)
		if err != nil {
			return path, nil // it is not a link
		}
		if !filepath.IsAbs(next) {
			folder, _ := filepath.Split(path)
			next = folder + next // not Join, which would drop a ".." that follows a linked folder
		}
		path = next
	}
	return "", errors.New("its symbolic links go round in a circle")
}

// unfinished holds the files that were created and are of no use yet.
var unfinished = register{files: map[*os.File]bool{}}

// Abandon removes every unfinished file, and lets no new one be created. It is
// the last thing that the process does.
func Abandon() { unfinished.abandon() }

type register struct {
	mu        sync.Mutex
	files     map[*os.File]bool
	abandoned bool
}

// create makes a file that must not exist yet. The umask decides its permissions.
func (r *register) create(path string) (*os.File, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.abandoned {
		return nil, errors.New("the program is ending")
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, err
	}
	r.files[file] = true
	return file, nil
}

// has reports whether this process is still writing a file.
func (r *register) has(name string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	for file := range r.files {
		if filepath.Base(file.Name()) == name {
			return true
		}
	}
	return false
}

// keep says that a file is now of use.
func (r *register) keep(file *os.File) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.files, file)
}

// remove closes and removes a file, if it is still unfinished.
func (r *register) remove(file *os.File) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.files[file] {
		delete(r.files, file)
		closeAndRemove(file)
	}
}

func (r *register) abandon() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.abandoned = true
	for file := range r.files {
		closeAndRemove(file)
	}
	clear(r.files)
}

// closeAndRemove closes first, because Windows cannot remove an open file.
func closeAndRemove(file *os.File) {
	_ = file.Close()
	_ = os.Remove(file.Name())
}
