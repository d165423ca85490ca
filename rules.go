package morris

import "fmt"

const (
	// MinStones is the fewest stones, board and hand together, that a side can
	// play on with. It is also the number at which a side flies.
	MinStones = 3

	// DefaultDrawLimit is the usual [Rules.DrawLimit].
	DefaultDrawLimit = 50

	// ThreeStoneLimit caps the draw limit of [Morabaraba] while a side has three
	// stones. It is ten moves each.
	ThreeStoneLimit = 20

	// MaxDrawLimit is the largest valid [Rules.DrawLimit].
	MaxDrawLimit = 10_000
)

// Rules is a rule set. Start from [DefaultRules] and change what differs.
type Rules struct {
	// Variant is the game.
	Variant Variant

	// Flying lets a side with three stones and an empty hand move to any
	// empty point. In [Lasker] morris, stones in hand count towards the three.
	Flying bool

	// TakeFromMills lets a mill take any opposing stone, in a mill or not.
	TakeFromMills bool

	// Repetition draws a [Game] the third time that the same stones, hands and
	// side to move occur.
	Repetition bool

	// DrawLimit is the number of slides and flights in a row without a mill,
	// by both sides together, that draws the game. Zero means no limit.
	DrawLimit int
}

// DefaultRules returns nine men's morris with flying and a draw limit of 50.
func DefaultRules() Rules {
	return Rules{Variant: Nine, Flying: true, DrawLimit: DefaultDrawLimit}
}

// Validate reports why r is not a rule set, or returns nil.
func (r Rules) Validate() error {
	if r.Variant >= noVariant {
		return fmt.Errorf("unknown variant number %d", uint8(r.Variant))
	}
	if r.DrawLimit < 0 || r.DrawLimit > MaxDrawLimit {
		return fmt.Errorf("draw limit %d is out of range: want 0 (none) to %d", r.DrawLimit, MaxDrawLimit)
	}
	return nil
}

// Start returns the empty board with full hands and White to move. It does not
// call [Rules.Validate].
func (r Rules) Start() Position {
	hand := uint8(r.Variant.Stones())
	return Position{rules: r, moverHand: hand, otherHand: hand}
}

// String describes the rule set in words. To store one, use [Rules.Name].
func (r Rules) String() string {
	flying, limit := "without", "no draw limit"
	if r.Flying {
		flying = "with"
	}
	if r.DrawLimit != 0 {
		limit = fmt.Sprintf("draw limit %d", r.DrawLimit)
	}
	text := fmt.Sprintf("%s %s flying, %s", r.Variant.inSentence(), flying, limit)
	if r.TakeFromMills {
		text += ", taking from mills"
	}
	if r.Repetition {
		text += ", draw by repetition"
	}
	return text
}
