package server_test

import (
	"fmt"
	"testing"

	"punica/internal/match"
	"punica/internal/server"
)

func TestTheHostsRulingOutlastsARestart(t *testing.T) {
	cfg := server.Config{Key: hostKey, DataDir: t.TempDir()}
	d := serve(t, cfg).create("human", "human", "")
	rule := func(members string) answer {
		version := get[match.Umpiring](d.site, d.route("GET", "/umpire"), hostKey, "").Version
		return d.call(d.route("POST", "/umpire"), hostKey, fmt.Sprintf(`{"version": %d, %s}`, version, members))
	}
	d.expect(rule(`"do": " Move", "piece": "red", "cell": "R1"`), 200, `"undo":true`)
	d.expect(rule(`"do": "move", "piece": "red", "cell": "R4"`), 422, "impossible")
	d.expect(rule(`"do": "remove", "piece": "red"`), 428, "ends the game")
	d.expect(d.call(d.route("POST", "/umpire"), hostKey, `{"version": 0, "do": "undo"}`), 409)

	d.stop()
	d.site = serve(t, cfg)
	d.expect(d.call(d.route("GET", "?since=0"), d.Tokens["blue"], ""), 200, "The umpire moves Red's Foot from R2 to R1.")
	d.expect(rule(`"do": "undo"`), 200, `"undo":false`)
	equal(t, "R2", d.view("blue").Scene.Pieces[1].At)
	d.expect(rule(`"do": "remove", "piece": "red", "decisive": true`), 200, "The game is over. Blue wins")
}
