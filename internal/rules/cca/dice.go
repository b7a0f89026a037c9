// Package cca is the rules of Commands & Colors: Ancients, with the special rules of Second Himera
// as switches and data. Comments cite the rulebook in docs/rules by id.
package cca

import "punica/internal/game"

// Face is a face of the battle die (CCA-6). The first three are also the classes of unit.
type Face uint8

// The six faces.
const (
	Light Face = iota
	Medium
	Heavy
	Helmet
	Flag
	Sword
	faceCount
)

// FaceNames are the faces as the tape and scenario files spell them.
var FaceNames = []string{"light", "medium", "heavy", "helmet", "flag", "sword"}

func (f Face) String() string { return FaceNames[f] }

// The kinds of roll.
var (
	battleDice   = game.NewChance("battle", FaceNames...)
	rerollDice   = game.NewChance("reroll", FaceNames...)
	casualtyDice = game.NewChance("casualty", FaceNames...)
	rampageDice  = game.NewChance("rampage", FaceNames...)
	escapeDice   = game.NewChance("escape", FaceNames...)
	arrivalDice  = game.NewChance("arrival", FaceNames...)
	commandDice  = game.NewChance("command", FaceNames...)
)

// Tally counts the dice that show each face.
type Tally [faceCount]uint8

func (t *Tally) add(faces []uint8) {
	for _, f := range faces {
		t[f]++
	}
}
