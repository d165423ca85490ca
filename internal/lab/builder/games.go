package builder

import (
	"context"
	"math/rand/v2"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/trained"
	"example.com/morris/internal/parallel"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/sector"
)

// A position is the stones in the moving phase, after a move of ours.
type position struct{ Ours, Theirs morris.Set }

func (at position) sector() sector.Sector {
	return sector.Sector{Mover: at.Theirs.Len(), Other: at.Ours.Len()}
}

// playGames returns the positions of quick games against Hard. They show the networks what
// real games look like, which very few random positions do.
func (b *builder) playGames(ctx context.Context) (positions []position, err error) {
	if found, err := b.load("games", &positions); found || err != nil {
		return positions, err
	}
	b.progress.SetLabel("Playing")
	games := make([][]position, min(b.movingSlots(sector.All(b.Rules.Variant)...)/positionsPerGame, maxGames))
	err = parallel.For(ctx, len(games), func(_ context.Context, i int) (err error) {
		us, them := engine.New(uint64(2*i)), engine.New(uint64(2*i+1))
		us.Learn(trained.Knowledge)
		games[i], err = b.playGame(us, them, morris.Color(i%2), opponentNodes[i/2%len(opponentNodes)])
		return err
	})
	if err != nil {
		return nil, err
	}
	for _, game := range games {
		positions = append(positions, game...)
	}
	return positions, b.save("games", positions)
}

// gameRules are those that Master knows best.
func (b *builder) gameRules() morris.Rules {
	rules := b.Rules
	rules.DrawLimit = morris.DefaultDrawLimit
	return rules
}

// playGame plays one game, in which the opponent spends so many nodes on a placement. Those decide
// what kind of game it is.
func (b *builder) playGame(us, them *engine.Engine, side morris.Color, placingNodes uint64) (positions []position, err error) {
	const maxQuiet = 30 // a quiet count at which the players are only shuffling
	for p := b.gameRules().Start(); !p.Over() && p.Quiet() < maxQuiet; {
		player, level, limits := them, engine.Hard, engine.Limits{Nodes: gameNodes}
		switch {
		case p.Turn() == side:
			player, level = us, engine.Master
			if limits.Only, err = b.keepingValue(p); err != nil {
				return nil, err
			}
		case p.Hand(p.Turn()) > 0:
			limits.Nodes = placingNodes
		default:
			positions = append(positions, position{p.Stones(side), p.Stones(p.Turn())})
		}
		p = p.After(player.Play(p, level, limits).Move)
	}
	return positions, nil
}

// keepingValue returns a test of whether a move keeps p's value in the tables.
func (b *builder) keepingValue(p morris.Position) (func(morris.Move) bool, error) {
	p, err := sector.Of(p).Position(b.Rules, p.Stones(p.Turn()), p.Stones(p.Turn().Opponent()))
	if err != nil {
		return nil, err
	}
	ranked, err := b.Tables.Rank(p)
	return func(m morris.Move) bool {
		return slices.ContainsFunc(ranked, func(r tablebase.Ranked) bool { return r.Move == m && r.Value == ranked[0].Value })
	}, err
}

// nearGames returns n samples in random order, each a few random moves away from a position
// of the games. It returns none if no game came to the datasets' sectors.
func (b *builder) nearGames(n int64, datasets []dataset, random *rand.Rand) (samples []sample) {
	const moves = 12
	bySector := map[sector.Sector]*dataset{}
	for i := range datasets {
		bySector[datasets[i].Sector] = &datasets[i]
	}
	label := func(at position) sample {
		s := bySector[at.sector()]
		row, column := b.board.Locate(b.board.Mask(at.Theirs), b.board.Mask(at.Ours))
		return sample{at, s, s.row(row)[column], 1}
	}
	var starts []position
	for _, at := range b.games {
		if bySector[at.sector()] != nil {
			starts = append(starts, at)
		}
	}
	for len(starts) > 0 && int64(len(samples)) < n {
		now, ours := label(starts[random.IntN(len(starts))]), true // whether we moved last
		samples = append(samples, now)
		for range moves {
			at, ok := b.randomReply(now.position, random)
			if !ok {
				break
			}
			next := label(at)
			if !ours {
				samples = append(samples, next)
			}
			if next.outcome != lost || now.outcome > drawn { // Nobody throws the game away.
				now, ours = next, !ours
			}
		}
	}
	random.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
	return samples
}

// randomReply makes a random move for the opponent, and returns the position from their side.
// It reports false if there is no move, or if the move takes a stone.
func (b *builder) randomReply(at position, random *rand.Rand) (next position, ok bool) {
	p, err := at.sector().Position(b.Rules, at.Theirs, at.Ours)
	var buffer [morris.MaxMoves]morris.Move
	moves := p.AppendMoves(buffer[:0])
	if err != nil || len(moves) == 0 {
		return position{}, false
	}
	m := moves[random.IntN(len(moves))]
	return position{p.After(m).Stones(p.Turn()), at.Ours}, m.Take == morris.NoPoint
}
