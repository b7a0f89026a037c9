package server

import (
	"net/http"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"punica/internal/scenario"
)

// maxMessage is the length of the longest chat message, in characters.
const maxMessage = 500

// oneLine returns a person's text without line breaks, control characters or changes of writing direction.
func oneLine(what, text string, limit int) (string, error) {
	text = strings.Join(strings.FieldsFunc(text, func(r rune) bool {
		return unicode.In(r, unicode.White_Space, unicode.Cc, unicode.Bidi_Control)
	}), " ")
	if n := utf8.RuneCountInString(text); n == 0 || n > limit {
		return "", problem(http.StatusUnprocessableEntity, "A %s has 1 to %d characters, and this one has %d.", what, limit, n)
	}
	return text, nil
}

// say adds a message to the chat. A notice of the server's own has no speaker.
func (t *table) say(speaker, text string) error {
	id, err := t.hall.store.Say(t.id, speaker, text)
	if err != nil {
		return err
	}
	t.room.update(func() { t.room.chat = max(t.room.chat, id) })
	return nil
}

func (v visit) chat() error {
	body, err := decode[Text](v.w, v.r)
	if err != nil {
		return err
	}
	text, err := oneLine("message", body.Text, maxMessage)
	if err != nil {
		return err
	}
	m, err := v.match()
	if err != nil {
		return err
	}
	if err := v.room.pace(v.role(), talking); err != nil {
		return err
	}
	speaker := m.ViewerID(v.viewer)
	if v.host {
		speaker = "host"
	}
	if err := v.say(speaker, text); err != nil {
		return err
	}
	v.w.WriteHeader(http.StatusNoContent)
	return nil
}

func (v visit) readChat() error {
	since, err := v.since()
	if err != nil {
		return err
	}
	stored, err := v.hall.store.Chat(v.id, since)
	if err != nil {
		return err
	}
	messages := make([]Message, len(stored))
	for i, m := range stored {
		messages[i] = Message{m.ID, m.Speaker, m.Text, m.Said.UTC().Format(time.RFC3339)}
	}
	return reply(v.w, http.StatusOK, messages)
}

func (v visit) point() error {
	spot, err := decode[Spot](v.w, v.r)
	if err != nil {
		return err
	}
	if (spot.Cell == "") == (spot.At == nil) || len(spot.Cell) > scenario.MaxName {
		return problem(http.StatusUnprocessableEntity, `Point at one place: a "cell", or a point "at".`)
	}
	m, err := v.match()
	if err != nil {
		return err
	}
	if err := v.room.pace(v.role(), pointing); err != nil {
		return err
	}
	v.room.update(func() { v.room.pointer = Pointer{v.room.pointer.ID + 1, m.ViewerID(v.viewer), spot} })
	v.w.WriteHeader(http.StatusNoContent)
	return nil
}
