package mistake

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/pattern"
	"example.com/morris/internal/coach/tactics"
)

// A Move is a move that changed the result, with what the coach has found out about it.
type Move struct {
	Before         morris.Position
	Played, Better morris.Move

	// Reply is the opponent's best answer, or the zero Move if the game is over.
	Reply morris.Move

	// Refutation is the opponent's win, which begins with Reply. It has no moves unless the move loses.
	Refutation tactics.Win

	// Plan is the player's own win, which begins with Better. It has no moves unless there was one.
	Plan tactics.Win

	// AfterPlayed and AfterBetter go on from each move, with the best play: see [Move.Horizon].
	AfterPlayed, AfterBetter []morris.Move

	// ByLimit says that only the quiet count made the result change.
	ByLimit bool
}

// A Contrast says what the better move achieves, and what is wrong with the one that was played.
type Contrast struct {
	Merit Merit
	Cause Cause

	// Sequel is what the opponent goes on to do, where Cause leaves that untold. Otherwise its
	// code is None.
	Sequel Cause

	// Attack has the opponent's moves that the others speak of, if they are few enough to show.
	Attack []morris.Move

	// Outlook compares where the two moves lead.
	Outlook Outlook

	// Far says that the opponent's idea is too far off for Attack, so that only Outlook shows it.
	// It is then Sequel, or Cause if that is not of the move.
	Far bool

	// SameCost says that the better move costs a stone as soon, so that this is no argument against the other.
	SameCost bool

	// greedy says that the move played wins or saves a stone, and that nothing shows yet what is wrong with that.
	greedy bool
}

// Contrast compares the two moves.
func (m Move) Contrast() Contrast { return compare(m).contrast() }

// ForPuzzle is Contrast for a player who has yet to find the better move. It says nothing of
// that move, nor of a win that was missed.
func (m Move) ForPuzzle() Contrast {
	m.Plan = tactics.Win{}
	c := compare(m)
	cause, _ := c.cause(func(d definition[comparison]) bool { return !d.revealsBetter })
	return c.contrastOf(cause, Merit{Code: NoMerit})
}

// A comparison is a Move with what the checks ask of it most.
type comparison struct {
	Move
	us, them       morris.Color
	played, better morris.Position // after each move

	// danger is the opponent's way to a capture after the move played, if a player could have
	// seen it coming. Otherwise it has no moves. threat is its idea.
	danger line
	threat Cause

	// ending is the idea of the refutation, however long that is.
	ending Cause

	// shared says that the opponent can force a capture as soon after the better move, so that this
	// is not what tells the two apart. There is then no ending, and a danger only if the reply takes.
	shared bool

	differences
}

func compare(m Move) comparison {
	c := comparison{Move: m, us: m.Before.Turn(), them: m.Before.Turn().Opponent(), played: m.Before.After(m.Played), better: m.Before.After(m.Better)}
	c.threat, c.ending = Cause{Code: None}, OfLine(m.Refutation)
	if reply := (tactics.Win{Start: c.played, Moves: []morris.Move{m.Reply}}); isShort(m.Refutation) {
		c.danger, c.threat = lineOf(m.Refutation), c.ending
	} else if takes(m.Reply) {
		c.danger, c.threat = lineOf(reply), OfLine(reply)
	}
	if c.shared = c.costsTheSame(); c.shared {
		c.threat, c.ending = Cause{Code: None}, Cause{Code: None}
		if !takes(c.Reply) {
			c.danger = line{}
		}
	}
	c.differences = c.compareLines()
	if gaining := c.gainingLine(); len(c.Plan.Moves) == 0 && isShort(gaining) && isForced(gaining) {
		c.Plan = gaining
	}
	if c.threat.Code != None || isShort(c.Plan) || c.stones.isFound() && c.stones.Moves() <= near { // Beside a capture in sight, room is not the point.
		c.differences = differences{stones: c.stones}
	}
	return c
}

// costsTheSame reports whether the opponent's line takes a stone, and the opponent can force one
// after the better move as soon, or one move sooner. If that line is known, it must take the stone.
func (c comparison) costsTheSame() bool {
	own := c.Refutation.FirstCapture()/2 + 1
	if len(c.AfterBetter) >= 2*own && courseOf(c.better, c.AfterBetter).at(2*own-1).Count(c.us) == c.better.Count(c.us) {
		return false
	}
	if len(c.Refutation.Moves) == 0 {
		return takes(c.Reply) && tactics.MovesToCapture(c.better, c.them) == 1
	}
	forced := tactics.MovesToCapture(c.better, c.them)
	return forced > 0 && (forced == own || forced == own-1)
}

func (c comparison) contrast() Contrast {
	cause, answers := c.cause(func(definition[comparison]) bool { return true })
	merit := c.merit(answers)
	if merit.Faint && c.ending.Code != None && !c.differsInRoom() {
		merit = c.farMerit(merit)
	}
	if merit.Code == "plan" && cause.isOneOf(slowCauses) {
		cause.Topic = topicOfPlan(*merit.Plan)
	}
	return c.contrastOf(cause, merit)
}

// cause returns the cause, and the merits that would answer it. What is plainly wrong with the
// move comes first, then a danger that was in sight, then a lasting difference between the two
// positions, and last the idea of a long line.
func (c comparison) cause(allowed func(definition[comparison]) bool) (Cause, []MeritCode) {
	own := func(definitions []definition[comparison]) (Cause, []MeritCode) {
		cause, answers := firstTrue(slices.DeleteFunc(slices.Clone(definitions), func(d definition[comparison]) bool { return !allowed(d) }), c)
		cause.OfMove = cause.Code != None
		return cause, answers
	}
	if cause, answers := own(moveCauses); cause.Code != None {
		return cause, answers
	}
	idea := c.threat
	if idea.Code == None {
		if cause, answers := own(slowCauses); cause.Code != None {
			return cause, append([]MeritCode{"twoThreats", "plan"}, answers...)
		}
		idea = c.ending
	}
	if idea.Topic == Room {
		return idea, []MeritCode{"crossing", "room", "hemsIn"}
	}
	return idea, nil
}

func (c comparison) contrastOf(cause Cause, merit Merit) Contrast {
	contrast := Contrast{Merit: merit, Cause: cause, Attack: c.attackShown(cause, merit), Outlook: c.outlookFor(cause, merit), SameCost: c.shared}
	contrast.greedy = len(c.danger.Moves) == 0 && (c.greedyMills() != 0 || c.onlyPlayedBlocks())
	c.addSequel(&contrast)
	if o := &contrast.Outlook; o.isOfRoom() && merit.isAboutRoom() { // A small lead is then seen to grow.
		contrast.Merit.Faint = false
	} else if merit.Plan != nil && merit.Mills != 0 && o.Measure == Stones && o.Better.Moves == c.Plan.FirstCapture() {
		o.Better.Mills = merit.Mills
	}
	if pattern.IsEndgame(c.Before) && cause.Code != None && !isOversight(cause) {
		contrast.Cause.Topic = Endgames
	}
	return contrast
}

// addSequel gives a fault of the move the opponent's idea, unless each would name a mill of its own.
// A far idea is told beside a fault only if the outlook shows its capture.
func (c comparison) addSequel(contrast *Contrast) {
	cause, later := contrast.Cause, &contrast.Outlook.Played
	shown := !contrast.Outlook.isOfRoom() && later.Moves == c.Refutation.FirstCapture()+1
	contrast.Far = len(c.danger.Moves) == 0 && c.ending.Code != None && (!cause.OfMove || shown && cause.Mills == 0)
	switch {
	case cause.OfMove && contrast.Far:
		contrast.Sequel = c.ending
	case cause.OfMove && (cause.Mills == 0 || cause.Code == "leavesThreat" && c.threat.Code == "twoThreats"):
		contrast.Sequel = c.threat
	default:
		contrast.Sequel = Cause{Code: None}
	}
	if contrast.Far && shown && c.ending.Mills != 0 {
		later.Mills = c.ending.Mills
	}
}

// attackShown returns those of the opponent's moves that the sentences speak of.
func (c comparison) attackShown(cause Cause, merit Merit) []morris.Move {
	attack := c.attack()
	switch {
	case cause.Code == "unblocked" && c.Reply.To == c.Better.To: // The better move marks the gap already.
		return nil
	case attack != nil && (!c.shared || cause.Code == "opensTooSoon"):
		return attack
	case cause.speaksOfReply(c.them) || merit.Code == "getsThereFirst":
		return []morris.Move{c.Reply}
	}
	return nil
}

// attack returns the steps of the danger. If there is only one, it adds the slide that closes the mill, unless that is plain.
func (c comparison) attack() []morris.Move {
	moves := steps(c.danger.Win)
	if len(moves) > 2 && moves[0].From != morris.NoPoint { // More slides could not be followed without the replies.
		return moves[:1]
	}
	if len(moves) != 1 || !c.danger.isPrepared() {
		return moves
	}
	closing := c.danger.Moves[c.danger.capture]
	plain := closing.From == morris.NoPoint || slices.Contains([]CauseCode{"twoThreats", "flyingFork", "reopens"}, c.threat.Code)
	if plain {
		return moves
	}
	return append(moves, closing)
}

// isOversight reports whether a cause is the same lesson in every phase of the game.
func isOversight(cause Cause) bool {
	return slices.Contains([]CauseCode{"wrongStone", "missesMill", "blocksNeither", "wrongBlock", "unblocked", "leavesThreat", "leavesGuard"}, cause.Code)
}

func isForced(w tactics.Win) bool {
	_, forced := w.Distance()
	return forced
}

func takes(m morris.Move) bool { return m.Take != morris.NoPoint }

func (c comparison) sameStep() bool {
	return c.Played.From == c.Better.From && c.Played.To == c.Better.To
}

func (c comparison) millClosedBy(own morris.Move) morris.Set {
	return pattern.MillAt(c.Before.After(own), c.us, own.To)
}

// lockedOnlyIn returns a closed mill of a side's that is locked in one position, and free to
// open in the other.
func lockedOnlyIn(locked, free morris.Position, side morris.Color) morris.Set {
	for _, mill := range locked.Board().Mills() {
		if mill&^free.Stones(side) == 0 && pattern.Locked(locked, side, mill) && !pattern.Locked(free, side, mill) {
			return mill
		}
	}
	return 0
}
