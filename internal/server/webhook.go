package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"time"

	"punica/internal/match"
	"punica/internal/scene"
)

const (
	// webhookQueue is how many posts may wait. Beyond that, new ones are dropped.
	webhookQueue   = 256
	webhookTimeout = 10 * time.Second
)

// post is what a webhook is sent. It is all public, and has no token.
type post struct {
	// Text is the sentence for Slack and its like, and Content the same for Discord, where Mentions turns pings off.
	Text     string              `json:"text"`
	Content  string              `json:"content"`
	Mentions map[string][]string `json:"allowed_mentions"`
	// Event is "turn" or "end", and Side who is waited for or has won.
	Event string `json:"event"`
	Game  string `json:"game"`
	Side  string `json:"side"`
}

// webhook tells a club's chat of games between people. No game ever waits for it.
type webhook struct {
	to    *url.URL
	site  func() string
	queue chan post
}

func newWebhook(to *url.URL, site func() string) *webhook {
	if to == nil {
		return nil
	}
	return &webhook{to, site, make(chan post, webhookQueue)}
}

// report queues a post if a move has ended a game, or passed it to someone who is away. w may be nil.
func (w *webhook) report(t *table, before, after *match.Match) {
	if w == nil || after.Players() != [2]string{match.Human, match.Human} || before.Result() != nil {
		return
	}
	was, now := before.Summary(), after.Summary()
	p := post{Game: t.id, Mentions: map[string][]string{"parse": {}}}
	if now.Result != nil {
		p.Event, p.Side, p.Text = "end", now.Result.Winner, now.Title+": "+now.Result.Text
	}
	for i, seat := range now.Seats {
		if now.Waiting == seat.ID && !now.Due && (was.Waiting != seat.ID || was.Due) && !t.room.has(scene.Viewer(i)) {
			p.Event, p.Side, p.Text = "turn", seat.ID, now.Title+": "+seat.Name+" to move."
		}
	}
	if p.Event == "" {
		return
	}
	select {
	case w.queue <- p:
	default:
		t.hall.log.Warn("the webhook is too slow, so a post was dropped", "game", t.id)
	}
}

// deliver sends the posts, once each, until ctx ends.
func (w *webhook) deliver(ctx context.Context, log *slog.Logger) {
	client := &http.Client{Timeout: webhookTimeout, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	for {
		select {
		case <-ctx.Done():
			return
		case p := <-w.queue:
			if err := w.send(ctx, client, p); err != nil && ctx.Err() == nil {
				log.Warn("the webhook failed", "game", p.Game, "error", err)
			}
		}
	}
}

// slackText keeps a game's name from being read as a mention or a link.
var slackText = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

func (w *webhook) send(ctx context.Context, client *http.Client, p post) error {
	if site := w.site(); site != "" {
		p.Text += " " + site + "#/game/" + p.Game
	}
	p.Content, p.Text = p.Text, slackText.Replace(p.Text)
	body, err := json.Marshal(p)
	if err != nil {
		return err
	}
	r, err := http.NewRequestWithContext(ctx, http.MethodPost, w.to.String(), bytes.NewReader(body))
	if err != nil {
		return errors.Unwrap(err)
	}
	r.Header.Set("Content-Type", "application/json")
	reply, err := client.Do(r)
	if err != nil {
		return errors.Unwrap(err) // the whole error names the address, which is the chat's secret
	}
	defer reply.Body.Close()
	if reply.StatusCode >= http.StatusMultipleChoices {
		return fmt.Errorf("it answered %s", reply.Status)
	}
	return nil
}
