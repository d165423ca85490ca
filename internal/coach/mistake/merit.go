package mistake

import (
	"slices"
	"strconv"
	"strings"

	"example.com/morris"
)

// A MeritCode names a kind of merit. The page translates it.
type MeritCode string

// NoMerit is the code where no merit was found, or none may be told.
const NoMerit MeritCode = "none"

// A Merit is something that the better move achieves, and the move played does not.
type Merit struct {
	Code   MeritCode
	Mills  morris.Set // the points of the mills that it is about
	Points morris.Set // further points to mark

	// Slides are those that it counts after the better move, and Otherwise those after the move played.
	Slides, Otherwise []morris.Move

	// Faint says that it is true, but would hardly persuade a player.
	Faint bool

	// Plan is the idea of the win that the move begins, if the merit speaks of that. Steps has
	// the moves that prepare its capture.
	Plan  *Cause
	Steps []morris.Move
}

// A meritDefinition is one kind of merit.
type meritDefinition struct {
	code MeritCode

	// english is the sentence. {mill} and {points} stand for the merit's own, and {better}
	// and {played} for its counts of slides.
	english string

	// check reports whether the merit is true, and fills in all but its code.
	check func(comparison) (Merit, bool)
}

// merit returns the first of the preferred merits that is true, or else the first of all. It
// returns a faint one only if there is no other.
func (c comparison) merit(preferred []MeritCode) Merit {
	faint := Merit{Code: NoMerit, Faint: true}
	for _, code := range slices.Concat([]MeritCode{"wins"}, preferred, NoMerit.Values()) {
		i := code.rank()
		if i == len(merits) || faint.Code != NoMerit && i >= firstFaint.rank() {
			continue
		}
		m, ok := merits[i].check(c)
		if m.Code, m.Faint = code, m.Faint || i >= firstFaint.rank(); ok && !m.Faint {
			return m
		} else if ok && faint.Code == NoMerit {
			faint = m
		}
	}
	return faint
}

// farMerit looks for a merit in the mill that ends a long refutation, to give in place of a faint one.
func (c comparison) farMerit(faint Merit) Merit {
	c.danger, c.threat = lineOf(c.Refutation), c.ending
	far := c.merit(nil)
	// What the opponent only does on the way is too hard to find in a long line.
	weak := far.Faint || far.Code == "spoilsStart" || far.Code == "takesPoint" || far.isDefence() && len(c.gainingLine().Moves) > 0
	if weak && faint.Code != NoMerit {
		return faint
	}
	far.Faint = true
	return far
}

// isAboutRoom reports whether the merit is one of having more ways to move than the other side.
func (m Merit) isAboutRoom() bool {
	return slices.Contains([]MeritCode{"crossing", "shutsIn", "room", "hemsIn", "badBlock", "deniesWall", "buildsWall", "exits", "roomLater"}, m.Code)
}

// rank is the code's place among the merits, where NoMerit comes last.
func (code MeritCode) rank() int { return slices.Index(code.Values(), code) }

// Values lists the codes, the plainest first and [NoMerit] last.
func (MeritCode) Values() (codes []MeritCode) {
	for _, d := range merits {
		codes = append(codes, d.code)
	}
	return append(codes, NoMerit)
}

// English returns the merit as a sentence about the better move, or "" for [NoMerit].
func (m Merit) English() string {
	if m.Code == NoMerit {
		return ""
	}
	counts := strings.NewReplacer("{better}", strconv.Itoa(len(m.Slides)), "{played}", strconv.Itoa(len(m.Otherwise)))
	sentence := fillIn(counts.Replace(merits[m.Code.rank()].english), m.Mills, m.Points)
	if m.Plan != nil {
		sentence += " " + m.Plan.English()
	}
	return sentence
}
