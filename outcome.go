package morris

// A Result is the score of a game.
type Result uint8

// The results.
const (
	Unfinished Result = iota
	WhiteWins
	BlackWins
	Draw
)

// WinFor returns the result in which c wins.
func WinFor(c Color) Result { return WhiteWins + Result(c) }

// String writes the result as a record does: *, 1-0, 0-1 or 1/2-1/2.
func (r Result) String() string {
	switch r {
	case WhiteWins:
		return "1-0"
	case BlackWins:
		return "0-1"
	case Draw:
		return "1/2-1/2"
	default:
		return "*"
	}
}

// An Ending is the way in which the rules end a game.
type Ending uint8

// The endings.
const (
	NotEnded  Ending = iota
	TwoStones        // the loser has fewer than three stones
	Blockade         // the loser is to move and cannot
	QuietDraw        // the quiet count has reached the draw limit
	FullBoard        // the last placement has left no point empty
	Repeated         // the position has occurred for the third time, under [Rules.Repetition]
)

// String returns "two stones", "blockade", "draw limit", "full board",
// "repetition" or "not ended".
func (e Ending) String() string {
	switch e {
	case TwoStones:
		return "two stones"
	case Blockade:
		return "blockade"
	case QuietDraw:
		return "draw limit"
	case FullBoard:
		return "full board"
	case Repeated:
		return "repetition"
	default:
		return "not ended"
	}
}

// An Outcome is a result with its cause. The zero Outcome is a game in progress.
type Outcome struct {
	Result Result
	Ending Ending
}

// Outcome says whether the position ends the game, and how. A blockade on the
// move that reaches the draw limit is a win. Of a whole game, ask [Game.Outcome].
func (p Position) Outcome() Outcome {
	mover, other := p.turn, p.turn.Opponent()
	switch {
	case p.mover.Len()+int(p.moverHand) < MinStones:
		return Outcome{WinFor(other), TwoStones}
	case p.other.Len()+int(p.otherHand) < MinStones:
		return Outcome{WinFor(mover), TwoStones}
	case p.Empty() == 0:
		return Outcome{Draw, FullBoard}
	case p.moverHand == 0 && p.blocked():
		return Outcome{WinFor(other), Blockade}
	case p.quiet > 0 && p.DrawLimit() > 0 && p.Quiet() >= p.DrawLimit():
		return Outcome{Draw, QuietDraw}
	}
	return Outcome{}
}

// blocked reports whether the mover can neither slide nor fly.
func (p Position) blocked() bool {
	if p.Flies(p.turn) {
		return false
	}
	stone := p.moverBarred.from.Set()
	return p.Board().Neighbours(p.mover&^stone)&p.Empty() == 0 && (stone == 0 || p.Targets(p.turn, p.moverBarred.from) == 0)
}

// DrawLimit returns the quiet count that draws from p on, or 0 for none. It is that
// of the rules, except where [ThreeStoneLimit] is lower.
func (p Position) DrawLimit() int {
	limit := p.rules.DrawLimit
	if p.rules.Variant == Morabaraba && min(p.Count(White), p.Count(Black)) == MinStones && (limit == 0 || limit > ThreeStoneLimit) {
		return ThreeStoneLimit
	}
	return limit
}

// Over reports whether the game has ended.
func (p Position) Over() bool { return p.Outcome().Ending != NotEnded }
