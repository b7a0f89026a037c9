package gametest

import (
	"slices"

	"punica/internal/game"
	"punica/internal/scene"
)

func (d *duel) Powers() (p scene.Powers) {
	for side, id := range Sides {
		p.Steppers = append(p.Steppers, game.Stepper(scene.Stepper{Piece: id}, "Blocks", &d.Blocks[side], 1, d.rules.Blocks))
	}
	return p
}

func (d *duel) Place(p scene.Piece) error {
	d.At[slices.Index(Sides[:], p.ID)] = 1 + slices.Index(board.Cells(), p.At)
	return nil
}

func (d *duel) Remove(p scene.Piece) error {
	d.Blocks[slices.Index(Sides[:], p.ID)] = 0
	return nil
}
