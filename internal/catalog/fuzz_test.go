package catalog_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/match"
	"punica/internal/scene"
)

// FuzzAction checks that any text is either refused, or leads to a sound position, in every rule set.
func FuzzAction(f *testing.F) {
	var stops []game.Position
	for _, s := range smallScenarios(f) {
		_, tape := simulator(f, s, ai.Normal).Record(1)
		p, kinds := s.Engine.Start(nil), map[string]bool{}
		for _, entry := range tape[:min(len(tape), 1500)] {
			if !kinds[entry.Kind] {
				f.Add(uint16(len(stops)), entry.Value)
				f.Add(uint16(len(stops)), strings.ToUpper(entry.Value)+" -1")
				kinds[entry.Kind], stops = true, append(stops, p)
			}
			p, _ = game.Follow(p, entry, nil)
		}
	}
	f.Fuzz(func(t *testing.T, stop uint16, text string) {
		p := stops[int(stop)%len(stops)]
		next, entry, err := p.Apply(text, func(scene.Audience, scene.Event, func(scene.Viewer) scene.Scene) {})
		if err != nil {
			return
		}
		if _, err := game.Follow(p, entry, nil); err != nil {
			t.Fatalf("%q is accepted, but not as it is recorded: %v", text, err)
		}
		if err := next.Audit(); err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		next.Scene(scene.Spectator)
	})
}

// FuzzImport checks that a game file with a stretch replaced is either refused or can be shown and played on.
// Its checksum is made good again, or every change would be refused for that alone.
func FuzzImport(f *testing.F) {
	var files [][]byte
	for i, s := range smallScenarios(f) {
		_, tape := simulator(f, s, ai.Normal).Record(1)
		m, err := match.FromTape(s, [2]string{match.Human, ai.Easy}, tape[:40])
		if err != nil {
			f.Fatal(err)
		}
		file, _ := m.File()
		file.Events, file.Status.Undo = nil, nil
		var text bytes.Buffer
		if err := file.Write(&text); err != nil {
			f.Fatal(err)
		}
		files = append(files, text.Bytes())
		f.Add(uint8(i), uint16(0), uint8(0), "")
		f.Add(uint8(i), uint16(7*i), uint8(1), "99")
	}
	f.Fuzz(func(t *testing.T, which uint8, place uint16, cut uint8, insert string) {
		text := files[int(which)%len(files)]
		// The status and the checkpoint are what the program acts on.
		from, to := bytes.Index(text, []byte(`"status"`)), bytes.Index(text, []byte(`"openings"`))
		at := from + int(place)%(to-from)
		var members map[string]any
		if json.Unmarshal(fmt.Appendf(nil, "%s%s%s", text[:at], insert, text[at+int(cut%16):]), &members) != nil {
			return
		}
		delete(members, "checksum")
		text, _ = json.Marshal(members)
		members["checksum"] = fmt.Sprintf("%x", sha256.Sum256(text))
		text, _ = json.Marshal(members)
		file, err := match.Read(bytes.NewReader(text))
		var m *match.Match
		if err == nil {
			m, _, err = match.Open(file, library)
		}
		if err != nil && insert == "" && cut == 0 {
			t.Fatal("an unchanged file is refused:", err)
		} else if err != nil {
			return
		}
		if m, err = m.Advance(match.Seeded(1)); err == nil {
			m.ViewSince(0, 0)
			err = m.Position().Audit()
		}
		if err != nil {
			t.Fatal(err)
		}
	})
}
