//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"hanoi/internal/e2e/xvfb"
)

// env gives a program empty preferences, and has Mesa count its painted frames.
func (b *bench) env() []string {
	return []string{
		"XDG_CONFIG_HOME=" + must(os.MkdirTemp(b.dir, "")),
		"GALLIUM_HUD=fps", "GALLIUM_HUD_VISIBLE=false", "GALLIUM_HUD_PERIOD=1", "GALLIUM_HUD_DUMP_DIR=" + b.dir,
	}
}

func (b *bench) launch(program string, args ...string) *xvfb.App {
	app := must(b.screen.Launch(b.env(), program, args...))
	check(app.Focus())
	return app
}

// A usage is what a program did while it was watched.
type usage struct {
	rates     []float64 // frames, for each second in which any was painted
	cpu       float64   // percent of one core
	megabytes float64
}

func (u usage) String() string {
	frames := "no repaints"
	if len(u.rates) > 0 {
		var sum float64
		for _, rate := range u.rates {
			sum += rate
		}
		frames = fmt.Sprintf("%.1f fps (least %.0f)", sum/float64(len(u.rates)), slices.Min(u.rates))
	}
	return fmt.Sprintf("%s  CPU %.1f%%  %.0f MB", frames, u.cpu, u.megabytes)
}

// watch lets a program settle, watches it for a time, and ends it.
func (b *bench) watch(app *xvfb.App, span time.Duration) (u usage) {
	defer app.Kill()
	time.Sleep(2500 * time.Millisecond)
	rates := func() []string { return strings.Fields(string(must(os.ReadFile(filepath.Join(b.dir, "fps"))))) }
	seen, used := len(rates()), cpuSeconds(app)
	time.Sleep(span)
	u.cpu, u.megabytes = 100*(cpuSeconds(app)-used)/span.Seconds(), megabytes(app)
	for _, rate := range rates()[seen:] {
		u.rates = append(u.rates, must(strconv.ParseFloat(rate, 64)))
	}
	return u
}

func procField(app *xvfb.App, file string, field int) float64 {
	text := must(os.ReadFile(fmt.Sprintf("/proc/%d/%s", app.Pid(), file)))
	return must(strconv.ParseFloat(strings.Fields(string(text))[field], 64))
}

func cpuSeconds(app *xvfb.App) float64 {
	const user, system, ticksPerSecond = 13, 14, 100
	return (procField(app, "stat", user) + procField(app, "stat", system)) / ticksPerSecond
}

func megabytes(app *xvfb.App) float64 {
	const resident = 1
	return procField(app, "statm", resident) * float64(os.Getpagesize()) / (1 << 20)
}
