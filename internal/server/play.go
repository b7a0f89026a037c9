package server

import (
	"bytes"
	"cmp"
	"mime"
	"net/http"
	"strconv"
	"strings"

	"punica/internal/game"
	"punica/internal/match"
	"punica/internal/scene"
)

// noLog stands for a request without ?since.
const noLog = -1

func (v visit) since() (int, error) {
	query := v.r.URL.Query()
	if !query.Has("since") {
		return noLog, nil
	}
	id, err := strconv.Atoi(query.Get("since"))
	if err != nil || id < 0 {
		return 0, problem(http.StatusBadRequest, "since must be the id of an event or message, or 0, not %q.", query.Get("since"))
	}
	return id, nil
}

// show answers with the view of the game, after a move if one is given.
func (v visit) show(move func(*match.Match, match.Drive) (*match.Match, error)) error {
	since, err := v.since()
	if err != nil {
		return err
	}
	m, err := v.match()
	if err == nil && move != nil {
		if err = v.change(move); err == nil {
			m, err = v.match()
		}
	}
	if err != nil {
		return err
	}
	return v.sendView(m, since)
}

// lean is a view without its scene, for a reader who works that out from the log.
type lean struct {
	match.View
	Scene struct{} `json:"scene,omitzero"`
}

// sendView answers with [match.Match.ViewSince], or the plain view. The board and the log are encoded
// already, and are spliced in: json.RawMessage would be scanned again each time.
func (v visit) sendView(m *match.Match, since int) (err error) {
	view := m.View(v.viewer)
	var board []byte
	if since <= 0 {
		if board, err = v.hall.boards.encode(view.Scene.Board); err != nil {
			return err
		}
	}
	view.Scene.Board = nil
	var body any = &view
	if since > 0 && v.r.URL.Query().Has("lean") {
		body = &lean{View: view}
	}
	return encoded(body, func(out *bytes.Buffer) {
		if since != noLog {
			out.Truncate(out.Len() - len("}\n"))
			out.WriteString(`,"log":`)
			m.WriteLog(out, v.viewer, since)
			out.WriteString("}\n")
		}
		if board == nil {
			send(v.w, http.StatusOK, "application/json", out.Bytes())
			return
		}
		before, after, _ := bytes.Cut(out.Bytes(), []byte(`"scene":{`))
		send(v.w, http.StatusOK, "application/json", before, []byte(`"scene":{"board":`), board, []byte(","), after)
	})
}

func (v visit) view() error { return v.show(nil) }

func (v visit) side() game.Side { return game.Side(v.viewer) }

// actions reads a request's answer, with a lone action made a list.
func (v visit) actions() (Actions, error) {
	var body Actions
	switch err := decodeVersioned(v.w, v.r, &body, &body.Version); {
	case err != nil:
		return body, err
	case body.Action != "" && len(body.Actions) > 0:
		return body, problem(http.StatusBadRequest, `Give "action" or "actions", not both.`)
	case body.Action != "":
		body.Actions = []string{body.Action}
	}
	if body.Stroke != nil && len(body.Actions) > 0 {
		return body, problem(http.StatusBadRequest, `Give a "stroke" or actions, not both.`)
	}
	return body, nil
}

func (v visit) act() error {
	body, err := v.actions()
	if err != nil {
		return err
	}
	return v.show(func(m *match.Match, d match.Drive) (*match.Match, error) {
		return m.Act(v.side(), body.Version, body.Actions, d)
	})
}

func (v visit) undo() error {
	var body Versioned
	if err := decodeVersioned(v.w, v.r, &body, &body.Version); err != nil {
		return err
	}
	return v.show(func(m *match.Match, d match.Drive) (*match.Match, error) { return m.Undo(v.side(), body.Version, d) })
}

func (v visit) takeBack() error {
	var body Consent
	if err := decodeVersioned(v.w, v.r, &body, &body.Version); err != nil {
		return err
	}
	say := strings.ToLower(strings.TrimSpace(body.Say))
	if say != "ask" && say != "allow" && say != "decline" {
		return problem(http.StatusBadRequest, `"say" must be "ask", "allow" or "decline", not %q.`, body.Say)
	}
	if err := v.room.pace(v.role(), talking); err != nil {
		return err
	}
	return v.show(func(m *match.Match, d match.Drive) (*match.Match, error) {
		if say == "ask" {
			return m.AskTakeBack(v.side(), body.Version, d)
		}
		return m.AnswerTakeBack(v.side(), body.Version, say == "allow", d)
	})
}

func (v visit) resign() error {
	return v.show(func(m *match.Match, _ match.Drive) (*match.Match, error) { return m.Resign(v.side()) })
}

func (v visit) orders() error {
	orders, err := decode[map[string]string](v.w, v.r)
	if err != nil {
		return err
	}
	return v.show(func(m *match.Match, d match.Drive) (*match.Match, error) { return m.SetOrders(v.side(), orders, d) })
}

func (v visit) preview() error {
	body, err := v.actions()
	if err != nil {
		return err
	}
	m, err := v.match()
	if err != nil {
		return err
	}
	preview := match.Preview{Events: []scene.Event{}}
	if body.Stroke != nil {
		preview.Draft = new(scene.Draft)
		*preview.Draft, err = m.Draft(v.side(), body.Version, *body.Stroke)
	} else {
		preview, err = m.Preview(v.side(), body.Version, body.Actions)
	}
	if err != nil {
		return err
	}
	return reply(v.w, http.StatusOK, preview)
}

func (v visit) why() error {
	gesture, err := decode[scene.Gesture](v.w, v.r)
	if err != nil {
		return err
	}
	m, err := v.match()
	if err != nil {
		return err
	}
	return reply(v.w, http.StatusOK, m.Why(v.viewer, gesture))
}

func (v visit) scenario() error {
	m, err := v.match()
	if err != nil {
		return err
	}
	return reply(v.w, http.StatusOK, m.Scenario().Head)
}

func (v visit) export() error {
	f, err := v.file()
	if err != nil {
		return err
	}
	var text bytes.Buffer
	if err := f.Write(&text); err != nil {
		return err
	}
	name := cmp.Or(f.Scenario, "game") + "-" + v.id + ".punica.json"
	v.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	send(v.w, http.StatusOK, "application/json", text.Bytes())
	return nil
}

// file returns as much of the game as the visitor may have. The host's copy comes straight
// from the store, so that even a game which cannot be opened can be sent for repair. It has both hands,
// so two people who are still playing are told.
func (v visit) file() (*match.File, error) {
	if v.host {
		f, err := v.hall.store.Load(v.id)
		if err == nil && f.Status.Result == nil && f.Seats[0].Player == match.Human && f.Seats[1].Player == match.Human {
			err = v.say("", "The host saved a copy of the whole game, hidden cards included.")
		}
		return f, err
	}
	m, err := v.match()
	if err != nil {
		return nil, err
	}
	return m.FileFor(v.viewer)
}
