package time

type Duration int64

const (
	Nanosecond  Duration = 1
	Microsecond          = 1000 * Nanosecond
	Millisecond          = 1000 * Microsecond
	Second               = 1000 * Millisecond
	Minute               = 60 * Second
	Hour                 = 60 * Minute
)

func (d Duration) String() string
func (d Duration) Nanoseconds() int64  { return int64(d) }
func (d Duration) Microseconds() int64 { return int64(d / Microsecond) }
func (d Duration) Milliseconds() int64 { return int64(d / Millisecond) }
func (d Duration) Seconds() float64    { return float64(d) / float64(Second) }
func (d Duration) Minutes() float64    { return float64(d) / float64(Minute) }
func (d Duration) Hours() float64      { return float64(d) / float64(Hour) }

// A Time says nothing: the clock cannot be read, since no schedule is bound by it.
type Time struct{ _ [0]func() }

func (Time) String() string { return "(some time)" }

func Sleep(d Duration)

// delaySends has each send of a timer wait for so long, in an ordinary run.
func delaySends(d Duration)

// An alarm is one setting of a timer. Its goroutine offers to ring until that is taken, or it is stopped.
type alarm struct {
	stop, over chan struct{}
}

func newAlarm() alarm { return alarm{stop: make(chan struct{}), over: make(chan struct{})} }

func (a alarm) cancel() bool {
	select {
	case a.stop <- struct{}{}:
		return true
	case <-a.over:
		return false
	}
}

// The machine knows a timer by this method: it is not shown, and passes on no order but that of its start.
func (a alarm) ring(d Duration, c chan Time, f func(), repeats bool) {
	delaySends(d)
	for again := true; again; again = repeats {
		select {
		case <-a.stop:
			repeats = false
		case c <- Time{}:
			if f != nil {
				go f()
			}
		}
	}
	close(a.over)
}

// A setting holds a timer's latest alarm. Any goroutine may use it, and that orders nothing.
type setting struct {
	c       chan Time
	f       func()
	repeats bool
	latest  chan alarm // holds one, but while it is being changed
}

// unordered makes a channel pass on values, and no order.
func unordered(c chan alarm)

func newSetting(d Duration, f func(), repeats bool) *setting {
	s := &setting{c: make(chan Time), f: f, repeats: repeats, latest: make(chan alarm, 1)}
	unordered(s.latest)
	s.start(d)
	return s
}

func (s *setting) start(d Duration) {
	c := s.c
	if s.f != nil {
		c = make(chan Time, 1) // nobody receives, so it must have room
	}
	a := newAlarm()
	go a.ring(d, c, s.f, s.repeats)
	s.latest <- a
}

func (s *setting) stop() bool {
	a := <-s.latest
	stopped := a.cancel()
	s.latest <- a
	return stopped
}

func (s *setting) reset(d Duration) bool {
	stopped := (<-s.latest).cancel()
	s.start(d)
	return stopped
}

type Timer struct {
	C       <-chan Time
	setting *setting
}

func NewTimer(d Duration) *Timer {
	s := newSetting(d, nil, false)
	return &Timer{C: s.c, setting: s}
}

func AfterFunc(d Duration, f func()) *Timer { return &Timer{setting: newSetting(d, f, false)} }

func After(d Duration) <-chan Time { return NewTimer(d).C }

func (t *Timer) Stop() bool            { return t.setting.stop() }
func (t *Timer) Reset(d Duration) bool { return t.setting.reset(d) }

type Ticker struct {
	C       <-chan Time
	setting *setting
}

func NewTicker(d Duration) *Ticker {
	if d <= 0 {
		panic("non-positive interval for NewTicker")
	}
	s := newSetting(d, nil, true)
	return &Ticker{C: s.c, setting: s}
}

func Tick(d Duration) <-chan Time {
	if d <= 0 {
		return nil
	}
	return NewTicker(d).C
}

func (t *Ticker) Stop()            { t.setting.stop() }
func (t *Ticker) Reset(d Duration) { t.setting.reset(d) }
