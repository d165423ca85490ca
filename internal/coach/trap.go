package coach

import (
	"cmp"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/ordinary"
	"example.com/morris/internal/coach/tactics"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/tablebase"
)

const (
	// These budgets are shared among the moves that are weighed, so that many moves take no
	// longer than a few. The first is for each of the ordinary player's searches. The second is
	// Master's, to guess which replies lose where no table says.
	playerNodes, guessNodes = 300_000, 400_000

	// leadWorth is the worth of leading by a stone after the reply, where 1 is that of a reply
	// that is sure to lose. A lead brings traps later on. In matches of 400 games like those of
	// internal/lab/advice, 0.5 and 5 scored alike, and 0 five to nine points less against levels 5 to 7.
	leadWorth = 0.5

	// careless is the share of replies that are made without a look, set by judgement.
	careless = 0.02

	// natural is the least chance of a reply that is called so: twice that of a random placement.
	natural = 0.1
)

// A Trap says how hard a drawing move is to answer.
type Trap struct {
	// Losing and Replies count steps, each with its best capture.
	Losing, Replies int

	// Certainty is that of which replies lose. What a player will choose is always an estimate.
	Certainty Certainty

	// Chance is how likely an ordinary player is to choose a reply that loses.
	Chance float64

	// Natural is the likeliest reply that loses, or the zero Move if none is tempting.
	Natural morris.Move
}

// TrapOf counts the steps that lose among some ranked moves.
func TrapOf(replies []tablebase.Ranked) Trap {
	t := Trap{Certainty: Exact}
	for i, r := range replies {
		if !slices.ContainsFunc(replies[:i], func(better tablebase.Ranked) bool { return sameStep(better.Move, r.Move) }) {
			t.Replies++
			if r.Value == tablebase.Loss {
				t.Losing++
			}
		}
	}
	return t
}

// Share returns the share of the replies that lose, which is how often a random one does.
func (t Trap) Share() float64 { return float64(t.Losing) / float64(max(t.Replies, 1)) }

// AddTraps adds to the options of [Coach.Analyse] what takes longer: the traps of the best
// draws, and the distances of wins. Among the best moves it puts first those that should do
// best against an ordinary player, and the quickest wins. No move passes one of a better value.
func (c *Coach) AddTraps(p morris.Position, options []Option) {
	if len(options) == 0 {
		return
	}
	best := options[:countBest(options)]
	// A table's distance or a deep search already orders the other wins and losses.
	if v := best[0].Verdict; v.value == tablebase.Draw || v.proved && v.Plies == tablebase.NoPlies {
		c.weigh(p, best)
	}
	for i, o := range best {
		if o.Verdict.value == tablebase.Win && o.Distance.Moves == 0 {
			best[i].Distance = c.distance(p, o.Move, i)
		}
	}
	far := func(o Option) int { return cmp.Or(o.Distance.Moves, longestWin) }
	slices.SortStableFunc(best, func(a, b Option) int { return far(a) - far(b) })
}

// countBest counts the options at the head of a list that are as good as its first: those of the
// same value, unless Master rates them clearly lower.
func countBest(options []Option) int {
	first := options[0].Verdict
	worse := func(o Option) bool {
		return o.Verdict.value != first.value || o.Verdict.Expected <= first.Expected-littleWorse
	}
	if i := slices.IndexFunc(options, worse); i >= 0 {
		return i
	}
	return len(options)
}

// weigh sorts some moves of one value by what the likely replies leave: a lost game for the
// opponent, or else a position that is good to play.
func (c *Coach) weigh(p morris.Position, options []Option) {
	c.Engine.Reset(0)
	opponent, count := ordinary.New(), uint64(len(options))
	next := make([]morris.Position, len(options))
	for i, o := range options {
		next[i] = p.After(o.Move)
	}
	known := make([][]tablebase.Ranked, len(options))
	drawn := options[0].Verdict.value == tablebase.Draw
	if drawn {
		known = c.rankAll(next...)
	}
	worth := map[morris.Move]float64{}
	for i := range options {
		o, chances := &options[i], opponent.Chances(next[i], playerNodes/count)
		lead := c.leadAfter(next[i], chances)
		if drawn && !next[i].Over() {
			o.Trap = c.trapIn(next[i], known[i], chances, guessNodes/count)
		}
		worth[o.Move] = o.Verdict.Expected + o.Trap.Chance + leadWorth*lead
	}
	slices.SortStableFunc(options, func(a, b Option) int { return cmp.Compare(worth[b.Move], worth[a.Move]) })
}

// leadAfter returns by how many stones' worth the side that has just moved can expect to lead
// after the reply. The search is shallow on purpose: a deep one finds every drawn position level.
func (c *Coach) leadAfter(p morris.Position, chances map[morris.Move]float64) (lead float64) {
	const depth, stone, most = 2, 100, 4
	for _, reply := range c.Engine.Analyse(p, engine.Limits{Depth: depth}) {
		lead -= chances[reply.Move] * min(max(float64(reply.Score)/stone, -most), most)
	}
	return lead
}

// trapIn returns the trap that awaits the side to move. If the tables have not ranked its
// replies, a search of so many nodes does.
func (c *Coach) trapIn(p morris.Position, replies []tablebase.Ranked, chances map[morris.Move]float64, nodes uint64) Trap {
	certainty := exactIf(replies != nil)
	if replies == nil {
		replies = c.guessRanks(p, nodes)
	}
	t := TrapOf(replies)
	t.Certainty, t.Chance = certainty, careless*t.Share()
	for _, r := range replies {
		if r.Value == tablebase.Loss {
			t.Chance += (1 - careless) * chances[r.Move]
			if chances[r.Move] > max(chances[t.Natural], natural) {
				t.Natural = r.Move
			}
		}
	}
	return t
}

// guessRanks ranks the moves of a position that a deeper search has judged to be drawn. A move
// is taken to hold unless it is very likely to lose and the best is not.
func (c *Coach) guessRanks(p morris.Position, nodes uint64) (ranked []tablebase.Ranked) {
	const veryLikely = 0.9
	loses := func(line engine.Line) bool { return c.distributionOf(p, line.Score)[loss] > veryLikely }
	lines := c.Engine.Analyse(p, engine.Limits{Nodes: nodes})
	for _, line := range lines {
		r := tablebase.Ranked{Move: line.Move, Verdict: tablebase.Verdict{Value: tablebase.Draw}}
		if loses(line) && !loses(lines[0]) {
			r.Value = tablebase.Loss
		}
		ranked = append(ranked, r)
	}
	return ranked
}

// distance finds [Option.Distance] where no table gives it. If m forces no capture, a line
// is played out, but only for the first few places in the list.
func (c *Coach) distance(p morris.Position, m morris.Move, place int) Distance {
	only := among([]morris.Move{m})
	win := tactics.ForcedWin(p, only)
	if len(win.Moves) == 0 && place < mostSuggested {
		win = c.playOut(p, only)
	}
	if len(win.Moves) == 0 {
		return Distance{0, Estimated}
	}
	moves, forced := win.Distance()
	return Distance{moves, exactIf(forced)}
}
