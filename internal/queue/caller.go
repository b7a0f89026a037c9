package queue

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"

	"punica/internal/lab"
	"punica/internal/words"
)

const (
	// A study is cut into about this many batches, so that many workers end together, but none above maxBatch rounds.
	batches  = 500
	maxBatch = 100
	// batchesAhead bounds the jobs that wait, however long the study.
	batchesAhead = 2 * batches
	// roundsAtOnce bounds the caller's memory.
	roundsAtOnce = 256
	poll         = 50 * time.Millisecond
)

// call is a study that a caller waits for.
type call struct {
	*Queue
	river *river.Client[pgx.Tx]
	id    string
	// The first slow of its rounds may take minutes each.
	rounds, slow int
	// next is the first round that has not been taken, and queued the first that no job has been made for.
	next, queued int
	// crew is the last news of the workers.
	crew string
}

// Play is a [lab.Source]: it has the workers play a study, apart from the rounds that are stored already.
// It outlasts a database that is down for a while. When it returns, the batches still waiting are withdrawn.
func (q *Queue) Play(ctx context.Context, s *lab.Study, take func(lab.Round) error) error {
	c, err := q.call(ctx, s)
	if err != nil {
		return err
	}
	defer c.withdraw(ctx)
	link := connection{say: q.say}
	var tended time.Time
	for c.next < c.rounds && ctx.Err() == nil {
		rounds, err := c.read(ctx)
		for _, round := range rounds {
			if err := take(round); err != nil {
				return err
			}
			c.next++
		}
		if err == nil && c.next < c.rounds && time.Since(tended) >= beat {
			var fault string
			if fault, err = c.tend(ctx); fault != "" {
				return fmt.Errorf("a worker reports: %s", fault)
			}
			tended = time.Now()
		}
		if link.note(ctx, err); len(rounds) < roundsAtOnce {
			pause(ctx, poll)
		}
	}
	return nil
}

func (q *Queue) call(ctx context.Context, s *lab.Study) (*call, error) {
	plan, err := writePlan(s)
	if err != nil {
		return nil, err
	}
	c := &call{Queue: q, id: fmt.Sprintf("%x", sha256.Sum256(append([]byte(q.name()), plan...))), rounds: s.Rounds(), slow: s.SlowRounds()}
	if c.river, err = river.NewClient(riverpgxv5.New(q.pool), &river.Config{Schema: schema, Logger: quiet}); err != nil {
		return nil, err
	}
	var stored int
	err = q.pool.QueryRow(ctx, `
		INSERT INTO punica.studies (id, version, plan, seen) VALUES ($1, $2, $3, now())
		ON CONFLICT (id) DO UPDATE SET seen = now(), fault = NULL
		RETURNING (SELECT count(*) FROM punica.rounds WHERE study = $1)`, c.id, q.version, plan).Scan(&stored)
	if stored > 0 {
		q.say(fmt.Sprintf("Resuming: %d of %s have been played.", stored, words.Count(c.rounds, "seed", "seeds")))
	}
	return c, err
}

// read returns the stored rounds that follow those taken without a gap.
func (c *call) read(ctx context.Context) ([]lab.Round, error) {
	rows, _ := c.pool.Query(ctx, `
		SELECT games FROM (
			SELECT number, games, row_number() OVER (ORDER BY number) AS place
			FROM punica.rounds WHERE study = $1 AND number >= $2 AND number < $2 + $3
		) stored WHERE number = $2 + place - 1 ORDER BY number`, c.id, c.next, roundsAtOnce)
	return pgx.CollectRows(rows, func(row pgx.CollectableRow) (round lab.Round, err error) {
		var games []byte
		if err = row.Scan(&games); err == nil {
			err = json.Unmarshal(games, &round)
		}
		return round, err
	})
}

// batchOf returns the batch that holds a round. A slow round has one to itself, so that all the workers share them.
func (c *call) batchOf(round int) batch {
	if round < c.slow {
		return batch{c.id, round, 1}
	}
	size := min(max((c.rounds-c.slow)/batches, 1), maxBatch)
	first := round - (round-c.slow)%size
	return batch{c.id, first, min(size, c.rounds-first)}
}

// tend shows that the caller is alive, keeps the queue filled, and returns any fault that a worker has met.
func (c *call) tend(ctx context.Context) (fault string, err error) {
	var ours, others int
	var pending bool
	first := c.batchOf(c.next).First
	err = c.pool.QueryRow(ctx, `
		WITH alive AS (SELECT version FROM punica.workers WHERE seen > now() - $3::interval)
		UPDATE punica.studies SET seen = now() WHERE id = $1
		RETURNING coalesce(fault, ''),
			(SELECT count(*) FROM alive WHERE version = $2), (SELECT count(*) FROM alive WHERE version <> $2),
			EXISTS (SELECT FROM punica.river_job WHERE finalized_at IS NULL AND args @> jsonb_build_object('study', $1::text, 'first', $4::int))`,
		c.id, c.version, silence, first).Scan(&fault, &ours, &others, &pending)
	if err != nil || fault != "" {
		return fault, err
	}
	c.tell(ours, others)
	// The batch that is needed next may have been withdrawn by another caller of the same study.
	if !pending {
		c.queued = first
	}
	var jobs []river.InsertManyParams
	end := first
	for n := 0; n < batchesAhead && end < c.rounds; n++ {
		b := c.batchOf(end)
		if end += b.Count; b.First >= c.queued {
			jobs = append(jobs, river.InsertManyParams{Args: b, InsertOpts: &river.InsertOpts{Queue: c.name()}})
		}
	}
	if jobs != nil {
		if _, err = c.river.InsertMany(ctx, jobs); err == nil {
			c.queued = end
		}
	}
	return "", err
}

func (c *call) tell(ours, others int) {
	crew := "Playing on " + words.Count(ours, "worker", "workers") + "."
	if ours == 0 {
		crew = fmt.Sprintf("Waiting for a worker: run 'punica worker' with the same --queue, in version %s.", c.version)
	}
	if others > 0 {
		crew += " Refused: " + words.Count(others, "worker", "workers") + " of another version."
	}
	if crew != c.crew {
		c.crew = crew
		c.say(crew)
	}
}

// withdraw spares the workers a study that nobody waits for. If it fails they merely play on.
func (c *call) withdraw(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), connectTime)
	defer cancel()
	_, _ = c.pool.Exec(ctx, `
		WITH left_study AS (UPDATE punica.studies SET seen = NULL WHERE id = $1)
		DELETE FROM punica.river_job WHERE state <> 'running' AND args @> jsonb_build_object('study', $1::text)`, c.id)
	if c.next < c.rounds && c.next > 0 {
		c.say("The games played so far are kept: the same command resumes the study.")
	}
}
