package main

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"punica/internal/scene"
)

func TestTypesFollowTheJSONForm(t *testing.T) {
	type Stat struct {
		Next   *Stat          `json:"next"`
		Maybe  *bool          `json:"maybe,omitempty"`
		Pair   [2]int         `json:"pair"`
		Table  map[string]int `json:"table"`
		Others []scene.Stat   `json:"others"`
		Hidden string         `json:"-"`
	}
	got, err := typeScript(Stat{})
	if err != nil {
		t.Fatal(err)
	}
	_, got, _ = strings.Cut(got, "\n")
	want := `
export interface SceneStat {
  name: string;
  value: string;
}

export interface Stat {
  next: Stat | null;
  maybe?: boolean;
  pair: [number, number];
  table: Record<string, number>;
  others: SceneStat[];
}
`
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestAnUntypedFieldIsRefused(t *testing.T) {
	type Loose struct{ Value any }
	if _, err := typeScript(Loose{}); err == nil {
		t.Error("a field of type any was accepted")
	}
}
