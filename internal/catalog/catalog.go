// Package catalog lists the rule sets and the built-in scenarios. Its tests run the suite that every scenario must pass.
package catalog

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"weak"

	"golang.org/x/sync/errgroup"

	"punica/internal/match"
	"punica/internal/scenario"
	"punica/scenarios"
)

// Library is the [match.Library] of this program. Its zero value is ready for concurrent use.
type Library struct{}

var builtins = scenario.Builtins{FS: scenarios.Files}

// plain reads a built-in scenario when it is wanted, and remembers it for as long as it is in use.
var plain = func() map[string]func() (*match.Scenario, error) {
	readers := make(map[string]func() (*match.Scenario, error))
	for _, id := range builtins.IDs() {
		var mu sync.Mutex
		var known weak.Pointer[match.Scenario]
		readers[id] = func() (*match.Scenario, error) {
			mu.Lock()
			defer mu.Unlock()
			if s := known.Value(); s != nil {
				return s, nil
			}
			read, err := reader.Builtin(id)
			s, err := playable(id, read, err)
			if err == nil {
				s.Balance = balances()[id]
			}
			known = weak.Make(s)
			return s, err
		}
	}
	return readers
}()

// List returns the built-in scenarios in the order of their ids.
func (Library) List() []*match.Scenario {
	ids := builtins.IDs()
	list := make([]*match.Scenario, len(ids))
	var readers errgroup.Group
	readers.SetLimit(runtime.GOMAXPROCS(0))
	for i, id := range ids {
		readers.Go(func() (err error) {
			list[i], err = plain[id]()
			return err
		})
	}
	if err := readers.Wait(); err != nil {
		panic(fmt.Sprintf("catalog: a built-in scenario is faulty:\n%v", err))
	}
	return list
}

// Builtin returns a built-in scenario, named in any letter case, with the overrides applied.
func (Library) Builtin(id string, overrides []scenario.Override) (*match.Scenario, error) {
	id, _, err := builtins.Find(id)
	if err != nil {
		return nil, err
	}
	if len(overrides) == 0 {
		return plain[id]()
	}
	s, err := reader.Builtin(id, overrides...)
	return playable(id, s, err)
}

// Parse reads a scenario from its text.
func (Library) Parse(source string, overrides ...scenario.Override) (*match.Scenario, error) {
	s, err := reader.Parse(source, overrides...)
	return playable("", s, err)
}

// Schema returns the JSON Schema of scenario files. One rule set's part is the Schema of its [RuleSet].
func (Library) Schema() *scenario.Schema { return reader.Schema() }

// Open returns the built-in scenario of that name, or else reads the file. It is for
// the commands: no name from a request may reach it.
func (l Library) Open(name string, overrides []scenario.Override) (*match.Scenario, error) {
	if _, ok := l.Text(name); ok {
		return l.Builtin(name, overrides)
	}
	s, err := reader.Open(name, overrides...)
	return playable(strings.TrimSuffix(filepath.Base(name), filepath.Ext(name)), s, err)
}

// Text returns a built-in scenario as it was written, comments and all.
func (Library) Text(id string) (string, bool) {
	_, text, err := builtins.Find(id)
	return string(text), err == nil
}

func playable(id string, s *scenario.Scenario[start], err error) (*match.Scenario, error) {
	if err != nil {
		return nil, err
	}
	return &match.Scenario{ID: id, Head: s.Head, RulesTitle: s.RulesTitle, Invitation: invitations[id], Source: s.Source, Engine: s.Setup()}, nil
}
