package match

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxFile is the size of the largest game file that is read, in bytes.
const MaxFile = 32 << 20

// An item of a file takes hundreds of bytes to decode, however short its text. So a file may have
// freeItems and one more for each itemBytes of its size, up to maxItems.
const (
	freeItems = 50_000
	itemBytes = 20
	maxItems  = 1_000_000
)

// ErrTooLarge is wrapped by the error for a game file above [MaxFile], or with too many items.
var ErrTooLarge = errors.New("this file is larger")

var errNotGame = errors.New("this is not a Punica game file")

// Write writes the file as JSON, with each entry of the tape and each event on a line of its own.
func (f *File) Write(w io.Writer) error {
	head := *f
	head.Checksum, head.Tape, head.Events = "", nil, nil
	text, err := json.MarshalIndent(head, "", " ")
	if err != nil {
		return err
	}
	out := bytes.NewBuffer(bytes.TrimSuffix(text, []byte(closing)))
	if err := errors.Join(writeList(out, "tape", f.Tape), writeList(out, "events", f.Events)); err != nil {
		return err
	}
	var members map[string]any
	if err := json.Unmarshal(append(out.Bytes(), closing...), &members); err != nil {
		return err
	}
	sum, err := checksum(members)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, ",\n \"checksum\": %q%s\n", sum, closing)
	_, err = out.WriteTo(w)
	return err
}

const closing = "\n}"

func writeList[T any](out *bytes.Buffer, name string, items []T) error {
	if len(items) == 0 {
		return nil
	}
	before := ",\n \"" + name + "\": [\n  "
	for _, item := range items {
		text, err := json.Marshal(item)
		if err != nil {
			return err
		}
		out.WriteString(before)
		out.Write(text)
		before = ",\n  "
	}
	out.WriteString("\n ]")
	return nil
}

// checksum digests a file's values, so that neither its layout nor today's Go types affect it.
func checksum(members map[string]any) (string, error) {
	delete(members, "checksum")
	text, err := json.Marshal(members)
	return fmt.Sprintf("%x", sha256.Sum256(text)), err
}

// Read reads a game file. One that was edited is read, so that [File.Verify] can say where;
// nothing else accepts it.
func Read(r io.Reader) (*File, error) {
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), MaxFile+1))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxFile {
		return nil, fmt.Errorf("%w than the %d MB that a game file may be", ErrTooLarge, MaxFile>>20)
	}
	if !bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) {
		return nil, errNotGame
	}
	if limit := min(freeItems+len(data)/itemBytes, maxItems); hasMoreItems(data, limit) {
		return nil, fmt.Errorf("%w than a game: it has more than the %d items that a game file of its size may have", ErrTooLarge, limit)
	}
	var members map[string]any
	if err := json.NewDecoder(bytes.NewReader(data)).Decode(&members); err != nil {
		return nil, unreadable(data, err)
	}
	switch format, _ := members["format"].(float64); {
	case format > Format:
		return nil, fmt.Errorf("this game file has format %v, from a newer release of Punica; this one reads format %d: upgrade to open it", format, Format)
	case format != Format || members["seats"] == nil:
		return nil, errNotGame
	}
	sum, err := checksum(members) // first, so that the two decodings need not be in memory together
	if err != nil {
		return nil, err
	}
	var f File
	if err := json.Unmarshal(data, &f); err != nil {
		return nil, unreadable(data, err)
	}
	f.edited, f.Checksum = sum != f.Checksum, ""
	return &f, nil
}

// hasMoreItems counts the objects and the entries of lists in JSON text, without decoding it.
// An object with more members than any record has is a list from there on.
func hasMoreItems(data []byte, limit int) bool {
	const recordMembers = 32
	var free []uint8 // for each open object or list, the members that it may yet have uncounted
	items, quoted := 0, false
	for i := 0; i < len(data) && items <= limit; i++ {
		switch c, last := data[i], len(free)-1; {
		case c == '"':
			quoted = !quoted
		case quoted:
			if c == '\\' {
				i++
			}
		case c == '{':
			if last < 0 || free[last] > 0 { // an entry of a list is counted already
				items++
			}
			free = append(free, recordMembers)
		case c == '[':
			items++
			free = append(free, 0)
		case last < 0:
		case c == '}' || c == ']':
			free = free[:last]
		case c == ',' && free[last] > 0:
			free[last]--
		case c == ',':
			items++
		}
	}
	return items > limit
}

// unreadable words a fault in a file's JSON, with its line.
func unreadable(data []byte, err error) error {
	lineOf := func(offset int64) int { return 1 + bytes.Count(data[:min(int(offset), len(data))], []byte("\n")) }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return damaged("line %d: %w", lineOf(syntax.Offset-1), err)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return damaged("line %d: %s cannot be this %s", lineOf(wrong.Offset), wrong.Field, wrong.Value)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("this game file is cut short at line %d: export or copy it again", lineOf(int64(len(data))))
	}
	return damaged("%w", err)
}
