package sketch

import (
	"strconv"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestAStampThatIsLongOutOfUseLetsGoOfItsPixels(t *testing.T) {
	test.NewTempApp(t)
	count := 0
	b := &board{draw: func(p *Pad, _ fyne.Size) {
		p.stamp(Box{W: 20, H: 10}, label{text: "always"})
		p.stamp(Box{W: 20, H: 10}, label{text: strconv.Itoa(count)})
	}}
	b.ExtendBaseWidget(b)
	b.Resize(fyne.NewSize(40, 40))
	pad := NewPad(b, b.draw)
	painted := func(text string) *stamp {
		s := pad.stamps.all[impression{label{text: text}, fyne.NewSize(20, 10)}][0]
		s.generate(20, 10)
		return s
	}
	pad.Refresh()
	kept, spare := painted("always"), painted("0")
	for count = range 2 * spareStamps {
		pad.Refresh()
	}
	if kept.painted == nil || spare.painted != nil {
		t.Errorf("has pixels: the one in use %t, the spare %t", kept.painted != nil, spare.painted != nil)
	}
	if kinds := len(pad.stamps.all); kinds > spareStamps+3 {
		t.Errorf("%d kinds are kept", kinds)
	}
}
