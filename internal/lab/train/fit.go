package train

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/engine/network"
)

// The settings of the fit. The rates were chosen by the loss on held-out boards
// of six stones against four.
const (
	rowRate      = 2
	headRate     = 0.6
	damping      = 150 // the squared gradient that a part starts out with
	distanceCost = 0.3 // the weight of the distance in the loss
	pressureCost = 0.6 // how far full pressure moves a draw towards a win
)

const (
	placingDistance = 15   // stands in for the distance that the tables do not keep while placing
	settled         = 1e-5 // a squared error too small to be worth a step
	rowLimit        = 127.0 / network.RowUnit
)

// A part is a vector of weights that learns at a pace of its own (Adagrad): the
// more gradient it has had, the smaller its steps. Rare patterns need that.
type part struct {
	weights vector
	squares float32
}

// step moves the weights against a gradient, given as a direction, its squared
// length and a factor.
func (p *part) step(direction *vector, length, factor, rate float32) {
	p.squares += length * factor * factor
	addScaled(&p.weights, direction, -factor*rate/float32(math.Sqrt(float64(p.squares+damping))))
}

// A model is one class of the network, in floating point.
type model struct {
	variant morris.Variant
	rows    [network.Rows]part
	heads   [network.Stages]struct{ bias, advantage, distance part }
	headOf  [network.Stages]network.Stage
}

func newModel(class network.Class, samples []sample, random *rand.Rand) *model {
	m := &model{variant: class.Variant()}
	m.shareHeads(samples)
	// Units differ from the start in their bias and in what they stand for. The
	// rows start at zero, where those that no board uses stay, and cost no space.
	first := &m.heads[0]
	for i := range network.Width {
		first.bias.weights[i] = 0.6*random.Float32() - 0.1
		first.advantage.weights[i] = float32(i%2*2-1) * (0.2 + 0.4*random.Float32())
		first.distance.weights[i] = 0.4*random.Float32() - 0.2
	}
	for i := range m.heads {
		m.heads[i] = *first
	}
	return m
}

// shareHeads gives each stage with too few samples for a head of its own that of
// the most similar stage with enough. A search reaches stages that games do not.
func (m *model) shareHeads(samples []sample) {
	var counts [network.Stages]int
	for _, s := range samples {
		counts[s.stage]++
	}
	enough := min(4000, slices.Max(counts[:]))
	for stage := range network.Stage(network.Stages) {
		least := math.MaxInt
		for other := range network.Stage(network.Stages) {
			if counts[other] >= enough && stage.Unlike(other) < least {
				least, m.headOf[stage] = stage.Unlike(other), other
			}
		}
	}
}

// A pass is what the model made of one sample.
type pass struct {
	rows                [network.Patterns]uint16
	units               vector
	advantage, distance float32
}

func (m *model) forward(s sample, p *pass) {
	own, opp := s.stones(m.variant)
	network.NewReader().Read(own, opp, &p.rows)
	h := &m.heads[m.headOf[s.stage]]
	p.units = h.bias.weights
	for _, row := range &p.rows {
		addScaled(&p.units, &m.rows[row].weights, 1)
	}
	keep(&p.units, &p.units)
	p.advantage, p.distance = dot(&p.units, &h.advantage.weights), dot(&p.units, &h.distance.weights)
}

// chances returns the model's probabilities of a win and of a loss.
func (p *pass) chances() (win, loss float32) {
	const threshold = math.E * math.E * math.E // the odds of network.Decisive
	odds := math.Exp(float64(min(max(p.advantage, -30), 30)))
	return float32(odds / (odds + threshold)), float32(1 / (1 + odds*threshold))
}

// learn takes one step of gradient descent. The loss is the cross-entropy of a
// win and of a loss, plus Huber's on the distance where the game is decided.
func (m *model) learn(s sample, pace float32) {
	var p pass
	m.forward(s, &p)
	win, loss := p.chances()
	wrong, late := win-loss-s.target(), float32(0)
	if s.value != 0 {
		late = distanceCost * min(max(p.distance-s.distance(), -1), 1)
	}
	if wrong*wrong+late*late < settled {
		return
	}
	h := &m.heads[m.headOf[s.stage]]
	var slope vector
	addScaled(&slope, &h.advantage.weights, wrong)
	addScaled(&slope, &h.distance.weights, late)
	keep(&slope, &p.units)
	slopeLength, unitLength := dot(&slope, &slope), dot(&p.units, &p.units)
	h.advantage.step(&p.units, unitLength, wrong, pace*headRate)
	h.distance.step(&p.units, unitLength, late, pace*headRate)
	h.bias.step(&slope, slopeLength, 1, pace*rowRate)
	for _, row := range &p.rows {
		m.rows[row].step(&slope, slopeLength, 1, pace*rowRate)
	}
}

// target is the chance of a win less that of a loss. A draw under pressure counts
// as partly decided, so that the engine steers for such draws.
func (s sample) target() float32 {
	if s.value == 0 {
		return pressureCost * float32(s.pressure) / math.MaxInt8
	}
	return float32(min(max(s.value, -1), 1))
}

func (s sample) distance() float32 {
	if s.stage.InHand() > 0 {
		return float32(placingDistance) / network.DistanceStep
	}
	return float32(max(s.value, -s.value)-1) / network.DistanceStep
}

// fit goes through the samples several times in random order, ever more gently.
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
			m.learn(s, 1-float32(seen)/float32(total))
		}
		seen += len(chunk)
		done(int64(len(chunk)))
	}
	return nil
}

// test returns the share of samples whose value the model names rightly, and by
// how many moves it misses the distance of the decided ones on average.
func (m *model) test(samples []sample) (right, miss float64) {
	var decided float64
	for _, s := range samples {
		var p pass
		m.forward(s, &p)
		if (p.advantage > network.Decisive) == (s.value > 0) && (p.advantage < -network.Decisive) == (s.value < 0) {
			right++
		}
		if s.value != 0 {
			decided++
			miss += math.Abs(float64(p.distance-s.distance())) * network.DistanceStep
		}
	}
	return right / max(1, float64(len(samples))), miss / max(1, decided)
}

// export rounds the model into its class's share of the weights.
func (m *model) export(class network.Class, w *network.Weights) {
	round := func(weight, unit float32) int16 { return int16(math.Round(float64(weight * unit))) }
	for row := range m.rows {
		for i, weight := range m.rows[row].weights {
			w.Rows[class][row][i] = int8(round(min(max(weight, -rowLimit), rowLimit), network.RowUnit))
		}
	}
	for stage := range m.heads {
		if network.Stage(stage).Class() != class {
			continue
		}
		from, to := &m.heads[m.headOf[stage]], &w.Heads[stage]
		for i := range network.Width {
			to.Bias[i] = round(from.bias.weights[i], network.RowUnit)
			to.Advantage[i] = round(from.advantage.weights[i], network.HeadUnit)
			to.Distance[i] = round(from.distance.weights[i], network.HeadUnit)
		}
	}
}
