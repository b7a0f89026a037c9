package server

import (
	"net/http"
	"time"

	"golang.org/x/time/rate"
)

// A server takes strangerBurst requests of each kind without a good token at once, and then strangerRate a second.
const (
	strangerBurst = 1000
	strangerRate  = 100
	// strangerWait is how long a page is held back past that limit.
	strangerWait = time.Second
)

// strangers paces the requests that have no good token. Behind a reverse proxy everyone has one address,
// so the limits are the whole server's, and using them up shuts nobody out: a good token is never counted,
// and the pages that a player needs before showing one only come late.
type strangers struct{ refusals, pages *rate.Limiter }

func newStrangers() strangers {
	return strangers{rate.NewLimiter(strangerRate, strangerBurst), rate.NewLimiter(strangerRate, strangerBurst)}
}

// refuse counts the refusal of a request that no token has vouched for, and returns the error to send.
func (s strangers) refuse(err error) error {
	if s.refusals.Allow() {
		return err
	}
	return problem(http.StatusTooManyRequests, "That request opens nothing here, and the server has had too many such. Check the link or token.")
}

// admit wraps a route that is open to anyone.
func (s strangers) admit(f route) route {
	return func(w http.ResponseWriter, r *http.Request) error {
		if !s.pages.Allow() {
			select {
			case <-time.After(strangerWait):
			case <-r.Context().Done():
				return nil
			}
		}
		return f(w, r)
	}
}
