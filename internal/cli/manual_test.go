package cli_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"punica/internal/server"
)

const root = "../.."

// TestTheManualsCommandsRun follows each page as a reader would, in a folder of its own. It departs from the text so:
//   - simulate plays two games of each setting;
//   - serve listens on a free local port and keeps its games in that folder, and curl's requests go there;
//   - a command that names a queue or a webhook, or has a placeholder, is only checked against the real flags;
//   - mine.yaml and himera.punica.json are there from the start.
func TestTheManualsCommandsRun(t *testing.T) {
	pages := []string{"README.md"}
	must(t, fs.WalkDir(os.DirFS(root), "docs", func(path string, _ fs.DirEntry, err error) error {
		if filepath.Ext(path) == ".md" {
			pages = append(pages, path)
		}
		return err
	}))
	start := reader{T: t, dir: t.TempDir()}
	start.command("punica show himera > mine.yaml")
	start.command("punica simulate himera --save games")
	must(t, os.Rename(filepath.Join(start.dir, "games", "himera-1-0001.json"), filepath.Join(start.dir, "himera.punica.json")))
	for _, page := range pages {
		t.Run(page, func(t *testing.T) {
			t.Parallel()
			r := reader{T: t, dir: t.TempDir(), env: map[string]string{}}
			must(t, os.CopyFS(r.dir, os.DirFS(start.dir)))
			r.follow(page)
			if r.ran == 0 && slices.Contains([]string{"README.md", "docs/api.md", "docs/commands.md", "docs/scenarios.md"}, page) {
				t.Error("no command was found")
			}
		})
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// reader is someone at a shell, with one page of the manual.
type reader struct {
	*testing.T
	dir string
	env map[string]string
	ran int
	// host is the server that the page has started, and create the page's request for a new game.
	host   string
	create []string
	// game holds the latest of what the server has said, to stand in for the examples' ID, TOKEN, version and action.
	game struct {
		ID       string
		Tokens   map[string]string
		Version  int
		Question *struct{ Choices []struct{ Action string } }
	}
}

var (
	fileName    = regexp.MustCompile(`\w+\.yaml`)
	placeholder = regexp.MustCompile(`\b(SCENARIO|FILE|RULES|SHELL|URL|ID|N)\b`)
	shellWord   = regexp.MustCompile(`'[^']*'|#.*|\S+`)
)

// follow saves and checks a page's YAML, each under the name that the paragraph before it gives, and then runs its commands.
func (r *reader) follow(page string) {
	source, err := os.ReadFile(filepath.Join(root, page))
	must(r.T, err)
	source = bytes.ReplaceAll(source, []byte("\r\n"), []byte("\n"))
	var files []string
	var steps []func()
	must(r.T, ast.Walk(goldmark.DefaultParser().Parse(text.NewReader(source)), func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch n := n.(type) {
		case *ast.CodeSpan:
			var span []byte
			for part := n.FirstChild(); part != nil; part = part.NextSibling() {
				span = append(span, part.(*ast.Text).Value(source)...)
			}
			steps = append(steps, func() { r.mention(string(span)) })
		case *ast.FencedCodeBlock:
			switch body := string(n.Lines().Value(source)); string(n.Language(source)) {
			case "yaml":
				name := fileName.FindString(string(n.PreviousSibling().Lines().Value(source)))
				if name == "" {
					name = fmt.Sprintf("example%d.yaml", len(files))
				}
				files = append(files, name)
				r.save(name, body)
			case "console":
				steps = append(steps, func() { r.transcript(body) })
			case "sh":
				steps = append(steps, func() { r.script(body) })
			default:
				if regexp.MustCompile(`(?m)^(\$ )?(punica|curl) `).MatchString(body) {
					r.Errorf("this block needs marking as sh or console:\n%s", body)
				}
			}
		}
		return ast.WalkContinue, nil
	}))
	if files != nil {
		r.punica(append([]string{"check"}, files...)...)
	}
	for _, step := range steps {
		step()
	}
}

func (r *reader) save(name, content string) {
	must(r.T, os.WriteFile(filepath.Join(r.dir, name), []byte(content), 0o600))
}

// script runs a block of commands. Each block has a fresh game.
func (r *reader) script(block string) {
	if r.create != nil {
		r.curl(r.create)
	}
	for line := range strings.Lines(strings.ReplaceAll(block, "\\\n", " ")) {
		r.command(line)
	}
}

// transcript checks that commands print what is shown after them. What cat shows is saved as that file.
func (r *reader) transcript(block string) {
	for _, exchange := range regexp.MustCompile(`(?m)^\$ `).Split(block, -1)[1:] {
		line, shown, _ := strings.Cut(exchange, "\n")
		if words := r.split(line); words[0] == "cat" {
			r.save(words[1], shown)
		} else if printed, _ := r.program(words[1:]...).Output(); words[0] != "punica" || string(printed) != shown {
			r.Errorf("%s prints\n%s", line, printed)
		}
	}
}

// mention runs a whole command that stands in running text, and of any other checks the name and the flags.
func (r *reader) mention(span string) {
	words := r.split(span)
	switch {
	case len(words) < 2 || words[0] != "punica" && words[0] != "go":
	case words[0] == "go" || len(words) > 2 && words[2][0] != '-' && !placeholder.MatchString(span):
		r.command(span)
	default:
		help := r.punica(words[1], "--help")
		for _, word := range words[1:] {
			if strings.HasPrefix(word, "--") && !strings.Contains(help, word+" ") {
				r.Errorf("%s: there is no flag %s", span, word)
			}
		}
	}
}

// split divides a line into words, as a shell would.
func (r *reader) split(line string) (words []string) {
	for _, word := range shellWord.FindAllString(line, -1) {
		if word[0] == '\'' {
			words = append(words, strings.Trim(word, "'"))
		} else if word[0] != '#' {
			words = append(words, os.Expand(word, func(name string) string { return r.env[name] }))
		}
	}
	return words
}

func (r *reader) command(line string) {
	words := r.split(strings.Replace(line, "go run ./cmd/punica", "punica", 1))
	for len(words) > 0 && (words[0] == "export" || strings.Contains(words[0], "=")) {
		if name, value, ok := strings.Cut(words[0], "="); ok {
			r.env[name] = value
		}
		words = words[1:]
	}
	if len(words) == 0 {
		return
	}
	switch args := words[1:]; {
	case words[0] == "punica":
		r.call(slices.DeleteFunc(args, func(arg string) bool { return arg == "&" }))
	case words[0] == "curl":
		r.curl(args)
	case words[0] == "go":
		for _, arg := range args {
			if _, err := os.Stat(filepath.Join(root, strings.TrimSuffix(arg, "..."))); strings.HasPrefix(arg, "./") && err != nil {
				r.Errorf("%s: %v", line, err)
			}
		}
	case slices.Contains(args, "punica"):
		r.Errorf("this test cannot follow: %s", line)
	}
}

// call runs one example of punica.
func (r *reader) call(args []string) {
	r.ran++
	switch to := slices.Index(args, ">"); {
	case slices.Contains(args, "--queue") || slices.Contains(args, "--webhook"):
		r.punica(append(args, "--help")...) // the flags and their values are read first
	case len(args) == 0 || args[0] == "serve":
		r.serve(args)
	case to >= 0:
		r.save(args[to+1], r.punica(args[:to]...))
	default:
		r.punica(args...)
	}
}

// program prepares a run of punica. A flag that is given twice is checked both times, and the later one holds.
func (r *reader) program(args ...string) *exec.Cmd {
	if len(args) > 0 && args[0] == "simulate" {
		if args = append(slices.Clip(args), "--games", "2"); slices.Contains(args, "--check-games") {
			args = append(args, "--check-games", "2")
		}
	}
	cmd := exec.CommandContext(r.Context(), "punica", args...)
	cmd.Dir, cmd.Env = r.dir, append(os.Environ(), "PUNICA_KEY="+r.env["PUNICA_KEY"])
	return cmd
}

// punica returns the output of a run that must succeed.
func (r *reader) punica(args ...string) string {
	printed, err := r.program(args...).Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("%w\n%s%s", err, printed, exit.Stderr)
	}
	if err != nil {
		r.Errorf("punica %s: %v", strings.Join(args, " "), err)
	}
	return string(printed)
}

// serve starts a server, which runs until the page is done.
func (r *reader) serve(args []string) {
	cmd := r.program(append(args, "--addr", "127.0.0.1:0", "--data", r.TempDir(), "--no-browser")...)
	cmd.Stderr = r.Output()
	out, err := cmd.StdoutPipe()
	must(r.T, errors.Join(err, cmd.Start()))
	r.Cleanup(func() { _ = cmd.Wait() }) // the end of the test's context has killed it
	line, err := bufio.NewReader(out).ReadString('\n')
	must(r.T, err)
	link, err := url.Parse(strings.TrimSpace(line))
	must(r.T, err)
	r.host = link.Host
}

// curl makes the request that curl would, but only ever of the page's own server.
func (r *reader) curl(args []string) {
	method, header, path, body := http.MethodGet, http.Header{}, "", ""
	for rest := args; len(rest) > 0; rest = rest[1:] {
		switch after, local := strings.CutPrefix(rest[0], server.DefaultAddr+"/"); {
		case rest[0] == "-H":
			rest = rest[1:]
			name, value, _ := strings.Cut(rest[0], ": ")
			header.Set(name, strings.Replace(value, "TOKEN", r.game.Tokens["syracuse"], 1))
		case rest[0] == "-d":
			rest = rest[1:]
			method, body = http.MethodPost, rest[0]
			header.Set("Content-Type", "application/x-www-form-urlencoded")
		case local && r.host != "":
			path = "/" + strings.Replace(after, "ID", r.game.ID, 1)
		default:
			r.Fatalf("this test cannot follow %q in curl %q", rest[0], args)
		}
	}
	// The hand is dealt at random, so the reader takes the version and an action from the last reply.
	body = regexp.MustCompile(`"version": \d+`).ReplaceAllString(body, fmt.Sprintf(`"version": %d`, r.game.Version))
	if q := r.game.Question; q != nil {
		body = regexp.MustCompile(`"action": "play [\w-]+"`).ReplaceAllString(body, fmt.Sprintf(`"action": %q`, q.Choices[0].Action))
	}
	request, err := http.NewRequestWithContext(r.Context(), method, "http://"+r.host+path, strings.NewReader(body))
	must(r.T, err)
	request.Header = header
	reply, err := http.DefaultClient.Do(request)
	must(r.T, err)
	defer reply.Body.Close()
	answer, err := io.ReadAll(reply.Body)
	if err = errors.Join(err, json.Unmarshal(answer, &r.game)); err != nil || reply.StatusCode >= http.StatusMultipleChoices {
		r.Fatalf("%s %s %s: %s %.300s; %v", method, path, body, reply.Status, answer, err)
	}
	if reply.StatusCode == http.StatusCreated {
		r.create = args
	}
}
