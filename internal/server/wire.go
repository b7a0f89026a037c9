package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"punica/internal/game"
	"punica/internal/match"
	"punica/internal/scenario"
	"punica/internal/store"
)

const (
	// maxBody is the size of the largest request but for an import or a new game, in bytes.
	maxBody = 64 << 10
	// maxNewGame leaves room for the largest scenario, written as a JSON string.
	maxNewGame = 2 * scenario.MaxSize
	// transferTimeout bounds the sending of one request, or of one reply or message.
	transferTimeout = 2 * time.Minute
)

func problem(status int, format string, args ...any) *Problem {
	return &Problem{Title: http.StatusText(status), Status: status, Detail: fmt.Sprintf(format, args...)}
}

func (p *Problem) Error() string { return p.Detail }

// unfit is the problem of a request that is well formed, but names something that cannot be used.
func unfit(err error) *Problem {
	return problem(http.StatusUnprocessableEntity, "%s", err)
}

// answer runs a route, and sends its error or panic as a problem.
func (s *server) answer(f route) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		err := guarded(func() error { return f(w, r) })
		if err == nil {
			return
		}
		p := explain(err)
		switch {
		case p.Status == http.StatusUnauthorized:
			w.Header().Set("WWW-Authenticate", "Bearer")
		case p.Status == http.StatusTooManyRequests:
			w.Header().Set("Retry-After", "1")
		case p.Status >= http.StatusInternalServerError:
			s.log.Error("request failed", "method", r.Method, "path", r.URL.Path, "error", err)
		}
		_ = encoded(p, func(out *bytes.Buffer) { send(w, p.Status, "application/problem+json", out.Bytes()) }) // a problem always encodes
	})
}

// explain words an error. One that is not expected may hold a secret, so only the log gets its text.
func explain(err error) *Problem {
	if p, ok := errors.AsType[*Problem](err); ok {
		return p
	}
	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		p := problem(http.StatusUnprocessableEntity, "%s", refusal.Reason)
		p.Rule = refusal.Rule
		return p
	}
	switch {
	case errors.Is(err, match.ErrStale):
		return problem(http.StatusConflict, "The game has moved on since that version, so nothing was done. Look at it again.")
	case errors.Is(err, store.ErrNoGame):
		return problem(http.StatusNotFound, "There is no such game. It may have been deleted.")
	case errors.Is(err, store.ErrDamaged):
		return problem(http.StatusInternalServerError, "What the server has saved of this is damaged. The host can restore it from a backup: the server's log says more.")
	case errors.Is(err, store.ErrUnsaved):
		return problem(http.StatusServiceUnavailable, "That could not be saved, so it was not done. Check that the server's disk has room, and try again.")
	}
	return problem(http.StatusInternalServerError, "Something went wrong in the server, and nothing was changed. Its log has the cause.")
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// encoded lends use a value as a line of JSON.
func encoded(value any, use func(*bytes.Buffer)) error {
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	buffer.Reset()
	err := json.NewEncoder(buffer).Encode(value)
	if err == nil {
		use(buffer)
	}
	return err
}

func reply(w http.ResponseWriter, status int, body any) error {
	return encoded(body, func(out *bytes.Buffer) { send(w, status, "application/json", out.Bytes()) })
}

func send(w http.ResponseWriter, status int, contentType string, parts ...[]byte) {
	data := parts[0]
	if len(parts) > 1 {
		data = slices.Concat(parts...) // one write is quicker than several
	}
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Length", strconv.Itoa(len(data)))
	w.WriteHeader(status)
	_, _ = w.Write(data) // a client that has gone is no fault
}

// decode reads a request's body, which is one JSON value with no unknown field.
func decode[T any](w http.ResponseWriter, r *http.Request) (body T, err error) {
	err = decodeInto(w, r, &body, maxBody)
	return body, err
}

// decodeVersioned reads a body that must give the version, which is one of its fields.
func decodeVersioned(w http.ResponseWriter, r *http.Request, body any, version *int) error {
	*version = math.MinInt
	err := decodeInto(w, r, body, maxBody)
	if err == nil && *version == math.MinInt {
		return problem(http.StatusBadRequest, `The request lacks "version": give that of the view from which it was chosen.`)
	}
	return err
}

func decodeInto(w http.ResponseWriter, r *http.Request, body any, limit int64) (err error) {
	d := json.NewDecoder(http.MaxBytesReader(w, r.Body, limit))
	d.DisallowUnknownFields()
	if err = d.Decode(body); err == nil {
		if _, err = d.Token(); errors.Is(err, io.EOF) {
			return nil
		} else if err == nil {
			err = errors.New("more follows its first value")
		}
	}
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return problem(http.StatusRequestEntityTooLarge, "The request is larger than %d KB.", limit>>10)
	}
	reason := strings.TrimPrefix(err.Error(), "json: ")
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		reason = strings.TrimSpace(wrong.Field + " cannot be this " + wrong.Value)
	} else if errors.Is(err, io.EOF) {
		reason = "it is empty"
	}
	return problem(http.StatusBadRequest, "The request's JSON cannot be read: %s.", reason)
}

// UnmarshalJSON reads a string, a number or a boolean.
func (o *OptionValue) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '"':
		return json.Unmarshal(data, (*string)(o))
	case '{', '[', 'n':
		return &json.UnmarshalTypeError{Value: "value: give a string, a number, true or false", Type: reflect.TypeFor[OptionValue]()}
	}
	*o = OptionValue(data)
	return nil
}
