package builder

import (
	"context"
	"math"
	"math/rand/v2"

	"example.com/morris/internal/engine/strategy"
	"example.com/morris/internal/lab/fit"
	"example.com/morris/internal/tablebase/sector"
)

// A sample is a position with the opponent to move.
type sample struct {
	board
	subject *subject
	fate    fate
	matters float32 // how much a win does
}

// A trainer fits a network to some moving sectors. Its outputs are the log-odds of
// a loss, and of a win that matters.
type trainer struct {
	*builder
	subjects []subject
	rows     *fit.Rows
	random   *rand.Rand
	pace     float32  // falls from 1 to 0
	samples  []sample // of the drill at hand
}

// train takes turns between drills, which lead wherever an opponent who tries every
// move does, and samples that are like the positions of real games.
func (b *builder) train(ctx context.Context, sectors []sector.Sector) (*evaluator, error) {
	random := rand.New(rand.NewPCG(uint64(sectors[0].Mover), uint64(sectors[0].Other)))
	subjects, err := b.newSubjects(ctx, sectors, fit.NewHead(random))
	if err != nil {
		return nil, err
	}
	t := &trainer{builder: b, subjects: subjects, rows: new(fit.Rows), random: random}
	all := b.drillsFor(sectors)
	likely := b.nearGames(all/likelyRepeats, subjects, random)
	drills := make([]drill, 1<<12) // Many go on at once, so that each step is unlike the last.
	for done, next := int64(0), 0; done < all; done += int64(len(drills)) {
		if err := context.Cause(ctx); err != nil {
			return nil, err
		}
		t.pace = 1 - float32(done)/float32(all)
		for i := range drills {
			t.drill(&drills[i])
			if len(likely) > 0 {
				t.study(likely[next], likelyCosts)
				next = (next + 1) % len(likely)
			}
		}
		b.progress.Add(int64(len(drills)) * drillEffort)
	}

	e := &evaluator{Rows: t.rows.Round(grain), Heads: map[strategy.Stage]strategy.Head{}}
	for _, s := range subjects {
		e.Heads[stageOf(s.Sector)] = strategy.Head{Bias: s.head.Bias(), Safety: s.head.Weights(-1, 0), Promise: s.head.Weights(0, 1)}
	}
	return e, nil
}

func (b *builder) drillsFor(sectors []sector.Sector) int64 {
	return min(b.movingSlots(sectors...), mostDrills)
}

// costs are the weights of knowing a loss and of knowing a win.
type costs struct{ loss, win float32 }

// study takes one step against the cross-entropy, and returns the safety from before
// it. Of the samples that are nearly right it takes only some, and lets them count for
// the others.
func (t *trainer) study(s sample, c costs) (safety float32) {
	const nearlyRight = 0.02
	var p fit.Pass
	t.rows.Forward(&p, &s.subject.head, s.Theirs, s.Ours)
	slopes := [2]float32{c.loss * chance(p.Outputs[0]), c.win * (chance(p.Outputs[1]) - s.matters*worth[s.fate])}
	if s.fate == lost {
		slopes[0] -= c.loss
	}
	size := max(slopes[0], -slopes[0]) + max(slopes[1], -slopes[1])
	if size >= nearlyRight || t.random.Float32()*nearlyRight < size {
		boost := max(nearlyRight/size, 1)
		t.rows.Backward(&p, &s.subject.head, [2]float32{slopes[0] * boost, slopes[1] * boost}, t.pace)
	}
	return -p.Outputs[0]
}

func exp(x float32) float32 { return float32(math.Exp(float64(x))) }

func chance(logOdds float32) float32 { return 1 / (1 + exp(-logOdds)) }

// worth is how much of a win each fate counts as. A near one counts for more, so that
// promise leads towards it.
var worth = func() (w [math.MaxUint8 + 1]float32) {
	for f := int(drawn) + 1; f < len(w); f++ {
		w[f] = farWin + (1-farWin)*exp(float32(int(drawn)-f)/nearWin)
	}
	return w
}()
