package builder

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"sort"

	"example.com/morris/internal/engine/strategy"
	"example.com/morris/internal/lab/fit"
	"example.com/morris/internal/tablebase/sector"
)

// A subject is a sector that is being learned.
type subject struct {
	sector.Sector
	*values
	head    fit.Head
	columns []sector.Mask
	end     int64 // its positions and those of the subjects before it
}

// A sample is a position with the opponent to move.
type sample struct {
	board
	head *fit.Head
	lost bool
	won  float32 // 0, or how much the win matters
}

func (s *subject) sample(at board, c cell, matters float32) sample {
	if !s.won.has(c) {
		matters = 0
	}
	return sample{at, &s.head, s.lost.has(c), matters}
}

// train fits a network to some moving sectors. Most samples are any position at all,
// for that is where an opponent who tries every move leads. The rest are like those of
// real games. Its outputs are the log-odds of a loss, and of a win that matters.
func (b *builder) train(ctx context.Context, sectors []sector.Sector) (*evaluator, error) {
	random := rand.New(rand.NewPCG(uint64(sectors[0].Mover), uint64(sectors[0].Other)))
	first := fit.NewHead(random)
	var subjects []subject
	var slots int64
	for _, sec := range sectors {
		v, err := b.valuesOf(sec)
		if err != nil {
			return nil, err
		}
		for row := 0; row < v.lost.rows() && ctx.Err() == nil; row++ {
			v.need(row)
		}
		slots += b.board.Slots(sec)
		subjects = append(subjects, subject{sec, v, first, subsets(b.board.Points-sec.Mover, sec.Other), slots})
	}

	rows, batch := new(fit.Rows), make([]sample, 1<<16)
	all := b.samplesFor(sectors)
	likely := b.nearGames(all/likelyShare/likelyRepeats, subjects, random)
	for done, next := int64(0), 0; done < all; done += int64(len(batch)) {
		if err := context.Cause(ctx); err != nil {
			return nil, err
		}
		b.draw(batch, subjects, random)
		for i, s := range batch {
			if i%likelyShare == 0 && len(likely) > 0 {
				s, next = likely[next], (next+1)%len(likely)
			}
			s.teach(rows, 1-float32(done)/float32(all), random)
		}
		b.progress.Add(int64(len(batch)) * sampleEffort)
	}

	e := &evaluator{Rows: rows.Round(grain), Heads: map[strategy.Stage]head{}}
	for _, s := range subjects {
		e.Heads[stageOf(s.Sector)] = head{s.head.Bias(), s.head.Weights(winShare-1, winShare)}
	}
	return e, nil
}

func (b *builder) samplesFor(sectors []sector.Sector) int64 {
	return min(samplesEach*b.movingSlots(sectors...), mostSamples)
}

// draw fills a batch. It takes a few columns of each row that it picks, to spare the
// reads from memory, and so must shuffle them.
func (b *builder) draw(batch []sample, subjects []subject, random *rand.Rand) {
	const fromOneRow = 64
	var f frame
	for few := range slices.Chunk(batch, fromOneRow) {
		slot := random.Int64N(subjects[len(subjects)-1].end)
		s := &subjects[sort.Search(len(subjects), func(i int) bool { return subjects[i].end > slot })]
		f.set(b.board, b.board.Set(b.board.Rows(s.Mover)[random.IntN(s.lost.rows())]))
		for i := range few {
			at := cell{f.row, random.Uint32N(uint32(len(s.columns)))}
			few[i] = s.sample(board{f.unpack(s.columns[at.column]), f.stones}, at, unlikelyWin)
		}
	}
	random.Shuffle(len(batch), func(i, j int) { batch[i], batch[j] = batch[j], batch[i] })
}

// teach takes one step against the cross-entropy. Of the samples that are nearly
// right it takes only some, and lets them count for the others.
func (s sample) teach(rows *fit.Rows, pace float32, random *rand.Rand) {
	const nearlyRight = 0.02
	var p fit.Pass
	rows.Forward(&p, s.head, s.Theirs, s.Ours)
	slopes := [2]float32{chance(p.Outputs[0]), winCost * (chance(p.Outputs[1]) - s.won)}
	if s.lost {
		slopes[0]--
	}
	if size := max(slopes[0], -slopes[0]) + max(slopes[1], -slopes[1]); size < nearlyRight {
		if random.Float32()*nearlyRight >= size {
			return
		}
		slopes = [2]float32{slopes[0] * nearlyRight / size, slopes[1] * nearlyRight / size}
	}
	rows.Backward(&p, s.head, slopes, pace)
}

func chance(logOdds float32) float32 { return float32(1 / (1 + math.Exp(-float64(logOdds)))) }
