// Package match is one game between two seats: its record, what each viewer is shown,
// undo, standing orders and the computer's turns. It knows no rule set by name.
//
// A [Match] never changes. Each move returns the next one, and [Match.Record] gives the
// difference, so a caller can store a move before anyone sees it, or drop it if that fails.
package match
