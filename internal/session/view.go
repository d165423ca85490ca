package session

import "example.com/morris"

// warnWithin is how many moves before the draw limit the countdown starts.
const warnWithin = 10

// A View is everything that a front end shows of a table.
type View struct {
	Save     string // for [Load]
	Settings Settings
	You      morris.Color // meaningless with two players
	Scene    Scene

	Start    string   // the position that the game began from
	Moves    []string // the whole moves since
	Position string   // the position after them
	Result   string   // as a record writes it

	Prompt Prompt
	News   News
	DrawIn int // the moves left before the draw, once it is near; otherwise 0
	End    *End

	CanUndo, CanRedo, CanRestore bool
}

// A Prompt says what the table waits for.
type Prompt string

// The prompts.
const (
	PromptPlace   Prompt = "place"
	PromptSlide   Prompt = "slide"
	PromptFly     Prompt = "fly"
	PromptTake    Prompt = "take"
	PromptTakeAny Prompt = "takeAny" // every opposing stone is in a mill
	PromptWait    Prompt = "wait"    // the computer is to move
	PromptOver    Prompt = "over"
)

// Values lists the prompts.
func (Prompt) Values() []Prompt {
	return []Prompt{PromptPlace, PromptSlide, PromptFly, PromptTake, PromptTakeAny, PromptWait, PromptOver}
}

// An End is a result with its reason.
type End struct {
	Winner *morris.Color // nil in a draw
	Reason Reason
	Next   *Opponent // the step up or down the ladder that the result suggests
}

// A Reason says how a game ended.
type Reason string

// The reasons.
const (
	ByTwoStones   Reason = "twoStones"
	ByBlockade    Reason = "blockade"
	ByDrawLimit   Reason = "drawLimit"
	ByResignation Reason = "resignation"
	ByAgreement   Reason = "agreement"
)

// Values lists the reasons.
func (Reason) Values() []Reason {
	return []Reason{ByTwoStones, ByBlockade, ByDrawLimit, ByResignation, ByAgreement}
}

// View shows the table as it stands.
func (t *Table) View() View {
	p := t.Position()
	result, reason := t.outcome()
	v := View{
		Save: t.Save(), Settings: t.settings, You: t.you,
		Start: t.game.PositionAt(0).String(), Moves: texts(t.game.Moves()),
		Position: p.String(), Result: result.String(),
		Prompt: t.prompt(), End: t.end(result, reason),
		CanUndo: t.canUndo(), CanRedo: len(t.undone) > 0, CanRestore: t.shelved != nil,
	}
	moves := t.game.Moves()
	if step, taking := t.Pending(); taking {
		v.Scene, v.News = captureScene(p, step), newsOf(t.game, append(moves, step))
		return v
	}
	var last morris.Move
	if len(moves) > 0 {
		last = moves[len(moves)-1]
	}
	v.Scene, v.News = SceneOf(p, last), newsOf(t.game, moves)
	if t.mayAct() != Accepted {
		v.Scene.Steps = nil
	}
	if left := p.Rules().DrawLimit - p.Quiet(); left <= warnWithin && v.End == nil {
		v.DrawIn = left
	}
	return v
}

// Beats plays the computer's move and returns the views that tell it: for a
// capture, the mill and then the board without the stone. All carry the save of
// the finished move, so that no reload falls between them.
func (t *Table) Beats(m morris.Move) ([]View, error) {
	mill, before := t.View(), t.Position()
	if err := t.Answer(m); err != nil {
		return nil, err
	}
	after := t.View()
	if m.Take == morris.NoPoint {
		return []View{after}, nil
	}
	mill.Save, mill.CanRedo = after.Save, after.CanRedo
	mill.Scene, mill.News, mill.DrawIn = captureScene(before, m), ClosedMill, 0
	mill.Scene.Takeable = m.Take.Set()
	return []View{mill, after}, nil
}

func (s *sitting) prompt() Prompt {
	p := s.Position()
	_, taking := s.Pending()
	opposing := p.Stones(p.Turn().Opponent())
	switch {
	case s.Over():
		return PromptOver
	case s.waiting():
		return PromptWait
	case taking && opposing.InMills() == opposing:
		return PromptTakeAny
	case taking:
		return PromptTake
	case p.Hand(p.Turn()) > 0:
		return PromptPlace
	case p.Flies(p.Turn()):
		return PromptFly
	default:
		return PromptSlide
	}
}

func (s *sitting) outcome() (morris.Result, Reason) {
	outcome := s.Position().Outcome()
	switch {
	case s.conceded == morris.Draw:
		return s.conceded, ByAgreement
	case s.conceded != morris.Unfinished:
		return s.conceded, ByResignation
	case outcome.Ending == morris.Blockade:
		return outcome.Result, ByBlockade
	case outcome.Ending == morris.QuietDraw:
		return outcome.Result, ByDrawLimit
	default:
		return outcome.Result, ByTwoStones
	}
}

func (s *sitting) end(result morris.Result, reason Reason) *End {
	if result == morris.Unfinished {
		return nil
	}
	for _, c := range []morris.Color{morris.White, morris.Black} {
		if result == morris.WinFor(c) {
			return &End{Winner: &c, Reason: reason, Next: s.settings.Opponent.after(c == s.you)}
		}
	}
	return &End{Reason: reason}
}

func texts(moves []morris.Move) []string {
	list := make([]string, len(moves))
	for i, m := range moves {
		list[i] = m.String()
	}
	return list
}
