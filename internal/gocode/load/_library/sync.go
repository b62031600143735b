package sync

import "sync/atomic"

type Locker interface {
	Lock()
	Unlock()
}

type Mutex struct{ held int }

func (m *Mutex) Lock()
func (m *Mutex) TryLock() bool
func (m *Mutex) Unlock()

type RWMutex struct{ writer, readers int }

// Lock first keeps new readers out, and then waits for those that are in.
func (m *RWMutex) Lock() {
	m.announce()
	m.enter()
}

func (m *RWMutex) announce()
func (m *RWMutex) enter()
func (m *RWMutex) TryLock() bool
func (m *RWMutex) Unlock()
func (m *RWMutex) RLock()
func (m *RWMutex) TryRLock() bool
func (m *RWMutex) RUnlock()

func (m *RWMutex) RLocker() Locker { return (*reader)(m) }

type reader RWMutex

func (r *reader) Lock()   { (*RWMutex)(r).RLock() }
func (r *reader) Unlock() { (*RWMutex)(r).RUnlock() }

type WaitGroup struct{ count int }

func (w *WaitGroup) Add(delta int)
func (w *WaitGroup) Wait()
func (w *WaitGroup) Done() { w.Add(-1) }

// Go does not count a function as done if it panics, since that ends the program.
func (w *WaitGroup) Go(f func()) {
	w.Add(1)
	go w.run(f)
}

func (w *WaitGroup) run(f func()) {
	f()
	w.Add(-1)
}

type Cond struct {
	waiters int // only its address is used
	L       Locker
}

func NewCond(l Locker) *Cond { return &Cond{L: l} }

func (c *Cond) Wait() {
	c.enlist()
	c.L.Unlock()
	c.park()
	c.L.Lock()
}

func (c *Cond) enlist()
func (c *Cond) park()
func (c *Cond) Signal()
func (c *Cond) Broadcast()

type Once struct {
	done  atomic.Bool
	first Mutex
}

// Do takes no lock once it is done, so that it orders no later caller before another.
func (o *Once) Do(f func()) {
	if o.done.Load() {
		return
	}
	o.first.Lock()
	defer o.first.Unlock()
	if !o.done.Load() {
		defer o.done.Store(true)
		f()
	}
}

func OnceFunc(f func()) func() {
	get := OnceValue(func() bool {
		f()
		return true
	})
	return func() { get() }
}

func OnceValue[T any](f func() T) func() T {
	get := OnceValues(func() (T, bool) { return f(), true })
	return func() T {
		value, _ := get()
		return value
	}
}

func OnceValues[A, B any](f func() (A, B)) func() (A, B) {
	var once Once
	var a A
	var b B
	var failure any
	return func() (A, B) {
		once.Do(func() {
			defer func() { failure = recover() }()
			a, b = f()
		})
		if failure != nil {
			panic(failure)
		}
		return a, b
	}
}
