package server_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"punica/internal/catalog"
	"punica/internal/game"
	"punica/internal/match"
	"punica/internal/server"
)

// twinGames returns the files of two games that differ only in one secret, and whose it is. pick is given
// the game at each need, and returns the two values once the need is that secret.
func twinGames(t *testing.T, source string, pick func(game.Position, *rand.Rand) []string) (files [2]string, owner game.Side) {
	must := func(err error) {
		if t.Helper(); err != nil {
			t.Fatal(err)
		}
	}
	sc, err := catalog.Library{}.Parse("{format: 1, title: Twins, " + source + "}")
	must(err)
	pos, r := sc.Engine.Start(nil), rand.New(rand.NewPCG(1, 2))
	follow := func(pos game.Position, tape []game.Entry, value string) (game.Position, []game.Entry) {
		next, e, err := pos.Apply(value, nil)
		must(err)
		return next, append(slices.Clip(tape), e)
	}
	var tape []game.Entry
	values := pick(pos, r)
	for ; values == nil; values = pick(pos, r) {
		if pos.Need().Type == game.Answer {
			pos, tape = follow(pos, tape, pos.Question().Choices[0].Action)
		} else {
			pos, tape = follow(pos, tape, pos.Chance(r))
		}
	}
	// Both are dealt the rest alike, so that the server has nothing to draw.
	for i, value := range values {
		twin, tape := follow(pos, tape, value)
		for r := rand.New(rand.NewPCG(3, 4)); twin.Need().Type != game.Answer; {
			twin, tape = follow(twin, tape, twin.Chance(r))
		}
		m, err := match.FromTape(sc, [2]string{match.Human, match.Human}, tape)
		must(err)
		f, err := m.File()
		must(err)
		var text strings.Builder
		must(f.Write(&text))
		files[i] = text.String()
	}
	return files, pos.Need().Side
}

// lastCard picks two cards for the last draw of the deal.
func lastCard(pos game.Position, r *rand.Rand) []string {
	if need := pos.Need(); need.Type != game.Drawn || !need.Secret {
		return nil
	}
	cards := []string{pos.Chance(r), pos.Chance(r)}
	for cards[0] == cards[1] {
		cards[1] = pos.Chance(r)
	}
	if next, _, _ := pos.Apply(cards[0], nil); next.Need().Type != game.Answer {
		return nil
	}
	return cards
}

// answers picks the first two answers that begin with some words, to the first question that has them.
func answers(words ...string) func(game.Position, *rand.Rand) []string {
	return func(pos game.Position, _ *rand.Rand) (values []string) {
		if pos.Need().Type != game.Answer {
			return nil
		}
		for _, c := range pos.Question().Choices {
			if len(values) < 2 && strings.HasPrefix(c.Action, words[len(values)]) {
				values = append(values, c.Action)
			}
		}
		return values
	}
}

// Whatever anyone but its owner can read of a game is the same to the byte, whichever the secret is.
func TestNoRoleLearnsARealSecret(t *testing.T) {
	url := serve(t, server.Config{Key: hostKey, Library: catalog.Library{}}).url
	for name, c := range map[string]struct {
		source string
		pick   func(game.Position, *rand.Rand) []string
	}{
		"a command card":  {"extends: himera", lastCard},
		"a strategy card": {"extends: hannibal", lastCard},
		"a stance":        {"extends: baecula", answers("stance", "stance")},
		"a sealed plan":   {"extends: ilipa", answers("plan", "feign")},
	} {
		t.Run(name, func(t *testing.T) {
			s := &site{TB: t, url: url}
			files, side := twinGames(t, c.source, c.pick)
			var games [2]*duel
			for i, file := range files {
				games[i] = &duel{s, get[server.Created](s, "POST /api/games/import", hostKey, file)}
				games[i].Tokens["host"] = hostKey
			}
			owner := games[0].view("spectator").Scene.Armies[side].Side
			read := func(d *duel, role, route string) answer {
				method, tail, _ := strings.Cut(route, " ")
				tail, body, _ := strings.Cut(tail, " ")
				if strings.Contains(body, "%d") {
					body = fmt.Sprintf(body, d.view(role).Version)
				}
				a := s.call(d.route(method, tail), d.Tokens[role], body)
				return answer{status: a.status, body: strings.ReplaceAll(a.body, d.ID, "ID")}
			}
			for role := range games[0].Tokens {
				if role == owner {
					equal(t, false, read(games[0], role, "GET ?since=0").body == read(games[1], role, "GET ?since=0").body)
					continue
				}
				routes := []string{
					"GET ?since=0", "GET /scenario", "GET /report", "GET /review", "GET /umpire", "POST /why {}",
					`POST /preview {"version": %d, "action": "pass"}`, `POST /hint {"version": %d}`, `POST /actions {"version": %d, "action": "no such thing"}`,
				}
				if role != "host" { // whose export is the whole game, and is announced
					routes = append(routes, "GET /export")
				}
				if role == match.Spectator {
					routes = append(routes, "GET /sheets")
				}
				for _, route := range routes {
					if a, b := read(games[0], role, route), read(games[1], role, route); a.body != b.body || a.status >= 500 {
						t.Errorf("%s as %s: %d %.200s\nand in the twin: %d %.200s", route, role, a.status, a.body, b.status, b.body)
					}
				}
			}
		})
	}
}
