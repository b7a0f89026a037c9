package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"punica/internal/lab"
)

// outputs are the files that a simulation writes. Those with no name are not wanted.
type outputs struct {
	csv, report, save string

	study   *lab.Study
	arms    []lab.Arm
	csvFile *os.File
	rows    *lab.CSV
	saving  errgroup.Group
	failed  atomic.Bool
}

// begin finds out, before any game is played, whether the files can be written. None may be one of the inputs.
func (o *outputs) begin(study *lab.Study, jobs int, inputs ...string) (err error) {
	o.study, o.arms = study, study.Arms()
	o.saving.SetLimit(jobs)
	if o.save != "" {
		if err := os.MkdirAll(o.save, 0o777); err != nil {
			return fmt.Errorf("--save needs a folder that can be written: %w", err)
		}
	}
	if err := claim("--report", o.report, inputs); err != nil {
		return err
	}
	if err := claim("--csv", o.csv, append(inputs, o.report)); err != nil || o.csv == "" {
		return err
	}
	if o.csvFile, err = os.Create(o.csv); err == nil {
		o.rows, err = lab.NewCSV(o.csvFile, study)
	}
	return err
}

// claim makes sure that a file can be written and is none of the others. It leaves the contents alone.
func claim(flag, name string, others []string) error {
	if name == "" {
		return nil
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return fmt.Errorf("%s needs a file that can be written: %w", flag, err)
	}
	defer file.Close()
	ours, err := file.Stat()
	if err != nil {
		return err
	}
	for _, other := range others {
		if theirs, err := os.Stat(other); err == nil && ours.Mode().IsRegular() && os.SameFile(ours, theirs) {
			return wrongCallf("%s would overwrite %s: give it a file of its own", flag, other)
		}
	}
	return nil
}

func (o *outputs) add(round lab.Round) error {
	if o.failed.Load() {
		return errStopped
	}
	if o.save != "" {
		for _, g := range round {
			o.saving.Go(func() error {
				err := o.keep(g)
				o.failed.CompareAndSwap(false, err != nil)
				return err
			})
		}
	}
	if o.rows == nil {
		return nil
	}
	return o.rows.Add(round)
}

var errStopped = errors.New("a game could not be saved")

// end finishes the games' files and the rows.
func (o *outputs) end() error {
	err := o.saving.Wait()
	if o.rows != nil {
		err = errors.Join(err, o.rows.Flush(), o.csvFile.Close())
	}
	return err
}

// keep writes one game's file. It never replaces a file that holds something else.
func (o *outputs) keep(g lab.Game) error {
	arm := o.arms[g.Arm]
	data, err := o.study.File(arm, g)
	if err != nil {
		return err
	}
	name := fmt.Sprintf("%s-%d-%04d", arm.Scenario.ID, o.study.Seed, g.Number)
	if len(o.arms) > 1 {
		name += fmt.Sprint("-", g.Arm+1)
	}
	path := filepath.Join(o.save, name+".json")
	switch old, err := os.ReadFile(path); {
	case errors.Is(err, fs.ErrNotExist):
		return os.WriteFile(path, data, 0o666)
	case err == nil && !bytes.Equal(old, data):
		return fmt.Errorf("%s already holds another game: give --save another folder, or use another --seed", path)
	default:
		return err
	}
}

func (o *outputs) writeReport(tally *lab.Tally) (err error) {
	if o.report == "" {
		return nil
	}
	dossier := tally.Dossier()
	if dossier.Examples, err = tally.Examples(); err != nil {
		return err
	}
	var page bytes.Buffer
	if err := dossier.WriteHTML(&page); err != nil {
		return err
	}
	return os.WriteFile(o.report, page.Bytes(), 0o666)
}
