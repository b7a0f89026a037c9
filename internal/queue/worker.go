package queue

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"

	"punica/internal/lab"
	"punica/internal/match"
	"punica/internal/words"
)

// ErrVersion marks a worker that is refused because the studies in hand are of another version.
var ErrVersion = errors.New("this worker is refused")

// worker plays batches.
type worker struct {
	river.WorkerDefaults[batch]
	*Queue
	id      string
	library match.Library

	// inHand holds the id of each job that is being played.
	inHand sync.Map

	mu sync.Mutex
	// latest is the study of the last batch, which the next will probably share.
	latest *workshop
}

// workshop is a study that has been read, with the benches that are not in use.
type workshop struct {
	id      string
	benches sync.Pool
}

// Work plays batches, jobs at once, until ctx is done. It then stores the rounds that it has finished, and hands the rest back.
func (q *Queue) Work(ctx context.Context, library match.Library, jobs int) error {
	w := &worker{Queue: q, id: rand.Text(), library: library}
	if err := w.beat(ctx); err != nil {
		return err
	}
	workers := river.NewWorkers()
	river.AddWorker(workers, w)
	client, err := river.NewClient(riverpgxv5.New(q.pool), &river.Config{
		ID: w.id, Schema: schema, Logger: quiet, Workers: workers, Queues: map[string]river.QueueConfig{q.name(): {MaxWorkers: jobs}},
		// One game may take minutes, so no time limit can tell a slow worker from a dead one. The heartbeat does.
		JobTimeout: -1, FetchCooldown: time.Millisecond, FetchPollInterval: beat,
	})
	if err != nil {
		return err
	}
	lasting := context.WithoutCancel(ctx)
	if err := client.Start(lasting); err != nil {
		return err
	}
	q.say(fmt.Sprintf("Working, %s at once, in version %s. Ctrl-C stops.", words.Count(jobs, "game", "games"), q.version))
	link := connection{say: q.say}
	for pause(ctx, beat) {
		if err = w.beat(ctx); errors.Is(err, ErrVersion) {
			break
		}
		link.note(ctx, err)
		err = nil
	}
	err = errors.Join(err, client.StopAndCancel(lasting))
	if err == nil {
		leaving, cancel := context.WithTimeout(lasting, connectTime)
		defer cancel()
		// If this fails, the worker is missed after a while.
		_, _ = q.pool.Exec(leaving, `DELETE FROM punica.workers WHERE id = $1`, w.id)
	}
	return err
}

// beat shows that the worker is alive, and checks its version. It puts back the batches of workers that are not,
// and any of its own whose end was lost while the database was down.
func (w *worker) beat(ctx context.Context) error {
	inHand := []int64{}
	for id := range w.inHand.Range {
		inHand = append(inHand, id.(int64))
	}
	var wanted []string
	var statements pgx.Batch
	statements.Queue(`INSERT INTO punica.workers VALUES ($1, $2, now()) ON CONFLICT (id) DO UPDATE SET seen = now()`, w.id, w.version)
	statements.Queue(`DELETE FROM punica.workers WHERE id IN (
		SELECT id FROM punica.workers WHERE seen < now() - $1::interval FOR UPDATE SKIP LOCKED)`, silence)
	statements.Queue(`UPDATE punica.river_job SET state = 'available', scheduled_at = created_at WHERE id IN (
		SELECT id FROM punica.river_job
		WHERE state = 'running' AND (attempted_by[cardinality(attempted_by)] NOT IN (SELECT id FROM punica.workers)
			OR attempted_by[cardinality(attempted_by)] = $1 AND id <> ALL ($2) AND attempted_at < now() - $3::interval)
		FOR UPDATE SKIP LOCKED)`, w.id, inHand, silence)
	statements.Queue(`SELECT array_agg(DISTINCT version) FROM punica.studies WHERE seen > now() - $1::interval`, silence).
		QueryRow(func(row pgx.Row) error { return row.Scan(&wanted) })
	if err := w.pool.SendBatch(ctx, &statements).Close(); err != nil {
		return err
	}
	if len(wanted) > 0 && !slices.Contains(wanted, w.version) {
		return fmt.Errorf("%w: it is version %s, and the study in hand needs %s, since other versions may play other games",
			ErrVersion, w.version, words.List(wanted, "or"))
	}
	return nil
}

// Work plays the rounds of a batch that are not stored yet.
func (w *worker) Work(ctx context.Context, job *river.Job[batch]) error {
	w.inHand.Store(job.ID, nil)
	defer w.inHand.Delete(job.ID)
	err := w.play(ctx, job.Args)
	if f, ok := errors.AsType[fault](err); ok {
		// The same seed would fail again anywhere, so the caller is told.
		if _, err := w.pool.Exec(ctx, `UPDATE punica.studies SET fault = $2 WHERE id = $1`, job.Args.Study, f.Error()); err != nil {
			return err
		}
		return river.JobCancel(f)
	}
	if ctx.Err() != nil {
		return river.JobSnooze(0)
	}
	return err
}

// fault is an error in a study's games, and not in the database.
type fault struct{ error }

// play stores rounds about once in each beat, so that little is lost with a worker.
func (w *worker) play(ctx context.Context, b batch) error {
	shop, err := w.workshop(ctx, b.Study)
	if err != nil {
		return err
	}
	rows, _ := w.pool.Query(ctx, `SELECT number FROM punica.rounds WHERE study = $1 AND number >= $2 AND number < $3`, b.Study, b.First, b.First+b.Count)
	stored, err := pgx.CollectRows(rows, pgx.RowTo[int])
	if err != nil {
		return err
	}
	bench := shop.benches.Get().(*lab.Bench)
	defer shop.benches.Put(bench)
	played := ledger{since: time.Now()}
	for n := b.First; n < b.First+b.Count; n++ {
		if slices.Contains(stored, n) {
			continue
		}
		round, err := bench.Play(ctx, n)
		if errors.Is(err, context.Canceled) {
			break
		}
		if err == nil {
			err = played.add(n, round)
		}
		if err != nil {
			return fault{err}
		}
		if time.Since(played.since) >= beat {
			if err := w.store(ctx, b.Study, &played); err != nil {
				return err
			}
		}
	}
	return w.store(ctx, b.Study, &played)
}

// ledger is rounds that wait to be stored.
type ledger struct {
	since   time.Time
	numbers []int
	games   [][]byte
}

func (l *ledger) add(n int, round lab.Round) error {
	games, err := json.Marshal(round)
	l.numbers, l.games = append(l.numbers, n), append(l.games, games)
	return err
}

// store empties a ledger into the database, even if the worker is stopping.
func (w *worker) store(ctx context.Context, study string, l *ledger) error {
	if l.numbers == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Minute)
	defer cancel()
	_, err := w.pool.Exec(ctx, `INSERT INTO punica.rounds SELECT $1, unnest($2::int[]), unnest($3::bytea[]) ON CONFLICT DO NOTHING`, study, l.numbers, l.games)
	*l = ledger{since: time.Now()}
	return err
}

func (w *worker) workshop(ctx context.Context, id string) (*workshop, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.latest != nil && w.latest.id == id {
		return w.latest, nil
	}
	var plan []byte
	if err := w.pool.QueryRow(ctx, `SELECT plan FROM punica.studies WHERE id = $1`, id).Scan(&plan); errors.Is(err, pgx.ErrNoRows) {
		return nil, fault{errors.New("the study has been deleted")}
	} else if err != nil {
		return nil, err
	}
	study, err := readPlan(plan, w.library)
	if err != nil {
		return nil, fault{err}
	}
	w.latest = &workshop{id: id}
	w.latest.benches.New = func() any { return lab.NewBench(study) }
	return w.latest, nil
}
