package catalog_test

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"punica/internal/ai"
	"punica/internal/catalog"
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

// FuzzImport checks that a half-played game's file with one value changed is either refused, or can be shown and played on.
// Its checksum is made good again, or every change would be refused for that alone.
func FuzzImport(f *testing.F) {
	files := halfPlayed(f)
	for i := range files {
		f.Add(uint8(i), uint64(i), "")
		f.Add(uint8(i), uint64(i), "99")
	}
	parts := []string{"checkpoint", "status", "status", "tape", "events", "openings", "seats"}
	f.Fuzz(func(t *testing.T, which uint8, seed uint64, value string) {
		var members map[string]any
		if err := json.Unmarshal(files[int(which)%len(files)], &members); err != nil {
			t.Fatal(err)
		}
		if value != "" {
			r := fuzzed(seed, value)
			part := parts[r.IntN(len(parts))]
			members[part] = changed(t, r, part, members[part], value)
		}
		text, _ := json.Marshal(members)
		members["checksum"] = fmt.Sprintf("%x", sha256.Sum256(text))
		text, _ = json.Marshal(members)
		file, err := match.Read(bytes.NewReader(text))
		var m *match.Match
		if err == nil {
			_ = file.WriteLog(io.Discard)
			m, _, err = match.Open(file, library)
		}
		if err != nil && value == "" {
			t.Fatal("an unchanged file is refused:", err)
		} else if err == nil {
			playOn(t, m, seed)
		}
	})
}

// FuzzCheckpoint is FuzzImport for the part that the rules act on, and many times quicker.
func FuzzCheckpoint(f *testing.F) {
	var games []*match.Match
	for i, text := range halfPlayed(f) {
		var file match.File
		err := json.Unmarshal(text, &file)
		m, _, unopened := match.Open(&file, library)
		if err = errors.Join(err, unopened); err != nil {
			f.Fatal(err)
		}
		games = append(games, m)
		f.Add(uint8(i), uint64(i), "99")
	}
	f.Fuzz(func(t *testing.T, which uint8, seed uint64, value string) {
		m := games[int(which)%len(games)]
		text, _, err := m.Position().Checkpoint()
		var state any
		if err = errors.Join(err, json.Unmarshal(text, &state)); err != nil {
			t.Fatal(err)
		}
		text, _ = json.Marshal(changed(t, fuzzed(seed, value), "state", state, value))
		pos, err := m.Scenario().Engine.Resume(text, nil)
		if err != nil {
			return
		}
		if m, err = match.From(m.Scenario(), [2]string{match.Human, match.Human}, pos); err != nil {
			t.Fatal(err)
		}
		playOn(t, m, seed)
	})
}

// fuzzed returns random numbers that change with either input.
func fuzzed(seed uint64, text string) *rand.Rand {
	return rand.New(rand.NewPCG(seed, uint64(crc32.ChecksumIEEE([]byte(text)))))
}

// halfPlayed returns a game file of each rule set, without its checksum and most of its events.
func halfPlayed(f *testing.F) (files [][]byte) {
	for _, rules := range catalog.RuleSets() {
		frozen, err := os.ReadFile("../store/testdata/format1/" + rules.ID + ".punica.json.gz")
		if err != nil {
			f.Fatal(err)
		}
		unzipped, err := gzip.NewReader(bytes.NewReader(frozen))
		if err != nil {
			f.Fatal(err)
		}
		file, err := match.Read(unzipped)
		if err != nil {
			f.Fatal(err)
		}
		file.Events = file.Events[:10]
		for i := range file.Status.Undo {
			file.Status.Undo[i].Events = len(file.Events)
		}
		text, _ := json.Marshal(file)
		files = append(files, text)
	}
	return files
}

// changed returns some JSON with one value in it replaced: by the text, by an odd value or by one like its neighbours'.
func changed(t *testing.T, r *rand.Rand, path string, root any, text string) any {
	type slot struct {
		path, key string
		value     any
		set       func(any)
	}
	var slots []slot
	var list func(slot)
	list = func(s slot) {
		slots = append(slots, s)
		switch v := s.value.(type) {
		case map[string]any:
			for _, key := range slices.Sorted(maps.Keys(v)) {
				list(slot{s.path + "." + key, key, v[key], func(to any) { v[key] = to }})
			}
		case []any:
			for i := range v {
				list(slot{fmt.Sprint(s.path, ".", i), s.key, v[i], func(to any) { v[i] = to }})
			}
		}
	}
	list(slot{path, path, root, func(to any) { root = to }})
	// A key is picked before one of its values, so that a long list does not crowd out the rest.
	byKey := map[string][]slot{}
	for _, s := range slots {
		byKey[s.key] = append(byKey[s.key], s)
	}
	alike := byKey[slices.Sorted(maps.Keys(byKey))[r.IntN(len(byKey))]]
	like, _ := json.Marshal(alike[r.IntN(len(alike))].value)
	odd := []string{"null", "true", "false", "-1", "0", "1", "2", "9", "127", "255", "30000", "[]", "{}", "[null]", "[{}]", `""`}
	text = []string{text, odd[r.IntN(len(odd))], odd[r.IntN(len(odd))], string(like)}[r.IntN(4)]
	var value any
	if json.Unmarshal([]byte(text), &value) != nil {
		value = strings.ToValidUTF8(text, "?")
	}
	target := alike[r.IntN(len(alike))]
	t.Logf("%s becomes %.200s", target.path, text)
	target.set(value)
	return root
}

// playOn shows a game and makes a few random moves in it.
func playOn(t *testing.T, m *match.Match, seed uint64) {
	drive, moves := match.Seeded(seed), 0
	drive.Pause = func() bool { moves++; return moves > 12 }
	m, err := m.Advance(drive)
	if err == nil {
		m.ViewSince(0, 0)
	}
	for ; err == nil && m.Result() == nil && !m.Due() && moves < 12; moves++ {
		if err = m.Position().Audit(); err != nil {
			break
		}
		side := game.Side(0)
		view := m.View(0)
		if view.Question == nil {
			side, view = 1, m.View(1)
		}
		choices := view.Question.Choices
		m, err = m.Act(side, view.Version, []string{choices[drive.Whims.IntN(len(choices))].Action}, drive)
	}
	if err != nil {
		t.Fatal(err)
	}
}
