package store

import (
	"database/sql"
	"errors"
	"time"
)

// MaxMessages is how many of a game's latest messages are kept.
const MaxMessages = 1000

// Message is one line of a game's chat.
type Message struct {
	ID int
	// Speaker is a side's id, "spectator" or "host", and empty for a notice of the server's own.
	Speaker, Text string
	Said          time.Time
}

// Say adds to a game's chat, and returns the message's id. The oldest messages make room for it, but not the notices.
func (s *Store) Say(game, speaker, text string) (id int, err error) {
	err = s.write(func(tx *sql.Tx) error {
		err := tx.QueryRow(`INSERT INTO chat SELECT ?1, coalesce(max(id), 0) + 1, ?2, ?3, ?4 FROM chat WHERE game = ?1 RETURNING id`,
			game, speaker, text, time.Now().UnixMicro()).Scan(&id)
		if err == nil {
			_, err = tx.Exec(`DELETE FROM chat WHERE game = ? AND id <= ? AND speaker != ''`, game, id-MaxMessages)
		}
		return err
	})
	return id, err
}

// Chat returns a game's messages after the one with an id.
func (s *Store) Chat(game string, since int) ([]Message, error) {
	var messages []Message
	err := s.query(func(rows *sql.Rows) error {
		var m Message
		var said int64
		err := rows.Scan(&m.ID, &m.Speaker, &m.Text, &said)
		m.Said = time.UnixMicro(said)
		messages = append(messages, m)
		return err
	}, `SELECT id, speaker, text, said FROM chat WHERE game = ? AND id > ? ORDER BY id`, game, since)
	return messages, err
}

// Room returns the id of a game's last message, and that of its rematch if it has one.
func (s *Store) Room(game string) (chat int, rematch string, err error) {
	err = s.readers.QueryRow(`SELECT (SELECT coalesce(max(id), 0) FROM chat WHERE game = ?1), coalesce(next.id, '')
		FROM games LEFT JOIN games AS next ON next.id = games.rematch WHERE games.id = ?1`, game).Scan(&chat, &rematch)
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrNoGame
	}
	return chat, rematch, s.unread(err)
}
