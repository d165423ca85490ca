package mistake

import (
	"cmp"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/tactics"
)

// SortByClarity orders moves that could each stand for m.Better, so that the one whose contrast is
// the easiest to show comes first. wins says that they win. Those that differ from the move played
// only in their capture come before all others, since then only the capture was wrong.
func (m Move) SortByClarity(better []morris.Move, wins bool) {
	if len(better) < 2 {
		return
	}
	obscurity := map[morris.Move]int{}
	for _, m.Better = range better {
		if wins {
			m.Plan = tactics.ForcedWin(m.Before, func(first morris.Move) bool { return first == m.Better })
		}
		obscurity[m.Better] = compare(m).obscurity()
	}
	slices.SortStableFunc(better, func(a, b morris.Move) int { return cmp.Compare(obscurity[a], obscurity[b]) })
}

// Doubts counts the reasons why a contrast might not persuade a player: a faint merit, no difference
// between the lines to bear that out, and one that is too far off to follow.
func (c Contrast) Doubts() (n int) {
	for _, doubt := range []bool{c.Merit.Faint, c.IsUnproven(), c.Outlook.Moves() > near+settled} {
		if doubt {
			n++
		}
	}
	return n
}

// IsUnproven reports whether the contrast needs longer lines to bear it out.
func (c Contrast) IsUnproven() bool {
	return !c.Outlook.isFound() && (c.Merit.Faint || c.Merit.isOfLine() || c.Cause.isOfLine() || c.Cause.Code == None || c.greedy)
}

// obscurity is mostly the merit's place in its list. A greater difference in slides, or a shorter
// plan, decides between two of a kind.
func (c comparison) obscurity() int {
	const step = 8
	contrast, all := c.contrast(), step*len(merits)
	merit := contrast.Merit
	obscurity := step*merit.Code.rank() + len(merit.Steps)
	if merit.Slides != nil {
		difference := len(merit.Slides) - len(merit.Otherwise)
		obscurity -= min(max(difference, -difference), step-1)
	}
	if merit.Faint || c.shared {
		obscurity += all
	}
	if !contrast.Cause.OfMove && c.threat.Code == None { // Only a long line shows the cause.
		obscurity += all
	}
	if !c.sameStep() {
		obscurity += 4 * all
	}
	return obscurity
}
