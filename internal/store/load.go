package store

import (
	"database/sql"
	"encoding/json"
	"fmt"

	"punica/internal/match"
)

// Load returns the whole of a game, from its records.
func (s *Store) Load(id string) (*match.File, error) { return s.load(id, nil, 0) }

// Resume returns a game for [match.Open] alone. It starts from the game's bookmark, if that can be read,
// and marked is then the [match.Match.Length] at which that was made.
func (s *Store) Resume(id string) (f *match.File, marked int, err error) {
	var record int64
	var data []byte
	if err = s.readers.QueryRow(`SELECT record, data FROM bookmarks WHERE game = ?`, id).Scan(&record, &data); err == nil {
		f, err = match.ReadBookmark(data)
	}
	if err != nil {
		f, err = s.Load(id)
		return f, 0, err
	}
	marked = len(f.Events)
	f, err = s.load(id, f, record)
	return f, marked, err
}

// load adds a game's records after one with an id to f. If f is nil, the first of them is the file.
func (s *Store) load(id string, f *match.File, after int64) (*match.File, error) {
	// One statement reads the records and the checkpoint as of one moment. Decoding waits
	// until it is done, so that a long game does not keep a connection from the others.
	var bodies [][]byte
	var checkpoint match.Checkpoint
	err := s.query(func(rows *sql.Rows) error {
		var order int64
		var body []byte
		err := rows.Scan(&order, &checkpoint.At, &body)
		bodies = append(bodies, body)
		return err
	}, `SELECT id, 0, body FROM records WHERE game = ?1 AND id > ?2
	    UNION ALL SELECT 1 << 62, at, state FROM checkpoints WHERE game = ?1 ORDER BY 1`, id, after)
	if err != nil {
		return nil, err
	}
	if len(bodies) == 0 {
		return nil, ErrNoGame
	}
	bodies, checkpoint.State = bodies[:len(bodies)-1], bodies[len(bodies)-1]
	for i, body := range bodies {
		var r match.Record
		if f == nil {
			err = json.Unmarshal(body, &f)
		} else if err = json.Unmarshal(body, &r); err == nil {
			err = f.Add(r)
		}
		if err != nil {
			return nil, s.Damaged(fmt.Errorf("game %s, record %d: %w", id, i, err))
		}
	}
	if f == nil {
		return nil, ErrNoGame
	}
	f.Checkpoint = &checkpoint
	return f, nil
}

// LastRecord returns the id of a game's latest record, or 0.
func (s *Store) LastRecord(id string) (record int64, err error) {
	err = s.readers.QueryRow(`SELECT coalesce(max(id), 0) FROM records WHERE game = ?`, id).Scan(&record)
	return record, err
}

// Bookmark keeps a game as it stood after a record, for [Store.Resume].
func (s *Store) Bookmark(id string, record int64, m *match.Match) error {
	data, err := m.Bookmark()
	if err == nil {
		_, err = s.db.Exec(`REPLACE INTO bookmarks SELECT id, ?, ? FROM games WHERE id = ?`, record, data, id)
		err = s.unsaved(err)
	}
	return err
}
