package progress

import (
	"example.com/morris/internal/coach/curriculum"
	"example.com/morris/internal/coach/effect"
	"example.com/morris/internal/coach/mistake"
)

// A Practice is where a topic is taught, and where it is practised afterwards.
type Practice struct {
	Kind   curriculum.StepKind
	Lesson string

	// Theme is that of the puzzles to solve. If it is empty, the lesson has positions of its own.
	Theme effect.Kind
}

// PracticeOf returns the practice for a topic.
func PracticeOf(topic mistake.Topic) Practice {
	switch topic {
	case mistake.ClosingMills:
		return Practice{curriculum.Lesson, "mills", effect.ClosesMill}
	case mistake.Blocking:
		return Practice{curriculum.Lesson, "mills", effect.BlocksMill}
	case mistake.TwoThreats:
		return Practice{curriculum.Lesson, "twoThreats", effect.TwoThreats}
	case mistake.WhichStone:
		return Practice{curriculum.Middlegame, "whichStone", ""}
	case mistake.LastPlacements:
		return Practice{curriculum.Middlegame, "lastStones", ""}
	case mistake.Locking:
		return Practice{curriculum.Middlegame, "lockMill", ""}
	case mistake.OpeningMills:
		return Practice{curriculum.Middlegame, "openMill", ""}
	case mistake.GivingWay:
		return Practice{curriculum.Middlegame, "giveWay", ""}
	case mistake.Endgames: // Most wins are spoilt against three flying stones.
		return Practice{curriculum.Endgame, "overload", ""}
	default: // Where nothing else can be seen, room decides.
		return Practice{curriculum.Middlegame, "space", ""}
	}
}

// A Step is one thing to do next.
type Step string

// The steps.
const (
	TakeLesson    Step = "lesson"   // for the worst weakness
	SolveMistakes Step = "mistakes" // the player's own
	Practise      Step = "practise" // positions of the worst weakness
	Play          Step = "play"     // an opponent that fits the rating
)

// Values lists the steps.
func (Step) Values() []Step { return []Step{TakeLesson, SolveMistakes, Practise, Play} }

// Training is what a player has done apart from their games.
type Training struct {
	Lessons     []string // as [curriculum.Learner.Finished]
	MistakesDue int
	Solved      int // positions, since their last game
}

// How many positions a player is asked to solve between two games: their own mistakes first,
// and then others. Few enough that the next game is never far off.
const (
	ownMistakes = 3
	mostSolved  = 6
)

// NextStep chooses what to do about the worst of some weaknesses. Each game starts the round again.
func NextStep(weaknesses []Weakness, t Training) Step {
	weak := len(weaknesses) > 0 && weaknesses[0].Trend != Fading
	switch {
	case weak && !t.hasTaken(PracticeOf(weaknesses[0].Topic)):
		return TakeLesson
	case t.MistakesDue > 0 && t.Solved < ownMistakes:
		return SolveMistakes
	case weak && t.Solved < mostSolved:
		return Practise
	default:
		return Play
	}
}

func (t Training) hasTaken(p Practice) bool {
	return curriculum.Learner{Finished: t.Lessons}.Done(curriculum.Step{Kind: p.Kind, Name: p.Lesson})
}
