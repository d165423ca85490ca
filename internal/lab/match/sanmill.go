package match

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/morris"
)

// A sanmill is the seat of an engine that speaks Sanmill's dialect. There a
// capture is a move of its own, and positions are written ring by ring.
type sanmill struct {
	*process
	time    time.Duration
	options []string // the entrant's own
}

func startSanmill(ctx context.Context, words []string, e Entrant) (Seat, error) {
	if e.Limits.Depth > 0 || e.Limits.Nodes > 0 {
		return nil, errors.New("an engine in Sanmill's dialect can be limited only by time")
	}
	p, err := start(ctx, words, e.Options)
	if err != nil {
		return nil, err
	}
	return &sanmill{p, cmp.Or(e.Limits.Time, defaultTime), e.Options}, nil
}

// fullStrength is how it plays best on one thread.
var fullStrength = []string{
	"SkillLevel=30", "MoveTime=60", "Algorithm=2", "Threads=1", "DeveloperMode=false",
	"DrawOnHumanExperience=false", "UsePerfectDatabase=false",
}

func (s *sanmill) NewGame(ctx context.Context, rules morris.Rules, _ uint64) error {
	const shortest, longest = 10, 200 // the range of its NMoveRule
	const fullBoardDraws = 4          // as its BoardFullAction
	v := rules.Variant
	if v == morris.Six || v == morris.Morabaraba || rules.DrawLimit < shortest || rules.DrawLimit > longest {
		return fmt.Errorf("engine %s plays only nine men's, twelve men's and Lasker morris, with a draw limit of %d to %d", s.name, shortest, longest)
	}
	s.set("PiecesCount", v.Stones())
	s.set("HasDiagonalLines", v == morris.Twelve)
	s.set("MayMoveInPlacingPhase", v.SlidesEarly())
	s.set("BoardFullAction", fullBoardDraws)
	s.set("MayRemoveFromMillsAlways", rules.TakeFromMills)
	s.set("ThreefoldRepetitionRule", rules.Repetition)
	// The entrant's options come after these, so that they win.
	for _, option := range slices.Concat(fullStrength, s.options) {
		name, value, _ := strings.Cut(option, "=")
		s.set(name, value)
	}
	s.set("MayFly", rules.Flying)
	s.set("NMoveRule", rules.DrawLimit)
	s.set("EndgameNMoveRule", rules.DrawLimit)
	s.send("ucinewgame")
	return s.sync(ctx)
}

// Move asks for the placement or slide, and if that closes a mill asks again, with the same
// time, for the stone to take.
func (s *sanmill) Move(ctx context.Context, game *morris.Game) (string, error) {
	history := sanmillPosition(game.PositionAt(0), morris.Move{}) + " moves"
	for i, m := range game.Moves() {
		if history += " " + strings.Replace(m.String(), "x", " x", 1); lastBeforeDraw(game.PositionAt(i)) || fliesEarly(game.PositionAt(i)) {
			history = sanmillPosition(game.PositionAt(i+1), morris.Move{}) + " moves"
		}
	}
	move, err := s.ask(ctx, history)
	if err != nil {
		return "", err
	}
	p := game.Position()
	for _, m := range p.Moves() {
		if !strings.HasPrefix(m.String(), move+"x") {
			continue
		}
		if history += " " + move; lastBeforeDraw(p) {
			history = sanmillPosition(p, m)
		}
		take, err := s.ask(ctx, history)
		return move + take, err
	}
	return move, nil
}

// lastBeforeDraw reports whether only a mill can now avert the draw. Sanmill calls the
// draw before that mill's capture, so it is never told of such a move.
func lastBeforeDraw(p morris.Position) bool { return p.Quiet()+1 >= p.Rules().DrawLimit }

// fliesEarly reports whether the mover may fly with stones in hand, which Sanmill does not know.
func fliesEarly(p morris.Position) bool { return p.Flies(p.Turn()) && p.Hand(p.Turn()) > 0 }

// ask keeps the time itself, because Sanmill's go movetime overruns.
func (s *sanmill) ask(ctx context.Context, position string) (string, error) {
	s.send("position %s\ngo infinite", position)
	move, err := s.await(ctx, "bestmove", s.time)
	if errors.Is(err, errTimeout) {
		s.send("stop")
		move, err = s.await(ctx, "bestmove", answerTimeout)
	}
	if err != nil {
		return "", err
	}
	return move, s.sync(ctx)
}

// sanmillPosition writes p, or if mill is a move, the moment between its mill
// and its capture.
func sanmillPosition(p morris.Position, mill morris.Move) string {
	setup := p.Setup()
	phase, action := 'm', 's'
	if setup.Hand[setup.Turn] > 0 {
		phase, action = 'p', 'p'
	}
	var owed [2]int
	if mill != (morris.Move{}) {
		setup.Stones[setup.Turn] ^= mill.From.Set() | mill.To.Set()
		action, owed[setup.Turn] = 'r', 1
		if mill.From == morris.NoPoint {
			setup.Hand[setup.Turn]--
		}
	}
	// Its rings run from the inside out, each clockwise from the top midpoint.
	var rings []string
	for first := morris.Nine.Board().Points().First() + 16; first != morris.NoPoint; first -= 8 {
		ring := []byte("********")
		for i := range ring {
			for c, stones := range setup.Stones {
				if stones.Has(first + morris.Point(i+1)%8) {
					ring[i] = "O@"[c]
				}
			}
		}
		rings = append(rings, string(ring))
	}
	white, black := morris.White, morris.Black
	return fmt.Sprintf("fen %s %c %c %c %d %d %d %d %d %d 0 0 0 0 0 %d 1",
		strings.Join(rings, "/"), "wb"[setup.Turn], phase, action,
		setup.Stones[white].Len(), setup.Hand[white], setup.Stones[black].Len(), setup.Hand[black],
		owed[white], owed[black], setup.Quiet*(1-owed[setup.Turn]))
}
