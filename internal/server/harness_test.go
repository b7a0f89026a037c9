package server_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"punica/internal/match"
	"punica/internal/match/matchtest"
	"punica/internal/server"
)

const hostKey = "the-host-key"

// site is a running server.
type site struct {
	testing.TB
	url, link string
	stop      func()
	// pid is set if the server has a process of its own.
	pid int
}

// serve starts a server on a free port, by default with the toy duel and a new folder.
func serve(t testing.TB, cfg server.Config) *site {
	t.Helper()
	if cfg.DataDir == "" {
		cfg.DataDir = t.TempDir()
	}
	if cfg.Library == nil {
		cfg.Library = matchtest.Library{}
	}
	ready, done := make(chan string, 1), make(chan error, 1)
	cfg.Addr, cfg.Ready = "127.0.0.1:0", func(link string) { ready <- link }
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		done <- server.Run(ctx, cfg)
		close(done)
	}()
	s := &site{TB: t, stop: func() {
		http.DefaultClient.CloseIdleConnections()
		cancel()
		if err := <-done; err != nil {
			t.Error(err)
		}
	}}
	t.Cleanup(s.stop)
	select {
	case s.link = <-ready:
	case err := <-done:
		t.Fatal(err)
	}
	s.url, _, _ = strings.Cut(s.link, "/#")
	return s
}

func start(t testing.TB) *site { return serve(t, server.Config{Key: hostKey}) }

// answer is a reply that has been read to its end.
type answer struct {
	status int
	header http.Header
	body   string
}

// try sends "METHOD PATH" with headers given as name and value.
func (s *site) try(route, token, body string, headers ...string) (answer, error) {
	method, path, _ := strings.Cut(route, " ")
	r, err := http.NewRequest(method, s.url+path, strings.NewReader(body))
	if err != nil {
		return answer{}, err
	}
	if token != "" {
		r.Header.Set("Authorization", "Bearer "+token)
	}
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	r.Host = r.Header.Get("Host")
	reply, err := http.DefaultClient.Do(r)
	if err != nil {
		return answer{}, err
	}
	defer reply.Body.Close()
	var text strings.Builder
	_, err = io.Copy(&text, reply.Body)
	return answer{reply.StatusCode, reply.Header, text.String()}, err
}

func (s *site) call(route, token, body string, headers ...string) answer {
	s.Helper()
	a, err := s.try(route, token, body, headers...)
	if err != nil {
		s.Fatal(err)
	}
	return a
}

// expect checks a reply's status and words. A word that starts with "!" must be absent.
func (s *site) expect(a answer, status int, words ...string) {
	s.Helper()
	if a.status != status {
		s.Fatalf("got %d %.300s, want %d", a.status, a.body, status)
	}
	if status >= 400 {
		var p server.Problem
		if json.Unmarshal([]byte(a.body), &p) != nil || p.Status != status || p.Detail == "" || a.header.Get("Content-Type") != "application/problem+json" {
			s.Errorf("%s is not a problem: %s", a.header.Get("Content-Type"), a.body)
		}
	}
	for _, word := range words {
		if text, absent := strings.CutPrefix(word, "!"); strings.Contains(a.body, text) == absent {
			s.Errorf("want %s in %.2000s", word, a.body)
		}
	}
}

// get returns the body of a request that must succeed.
func get[T any](s *site, route, token, body string) (value T) {
	s.Helper()
	a := s.call(route, token, body)
	if err := json.Unmarshal([]byte(a.body), &value); err != nil || a.status >= 300 {
		s.Fatalf("%s: %d %s: %v", route, a.status, a.body, err)
	}
	return value
}

// duel is a game on a site.
type duel struct {
	*site
	server.Created
}

// create starts a duel. more is further members of the request.
func (s *site) create(red, blue, more string) *duel {
	s.Helper()
	body := fmt.Sprintf(`{"scenario": "duel", "seats": {"red": %q, "blue": %q}%s}`, red, blue, more)
	return &duel{s, get[server.Created](s, "POST /api/games", hostKey, body)}
}

func (d *duel) route(method, tail string) string { return method + " /api/games/" + d.ID + tail }

func (d *duel) view(seat string) match.View {
	d.Helper()
	return get[match.View](d.site, d.route("GET", "?since=0"), d.Tokens[seat], "")
}

// next returns the body of a request for the first choice of a view.
func next(view match.View) string {
	return fmt.Sprintf(`{"version": %d, "action": %q}`, view.Version, view.Question.Choices[0].Action)
}

// move makes the first choice of whoever is to move, and returns the reply.
func (d *duel) move() match.View {
	d.Helper()
	seat := d.view("spectator").Waiting
	return get[match.View](d.site, d.route("POST", "/actions?since=0"), d.Tokens[seat], next(d.view(seat)))
}

// eventually waits for something that happens in the background.
func eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting for " + what)
		}
	}
}
