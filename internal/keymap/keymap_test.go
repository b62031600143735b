package keymap

import (
	"slices"
	"testing"
)

// layoutOf takes what the keys type, row by row.
func layoutOf(rows string) Layout {
	const us = "`1234567890-=" + "qwertyuiop[]\\" + "asdfghjkl;'" + "zxcvbnm,./"
	l := Layout{}
	for i, own := range []rune(rows) {
		l[Place(us[i])] = own
	}
	return l
}

var layouts = map[string]Layout{
	"US":      nil,
	"Russian": layoutOf("ё1234567890-=" + "йцукенгшщзхъ\\" + "фывапролджэ" + "ячсмитьбю."),
	"French":  layoutOf("²&é\"'(-è_çà)=" + "azertyuiop^$*" + "qsdfghjklmù" + "wxcvbn,;:!"),
	"Czech":   layoutOf(";+ěščřžýáíé=´" + "qwertzuiopú)¨" + "asdfghjklů§" + "yxcvbnm,.-"),
	"Dvorak":  layoutOf("`1234567890[]" + "',.pyfgcrl/=\\" + "aoeuidhtns-" + ";qjkxbmwvz"),
	"Turkish": layoutOf("\"1234567890*-" + "qwertyuıopğü," + "asdfghjklşi" + "zxcvbnmöç."),
	"Swiss":   layoutOf("§1234567890'^" + "qwertzuiopü¨$" + "asdfghjklöä" + "yxcvbnm,.-"),
	"Bépo":    layoutOf("$\"«»()@+-/*=%" + "bépoè^vdljzwç" + "auie,ctsrnm" + "àyx.k'qghf"),
	"Hebrew":  layoutOf(";1234567890-=" + "/'קראטוןםפ][\\" + "שדגכעיחלךף," + "זסבהנמצתץ."),
}

func TestAKeyCountsByItsCharacterAndOtherwiseByItsPlace(t *testing.T) {
	for _, c := range []struct {
		layout string
		press  Press
		typed  rune
		want   string
	}{
		{"US", Press{Place: 'a', Shift: true}, 'A', "a"},
		{"Russian", Press{Place: 'a'}, 'ф', "фa"},
		{"Russian", Press{Place: 'a', Shift: true}, 'Ф', "фa"},
		{"Russian", Press{Place: '['}, 'х', "х["},
		{"Russian", Press{Place: '7', Shift: true}, '?', "?"},
		{"Russian", Press{}, '+', "+"},
		{"French", Press{Place: 'q'}, 'a', "a"},
		{"French", Press{Place: '1'}, '&', "1"},
		{"French", Press{Place: '2'}, 'É', "2"},
		{"French", Press{Place: '6'}, '-', "6"},
		{"French", Press{Place: '6', Shift: true}, '6', "6"},
		{"French", Press{Place: '5'}, '[', "["},
		{"French", Press{Place: '-'}, ')', ")-"},
		{"Czech", Press{Place: '1'}, '+', "1"},
		{"Turkish", Press{Place: '-'}, '*', "*="},
		{"Turkish", Press{Place: '='}, '-', "-"},
		{"Bépo", Press{Place: '='}, '%', "%-"},
		{"Dvorak", Press{Place: 'q'}, '\'', "'"},
		{"Hebrew", Press{Place: 'q'}, '/', "/q"},
	} {
		if got := layouts[c.layout].Meanings(c.press, c.typed); !slices.Equal(got, []rune(c.want)) {
			t.Errorf("%s, %q: got %q, want %q", c.layout, c.typed, string(got), c.want)
		}
	}
}

func TestTheListNamesAnotherKeyForWhatTheDigitRowTakes(t *testing.T) {
	for name, want := range map[string]struct{ alone, withCtrl string }{
		"US":      {"+-a1", "+-a1"},
		"Russian": {"+-a1", "+-a1"},
		"French":  {"+)a1", "+)a1"},
		"Czech":   {"=-a1", "=-a1"},
		"Turkish": {"+-a1", "*-a1"},
		"Swiss":   {"+-a1", "^-a1"},
		"Bépo":    {"=%a1", "=%a1"},
	} {
		alone, withCtrl := "", ""
		for _, char := range "+-a1" {
			alone += string(layouts[name].Cap(char))
			withCtrl += string(layouts[name].ShortcutCap(char))
		}
		if alone != want.alone || withCtrl != want.withCtrl {
			t.Errorf("%s: got %q and %q, want %+v", name, alone, withCtrl, want)
		}
	}
}
