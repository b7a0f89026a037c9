package store

import (
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"maps"

	"punica/internal/scene"
)

// Keys recognises a game's tokens. It holds only their hashes, so a copy of the database opens no seat.
type Keys map[[sha256.Size]byte]scene.Viewer

// Issue returns a new random token for a viewer.
func (k Keys) Issue(v scene.Viewer) string {
	token := rand.Text()
	k[sha256.Sum256([]byte(token))] = v
	return token
}

// Holder returns the viewer that a token was issued for.
func (k Keys) Holder(token string) (scene.Viewer, bool) {
	v, ok := k[sha256.Sum256([]byte(token))]
	return v, ok
}

// Without returns the keys less those of a viewer.
func (k Keys) Without(v scene.Viewer) Keys {
	rest := maps.Clone(k)
	maps.DeleteFunc(rest, func(_ [sha256.Size]byte, holder scene.Viewer) bool { return holder == v })
	return rest
}

// Renewed returns the keys with each that two sets give to one viewer changed from the old to the new, and whose they are here.
func (k Keys) Renewed(old, fresh Keys) (renewed Keys, holders []scene.Viewer) {
	renewed = maps.Clone(k)
	for was, viewer := range old {
		for is, v := range fresh {
			if holder, held := k[was]; held && v == viewer && is != was {
				delete(renewed, was)
				renewed[is], holders = holder, append(holders, holder)
			}
		}
	}
	return renewed, holders
}

// Swapped returns keys with which each side's token opens the other side.
func (k Keys) Swapped() Keys {
	swapped := Keys{}
	for hash, v := range k {
		if swapped[hash] = v; v != scene.Spectator {
			swapped[hash] = v ^ 1
		}
	}
	return swapped
}

// Keys returns a game's keys.
func (s *Store) Keys(id string) (Keys, error) {
	keys := Keys{}
	err := s.query(func(rows *sql.Rows) error {
		var v scene.Viewer
		var hash []byte
		if err := rows.Scan(&v, &hash); err != nil {
			return err
		}
		keys[[sha256.Size]byte(hash)] = v
		return nil
	}, `SELECT viewer, hash FROM tokens WHERE game = ?`, id)
	if err == nil && len(keys) == 0 {
		return nil, ErrNoGame
	}
	return keys, err
}

// Series returns the other games that a token of this one opens: its rematches, and those of which it is one.
func (s *Store) Series(id string) (games []string, err error) {
	err = s.query(func(rows *sql.Rows) error {
		games = append(games, "")
		return rows.Scan(&games[len(games)-1])
	}, `SELECT DISTINCT game FROM tokens WHERE game != ?1 AND hash IN (SELECT hash FROM tokens WHERE game = ?1)`, id)
	return games, err
}

// SetKeys replaces all of a game's keys.
func (s *Store) SetKeys(id string, keys Keys) error {
	return s.write(func(tx *sql.Tx) error { return replaceKeys(tx, id, keys) })
}

func replaceKeys(tx *sql.Tx, id string, keys Keys) error {
	if err := found(tx.Exec(`DELETE FROM tokens WHERE game = ?`, id)); err != nil {
		return err
	}
	return setKeys(tx, id, keys)
}

func setKeys(tx *sql.Tx, id string, keys Keys) error {
	for hash, v := range keys {
		if _, err := tx.Exec(`INSERT INTO tokens VALUES (?, ?, ?)`, id, v, hash[:]); err != nil {
			return err
		}
	}
	return nil
}
