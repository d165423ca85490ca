package builder

import (
	"context"
	"math/rand/v2"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/tablebase/sector"
)

// A board is a position of the moving phase in which we have just moved.
type board struct{ Ours, Theirs morris.Set }

func (at board) sector() sector.Sector {
	return sector.Sector{Mover: at.Theirs.Len(), Other: at.Ours.Len()}
}

// playGames returns the boards of quick games between Master and Hard. They show the
// networks what real games look like, which very few positions do.
func (b *builder) playGames(ctx context.Context) (boards []board, err error) {
	if found, err := b.load("games", &boards); found || err != nil {
		return boards, err
	}
	b.progress.SetLabel("Playing")
	games := make([][]board, min(b.movingSlots(sector.All(b.Rules.Variant)...)/positionsPerGame, mostGames))
	err = inParallel(ctx, len(games), func() func(int) {
		us, them := engine.New(0), engine.New(0)
		us.Learn(b.Knowledge)
		return func(i int) {
			us.Reset(uint64(2 * i))
			them.Reset(uint64(2*i + 1))
			games[i] = b.playGame(us, them, morris.Color(i%2))
		}
	})
	if err != nil {
		return nil, err
	}
	for _, game := range games {
		boards = append(boards, game...)
	}
	return boards, b.save("games", boards)
}

// gameRules are those that Master knows best.
func (b *builder) gameRules() morris.Rules {
	rules := b.Rules
	rules.DrawLimit = morris.DefaultDrawLimit
	return rules
}

func (b *builder) playGame(us, them *engine.Engine, side morris.Color) (boards []board) {
	const stale = 30 // a quiet count at which the players are only shuffling
	limits := engine.Limits{Nodes: gameNodes}
	for p := b.gameRules().Start(); !p.Over() && p.Quiet() < stale; {
		if p.Turn() == side {
			p = p.After(us.Play(p, engine.Master, limits).Move)
			continue
		}
		if p.Hand(p.Turn()) == 0 {
			boards = append(boards, board{p.Stones(side), p.Stones(p.Turn())})
		}
		p = p.After(them.Play(p, engine.Hard, limits).Move)
	}
	return boards
}

// nearGames returns n samples that are a few random moves from those boards of the
// games that the subjects have, in random order. It returns none if they have none.
func (b *builder) nearGames(n int64, subjects []subject, random *rand.Rand) (samples []sample) {
	const moves = 12
	bySector := map[sector.Sector]*subject{}
	for i := range subjects {
		bySector[subjects[i].Sector] = &subjects[i]
	}
	label := func(at board) sample {
		s := bySector[at.sector()]
		row, column := b.board.Locate(b.board.Mask(at.Theirs), b.board.Mask(at.Ours))
		return sample{at, s, s.row(row)[column], 1}
	}
	var starts []board
	for _, at := range b.games {
		if bySector[at.sector()] != nil {
			starts = append(starts, at)
		}
	}
	for len(starts) > 0 && int64(len(samples)) < n {
		now, ours := label(starts[random.IntN(len(starts))]), true // whether we moved last
		samples = append(samples, now)
		for range moves {
			at, ok := b.wander(now.board, random)
			if !ok {
				break
			}
			next := label(at)
			if !ours {
				samples = append(samples, next)
			}
			if next.fate != lost || now.fate > drawn { // Nobody throws the game away.
				now, ours = next, !ours
			}
		}
	}
	random.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
	return samples
}

// wander makes a random move for the opponent, and returns the board as they see it.
// It reports false if there is no move, or if that one takes a stone.
func (b *builder) wander(at board, random *rand.Rand) (next board, ok bool) {
	p, err := at.sector().Position(b.Rules, at.Theirs, at.Ours)
	var buffer [morris.MaxMoves]morris.Move
	moves := p.AppendMoves(buffer[:0])
	if err != nil || len(moves) == 0 {
		return board{}, false
	}
	m := moves[random.IntN(len(moves))]
	return board{p.After(m).Stones(p.Turn()), at.Ours}, m.Take == morris.NoPoint
}
