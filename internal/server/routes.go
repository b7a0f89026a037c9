package server

import (
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/s2"

	"punica/internal/match"
	"punica/internal/scene"
	"punica/internal/store"
	"punica/web"
)

const securityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; " +
	"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// route answers a request, or returns the error that becomes its problem.
type route func(http.ResponseWriter, *http.Request) error

// visit is a request for one game, from someone who may look at it.
type visit struct {
	w http.ResponseWriter
	r *http.Request
	*table
	// The host looks as a spectator does.
	viewer scene.Viewer
	host   bool
}

// routes returns the API by pattern. A test holds each pattern to a table of what every role gets.
func (s *server) routes() map[string]http.Handler {
	routes := map[string]http.Handler{}
	// Replies to moves are small, and quicker left as they are.
	plain := func(pattern string, f route) { routes[pattern] = s.answer(f) }
	zipped := func(pattern string, f route) { routes[pattern] = gzhttp.GzipHandler(s.answer(f)) }
	forAnyone := s.strangers.admit

	plain("GET /healthz", forAnyone(func(w http.ResponseWriter, _ *http.Request) error {
		return reply(w, http.StatusOK, map[string]string{"status": "ok"})
	}))
	zipped("GET /api/rules", forAnyone(rulesIndex))
	zipped("GET /api/rules/pages/{slug}", forAnyone(rulesPage))
	zipped("GET /api/rules/{rule}", forAnyone(rulesRule))
	zipped("GET /api/schema", forAnyone(scenarioSchema))

	catalog := sync.OnceValues(s.catalog)
	zipped("GET /api/scenarios", s.forHost(func(w http.ResponseWriter, _ *http.Request) error {
		text, err := catalog()
		if err == nil {
			text, err = s2.Decode(nil, text)
		}
		if err == nil {
			send(w, http.StatusOK, "application/json", text)
		}
		return err
	}))
	zipped("GET /api/games", s.forHost(s.listGames))
	plain("POST /api/games", s.forHost(s.createGame))
	plain("POST /api/games/import", s.forHost(s.importGame))
	plain("GET /api/site", s.forHost(func(w http.ResponseWriter, _ *http.Request) error { return reply(w, http.StatusOK, Site{s.url()}) }))
	plain("POST /api/qr", s.forHost(qrCode))
	plain("PATCH /api/games/{id}", s.forHost(s.forViewer(visit.amend)))
	plain("DELETE /api/games/{id}", s.forHost(s.forViewer(visit.deleteGame)))
	zipped("GET /api/games/{id}/umpire", s.forHost(s.forViewer(visit.umpiring)))
	zipped("POST /api/games/{id}/umpire", s.forHost(s.forViewer(visit.rule)))
	plain("POST /api/games/{id}/tokens", s.forHost(s.forViewer(visit.replaceTokens)))

	view := s.answer(s.forViewer(visit.view))
	wholeView := gzhttp.GzipHandler(view)
	routes["GET /api/games/{id}"] = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Each move makes the other viewers catch up, and that reply is small too.
		if since := r.URL.Query().Get("since"); since != "" && since != "0" {
			view.ServeHTTP(w, r)
		} else {
			wholeView.ServeHTTP(w, r)
		}
	})
	zipped("GET /api/games/{id}/scenario", s.forViewer(visit.scenario))
	zipped("GET /api/games/{id}/export", s.forViewer(copies(visit.export)))
	zipped("GET /api/games/{id}/review", s.forViewer(visit.review))
	zipped("GET /api/games/{id}/report", s.forViewer(copies(visit.report)))
	zipped("GET /api/games/{id}/sheets", s.forViewer(copies(visit.sheets)))
	zipped("POST /api/sheets", s.forHost(s.scenarioSheets))
	plain("GET /api/games/{id}/events", s.forViewer(visit.stream))
	plain("POST /api/games/{id}/why", s.forViewer(visit.why))
	zipped("GET /api/games/{id}/chat", s.forViewer(visit.readChat))
	plain("POST /api/games/{id}/chat", s.forViewer(visit.chat))

	plain("POST /api/games/{id}/actions", s.forSeat(visit.act))
	plain("POST /api/games/{id}/preview", s.forSeat(visit.preview))
	plain("POST /api/games/{id}/hint", s.forSeat(visit.hint))
	plain("PUT /api/games/{id}/hints", s.forSeat(visit.agreeToHints))
	plain("POST /api/games/{id}/undo", s.forSeat(visit.undo))
	plain("POST /api/games/{id}/resign", s.forSeat(visit.resign))
	plain("PUT /api/games/{id}/orders", s.forSeat(visit.orders))
	plain("POST /api/games/{id}/takeback", s.forSeat(visit.takeBack))
	plain("POST /api/games/{id}/pointer", s.forSeat(visit.point))
	plain("POST /api/games/{id}/rematch", s.forSeat(visit.rematch))

	s.labRoutes(zipped)
	s.workshopRoutes(zipped)
	return routes
}

func (s *server) handler() http.Handler {
	mux, files := http.NewServeMux(), static(web.Files)
	for pattern, h := range s.routes() {
		mux.Handle(pattern, h)
	}
	mux.Handle("/", gzhttp.GzipHandler(s.answer(func(w http.ResponseWriter, r *http.Request) error {
		if file := files(r); file != nil {
			return s.strangers.admit(file)(w, r)
		}
		return s.strangers.refuse(noRoute(mux, w, r))
	})))

	origins := http.NewCrossOriginProtection()
	return s.answer(func(w http.ResponseWriter, r *http.Request) error {
		h := w.Header()
		h.Set("Content-Security-Policy", securityPolicy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "no-referrer")
		h.Set("Cache-Control", "no-store")
		if !s.isOurName(r.Host) {
			return s.strangers.refuse(problem(http.StatusForbidden,
				"This server does not answer to the name %q. Use its IP address, or start it with that name in --url.", r.Host))
		}
		if origins.Check(r) != nil {
			return s.strangers.refuse(problem(http.StatusForbidden, "Pages of other sites may not use this server."))
		}
		mux.ServeHTTP(w, r)
		return nil
	})
}

// noRoute tells a wrong method from a wrong path, as the mux would but in plain text.
func noRoute(mux *http.ServeMux, w http.ResponseWriter, r *http.Request) error {
	var allowed []string
	for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete} {
		if _, pattern := mux.Handler(&http.Request{Method: method, URL: r.URL}); pattern != "/" {
			allowed = append(allowed, method)
		}
	}
	if len(allowed) == 0 {
		return problem(http.StatusNotFound, "There is nothing to %s at %s.", r.Method, r.URL.Path)
	}
	w.Header().Set("Allow", strings.Join(allowed, ", "))
	return problem(http.StatusMethodNotAllowed, "%s takes %s, not %s.", r.URL.Path, strings.Join(allowed, " or "), r.Method)
}

// isOurName refuses a name that another site could have pointed at this server (DNS rebinding).
func (s *server) isOurName(host string) bool {
	name, _, err := net.SplitHostPort(host)
	if err != nil {
		name = strings.Trim(host, "[]")
	}
	return net.ParseIP(name) != nil || strings.EqualFold(name, "localhost") || name != "" && slices.Contains(s.names, strings.ToLower(name))
}

func bearer(r *http.Request) string {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}

func (s *server) isHost(r *http.Request) bool {
	hash := sha256.Sum256([]byte(bearer(r)))
	return subtle.ConstantTimeCompare(hash[:], s.hostKey[:]) == 1
}

var (
	errNoKey   = problem(http.StatusUnauthorized, `This needs the host key. Open the link that punica printed, or send its key as "Authorization: Bearer KEY".`)
	errNoToken = problem(http.StatusUnauthorized, `This needs one of the game's tokens, sent as "Authorization: Bearer TOKEN".`)
	errShutOut = problem(http.StatusUnauthorized, "That token does not open this game. The host may have replaced it.")
)

func (s *server) forHost(f route) route {
	return func(w http.ResponseWriter, r *http.Request) error {
		if !s.isHost(r) {
			return s.strangers.refuse(errNoKey)
		}
		return f(w, r)
	}
}

// forViewer admits the host and any of the game's tokens.
func (s *server) forViewer(f func(visit) error) route {
	return func(w http.ResponseWriter, r *http.Request) error {
		if bearer(r) == "" {
			return s.strangers.refuse(errNoToken)
		}
		err := s.visit(r.PathValue("id"), func(t *table) error {
			v := visit{w, r, t, scene.Spectator, true}
			if viewer, ok := t.now.Load().keys.Holder(bearer(r)); ok {
				v.viewer, v.host = viewer, false
			} else if !s.isHost(r) {
				return errShutOut
			}
			if err := t.room.pace(v.role(), calling); err != nil {
				return err
			}
			return f(v)
		})
		if (errors.Is(err, errShutOut) || errors.Is(err, store.ErrNoGame)) && !s.isHost(r) {
			return s.strangers.refuse(err)
		}
		return err
	}
}

// copies paces a route that goes through a whole game or sets a table out, for all but the host.
func copies(f func(visit) error) func(visit) error {
	return func(v visit) error {
		if !v.host {
			if err := v.room.pace(v.role(), copying); err != nil {
				return err
			}
		}
		return f(v)
	}
}

// forSeat admits a side's token.
func (s *server) forSeat(f func(visit) error) route {
	return s.forViewer(func(v visit) error {
		if v.viewer == scene.Spectator {
			return problem(http.StatusForbidden, "Only a seat's token can do that: this one can only watch.")
		}
		return f(v)
	})
}

// match returns the game as it stands, and brings the viewer up to date with it: the players may have changed sides.
func (v *visit) match() (*match.Match, error) {
	if err := v.load(); err != nil {
		return nil, err
	}
	now := v.now.Load()
	viewer, holds := now.keys.Holder(bearer(v.r))
	switch {
	case now.match == nil:
		return nil, store.ErrNoGame
	case holds:
		v.viewer = viewer
	case !v.host:
		return nil, errShutOut
	}
	return now.match, nil
}
