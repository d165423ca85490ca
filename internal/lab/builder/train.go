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
	position
	dataset   *dataset
	outcome   outcome
	winWeight float32 // how much a win counts
}

// A trainer fits a network to some moving sectors. Its outputs are the log-odds of a loss,
// and of a win that counts.
type trainer struct {
	*builder
	datasets []dataset
	rows     *fit.Rows
	random   *rand.Rand
	rate     float32 // falls to 0

	// These are of the rollout at hand, with an element for each of our quiet moves.
	samples    []sample
	columns    []uint32
	passes     []fit.Pass
	slopes     []float32
	canCapture bool
}

// train alternates between rollouts, which lead wherever an opponent can force the game, and
// samples that resemble the positions of real games.
func (b *builder) train(ctx context.Context, sectors []sector.Sector) (*weights, error) {
	random := rand.New(rand.NewPCG(uint64(sectors[0].Mover), uint64(sectors[0].Other)))
	datasets, err := b.loadDatasets(ctx, sectors, fit.NewHead(random))
	if err != nil {
		return nil, err
	}
	t := &trainer{builder: b, datasets: datasets, rows: new(fit.Rows), random: random}
	all := b.rolloutsFor(sectors)
	gameLike := b.nearGames(all/gameRepeats, datasets, random)
	rollouts := make([]rollout, 1<<12) // Many run in turn, so that each update is unlike the last.
	for done, next := int64(0), 0; done < all; done += int64(len(rollouts)) {
		if err := context.Cause(ctx); err != nil {
			return nil, err
		}
		t.rate = firstRate * (1 - float32(done)/float32(all))
		for i := range rollouts {
			t.rollout(&rollouts[i])
			if len(gameLike) > 0 {
				var p fit.Pass
				t.forward(&p, gameLike[next])
				t.backward(&p, gameLike[next], gameWeights, 0)
				next = (next + 1) % len(gameLike)
			}
		}
		b.progress.Add(int64(len(rollouts)) * rolloutEffort)
	}

	w := &weights{Rows: t.rows.Round(weightMultiple), Heads: map[strategy.Stage]strategy.Head{}}
	for _, s := range datasets {
		w.Heads[stageOf(s.Sector)] = strategy.Head{Bias: s.head.Bias(), Safety: s.head.Weights(-1, 0), Promise: s.head.Weights(0, 1)}
	}
	return w, nil
}

func (b *builder) rolloutsFor(sectors []sector.Sector) int64 {
	slots := b.movingSlots(sectors...)
	return max(min(slots, ampleRollouts), slots/positionsPerRollout)
}

// errorWeights say how much an error counts in each output, and in the order of moves.
type errorWeights struct{ loss, win, ranking float32 }

func (t *trainer) forward(p *fit.Pass, s sample) {
	t.rows.Forward(p, &s.dataset.head, s.Theirs, s.Ours)
}

// backward takes one step of gradient descent on the cross-entropy and the error of ranking. To
// save time it skips most samples that are nearly right, and weights the rest of those up to match.
func (t *trainer) backward(p *fit.Pass, s sample, weight errorWeights, rankingSlope float32) {
	const nearlyRight = 0.05
	slopes := [2]float32{weight.loss*sigmoid(p.Outputs[0]) + rankingSlope, weight.win * (sigmoid(p.Outputs[1]) - s.winWeight*winTargets[s.outcome])}
	if s.outcome == lost {
		slopes[0] -= weight.loss
	}
	size := max(slopes[0], -slopes[0]) + max(slopes[1], -slopes[1])
	if size >= nearlyRight || t.random.Float32()*nearlyRight < size {
		boost := max(nearlyRight/size, 1)
		t.rows.Backward(p, &s.dataset.head, [2]float32{slopes[0] * boost, slopes[1] * boost}, t.rate)
	}
}

func exp(x float32) float32 { return float32(math.Exp(float64(x))) }

func sigmoid(logOdds float32) float32 { return 1 / (1 + exp(-logOdds)) }

// winTargets is how much of a win each outcome counts as. A near win counts for more, so that
// promise leads towards it.
var winTargets = func() (w [math.MaxUint8 + 1]float32) {
	for o := int(drawn) + 1; o < len(w); o++ {
		w[o] = farWin + (1-farWin)*exp(float32(int(drawn)-o)/nearWin)
	}
	return w
}()
