package server

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"strings"
	"sync"
	"time"

	"punica/docs"
)

// static serves the client's files, and reports whether the request named one.
func static(files fs.FS) func(http.ResponseWriter, *http.Request) bool {
	var tags sync.Map
	return func(w http.ResponseWriter, r *http.Request) bool {
		name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return false
		}
		tag, ok := tags.Load(name)
		if !ok {
			// The tag is weak because the file may be sent compressed.
			tag, _ = tags.LoadOrStore(name, fmt.Sprintf(`W/"%.12x"`, sha256.Sum256(data)))
		}
		w.Header().Set("ETag", tag.(string))
		w.Header().Set("Cache-Control", "no-cache")
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
		return true
	}
}

func rulesIndex(w http.ResponseWriter, _ *http.Request) error {
	book, err := docs.Rulebook()
	if err != nil {
		return err
	}
	entries := make([]RulesEntry, len(book.Pages))
	for i, page := range book.Pages {
		entries[i] = RulesEntry{page.Slug, page.Title}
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
