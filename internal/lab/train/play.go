package train

import (
	"math/rand/v2"

	"example.com/morris"
	"example.com/morris/internal/engine/network"
)

// A player makes the games that samples are taken from. It is not the engine,
// so that tuning the search leaves the trained weights reproducible.
type player struct {
	network *network.Network // nil in the first round
	stages  network.Numbering
	random  *rand.Rand
	samples []sample
}

const (
	won           = 100 * network.Unit
	resignLead    = 11 * network.Unit // a lead at which a game has no more to teach
	sideLineMoves = 6
)

// game plays from the start, after a few random moves.
func (pl *player) game(r morris.Rules) {
	p := r.Start()
	for range 2 + pl.random.IntN(6) {
		p = pl.randomMove(p)
	}
	pl.mainLine(p, 80, true)
}

// mainLine records careful play from p. From each of its positions it records a
// side line of careless play, because that is most of what a search looks at.
func (pl *player) mainLine(p morris.Position, moves int, mayResign bool) {
	const maxQuiet = 16 // a quiet count at which the players are only shuffling
	var line []morris.Position
	for len(line) < moves && !p.Over() && p.Quiet() < maxQuiet {
		line = append(line, p)
		if mayResign && pl.lead(p) > resignLead && pl.random.IntN(3) == 0 {
			break
		}
		p = pl.choose(p, 2)
	}
	pl.record(line)
	side := make([]morris.Position, 0, sideLineMoves)
	for _, p := range line {
		side = side[:0]
		for p = pl.randomMove(p); len(side) < sideLineMoves && !p.Over(); {
			if side = append(side, p); pl.random.IntN(3) == 0 {
				p = pl.randomMove(p)
			} else {
				p = pl.choose(p, 1)
			}
		}
		pl.record(side)
	}
}

func (pl *player) record(line []morris.Position) {
	for i, p := range line {
		s := pl.sampleOf(p)
		if i+1 < len(line) {
			s.pressure = continues
		}
		pl.samples = append(pl.samples, s)
	}
}

// endgame records a line from a random endgame, by preference one that someone may win,
// and then some single random endgames.
func (pl *player) endgame(r morris.Rules) {
	const moves, tries, unrelated = 16, 4, 64
	p := pl.randomEndgame(r)
	for i := 0; i < tries && pl.lead(p) < network.Unit; i++ {
		p = pl.randomEndgame(r)
	}
	pl.mainLine(p, moves, false)
	for range unrelated {
		if p := pl.randomEndgame(r); !p.Over() {
			pl.samples = append(pl.samples, pl.sampleOf(p))
		}
	}
}

// endgames lists stone counts, each as often as its share. Those that take skill
// to win and have no small table come most often.
var endgames = [...][2]int{
	{3, 3}, {4, 3}, {5, 3}, {6, 3}, {7, 3}, {7, 3}, {7, 3}, {8, 3}, {9, 3},
	{4, 4}, {5, 4}, {6, 4}, {7, 4}, {7, 4}, {7, 4}, {7, 4}, {7, 4}, {7, 4}, {8, 4}, {9, 4},
	{5, 5}, {6, 5}, {6, 5}, {6, 5}, {6, 5}, {6, 5}, {6, 5}, {6, 5}, {6, 5}, {7, 5}, {7, 5}, {8, 5}, {9, 5},
	{6, 6}, {7, 6}, {8, 6},
}

// withMoreStones is the same for the games that start with more than nine.
var withMoreStones = append(endgames[:],
	[][2]int{{7, 6}, {7, 6}, {7, 7}, {7, 7}, {8, 7}, {8, 7}, {8, 8}, {9, 6}, {9, 7}, {9, 8}, {9, 9}, {10, 4}, {10, 7}, {10, 9}, {11, 10}}...)

// randomEndgame returns an endgame with its stones on random points. In Lasker morris some
// may still be in hand.
func (pl *player) randomEndgame(r morris.Rules) morris.Position {
	kinds := endgames[:]
	if r.Variant.Stones() > morris.Nine.Stones() {
		kinds = withMoreStones
	}
	counts, points := kinds[pl.random.IntN(len(kinds))], r.Variant.Board().Points()
	setup := morris.Setup{Turn: morris.Color(pl.random.IntN(2))}
	for c, count := range counts {
		if r.Variant.SlidesEarly() {
			setup.Hand[c] = max(0, pl.random.IntN(8)-5)
		}
		for setup.Stones[c].Len()+setup.Hand[c] < min(count, r.Variant.Stones()) {
			point := points.First() + morris.Point(pl.random.IntN(points.Len()))
			setup.Stones[c] |= point.Set() &^ setup.Stones[1-c]
		}
	}
	p, err := r.Position(setup)
	if err != nil {
		panic(err) // the counts above are valid in every rule set
	}
	return p
}

func (pl *player) randomMove(p morris.Position) morris.Position {
	var buffer [morris.MaxMoves]morris.Move
	moves := p.AppendMoves(buffer[:0])
	return p.After(moves[pl.random.IntN(len(moves))])
}

// choose makes the move that looks best, give or take some noise.
func (pl *player) choose(p morris.Position, depth int) morris.Position {
	const maxNoise = 3 * network.Unit / 4
	var buffer [morris.MaxMoves]morris.Move
	best, choice := int32(-2*won), morris.Move{}
	for _, m := range p.AppendMoves(buffer[:0]) {
		noise := pl.random.Int32N(maxNoise)
		if score := noise - pl.search(p.After(m), noise-best, depth-1); score > best {
			best, choice = score, m
		}
	}
	return p.After(choice)
}

// search returns the mover's advantage, or stops early with one that is at least enough.
func (pl *player) search(p morris.Position, enough int32, depth int) int32 {
	if depth == 0 {
		return pl.evaluate(p)
	}
	var buffer [morris.MaxMoves]morris.Move
	best := int32(-won)
	for _, m := range p.AppendMoves(buffer[:0]) {
		if best = max(best, -pl.search(p.After(m), won, depth-1)); best >= enough {
			break
		}
	}
	return best
}

// evaluate returns the mover's advantage. Until there is a network, it counts
// stones, open mills and room to slide.
func (pl *player) evaluate(p morris.Position) int32 {
	mover, other := p.Turn(), p.Turn().Opponent()
	own, opp, empty := p.Stones(mover), p.Stones(other), p.Empty()
	switch {
	case empty == 0:
		return 0
	case p.Over(): // never by the draw limit, which no line here reaches
		return -won
	case pl.network != nil:
		return pl.networkScore(pl.stages.Of(p), own, opp)
	}
	b := p.Board()
	room := (b.Neighbours(own) & empty).Len() - (b.Neighbours(opp) & empty).Len()
	mills := 4*min(1, (b.Closers(own)&empty).Len()) - (b.Closers(opp) & empty).Len()
	return int32(8*(p.Count(mover)-p.Count(other))+mills+room) * network.Unit / 3
}

// networkScore returns the network's advantage, to which a likely winner adds the nearness
// of the next mill, so that won games go forward.
func (pl *player) networkScore(stage network.Stage, own, opp morris.Set) int32 {
	const unit, likely, sure, far = network.Unit, network.Decisive * network.Unit, 7 * network.Unit, 4 * network.Unit
	var units network.Units
	advantage := pl.network.Advantage(stage, own, opp, &units)
	size := max(advantage, -advantage)
	if size <= likely {
		return advantage
	}
	nearness := min(max(far-pl.network.Distance(stage, &units), 0), far)
	size = min(size, sure) + max(0, size-sure)/4 + nearness*min(size-likely, 2*unit)/unit
	if advantage < 0 {
		return -size
	}
	return size
}

// lead returns the advantage of whoever is ahead.
func (pl *player) lead(p morris.Position) int32 {
	advantage := pl.evaluate(p)
	return max(advantage, -advantage)
}
