package main

import (
	"math/rand/v2"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/mistake"
	"example.com/morris/internal/coach/pattern"
	"example.com/morris/internal/coach/progress"
	"example.com/morris/internal/coach/tactics"
)

// A flaw is one bad habit of a player who is otherwise sound.
type flaw struct {
	name  string
	topic mistake.Topic // what Progress should name

	// allows returns the moves that the player considers, given the one that a sound player
	// would make. If it returns none, that move is made.
	allows func(p morris.Position, sound morris.Move, random *rand.Rand) []morris.Move
}

var flaws = []flaw{
	{"not blocking", mistake.Blocking, neverBlocks},
	{"taking the wrong stone", mistake.WhichStone, takesAnotherStone},
	{"ignoring room", mistake.Room, ignoresRoom},
	{"spoiling won endgames", mistake.Endgames, driftsWhenAhead},
}

func movesThat(p morris.Position, test func(morris.Move) bool) []morris.Move {
	return slices.DeleteFunc(p.Moves(), func(m morris.Move) bool { return !test(m) })
}

func oneOf(moves []morris.Move, random *rand.Rand) []morris.Move {
	if len(moves) == 0 {
		return nil
	}
	return []morris.Move{moves[random.IntN(len(moves))]}
}

// neverBlocks never moves onto a point where the opponent threatens a mill, unless that closes one.
func neverBlocks(p morris.Position, _ morris.Move, _ *rand.Rand) []morris.Move {
	threats := p.Threats(p.Turn().Opponent())
	return movesThat(p, func(m morris.Move) bool { return !threats.Has(m.To) || m.Take != morris.NoPoint })
}

// takesAnotherStone closes the right mill, and takes any stone but the best.
func takesAnotherStone(p morris.Position, sound morris.Move, random *rand.Rand) []morris.Move {
	return oneOf(movesThat(p, func(m morris.Move) bool { return m.From == sound.From && m.To == sound.To && m != sound }), random)
}

// ignoresRoom sees every capture coming. Where none is at stake, it makes any move but those that
// leave it more room than most.
func ignoresRoom(p morris.Position, sound morris.Move, random *rand.Rand) []morris.Move {
	us, them := p.Turn(), p.Turn().Opponent()
	if progress.PhaseOf(p) == progress.Endgame || sound.Take != morris.NoPoint || p.Threats(them) != 0 || tactics.MovesToCapture(p.After(sound), us) > 0 {
		return nil
	}
	safe := movesThat(p, func(m morris.Move) bool { return tactics.MovesToCapture(p.After(m), them) == 0 })
	room := func(m morris.Move) int { return pattern.Mobility(p.After(m), us) - pattern.Mobility(p.After(m), them) }
	slices.SortStableFunc(safe, func(a, b morris.Move) int { return room(a) - room(b) })
	return oneOf(safe[:(len(safe)+1)/2], random)
}

// driftsWhenAhead moves at random once it is ahead in an endgame. A player who does so only half
// the time still wins nearly all of them, and so has spoilt too few in ten games to show a habit.
func driftsWhenAhead(p morris.Position, _ morris.Move, random *rand.Rand) []morris.Move {
	if progress.PhaseOf(p) != progress.Endgame || p.Count(p.Turn()) <= p.Count(p.Turn().Opponent()) {
		return nil
	}
	return oneOf(p.Moves(), random)
}
