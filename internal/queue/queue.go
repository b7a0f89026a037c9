// Package queue plays the lab's studies on many machines, as River jobs in PostgreSQL.
//
// A job is a batch of rounds. Workers store each round under its number, and the caller reads them in
// order, so a round that is played twice counts once, and a study resumes from what is stored.
package queue

import (
	"context"
	"crypto/sha256"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivermigrate"
	"github.com/riverqueue/river/rivertype"

	"punica/internal/lab"
	"punica/internal/match"
)

const (
	// schema holds all our tables and River's.
	schema = "punica"
	// beat is how often a worker or a caller shows that it is alive. After silence it is taken for dead,
	// and a wrong guess costs only a batch played twice.
	beat    = time.Second
	silence = 10 * time.Second
	// connectTime bounds the wait for a database that does not answer.
	connectTime = 10 * time.Second
	// migrationLock is the key of an advisory lock, which is "punica" in ASCII.
	migrationLock = 0x70756e696361
)

//go:embed schema.sql
var tables string

// Queue is a connection to the database of studies.
type Queue struct {
	pool    *pgxpool.Pool
	version string
	say     func(string)
}

// Open connects, and makes the tables if they are not there. Only programs of one version work together.
// say is given news for the person who runs the program.
func Open(ctx context.Context, url, version string, say func(string)) (*Queue, error) {
	config, err := pgxpool.ParseConfig(strings.TrimSpace(url))
	if err != nil {
		// The library's words may quote the password.
		return nil, errors.New("the queue's address cannot be read: write it as postgres://USER:PASSWORD@HOST:PORT/DATABASE")
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = connectTime
	}
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	if err := migrate(ctx, pool); err != nil {
		pool.Close()
		return nil, fmt.Errorf("the queue cannot be opened: %w", err)
	}
	return &Queue{pool, version, say}, nil
}

// migrate holds a lock, since many workers may start at once.
func migrate(ctx context.Context, pool *pgxpool.Pool) error {
	conn, err := pgx.ConnectConfig(ctx, pool.Config().ConnConfig)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, "SELECT pg_advisory_lock($1)", migrationLock); err != nil {
		return err
	}
	if _, err := conn.Exec(ctx, "CREATE SCHEMA IF NOT EXISTS "+schema+";"+tables); err != nil {
		return err
	}
	migrator, err := rivermigrate.New(riverpgxv5.New(pool), &rivermigrate.Config{Schema: schema, Logger: quiet})
	if err == nil {
		_, err = migrator.Migrate(ctx, rivermigrate.DirectionUp, nil)
	}
	return err
}

// Close ends the connection.
func (q *Queue) Close() { q.pool.Close() }

// quiet takes River's log. Lost connections are reported by the heartbeats, and faults through their study.
var quiet = slog.New(slog.DiscardHandler)

// name is the River queue of this version, from which no other takes jobs.
func (q *Queue) name() string { return fmt.Sprintf("v%.12x", sha256.Sum256([]byte(q.version))) }

// connection reports when the database is lost and found again, once each time.
type connection struct {
	say  func(string)
	lost bool
}

func (c *connection) note(ctx context.Context, err error) {
	switch lost := err != nil; {
	case ctx.Err() != nil || lost == c.lost:
		return
	case lost:
		c.say(fmt.Sprintf("The queue does not answer, and will be tried until it does: %v", err))
	default:
		c.say("The queue answers again.")
	}
	c.lost = !c.lost
}

// batch is a job: Count rounds of a study, from First.
type batch struct {
	Study string `json:"study"`
	First int    `json:"first"`
	Count int    `json:"count"`
}

func (batch) Kind() string { return "punica_batch" }

// InsertOpts lets a batch be queued only once at a time, but again after it has run.
func (batch) InsertOpts() river.InsertOpts {
	return river.InsertOpts{UniqueOpts: river.UniqueOpts{ByArgs: true, ByState: []rivertype.JobState{
		rivertype.JobStateAvailable, rivertype.JobStatePending, rivertype.JobStateRetryable, rivertype.JobStateRunning, rivertype.JobStateScheduled,
	}}}
}

// plan is a study as it is stored. Sources holds the scenario of each setting, and then of Against.
type plan struct {
	Study   *lab.Study
	Sources []string
}

func settings(s *lab.Study) (all []*lab.Setting) {
	for i := range s.Settings {
		all = append(all, &s.Settings[i])
	}
	if s.Against != nil {
		all = append(all, s.Against)
	}
	return all
}

func writePlan(s *lab.Study) ([]byte, error) {
	p := plan{Study: s}
	for _, setting := range settings(s) {
		p.Sources = append(p.Sources, setting.Scenario.Source)
	}
	return json.Marshal(p)
}

func readPlan(data []byte, library match.Library) (*lab.Study, error) {
	var p plan
	err := json.Unmarshal(data, &p)
	if err != nil {
		return nil, err
	}
	for i, setting := range settings(p.Study) {
		if setting.Scenario, err = library.Parse(p.Sources[i]); err != nil {
			return nil, err
		}
	}
	return p.Study, p.Study.Validate()
}

// pause waits, and reports whether ctx is still alive.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
