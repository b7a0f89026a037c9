package server

import (
	"sync"

	"punica/internal/match"
	"punica/internal/scenario"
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
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.parsed == nil || len(s.parsed) == shelfSize {
		s.parsed = map[string]*match.Scenario{}
	}
	s.parsed[source] = sc
	return sc, nil
}
