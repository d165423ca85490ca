package progress

import (
	"slices"

	"example.com/morris/internal/coach/effect"
	"example.com/morris/internal/coach/mistake"
)

// A Practice is where a topic is taught, and where it is practised afterwards.
type Practice struct {
	Kind   LessonKind
	Lesson string

	// Theme is that of the puzzles to solve. If it is empty, the lesson has positions of its own.
	Theme effect.Kind
}

// A LessonKind names the course that a lesson belongs to. It is also the page's screen for it.
type LessonKind string

// The kinds of lesson.
const (
	Basics     LessonKind = "lesson"
	MiddleGame LessonKind = "middlegame"
	Ending     LessonKind = "endgame"
)

// Values lists the kinds of lesson.
func (LessonKind) Values() []LessonKind { return []LessonKind{Basics, MiddleGame, Ending} }

// PracticeOf returns the practice for a topic.
func PracticeOf(topic mistake.Topic) Practice {
	switch topic {
	case mistake.ClosingMills:
		return Practice{Basics, "mills", effect.ClosesMill}
	case mistake.Blocking:
		return Practice{Basics, "mills", effect.BlocksMill}
	case mistake.TwoThreats:
		return Practice{Basics, "twoThreats", effect.TwoThreats}
	case mistake.WhichStone:
		return Practice{MiddleGame, "whichStone", ""}
	case mistake.LastPlacements:
		return Practice{MiddleGame, "lastStones", ""}
	case mistake.Locking:
		return Practice{MiddleGame, "lockMill", ""}
	case mistake.OpeningMills:
		return Practice{MiddleGame, "openMill", ""}
	case mistake.GivingWay:
		return Practice{MiddleGame, "giveWay", ""}
	case mistake.Endgames:
		return Practice{Ending, "overload", ""}
	default: // Where nothing else can be seen, room decides.
		return Practice{MiddleGame, "space", ""}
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
	Lessons     []string // the names under which the page stores the finished ones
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
	case weak && !slices.Contains(t.Lessons, PracticeOf(weaknesses[0].Topic).Lesson):
		return TakeLesson
	case t.MistakesDue > 0 && t.Solved < ownMistakes:
		return SolveMistakes
	case weak && t.Solved < mostSolved:
		return Practise
	default:
		return Play
	}
}
