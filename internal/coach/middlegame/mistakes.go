package middlegame

import "example.com/morris/internal/coach/pattern"

// These are the natural mistakes: moves that look active, and go against a chapter's idea.

// crampsItself lines two stones up, and leaves fewer slides than there were.
func (m move) crampsItself() bool {
	return m.lines() && !m.hangsMill() && pattern.Mobility(m.after, m.us) < pattern.Mobility(m.before, m.us)
}

// letsOut lines two stones up, and gives the opponent more slides.
func (m move) letsOut() bool {
	return m.lines() && !m.hangsMill() && pattern.Mobility(m.after, m.them) > pattern.Mobility(m.before, m.them)
}

// hangsMill reports whether the opponent can close a mill at once, which is no matter of room.
func (m move) hangsMill() bool { return m.after.Threats(m.them) != 0 }

// pairsInVain lines two stones up, though no third can follow.
func (m move) pairsInVain() bool { return m.lines() && m.after.Threats(m.us) == 0 }

// takesFromPair takes one of two stones in an open line.
func (m move) takesFromPair() bool {
	return pattern.MillsAt(m.before, m.them, gaps(m.before, m.them)&^m.To.Set()).Has(m.Take)
}

// playsOwnGame lines two stones up, while the opponent forces a capture.
func (m move) playsOwnGame() bool { return m.lines() && m.costsStone() }

// opensToGuard opens a mill where an opposing stone can step in.
func (m move) opensToGuard() bool { return m.opens() && pattern.Reach(m.after, m.them).Has(m.From) }

// hurries threatens a mill, or takes a stone.
func (m move) hurries() bool { return m.takes() || m.threatens() }
