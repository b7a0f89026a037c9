package server_test

import (
	"net/http"
	"testing"
)

func TestStrangersAreLimitedAndShutNobodyOut(t *testing.T) {
	d := start(t).create("human", "human", "")
	// flood repeats a request until it is refused for coming too often, and counts the refusals before that.
	flood := func(route, token string, status int, headers ...string) (n int) {
		t.Helper()
		for ; n < 50_000; n++ {
			if a := d.call(route, token, "", headers...); a.status != status {
				d.expect(a, http.StatusTooManyRequests, "too many")
				equal(t, "1", a.header.Get("Retry-After"))
				return n
			}
		}
		t.Fatalf("%s is never limited", route)
		return n
	}
	if n := flood(d.route("GET", ""), "wrong", 401); n < 1000 {
		t.Errorf("the limit came after %d requests", n)
	}
	flood(d.route("GET", ""), "", 401)
	flood("GET /api/games", "wrong", 401)
	flood("GET /api/games/nothing", "wrong", 404)
	flood("GET /nothing", "", 404)
	flood("GET /", "", 403, "Host", "other.example")

	// All of these come from the strangers' own address.
	d.move()
	d.expect(d.call("GET /api/games", hostKey, ""), 200, d.ID)
	d.expect(d.call("GET /api/games/nothing", hostKey, ""), 404)
	d.expect(d.call("GET /", "", ""), 200)
}
