package server

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"strings"
	"sync"
	"time"

	"punica/docs"
)

// static finds the route that serves the client's file that a request names, or nil.
func static(files fs.FS) func(*http.Request) route {
	var routes sync.Map
	return func(r *http.Request) route {
		if r.Method != http.MethodGet && r.Method != http.MethodHead {
			return nil
		}
		name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
		if known, ok := routes.Load(name); ok {
			return known.(route)
		}
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return nil
		}
		// The tag is weak because the file may be sent compressed.
		tag := fmt.Sprintf(`W/"%.12x"`, sha256.Sum256(data))
		var serve route = func(w http.ResponseWriter, r *http.Request) error {
			file, err := files.Open(name)
			if err != nil {
				return err
			}
			defer file.Close()
			w.Header().Set("ETag", tag)
			w.Header().Set("Cache-Control", "no-cache")
			http.ServeContent(w, r, name, time.Time{}, file.(io.ReadSeeker)) // as every embedded file is
			return nil
		}
		routes.Store(name, serve)
		return serve
	}
}

func scenarioSchema(w http.ResponseWriter, _ *http.Request) error {
	return reply(w, http.StatusOK, json.RawMessage(docs.ScenarioSchema))
}

func rulesIndex(w http.ResponseWriter, _ *http.Request) error {
	book, err := docs.Rulebook()
	if err != nil {
		return err
	}
	var entries []RulesEntry
	for _, page := range book.Pages {
		if !page.Primer() {
			entries = append(entries, RulesEntry{page.Slug, page.Title})
		}
	}
	return reply(w, http.StatusOK, entries)
}

func rulesPage(w http.ResponseWriter, r *http.Request) error {
	book, err := docs.Rulebook()
	if err != nil {
		return err
	}
	for _, page := range book.Pages {
		if strings.EqualFold(page.Slug, r.PathValue("slug")) {
			return reply(w, http.StatusOK, RulesPage{page.Title, page.HTML})
		}
	}
	return problem(http.StatusNotFound, "The rules have no page %q.", r.PathValue("slug"))
}

func rulesRule(w http.ResponseWriter, r *http.Request) error {
	book, err := docs.Rulebook()
	if err != nil {
		return err
	}
	rule, ok := book.Rules[strings.ToUpper(r.PathValue("rule"))]
	if !ok {
		return problem(http.StatusNotFound, "There is no rule %q.", r.PathValue("rule"))
	}
	return reply(w, http.StatusOK, Rule(rule))
}
