package store

import (
	"cmp"

	"hanoi/flight"
	"hanoi/solver"
)

// Preferences are the settings that last from one launch to the next.
//
// Fyne's own preferences are not used: some damaged files make them panic.
type Preferences struct {
	Rings         int // 0 until the user has chosen
	Speed         flight.Speed
	Width, Height float32
	Theme         string // "dark" or "light"; by default the system's
	Language      string // of the code in Recursion; by default Python
	Zoom          int    // of the text, in percent; 0 stands for 100
	Still         bool   // there is no motion that only decorates
}

// The range of the window's size.
const (
	MinWidth  = 800
	MinHeight = 520
	maxSide   = 8192
)

// The range of the zoom, in percent.
const (
	MinZoom = 80
	MaxZoom = 200
)

// UsualRings is the count if neither a flag nor a preference gives one.
const UsualRings = 5

// Defaults are the preferences of a first launch.
func Defaults() Preferences { return Preferences{Speed: 1, Width: 1100, Height: 700} }

// A setting is one of the preferences, under its key.
type setting struct {
	key   string
	value any
	set   bool // the value is not the zero one
	take  func(object) bool
}

func settingOf[T comparable](key string, field *T, valid func(T) bool) setting {
	var zero T
	takeIt := func(o object) bool { return take(o, key, field, valid) }
	return setting{key: key, value: *field, set: *field != zero, take: takeIt}
}

func between[T cmp.Ordered](least, most T) func(T) bool {
	return func(value T) bool { return value >= least && value <= most }
}

// settings is the format of the file.
func (p *Preferences) settings() []setting {
	isTheme := func(name string) bool { return name == "" || name == "dark" || name == "light" }
	isZoom := func(percent int) bool { return percent == 0 || between(MinZoom, MaxZoom)(percent) }
	return []setting{
		settingOf("rings", &p.Rings, between(1, solver.MaxRings)),
		settingOf("speed", &p.Speed, between(flight.MinSpeed, flight.MaxSpeed)),
		settingOf("width", &p.Width, between[float32](0, maxSide)),
		settingOf("height", &p.Height, between[float32](0, maxSide)),
		settingOf("theme", &p.Theme, isTheme),
		settingOf("language", &p.Language, anything),
		settingOf("zoom", &p.Zoom, isZoom),
		settingOf("still", &p.Still, anything),
	}
}

// decodePreferences gives each missing or bad value its default.
func decodePreferences(o object) (p Preferences, badKeys []string) {
	p = Defaults()
	for _, s := range p.settings() {
		if !s.take(o) {
			badKeys = append(badKeys, s.key)
		}
	}
	// Release 1.1 stored 0×0 for a window that was minimised.
	p.Width = max(cmp.Or(p.Width, Defaults().Width), MinWidth)
	p.Height = max(cmp.Or(p.Height, Defaults().Height), MinHeight)
	return p, badKeys
}

// Preferences returns the saved preferences, as far as they can be read. It changes nothing.
func (f Folder) Preferences() Preferences {
	o, _ := f.read(PreferencesFile) // a keeper tells of that
	p, _ := decodePreferences(o)
	return p
}

// KeepPreferences returns the keeper of a window that has opened with some preferences.
func (f Folder) KeepPreferences(atLaunch Preferences, tell func(News)) *Keeper[Preferences] {
	return StartKeeper(PreferencesFile, &preferencesFile{folder: f, saved: atLaunch, tell: tell}, atLaunch, tell)
}

type preferencesFile struct {
	folder Folder
	saved  Preferences // as this window last saved them
	tell   func(News)
}

func (p *preferencesFile) Inspect() error {
	return p.folder.inspect(PreferencesFile, p.tell, func(o object) []string {
		_, badKeys := decodePreferences(o)
		return badKeys
	})
}

// Save writes only what this window has changed or the file lacks, so that it undoes nothing of another's.
func (p *preferencesFile) Save(now Preferences) error {
	err := p.folder.update(PreferencesFile, p.tell, func(o object) {
		before := p.saved.settings()
		for i, s := range now.settings() {
			if s.value != before[i].value || s.set && o[s.key] == nil {
				o.put(s.key, s.value)
			}
		}
	})
	if err == nil {
		p.saved = now
	}
	return err
}

// Lost is false: whoever removes the file wants the defaults back.
func (*preferencesFile) Lost() bool { return false }
