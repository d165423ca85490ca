package session

import "example.com/morris"

// warnWithin is how many moves before the draw limit the countdown starts.
const warnWithin = 10

// A View is everything that a front end shows of a session to the people here.
type View struct {
	Rules  morris.Rules
	Seats  struct{ White, Black Seat }
	You    *morris.Color // nil unless there is exactly one person here
	Scene  Scene
	Moves  int    // the whole moves so far
	Played string // their names, with a space between

	Prompt Prompt
	News   News
	DrawIn int // the moves left before the draw, once it is near; otherwise 0
	End    *End

	Clock   *Clock
	Ticking bool // the time of the side to move is running

	CanUndo, CanRedo bool
}

// A Prompt says what a session waits for.
type Prompt string

// The prompts.
const (
	PromptPlace        Prompt = "place"
	PromptSlide        Prompt = "slide"
	PromptFly          Prompt = "fly"
	PromptPlaceOrSlide Prompt = "placeOrSlide"
	PromptPlaceOrFly   Prompt = "placeOrFly"
	PromptTake         Prompt = "take"
	PromptTakeAny      Prompt = "takeAny" // every opposing stone is in a mill
	PromptWait         Prompt = "wait"    // the player to move is not here
	PromptOver         Prompt = "over"
)

// Values lists the prompts.
func (Prompt) Values() []Prompt {
	return []Prompt{
		PromptPlace, PromptSlide, PromptFly, PromptPlaceOrSlide, PromptPlaceOrFly, PromptTake, PromptTakeAny, PromptWait, PromptOver,
	}
}

// View shows the session as it stands.
func (s *Session) View() View {
	p, moves := s.Position(), s.game.Moves()
	v := View{
		Rules: p.Rules(), Moves: len(moves), Played: movesText(moves...), Prompt: s.prompt(), End: EndOf(s.game, s.conceded, s.OutOfTime()),
		Clock: s.Clock(), Ticking: s.Ticking(), CanUndo: s.canUndo(), CanRedo: s.canRedo(),
	}
	v.Seats.White, v.Seats.Black = s.seats[morris.White], s.seats[morris.Black]
	if you, ok := s.seats.You(); ok {
		v.You = &you
	}
	if step, taking := s.Pending(); taking {
		v.Scene, v.News = captureScene(p, step), newsOf(s.game, append(moves, step))
		return v
	}
	var last morris.Move
	if len(moves) > 0 {
		last = moves[len(moves)-1]
	}
	v.Scene, v.News = SceneOf(p, last), newsOf(s.game, moves)
	if s.Over() || s.waiting() {
		v.Scene.Targets = nil
	}
	if left := p.DrawLimit() - p.Quiet(); left > 0 && left <= warnWithin && v.End == nil {
		v.DrawIn = left
	}
	return v
}

// MillView shows a legal move with a capture halfway, before it is played: the
// mill is closed, and the stone that will go is marked. It lets the people here
// follow a move that arrives whole.
func (s *Session) MillView(m morris.Move) View {
	v := s.View()
	v.Scene, v.News, v.DrawIn, v.CanRedo = captureScene(s.Position(), m), ClosedMill, 0, false
	v.Scene.Takeable, v.Ticking = m.Take.Set(), false
	return v
}

func (s *Session) prompt() Prompt {
	p := s.Position()
	_, taking := s.Pending()
	opposing := p.Stones(p.Turn().Opponent())
	places, flies := p.Hand(p.Turn()) > 0, p.Flies(p.Turn())
	switch {
	case s.Over():
		return PromptOver
	case s.waiting():
		return PromptWait
	case taking && !p.Rules().TakeFromMills && p.Board().InMills(opposing) == opposing:
		return PromptTakeAny
	case taking:
		return PromptTake
	case places && len(targetsByStone(p)) == 1: // Only the hand has a move.
		return PromptPlace
	case places && flies:
		return PromptPlaceOrFly
	case places:
		return PromptPlaceOrSlide
	case flies:
		return PromptFly
	default:
		return PromptSlide
	}
}
