package disk

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
)

// A Stream is a file, pipe or device that is written bit by bit.
//
// Opening it changes nothing, and a new file that is closed without any Write is removed
// again. So a command can open all its outputs, and still be refused without harm.
// A file with something in it is replaced only when the stream is closed with no error.
type Stream struct {
	path    string
	file    *os.File
	draft   *draft // that is written in place of an old file, or nil
	plain   bool   // it is a file on a disk
	started bool
	closed  bool
	err     error // the first, which sticks
}

// OpenStream opens a stream, or says why it cannot be written.
func OpenStream(path string) (*Stream, error) {
	s, err := openStream(path)
	return s, cannotWrite(path, err)
}

func openStream(path string) (*Stream, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return createStream(path)
	}
	if err != nil {
		return nil, err
	}
	plain := info.Mode().IsRegular()
	if plain && readOnly(info) {
		return nil, errReadOnly
	}
	if plain && info.Size() > 0 {
		// In a folder that takes no new files, the old one has to be written over.
		if d, err := newDraft(path); err == nil {
			return &Stream{path: path, file: d.file, draft: d, plain: true}, nil
		}
	}
	// Write only: a pipe that this process could also read would never break,
	// and a write would wait for ever once its real reader had gone.
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	return &Stream{path: path, file: file, plain: plain}, nil
}

func createStream(path string) (*Stream, error) {
	target, err := followLinks(path)
	if err != nil {
		return nil, err
	}
	file, err := unfinished.create(target)
	if err != nil {
		return nil, err
	}
	return &Stream{path: path, file: file, plain: true}, nil
}

// Write implements io.Writer. After an error, it writes nothing more.
func (s *Stream) Write(data []byte) (int, error) {
	if !s.started {
		s.start()
	}
	if s.err != nil {
		return 0, s.err
	}
	n, err := s.file.Write(data)
	s.err = cannotWrite(s.path, err)
	return n, s.err
}

func (s *Stream) start() {
	s.started = true
	if s.draft != nil {
		return
	}
	unfinished.keep(s.file)
	if s.plain {
		s.err = cannotWrite(s.path, s.file.Truncate(0))
	}
}

// Close returns the first error of any write, even if the writer ignored it.
// It may be called more than once.
func (s *Stream) Close() error {
	if s.closed {
		return s.err
	}
	s.closed = true
	if !s.started {
		_ = s.file.Close() // nothing was written, so nothing can be lost
		unfinished.remove(s.file)
		return nil
	}
	if s.draft != nil {
		defer s.draft.discard()
		if s.err == nil {
			s.err = cannotWrite(s.path, s.draft.commit())
		}
		return s.err
	}
	if s.plain {
		s.err = cmp.Or(s.err, cannotWrite(s.path, syncFile(s.file)))
	}
	s.err = cmp.Or(s.err, cannotWrite(s.path, s.file.Close()))
	return s.err
}
