package train

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/engine/network"
	"example.com/morris/internal/lab/fit"
)

const (
	distanceWeight = 0.3 // the weight of the distance in the loss
	pressureWeight = 0.6 // how far full pressure moves a draw towards a win
)

const (
	placingDistance = 15   // stands in for the distance that the tables do not keep while placing
	minError        = 1e-5 // a squared error too small to be worth a step
)

// A model is one class of the network, in floating point.
type model struct {
	family  *network.Family
	variant morris.Variant
	rows    fit.Rows

	// By stage.
	heads   []fit.Head
	headOf  []network.Stage
	placing []bool
}

func newModel(f *network.Family, samples []sample, random *rand.Rand) *model {
	m := &model{family: f, variant: f.Counts(samples[0].stage).Rules.Variant}
	m.heads = slices.Repeat([]fit.Head{fit.NewHead(random)}, f.Stages())
	m.shareHeads(samples)
	for stage := range network.Stage(f.Stages()) {
		m.placing = append(m.placing, f.Counts(stage).InHand() > 0)
	}
	return m
}

// shareHeads gives each stage with too few samples for a head of its own that of
// the most similar stage with enough. A search reaches stages that games do not.
func (m *model) shareHeads(samples []sample) {
	counts := make([]int, len(m.heads))
	for _, s := range samples {
		counts[s.stage]++
	}
	var owners []network.Stage
	enough := min(4000, slices.Max(counts))
	for stage, count := range counts {
		if count >= enough {
			owners = append(owners, network.Stage(stage))
		}
	}
	for stage := range network.Stage(len(m.heads)) {
		m.headOf = append(m.headOf, slices.MinFunc(owners, func(a, b network.Stage) int {
			return m.family.Dissimilarity(stage, a) - m.family.Dissimilarity(stage, b)
		}))
	}
}

func (m *model) forward(s sample, p *fit.Pass) (advantage, distance float32) {
	own, opp := s.stones(m.variant)
	m.rows.Forward(p, &m.heads[m.headOf[s.stage]], own, opp)
	return p.Outputs[0], p.Outputs[1]
}

// chances returns the probabilities of a win and of a loss.
func chances(advantage float32) (win, loss float32) {
	const threshold = math.E * math.E * math.E // the odds of network.Decisive
	odds := math.Exp(float64(min(max(advantage, -30), 30)))
	return float32(odds / (odds + threshold)), float32(1 / (1 + odds*threshold))
}

// update takes one step of gradient descent. The loss is the cross-entropy of a
// win and of a loss, plus Huber's on the distance where the game is decided.
func (m *model) update(s sample, rate float32) {
	var p fit.Pass
	advantage, distance := m.forward(s, &p)
	win, loss := chances(advantage)
	valueError, distanceError := win-loss-s.target(), float32(0)
	if s.value != 0 {
		distanceError = distanceWeight * min(max(distance-m.distance(s), -1), 1)
	}
	if valueError*valueError+distanceError*distanceError >= minError {
		m.rows.Backward(&p, &m.heads[m.headOf[s.stage]], [2]float32{valueError, distanceError}, rate)
	}
}

// target is the chance of a win less that of a loss. A draw under pressure counts
// as partly decided, so that the engine steers for such draws.
func (s sample) target() float32 {
	if s.value == 0 {
		return pressureWeight * float32(s.pressure) / math.MaxInt8
	}
	return float32(min(max(s.value, -1), 1))
}

func (m *model) distance(s sample) float32 {
	if m.placing[s.stage] {
		return float32(placingDistance) / network.DistanceStep
	}
	return float32(max(s.value, -s.value)-1) / network.DistanceStep
}

// fit goes through the samples several times in random order, at a falling learning rate.
func (m *model) fit(ctx context.Context, samples []sample, epochs int, random *rand.Rand, done func(int64)) error {
	const batch = 1 << 16
	random.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
	for seen, total := 0, epochs*len(samples); seen < total; {
		if err := ctx.Err(); err != nil {
			return err
		}
		from := seen % len(samples)
		chunk := samples[from:min(from+batch, len(samples))]
		for _, s := range chunk {
			m.update(s, 1-float32(seen)/float32(total))
		}
		seen += len(chunk)
		done(int64(len(chunk)))
	}
	return nil
}

// test returns the share of samples whose value the model gets right, and its mean error
// in the distance of the decided ones, in moves.
func (m *model) test(samples []sample) (right, miss float64) {
	var decided float64
	for _, s := range samples {
		advantage, distance := m.forward(s, new(fit.Pass))
		if (advantage > network.Decisive) == (s.value > 0) && (advantage < -network.Decisive) == (s.value < 0) {
			right++
		}
		if s.value != 0 {
			decided++
			miss += math.Abs(float64(distance-m.distance(s))) * network.DistanceStep
		}
	}
	return right / max(1, float64(len(samples))), miss / max(1, decided)
}

// export rounds the model into its class's share of the weights.
func (m *model) export(class network.Class, w *network.Weights) {
	w.Rows[class] = m.rows.Round(1)
	for stage := range m.heads {
		if h := &m.heads[m.headOf[stage]]; m.family.Class(network.Stage(stage)) == class {
			w.Heads[stage] = network.Head{Bias: h.Bias(), Advantage: h.Weights(1, 0), Distance: h.Weights(0, 1)}
		}
	}
}
