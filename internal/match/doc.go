// Package match is one game between two seats: its record, what each viewer is shown,
// undo, standing orders and the computer's turns. It knows no rule set by name.
package match
