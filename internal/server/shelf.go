package server

import (
	"encoding/json"
	"runtime"
	"sync"
	"weak"

	"punica/internal/match"
	"punica/internal/scenario"
	"punica/internal/scene"
)

// shelfSize is how many scenarios a shelf holds before it is emptied.
const shelfSize = 32

// shelf is a library that remembers the scenarios of the games that it opened, so that many games share one.
type shelf struct {
	match.Library
	mu     sync.Mutex
	parsed map[string]*match.Scenario
}

func (s *shelf) Parse(source string, overrides ...scenario.Override) (*match.Scenario, error) {
	if len(overrides) > 0 {
		return s.Library.Parse(source, overrides...)
	}
	s.mu.Lock()
	sc := s.parsed[source]
	s.mu.Unlock()
	if sc != nil {
		return sc, nil
	}
	sc, err := s.Library.Parse(source)
	// Only a game's own copy is kept: other text may extend a saved scenario, which can change.
	if err != nil || sc.Source != source {
		return sc, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.parsed == nil || len(s.parsed) == shelfSize {
		s.parsed = map[string]*match.Scenario{}
	}
	s.parsed[source] = sc
	return sc, nil
}

// boards holds each board's JSON for as long as a game has that board.
type boards struct{ known sync.Map }

func (b *boards) encode(board *scene.Board) ([]byte, error) {
	key := weak.Make(board)
	if data, ok := b.known.Load(key); ok {
		return data.([]byte), nil
	}
	data, err := json.Marshal(board)
	if err != nil {
		return nil, err
	}
	if _, raced := b.known.LoadOrStore(key, data); !raced {
		runtime.AddCleanup(board, b.known.Delete, any(key))
	}
	return data, nil
}
