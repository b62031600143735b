//go:build linux

// Package xvfb runs programs in real windows on a virtual screen, works their
// keys and mouse, and reads their pixels. The tests and the benchmark use it.
package xvfb

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// The screen's size.
const (
	Width  = 1600
	Height = 1000
)

// patience is how long anything may take before it is called hung.
const patience = time.Minute

// A Screen is an X server with a window manager.
type Screen struct {
	env     []string
	servers []*exec.Cmd
	pixels  []byte // the server's own memory, four bytes to a pixel
}

// Start starts a screen, which keeps its files in dir.
func Start(dir string) (*Screen, error) {
	s := &Screen{}
	server := s.command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", dir,
		"-screen", "0", fmt.Sprintf("%dx%dx24", Width, Height))
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return nil, err
	}
	display, err := bufio.NewReader(out).ReadString('\n')
	s.servers = append(s.servers, server)
	s.env = []string{"DISPLAY=:" + strings.TrimSpace(display), "WAYLAND_DISPLAY=", "FYNE_SCALE=1", "FYNE_THEME=dark"}
	if err == nil {
		err = s.mapPixels(filepath.Join(dir, "Xvfb_screen0"))
	}
	manager := s.command("openbox")
	if err == nil {
		err = manager.Start()
	}
	if err == nil {
		s.servers = append(s.servers, manager)
		err = Await("the window manager", func() bool { return s.command("wmctrl", "-m").Run() == nil })
	}
	if err != nil {
		s.Stop()
		return nil, err
	}
	return s, nil
}

// mapPixels maps the screen's XWD file: a header, a colour table, then pixels.
func (s *Screen) mapPixels(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // only read
	var header [25]uint32
	if err := binary.Read(file, binary.BigEndian, &header); err != nil {
		return err
	}
	start := int(header[0] + 12*header[19])
	all, err := syscall.Mmap(int(file.Fd()), 0, start+4*Width*Height, syscall.PROT_READ, syscall.MAP_SHARED)
	if err == nil {
		s.pixels = all[start:]
	}
	return err
}

// Stop ends the servers.
func (s *Screen) Stop() {
	for _, server := range s.servers {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	}
}

// SetLayout gives the keyboard a layout, by its name in XKB.
func (s *Screen) SetLayout(name string) error { return s.command("setxkbmap", name).Run() }

func (s *Screen) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = append(os.Environ(), s.env...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	return cmd
}

// pixel returns a pixel of the screen as 0xRRGGBB.
func (s *Screen) pixel(x, y int) uint32 {
	return binary.LittleEndian.Uint32(s.pixels[4*(y*Width+x):]) & 0xffffff
}

// Find returns the smallest rectangle that holds all pixels of a colour in an area.
func (s *Screen) Find(rgb uint32, area image.Rectangle) image.Rectangle {
	return s.FindPatches(rgb, area, image.Pt(1, 1))
}

// FindPatches is Find for those pixels only at which a solid patch of some size begins.
func (s *Screen) FindPatches(rgb uint32, area image.Rectangle, size image.Point) (found image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if s.isSolid(rgb, image.Rect(x, y, x+size.X, y+size.Y)) {
				found = found.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return found
}

func (s *Screen) isSolid(rgb uint32, patch image.Rectangle) bool {
	for y := patch.Min.Y; y < patch.Max.Y; y++ {
		for x := patch.Min.X; x < patch.Max.X; x++ {
			if s.pixel(x, y) != rgb {
				return false
			}
		}
	}
	return true
}

// Await polls until a condition holds.
func Await(what string, holds func() bool) error {
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			return fmt.Errorf("gave up waiting for %s", what)
		}
	}
	return nil
}

// An App is a program with a window.
type App struct {
	Stdout, Stderr bytes.Buffer
	screen         *Screen
	cmd            *exec.Cmd
	window         string
}

// Launch starts a program, with more variables in its environment.
func (s *Screen) Launch(env []string, program string, args ...string) (*App, error) {
	a := &App{screen: s, cmd: s.command(program, args...)}
	a.cmd.Env, a.cmd.Stdout, a.cmd.Stderr = append(a.cmd.Env, env...), &a.Stdout, &a.Stderr
	return a, a.cmd.Start()
}

// Pid returns the program's process id.
func (a *App) Pid() int { return a.cmd.Process.Pid }

// Focus waits for the window, and gives it the keyboard.
func (a *App) Focus() error { return a.FocusBy("--name", "^Hanoi ATC") }

// FocusBy is Focus for the window that an option of xdotool's search finds.
func (a *App) FocusBy(option, pattern string) error {
	err := Await("the window", func() bool {
		out, _ := a.screen.command("xdotool", "search", "--onlyvisible", option, pattern).Output()
		a.window, _, _ = strings.Cut(string(out), "\n")
		return a.window != ""
	})
	return errors.Join(err, a.Do("windowactivate --sync WINDOW"))
}

// Do runs xdotool commands, in which WINDOW stands for the window.
func (a *App) Do(commands string) error {
	args := strings.Fields(strings.ReplaceAll(commands, "WINDOW", a.window))
	out, err := a.screen.command("xdotool", args...).CombinedOutput()
	if err != nil {
		return fmt.Errorf("xdotool %s: %w: %s", commands, err, out)
	}
	return nil
}

// Bounds returns where the window's content is on the screen.
func (a *App) Bounds() image.Rectangle {
	out, _ := a.screen.command("xwininfo", "-id", a.window).Output()
	value := func(name string) int {
		_, rest, _ := strings.Cut(string(out), name+":")
		line, _, _ := strings.Cut(rest, "\n")
		n, _ := strconv.Atoi(strings.TrimSpace(line))
		return n
	}
	corner := image.Pt(value("Absolute upper-left X"), value("Absolute upper-left Y"))
	return image.Rect(0, 0, value("Width"), value("Height")).Add(corner)
}

// AskToClose clicks the window's close button.
func (a *App) AskToClose() error { return a.screen.command("wmctrl", "-ic", a.window).Run() }

// Fill has the desktop make the window fill the screen, with no word to the program.
func (a *App) Fill() error {
	return a.screen.command("wmctrl", "-ir", a.window, "-b", "add,fullscreen").Run()
}

// Close closes the window as a user would, and waits like Wait.
func (a *App) Close() error { return errors.Join(a.AskToClose(), a.Wait()) }

// Wait waits for the program to end. If it hangs, it is killed.
func (a *App) Wait() error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	defer context.AfterFunc(ctx, func() { _ = a.cmd.Process.Kill() })()
	return a.cmd.Wait()
}

// Kill ends the program, if it still runs.
func (a *App) Kill() {
	if a.cmd.ProcessState == nil {
		_ = a.cmd.Process.Kill()
		_ = a.cmd.Wait()
	}
}
