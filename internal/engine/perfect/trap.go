package perfect

import (
	"cmp"
	"math"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/tablebase"
)

// These model a fallible opponent, and weigh what makes a move hard to answer. They are
// set by judgement, and docs/measurements.md has the match that shows their effect.
const (
	// maxCandidates bounds the moves whose replies are looked up, and so the reads for one move.
	maxCandidates = 10

	// The opponent is taken to answer as Hard does, except for the randomShare of
	// its moves, which it chooses at random.
	randomShare = 0.3

	// scoringNodes limits the search that tells which moves keep an advantage.
	scoringNodes = 30_000

	// advantageWorth is the worth of a stone's advantage, as a chance of an error. An
	// advantage brings traps beyond the next move.
	advantageWorth = 0.1

	// delayWorth is the worth of a ply by which a loss is put off.
	delayWorth = 0.01

	// maxNoise is the most that is added at random to a move's worth, for variety.
	maxNoise = 0.01
)

// hardestToAnswer returns the one of some equally good moves that is hardest to answer.
func (pl *Player) hardestToAnswer(p morris.Position, moves []tablebase.Ranked, stop func() bool) (tablebase.Ranked, error) {
	if pl.engine == nil {
		pl.engine = engine.New(pl.random.Uint64())
	}
	scores := map[morris.Move]engine.Score{}
	for _, line := range pl.engine.Analyse(p, engine.Limits{Nodes: scoringNodes, Stop: stop}) {
		scores[line.Move] = line.Score
	}
	pl.random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	slices.SortStableFunc(moves, func(a, b tablebase.Ranked) int {
		return cmp.Or(b.Compare(a.Verdict), cmp.Compare(scores[b.Move], scores[a.Move]))
	})
	if moves[0].Value == tablebase.Win || stop() { // In a win no reply helps, so there is no error to provoke.
		return moves[0], nil
	}

	moves = moves[:min(len(moves), maxCandidates)]
	var next []morris.Position
	for _, m := range moves {
		next = append(next, p.After(m.Move))
	}
	replies, err := pl.tables.RankAll(next)
	if err != nil {
		return tablebase.Ranked{}, err
	}
	choice, most := moves[0], math.Inf(-1)
	for i, m := range moves {
		const stone, bound = 100, 3
		advantage := min(max(float64(scores[m.Move])/stone, -bound), bound)
		worth := pl.errorChance(next[i], replies[i], m.Value.Opposite(), stop) +
			advantageWorth*advantage + delayWorth*float64(m.Plies) + maxNoise*pl.random.Float64()
		if worth > most {
			choice, most = m, worth
		}
	}
	return choice, nil
}

// errorChance estimates how likely the opponent is to give up p's value.
func (pl *Player) errorChance(p morris.Position, replies []tablebase.Ranked, value tablebase.Value, stop func() bool) float64 {
	var wrong []morris.Move
	for _, r := range replies {
		if r.Value != tablebase.Unknown && r.Value < value {
			wrong = append(wrong, r.Move)
		}
	}
	if len(wrong) == 0 {
		return 0
	}
	chance := randomShare * float64(len(wrong)) / float64(len(replies))
	if slices.Contains(wrong, pl.engine.Play(p, engine.Hard, engine.Limits{Stop: stop}).Move) {
		chance += 1 - randomShare
	}
	return chance
}
