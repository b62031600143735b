package context

import (
	"errors"
	"sync"
	"sync/atomic"
	"time"
)

// A Context has no Deadline, since the clock cannot be read.
type Context interface {
	Done() <-chan struct{}
	Err() error
	Value(key any) any
}

type (
	CancelFunc      func()
	CancelCauseFunc func(cause error)
)

var (
	Canceled               = errors.New("context canceled")
	DeadlineExceeded error = timeout{}
)

type timeout struct{}

func (timeout) Error() string   { return "context deadline exceeded" }
func (timeout) Timeout() bool   { return true }
func (timeout) Temporary() bool { return true }

type background struct{}

func (background) Done() <-chan struct{} { return nil }
func (background) Err() error            { return nil }
func (background) Value(any) any         { return nil }

func Background() Context { return background{} }
func TODO() Context       { return background{} }

type withValue struct {
	Context
	key, value any
}

func WithValue(parent Context, key, value any) Context { return &withValue{parent, key, value} }

func (c *withValue) Value(key any) any {
	if key == c.key {
		return c.value
	}
	return c.Context.Value(key)
}

type withoutCancel struct {
	background
	parent Context
}

func WithoutCancel(parent Context) Context { return withoutCancel{parent: parent} }

func (c withoutCancel) Value(key any) any {
	if key == (nearest{}) {
		return nil
	}
	return c.parent.Value(key)
}

// nearest is the key whose value is the nearest context that can be cancelled.
type nearest struct{}

type ending struct{ err, cause error }

type cancellable struct {
	parent   Context
	done     chan struct{}
	ending   atomic.Pointer[ending]
	mu       sync.Mutex
	children []*cancellable
	above    *cancellable // that has adopted it, or nil
}

func (c *cancellable) Done() <-chan struct{} { return c.done }

func (c *cancellable) Err() error {
	if end := c.ending.Load(); end != nil {
		<-c.done
		return end.err
	}
	return nil
}

func (c *cancellable) Value(key any) any {
	if key == (nearest{}) {
		return c
	}
	return c.parent.Value(key)
}

func (c *cancellable) cancel(end *ending) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.ending.CompareAndSwap(nil, end) {
		return
	}
	close(c.done)
	for _, child := range c.children {
		child.cancel(end)
	}
	c.children = nil
}

// end cancels a context, and has the one above forget it.
func (c *cancellable) end(err, cause error) {
	c.cancel(&ending{err, cause})
	if c.above == nil {
		return
	}
	c.above.mu.Lock()
	defer c.above.mu.Unlock()
	var others []*cancellable
	for _, child := range c.above.children {
		if child != c {
			others = append(others, child)
		}
	}
	c.above.children = others
}

func newCancellable(parent Context) *cancellable {
	c := &cancellable{parent: parent, done: make(chan struct{})}
	above, isOurs := parent.Value(nearest{}).(*cancellable)
	switch done := parent.Done(); {
	case done == nil:
	case isOurs && done == above.done:
		c.above = above
		above.adopt(c)
	default:
		go func() {
			select {
			case <-done:
				c.cancel(&ending{parent.Err(), parent.Err()})
			case <-c.done:
			}
		}()
	}
	return c
}

func (c *cancellable) adopt(child *cancellable) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if end := c.ending.Load(); end != nil {
		child.cancel(end)
	} else {
		c.children = append(c.children, child)
	}
}

func WithCancel(parent Context) (Context, CancelFunc) {
	c, cancel := WithCancelCause(parent)
	return c, func() { cancel(nil) }
}

func WithCancelCause(parent Context) (Context, CancelCauseFunc) {
	c := newCancellable(parent)
	return c, func(cause error) {
		if cause == nil {
			cause = Canceled
		}
		c.end(Canceled, cause)
	}
}

func WithTimeout(parent Context, d time.Duration) (Context, CancelFunc) {
	return WithTimeoutCause(parent, d, DeadlineExceeded)
}

func WithTimeoutCause(parent Context, d time.Duration, cause error) (Context, CancelFunc) {
	c := newCancellable(parent)
	expire := func() { c.end(DeadlineExceeded, cause) }
	if d <= 0 {
		expire()
		return c, func() {}
	}
	timer := time.AfterFunc(d, expire)
	return c, func() {
		c.end(Canceled, Canceled)
		timer.Stop()
	}
}

func Cause(c Context) error {
	err := c.Err()
	if above, isOurs := c.Value(nearest{}).(*cancellable); isOurs && err != nil && above.Err() != nil {
		return above.ending.Load().cause
	}
	return err
}
