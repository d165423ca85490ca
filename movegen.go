package morris

// MaxMoves bounds the number of legal moves in any position. A buffer of this
// capacity never makes [Position.AppendMoves] allocate.
const MaxMoves = 256

// Moves returns the legal moves. A finished game has none.
func (p Position) Moves() []Move { return p.AppendMoves(nil) }

// AppendMoves appends the legal moves to moves and returns the longer slice.
func (p Position) AppendMoves(moves []Move) []Move {
	if p.Over() {
		return moves
	}
	board, empty := p.Board(), p.Empty()
	var takeable Set
	closers := board.Closers(p.mover) & empty
	if closers != 0 {
		takeable = p.Takeable()
	}
	if p.moverHand > 0 {
		moves = appendStoneMoves(moves, NoPoint, empty, closers, takeable)
	}
	if !p.Slides(p.turn) {
		return moves
	}
	flies, movable := p.Flies(p.turn), p.mover
	if !flies {
		movable &= board.Neighbours(empty)
	}
	for ; movable != 0; movable &= movable - 1 {
		stone, targets := movable&-movable, empty
		if !flies {
			targets &= board.Neighbours(stone)
		}
		if stone.First() == p.moverBarred.from {
			targets &^= p.moverBarred.to.Set()
		}
		closes := targets & closers
		if closes != 0 { // unless the stone is itself one of the pair
			closes &= board.Closers(p.mover &^ stone)
		}
		moves = appendStoneMoves(moves, stone.First(), targets, closes, takeable)
	}
	return moves
}

// appendStoneMoves appends the moves of one stone: one for each target, or for each
// stone to take where the target closes a mill.
func appendStoneMoves(moves []Move, from Point, targets, closers, takeable Set) []Move {
	for ; targets != 0; targets &= targets - 1 {
		to := targets.First()
		if !closers.Has(to) || takeable == 0 {
			moves = append(moves, Move{From: from, To: to})
			continue
		}
		for rest := takeable; rest != 0; rest &= rest - 1 {
			moves = append(moves, Move{From: from, To: to, Take: rest.First()})
		}
	}
	return moves
}

// After returns the position after m, which must be one of p's legal moves.
// For a move from outside the program, use [Position.Play].
func (p Position) After(m Move) Position {
	moved, hand, quiet := p.mover&^m.From.Set()|m.To.Set(), p.moverHand, p.quiet+1
	if m.From == NoPoint {
		hand, quiet = hand-1, 0
	}
	if m.Take != NoPoint {
		quiet = 0
	}
	next := Position{
		mover: p.other &^ m.Take.Set(), moverHand: p.otherHand,
		other: moved, otherHand: hand,
		rules: p.rules, quiet: quiet, turn: p.turn.Opponent(),
	}
	if p.rules.Variant == Morabaraba {
		next.moverBarred, next.otherBarred = p.barredAfter(m, &next)
	}
	return next
}

// Perft counts the sequences of depth legal moves from p. Comparing the count
// with another program's is the usual test of a move generator.
func (p Position) Perft(depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	var buffer [MaxMoves]Move
	moves := p.AppendMoves(buffer[:0])
	if depth == 1 {
		return uint64(len(moves))
	}
	var nodes uint64
	for _, m := range moves {
		nodes += p.After(m).Perft(depth - 1)
	}
	return nodes
}
