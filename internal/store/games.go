package store

import (
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"strings"
	"time"

	"punica/internal/match"
)

// Listed is a game in the list of games.
type Listed struct {
	ID      string
	Updated time.Time
	match.Summary
}

const addMove = `INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?)`

// Create stores a new game, and returns its id.
func (s *Store) Create(m *match.Match, keys Keys) (string, error) { return s.CreateAfter("", m, keys) }

// CreateAfter stores a new game as the rematch of an earlier one, and returns its id.
func (s *Store) CreateAfter(earlier string, m *match.Match, keys Keys) (string, error) {
	f, err := m.File()
	if err != nil {
		return "", err
	}
	id, checkpoint := strings.ToLower(rand.Text()[:12]), f.Checkpoint
	f.Checkpoint = nil
	row, err := moveRow(id, f, checkpoint, m.Summary())
	if err != nil {
		return "", err
	}
	return id, s.write(func(tx *sql.Tx) error {
		if _, err := tx.Exec(`INSERT INTO games (id, updated, summary) VALUES (?, 0, '')`, id); err != nil {
			return err
		}
		if _, err := tx.Exec(`UPDATE games SET rematch = ? WHERE id = ?`, id, earlier); err != nil {
			return err
		}
		if _, err := tx.Exec(addMove, row...); err != nil {
			return err
		}
		return setKeys(tx, id, keys)
	})
}

// Append adds a record to a game. Its cost does not grow with the game.
func (s *Store) Append(id string, r match.Record, summary match.Summary) error {
	row, err := moveRow(id, r, r.Checkpoint, summary)
	if err != nil {
		return err
	}
	return s.append(row)
}

// AppendWithKeys is [Store.Append] for a move that changes who holds which seat.
func (s *Store) AppendWithKeys(id string, r match.Record, summary match.Summary, keys Keys) error {
	row, err := moveRow(id, r, r.Checkpoint, summary)
	if err != nil {
		return err
	}
	return s.write(func(tx *sql.Tx) error {
		if _, err := tx.Stmt(s.move).Exec(row...); err != nil { //nolint:sqlclosecheck // the transaction closes it
			return err
		}
		return replaceKeys(tx, id, keys)
	})
}

// moveRow returns the values of addMove.
func moveRow(id string, record any, checkpoint *match.Checkpoint, summary match.Summary) ([]any, error) {
	body, err := json.Marshal(record)
	if err != nil {
		return nil, err
	}
	brief, err := json.Marshal(summary)
	var at, state any
	if checkpoint != nil {
		at, state = checkpoint.At, string(checkpoint.State)
	}
	return []any{id, time.Now().UnixMicro(), string(brief), string(body), at, state}, err
}

// List returns every game, the latest played first.
func (s *Store) List() ([]Listed, error) {
	var games []Listed
	err := s.query(func(rows *sql.Rows) error {
		var g Listed
		var updated int64
		var summary []byte
		if err := rows.Scan(&g.ID, &updated, &summary); err != nil {
			return err
		}
		g.Updated = time.UnixMicro(updated)
		if json.Unmarshal(summary, &g.Summary) != nil {
			g.Title = "Game " + g.ID // the game itself may be sound, and its next move writes a new summary
		}
		games = append(games, g)
		return nil
	}, `SELECT id, updated, summary FROM games ORDER BY updated DESC`)
	return games, err
}

// Delete removes a game and its tokens.
func (s *Store) Delete(id string) error {
	return s.unsaved(found(s.db.Exec(`DELETE FROM games WHERE id = ?`, id)))
}
