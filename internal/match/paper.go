package match

import (
	"cmp"

	"punica/internal/game"
	"punica/internal/scene"
)

// Handouts is [game.Handouts] for the game as it stands.
func (m *Match) Handouts(level, deal string) ([]scene.Handout, error) {
	return game.Handouts(m.scenario.Engine, m.pos, level, deal)
}

// Log returns the log that the file's viewer was shown, or the spectator's if the file is whole. Its opening has the board.
func (f *File) Log() (Log, error) {
	if f.edited {
		return Log{}, errEdited
	}
	viewer := cmp.Or(f.Viewer, Spectator)
	opening, ok := f.Openings[viewer]
	if !ok {
		opening = f.Openings[Spectator]
	}
	opening.Board = cmp.Or(opening.Board, f.Openings[Spectator].Board)
	log := Log{Opening: new(opening.Listed()), Events: []scene.Event{}}
	for _, ln := range f.Events {
		if ln.Event.ID = ln.To[viewer]; ln.Event.ID != 0 {
			log.Events = append(log.Events, ln.Event)
		}
	}
	return log, nil
}
