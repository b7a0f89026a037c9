package server

import (
	"errors"
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"punica/internal/editor"
	"punica/internal/folder"
	"punica/internal/game"
	"punica/internal/match"
	"punica/internal/scenario"
	"punica/internal/scene"
	"punica/internal/words"
)

// ScenarioFolder is the name, in the data folder, of the folder of saved scenarios.
const ScenarioFolder = "scenarios"

// Revision is the body of POST /api/editor, which answers with an editor.Manuscript.
type Revision struct {
	Source string        `json:"source"`
	Edits  []editor.Edit `json:"edits,omitempty"`
}

// ScenarioText answers GET and PUT /api/scenarios/ID, and is the body of the PUT.
type ScenarioText struct {
	ID     string `json:"id,omitempty"`
	Source string `json:"source"`
	// Version is empty for a built-in scenario. In a PUT it is the one to replace, and empty for a new scenario.
	Version string `json:"version,omitempty"`
}

// SavedScenario is one of the list that answers GET /api/saved. It has a card, or else mistakes.
type SavedScenario struct {
	ID       string             `json:"id"`
	File     string             `json:"file"`
	Card     *ScenarioCard      `json:"card,omitempty"`
	Mistakes []scenario.Mistake `json:"mistakes,omitempty"`
}

// withSaved adds the data folder's scenarios to a library that can take them.
func withSaved(cfg Config) match.Library {
	if library, ok := cfg.Library.(match.Extensible); ok {
		return library.Workshop(filepath.Join(cfg.DataDir, ScenarioFolder))
	}
	return cfg.Library
}

type workshop struct{ match.Workshop }

func (s *server) workshopRoutes(add func(string, route)) {
	library, ok := s.source.(match.Workshop)
	if !ok {
		return
	}
	shop, blanks := workshop{library}, sync.OnceValues(library.Blanks)
	add("GET /api/editor", s.forHost(func(w http.ResponseWriter, _ *http.Request) error {
		list, err := blanks()
		if err != nil {
			return err
		}
		return reply(w, http.StatusOK, list)
	}))
	add("POST /api/editor", s.forHost(shop.revise))
	add("GET /api/saved", s.forHost(shop.list))
	add("GET /api/scenarios/{id}", s.forHost(shop.read))
	add("PUT /api/scenarios/{id}", s.forHost(shop.save))
	add("DELETE /api/scenarios/{id}", s.forHost(shop.remove))
}

func (s workshop) revise(w http.ResponseWriter, r *http.Request) error {
	var body Revision
	if err := decodeInto(w, r, &body, maxNewGame); err != nil {
		return err
	}
	draft, err := s.Revise(body.Source, body.Edits...)
	if err != nil {
		return problem(http.StatusUnprocessableEntity, "%s.", words.Sentence(err.Error()))
	}
	return reply(w, http.StatusOK, draft)
}

func (s workshop) list(w http.ResponseWriter, _ *http.Request) error {
	files, err := s.Saved().List()
	if err != nil {
		return fileProblem(err)
	}
	list := make([]SavedScenario, len(files))
	for i, file := range files {
		list[i] = SavedScenario{ID: file.ID, File: file.Name}
		list[i].Mistakes = editor.MistakesOf(guarded(func() error {
			sc, err := s.Builtin(file.ID, nil)
			if err == nil {
				list[i].Card = &ScenarioCard{ID: file.ID, Head: sc.Head, RulesTitle: sc.RulesTitle, Scene: sc.Engine.Opening(scene.Spectator)}
				_, list[i].Card.Companion = game.Accompanied(sc.Engine)
			}
			return err
		}))
	}
	return reply(w, http.StatusOK, list)
}

func (s workshop) read(w http.ResponseWriter, r *http.Request) error {
	id := r.PathValue("id")
	if text, ok := s.Text(id); ok {
		return reply(w, http.StatusOK, ScenarioText{ID: id, Source: text})
	}
	file, err := s.Saved().Find(id)
	if err != nil {
		return fileProblem(err)
	}
	data, err := s.Saved().Read(file)
	if err == nil && len(data) > scenario.MaxSize {
		err = folder.ErrSize
	}
	if err != nil {
		return fileProblem(err)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return err
	}
	if !utf8.Valid(text) {
		return problem(http.StatusUnprocessableEntity, "%s is not UTF-8 text, so editing it here would spoil its accents. Save it as UTF-8 in a text editor first.", file.Name)
	}
	return reply(w, http.StatusOK, ScenarioText{file.ID, string(text), folder.Version(data)})
}

// save takes a scenario with mistakes too: it may be unfinished work.
func (s workshop) save(w http.ResponseWriter, r *http.Request) error {
	var body ScenarioText
	if err := decodeInto(w, r, &body, maxNewGame); err != nil {
		return err
	}
	if strings.TrimSpace(body.Source) == "" {
		return problem(http.StatusUnprocessableEntity, `Give the scenario's text as "source".`)
	}
	file, err := s.Saved().Save(r.PathValue("id"), []byte(body.Source), body.Version)
	if err != nil {
		return fileProblem(err)
	}
	return reply(w, http.StatusOK, ScenarioText{file.ID, body.Source, folder.Version([]byte(body.Source))})
}

func (s workshop) remove(w http.ResponseWriter, r *http.Request) error {
	if err := s.Saved().Delete(r.PathValue("id")); err != nil {
		return fileProblem(err)
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}

func fileProblem(err error) error {
	for known, status := range map[error]int{
		folder.ErrMissing: http.StatusNotFound, folder.ErrTaken: http.StatusConflict, folder.ErrChanged: http.StatusConflict,
		folder.ErrItself: http.StatusUnprocessableEntity, folder.ErrName: http.StatusUnprocessableEntity, folder.ErrFull: http.StatusUnprocessableEntity, folder.ErrSize: http.StatusRequestEntityTooLarge,
	} {
		if errors.Is(err, known) {
			return problem(status, "%s.", words.Sentence(known.Error()))
		}
	}
	return problem(http.StatusServiceUnavailable, "The folder of scenarios cannot be used (%v). Check that it is writable and that its disk has room, and try again.", err)
}
