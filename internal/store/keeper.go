package store

import "time"

// retryEvery is how often a save that has failed, or has gone missing, is made again.
const retryEvery = 2 * time.Second

// A File is one window's view of a stored thing. Only its Keeper's goroutine calls it.
type File[T any] interface {
	// Inspect deals with what is on the disk when the window opens.
	Inspect() error
	// Save stores a value. If it is called again with the same one, it must do no harm.
	Save(T) error
	// Lost reports whether what was last saved is no longer on the disk.
	Lost() bool
}

// A Keeper keeps the latest value of one thing on the disk, so that it survives a crash or
// a shutdown. It writes on a goroutine of its own, and never keeps the window waiting.
// A save that fails is reported, and tried again until it works.
//
// Its methods belong to the window's goroutine.
type Keeper[T any] struct {
	latest chan T // a one-slot mailbox
	result chan error
}

// StartKeeper begins to keep a thing, whose value on the disk is saved.
// It calls tell from its own goroutine, and never after Close has returned.
func StartKeeper[T any](thing Thing, file File[T], saved T, tell func(News)) *Keeper[T] {
	k := &Keeper[T]{latest: make(chan T, 1), result: make(chan error)}
	go func() { k.result <- k.run(thing, file, saved, tell) }()
	return k
}

// Keep has a value saved in place of the one before.
func (k *Keeper[T]) Keep(value T) {
	select {
	case <-k.latest: // it was not yet written, and now need not be
	default:
	}
	k.latest <- value
}

// Close waits until the latest value is saved, and returns why if it could not be.
func (k *Keeper[T]) Close() error {
	close(k.latest)
	return <-k.result
}

// run saves each value that it is given, until the mailbox is closed.
func (k *Keeper[T]) run(thing Thing, file File[T], value T, tell func(News)) error {
	var failure error
	report := func(err error) {
		switch {
		case err != nil && failure == nil:
			tell(News{Thing: thing, Kind: NotSaved, Err: err})
		case err == nil && failure != nil:
			tell(News{Thing: thing, Kind: Recovered})
		}
		failure = err
	}
	report(file.Inspect())
	retry := time.NewTicker(retryEvery)
	defer retry.Stop()
	for {
		select {
		case next, open := <-k.latest:
			if !open && failure == nil && !file.Lost() {
				return nil
			}
			if !open {
				return file.Save(value)
			}
			value = next
			report(file.Save(value))
		case <-retry.C:
			if failure != nil || file.Lost() {
				report(file.Save(value))
			}
		}
	}
}
