package scene_test

import (
	"encoding/json"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"punica/internal/scene"
)

// few draws from so few values that two scenes often share some.
func few(t *rapid.T) string { return rapid.SampledFrom([]string{"", "a"}).Draw(t, "text") }

func some(t *rapid.T) []string {
	return rapid.SliceOfN(rapid.SampledFrom([]string{"a", "b"}), 0, 2).Draw(t, "list")
}

func anyScene(t *rapid.T) scene.Scene {
	n := func() int { return rapid.IntRange(0, 1).Draw(t, "number") }
	s := scene.Scene{Turn: scene.Turn{Number: n(), Phase: few(t)}, Focus: scene.Focus{From: few(t)}}
	for _, id := range []string{"1", "10", "2", "3"} {
		if n() == 1 {
			s.Tiles = append(s.Tiles, scene.Tile{ID: id, Kind: few(t), Edges: some(t)})
		}
		if n() == 1 {
			s.Pieces = append(s.Pieces, scene.Piece{ID: id, At: few(t), Marks: some(t)})
		}
	}
	for i, side := range []string{"rome", "carthage"} {
		s.Armies[i] = scene.Army{Side: side, Hand: some(t), Tracks: []scene.Track{{Value: n()}}}
	}
	s.Piles = []scene.Pile{{Name: "deck", Count: n()}, {Name: "discards", Cards: some(t)}}
	return s
}

func TestAChangeSentAsJSONTurnsOneSceneIntoTheOther(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		from, to := anyScene(t), anyScene(t)
		before, _ := json.Marshal(from)
		sent, _ := json.Marshal(scene.Diff(from, to))
		var change *scene.Change
		if err := json.Unmarshal(sent, &change); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(to, from.With(change), cmpopts.EquateEmpty()); diff != "" {
			t.Fatalf("-want +got:\n%s", diff)
		}
		if after, _ := json.Marshal(from); string(after) != string(before) {
			t.Fatal("With changed the scene that it was given")
		}
		if c := scene.Diff(to, to); c != nil {
			t.Fatalf("a scene differs from itself by %+v", c)
		}
	})
}

func TestAChangeNamesOnlyWhatChanged(t *testing.T) {
	from := scene.Scene{Pieces: []scene.Piece{{ID: "a", At: "A1"}, {ID: "b", At: "A2"}, {ID: "c", At: "A3"}}}
	to := scene.Scene{Pieces: []scene.Piece{{ID: "a", At: "A1"}, {ID: "c", At: "B3"}, {ID: "d", At: "A4"}}}
	want := &scene.Change{Pieces: to.Pieces[1:], Gone: []string{"b"}}
	if diff := cmp.Diff(want, scene.Diff(from, to)); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

// A field that is added to one of these types, and not to its comparison, would never reach a client.
func TestDiffSeesEveryField(t *testing.T) {
	fresh := func() *scene.Scene {
		return &scene.Scene{Tiles: make([]scene.Tile, 1), Pieces: make([]scene.Piece, 1), Piles: make([]scene.Pile, 1)}
	}
	for _, part := range []func(*scene.Scene) any{
		func(s *scene.Scene) any { return &s.Tiles[0] },
		func(s *scene.Scene) any { return &s.Pieces[0] },
		func(s *scene.Scene) any { return &s.Armies[1] },
		func(s *scene.Scene) any { return &s.Piles[0] },
	} {
		kind := reflect.TypeOf(part(fresh())).Elem()
		for i := range kind.NumField() {
			if kind == reflect.TypeFor[scene.Army]() && kind.Field(i).Name == "Side" {
				continue // the sides never change places
			}
			changed := fresh()
			switch field := reflect.ValueOf(part(changed)).Elem().Field(i); field.Kind() {
			case reflect.String:
				field.SetString("x")
			case reflect.Int:
				field.SetInt(1)
			case reflect.Bool:
				field.SetBool(true)
			case reflect.Slice:
				field.Set(reflect.MakeSlice(field.Type(), 1, 1))
			default:
				field.Set(reflect.New(field.Type().Elem()))
			}
			if scene.Diff(*fresh(), *changed) == nil {
				t.Errorf("a change of %s.%s goes unseen", kind.Name(), kind.Field(i).Name)
			}
		}
	}
}

func TestAudiences(t *testing.T) {
	for _, v := range scene.Viewers {
		for _, other := range scene.Viewers {
			if scene.Only(v).Has(other) != (v == other) || scene.Except(v).Has(other) == (v == other) || !scene.Everyone.Has(other) {
				t.Errorf("the audiences of %d are wrong about %d", v, other)
			}
		}
	}
}
