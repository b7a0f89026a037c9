// Package server is the HTTP API and the host of the web client. docs/api.md describes the routes.
//
// This file holds the bodies of requests and replies, from which the client's types are generated.
// The routes of one game take ?since=EVENT_ID and ?lean, and answer with a match.View unless noted here.
package server

import (
	"punica/internal/ai"
	"punica/internal/match"
	"punica/internal/scenario"
	"punica/internal/scene"
)

// Catalog answers GET /api/scenarios.
type Catalog struct {
	Scenarios []ScenarioCard `json:"scenarios"`
	Levels    []ai.Level     `json:"levels"`
}

// ScenarioCard is a built-in scenario. Scene is its opening as a spectator sees it, with the board.
type ScenarioCard struct {
	ID         string        `json:"id"`
	Head       scenario.Head `json:"head"`
	RulesTitle string        `json:"rules_title"`
	Scene      scene.Scene   `json:"scene"`
	// Invitation is set for a scenario that a newcomer might begin with, and says why.
	Invitation string `json:"invitation,omitempty"`
	// Balance is how its games went between equal computer players, if that has been measured.
	Balance *scenario.Balance `json:"balance,omitempty"`
	// Companion is set if it has a table companion.
	Companion bool `json:"companion,omitempty"`
}

// NewGame is the body of POST /api/games.
type NewGame struct {
	// Scenario is a built-in id, and Source a scenario's text. Give one of them.
	Scenario string `json:"scenario,omitempty"`
	Source   string `json:"source,omitempty"`
	// Title names the game, if the scenario's title will not do.
	Title string     `json:"title,omitempty"`
	Real  match.Real `json:"real,omitzero"`
	// Seats maps a side to "human" or a level. A side left out is "human", or "normal" if the other is human.
	Seats   map[string]string      `json:"seats,omitempty"`
	Options map[string]OptionValue `json:"options,omitempty"`
}

// OptionValue is the value of an option. A JSON number or boolean is read as its text.
type OptionValue string

// Created answers POST /api/games, /import, /ID/tokens and /ID/rematch, and PATCH /api/games/ID.
type Created struct {
	ID string `json:"id"`
	// Tokens has the new tokens, by side id or "spectator". A side that the computer plays has none.
	Tokens map[string]string `json:"tokens"`
}

// Amendment is the body of PATCH /api/games/ID. What it leaves out stays as it is.
type Amendment struct {
	Title *string           `json:"title,omitempty"`
	Seats map[string]string `json:"seats,omitempty"`
}

// Site answers GET /api/site.
type Site struct {
	// URL is where other devices reach this server. It is empty if none can.
	URL string `json:"url"`
}

// Text is the body of POST /api/qr and POST /api/games/ID/chat.
type Text struct {
	Text string `json:"text"`
}

// QRCode answers POST /api/qr. Each row has "#" for a dark module and a space for a light one.
type QRCode struct {
	Rows []string `json:"rows"`
}

// Message is one line in the list that answers GET /api/games/ID/chat.
type Message struct {
	ID int `json:"id"`
	// From is a side's id, "spectator" or "host", and empty for a notice of the server's own.
	From string `json:"from"`
	Text string `json:"text"`
	// Said is the time, in RFC 3339.
	Said string `json:"said"`
}

// Spot is the body of POST /api/games/ID/pointer: a cell, or else a point of a table or a map.
type Spot struct {
	Cell string       `json:"cell,omitempty"`
	At   *scene.Point `json:"at,omitempty"`
	// Battle is set if the spot is on the board of a campaign's battle.
	Battle bool `json:"battle,omitempty"`
}

// Pointer is a spot that a side has just pointed at. ID tells one gesture from the next.
type Pointer struct {
	ID   int    `json:"id"`
	Side string `json:"side"`
	Spot Spot   `json:"spot"`
}

// Pulse is a message of the event stream. It has more than the version only with ?room.
type Pulse struct {
	Version int `json:"version"`
	// Present counts the open streams, by side id and "spectator".
	Present map[string]int `json:"present,omitempty"`
	// Chat is the id of the last message.
	Chat int `json:"chat,omitempty"`
	// Pointer is sent once, to those who are there.
	Pointer *Pointer `json:"pointer,omitempty"`
	// Rematch is the id of the game that follows this one.
	Rematch string `json:"rematch,omitempty"`
	// Stalled tells the players why the computer cannot play on, for as long as that lasts.
	Stalled string `json:"stalled,omitempty"`
}

// Consent is the body of POST /api/games/ID/takeback. Say is "ask", "allow" or "decline".
type Consent struct {
	Version int    `json:"version"`
	Say     string `json:"say"`
}

// GameSummary is one game in the list that answers GET /api/games, the latest played first.
type GameSummary struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	// Scenario is the id of the built-in scenario that the game began from, if any.
	Scenario string         `json:"scenario"`
	Sides    [2]SideSummary `json:"sides"`
	Turn     scene.Turn     `json:"turn"`
	// Waiting is the side that the game waits for, and empty once it is over.
	Waiting string        `json:"waiting"`
	Result  *scene.Result `json:"result"`
	// Updated is the time of the last change, in RFC 3339.
	Updated string `json:"updated"`
}

// SideSummary is a side and who plays it: "human" or a level.
type SideSummary struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Player string `json:"player"`
}

// Actions is the body of POST /api/games/ID/actions and /preview. It has Action or Actions, not both;
// a preview may have a Stroke instead, and answers with a match.Preview.
type Actions struct {
	Version int           `json:"version"`
	Action  string        `json:"action,omitempty"`
	Actions []string      `json:"actions,omitempty"`
	Stroke  *scene.Stroke `json:"stroke,omitempty"`
}

// Versioned is the body of POST /api/games/ID/undo.
type Versioned struct {
	Version int `json:"version"`
}

// Problem is the body of every error, as application/problem+json.
type Problem struct {
	Title  string `json:"title"`
	Status int    `json:"status"`
	// Detail is a sentence for the player, and Rule the rule behind a refusal.
	Detail string `json:"detail"`
	Rule   string `json:"rule,omitempty"`
}

// RulesEntry is one page in the list that answers GET /api/rules.
type RulesEntry struct {
	Slug  string `json:"slug"`
	Title string `json:"title"`
}

// RulesPage answers GET /api/rules/pages/SLUG. Each rule's heading has the rule's id as its anchor.
type RulesPage struct {
	Title string `json:"title"`
	HTML  string `json:"html"`
}

// Rule answers GET /api/rules/ID. Page is the slug of its page, and HTML its text without the heading.
type Rule struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Page  string `json:"page"`
	HTML  string `json:"html"`
}
