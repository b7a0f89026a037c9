package server_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"punica/internal/catalog"
	"punica/internal/folder"
	"punica/internal/scenario"
	"punica/internal/server"
)

// workshop starts a server with the real rule sets, and returns its folder of scenarios.
func workshop(t *testing.T) (*site, string) {
	dir := t.TempDir()
	return serve(t, server.Config{Key: hostKey, DataDir: dir, Library: catalog.Library{}}), filepath.Join(dir, server.ScenarioFolder)
}

func saving(title, version string) string {
	body, _ := json.Marshal(server.ScenarioText{Source: "extends: himera\ntitle: " + title + "\n", Version: version})
	return string(body)
}

// workshopRoutes has each route of the workshop, with a body.
var workshopRoutes = [][2]string{
	{"GET /api/editor"}, {"POST /api/editor", `{"source": "extends: himera"}`}, {"PUT /api/scenarios/mine", saving("Mine", "")},
	{"GET /api/saved"}, {"GET /api/scenarios/mine"}, {"GET /api/scenarios/himera"}, {"DELETE /api/scenarios/mine"},
}

func TestOnlyTheHostUsesTheWorkshop(t *testing.T) {
	s, _ := workshop(t)
	game := get[server.Created](s, "POST /api/games", hostKey, `{"scenario": "himera", "seats": {"syracuse": "human", "carthage": "human"}}`)
	for _, c := range workshopRoutes {
		for _, token := range []string{"", game.Tokens["syracuse"], game.Tokens["carthage"], game.Tokens["spectator"]} {
			s.expect(s.call(c[0], token, c[1]), http.StatusUnauthorized)
		}
		if a := s.call(c[0], hostKey, c[1]); a.status >= 300 {
			t.Errorf("%s: the host gets %d %s", c[0], a.status, a.body)
		}
	}
	s.expect(s.call("POST /api/editor", hostKey, `{"source": "extends: himera", "edits": [{"do": "remove", "things": ["unit/E7"]}]}`),
		http.StatusUnprocessableEntity, "There is no")
}

func TestSavingNeverOverwritesUnasked(t *testing.T) {
	s, dir := workshop(t)
	first := get[server.ScenarioText](s, "PUT /api/scenarios/My-Ford", hostKey, saving("First", ""))
	for _, name := range []string{"my-ford", "MY_FORD", "himera"} {
		s.expect(s.call("PUT /api/scenarios/"+name, hostKey, saving("Other", "")), http.StatusConflict, "already has that name")
	}
	s.expect(s.call("PUT /api/scenarios/my-ford", hostKey, saving("Second", first.Version)), http.StatusOK)
	s.expect(s.call("PUT /api/scenarios/my-ford", hostKey, saving("Stale", first.Version)), http.StatusConflict, "changed")
	for _, name := range []string{"..%2Fout", "a%5Cb", ".hidden", "nul", strings.Repeat("a", 61)} {
		s.expect(s.call("PUT /api/scenarios/"+name, hostKey, saving("Out", "")), http.StatusUnprocessableEntity, "A name has")
	}
	s.expect(s.call("PUT /api/scenarios/big", hostKey, saving(strings.Repeat("a", scenario.MaxSize), "")), http.StatusRequestEntityTooLarge)
	for _, route := range []string{"GET /api/scenarios/..%2Fhost.key", "DELETE /api/scenarios/..%2Fhost.key", "DELETE /api/scenarios/himera"} {
		s.expect(s.call(route, hostKey, ""), http.StatusNotFound)
	}
	entries, _ := os.ReadDir(dir)
	if text, _ := os.ReadFile(filepath.Join(dir, "my-ford.yaml")); len(entries) != 1 || !strings.Contains(string(text), "Second") {
		t.Errorf("the folder has %v, and the file %q", entries, text)
	}
	for i := range folder.MaxFiles - 1 {
		if err := os.WriteFile(filepath.Join(dir, fmt.Sprintf("%d.yaml", i)), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	s.expect(s.call("PUT /api/scenarios/more", hostKey, saving("More", "")), http.StatusUnprocessableEntity, "limit of 500")
}

func TestABrokenFileHidesNoOther(t *testing.T) {
	s, dir := workshop(t)
	s.expect(s.call("PUT /api/scenarios/good", hostKey, saving("Good", "")), http.StatusOK)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("extends: good\r\ntitle: Près d'Utique\r\n")
	for name, text := range map[string]string{"Broken.yaml": "extends: himera\nfirst: gaul\n", "By hand.yml": wide, "notes.txt": "?", "huge.yaml": strings.Repeat("#", 2<<20)} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	s.expect(s.call("GET /api/saved", hostKey, ""), http.StatusOK, `"title":"Good"`, "Près d'Utique", `"line":2`, "gaul", "limit of 1 MB", "!notes")
	s.expect(s.call("GET /api/scenarios/by-hand", hostKey, ""), http.StatusOK, `"id":"By hand"`, "title: Près d'Utique")
	s.expect(s.call("POST /api/games", hostKey, `{"scenario": "broken"}`), http.StatusUnprocessableEntity, "Broken:2:8")
}

func TestAGameKeepsItsOwnCopy(t *testing.T) {
	s, dir := workshop(t)
	title := func(game server.Created) answer {
		return s.call("GET /api/games/"+game.ID+"/scenario", game.Tokens["syracuse"], "")
	}
	const seats = `"seats": {"syracuse": "human", "carthage": "human"}}`
	saved := get[server.ScenarioText](s, "PUT /api/scenarios/mine", hostKey, saving("Before", ""))
	named := get[server.Created](s, "POST /api/games", hostKey, `{"scenario": "mine", `+seats)
	s.expect(title(get[server.Created](s, "POST /api/games", hostKey, `{"source": "extends: mine", `+seats)), http.StatusOK, "Before")
	s.expect(s.call("PUT /api/scenarios/mine", hostKey, saving("After", saved.Version)), http.StatusOK)
	s.expect(title(get[server.Created](s, "POST /api/games", hostKey, `{"source": "extends: mine", `+seats)), http.StatusOK, "After")
	s.expect(s.call("DELETE /api/scenarios/mine", hostKey, ""), http.StatusNoContent)
	s.stop()
	s = serve(t, server.Config{Key: hostKey, DataDir: filepath.Dir(dir), Library: catalog.Library{}})
	s.expect(title(named), http.StatusOK, "Before")
}

func TestSavingLosesNeitherABaseNorItsAccents(t *testing.T) {
	s, dir := workshop(t)
	base := get[server.ScenarioText](s, "PUT /api/scenarios/base", hostKey, saving("Base", ""))
	body, _ := json.Marshal(server.ScenarioText{Source: "extends: base.yaml\ntitle: Heir\n", Version: base.Version})
	s.expect(s.call("PUT /api/scenarios/base", hostKey, string(body)), http.StatusUnprocessableEntity, "another name")
	s.expect(s.call("GET /api/scenarios/base", hostKey, ""), http.StatusOK, "title: Base")
	if err := os.WriteFile(filepath.Join(dir, "old.yaml"), []byte("extends: himera\ntitle: Pr\xe8s\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	s.expect(s.call("GET /api/scenarios/old", hostKey, ""), http.StatusUnprocessableEntity, "UTF-8")
}
