package session

import "example.com/morris"

// An End is a result with its reason.
type End struct {
	Winner *morris.Color // nil in a draw
	Reason Reason
	Quiet  int // the final quiet count
}

// A Reason says how a game ended.
type Reason string

// The reasons.
const (
	ByTwoStones   Reason = "twoStones"
	ByBlockade    Reason = "blockade"
	ByDrawLimit   Reason = "drawLimit"
	ByFullBoard   Reason = "fullBoard"
	ByRepetition  Reason = "repetition"
	ByResignation Reason = "resignation"
	ByAgreement   Reason = "agreement"
	ByTime        Reason = "time"
)

// Values lists the reasons.
func (Reason) Values() []Reason {
	return []Reason{ByTwoStones, ByBlockade, ByDrawLimit, ByFullBoard, ByRepetition, ByResignation, ByAgreement, ByTime}
}

// EndOf says how a game ended, or gives nil if it has not. The result that the
// players conceded, perhaps on time, counts only on an unfinished board.
func EndOf(game *morris.Game, conceded morris.Result, onTime bool) *End {
	end, result := &End{Quiet: game.Position().Quiet()}, conceded
	switch outcome := game.Outcome(); {
	case game.Over():
		result = outcome.Result
		end.Reason = [...]Reason{
			morris.TwoStones: ByTwoStones, morris.Blockade: ByBlockade, morris.QuietDraw: ByDrawLimit,
			morris.FullBoard: ByFullBoard, morris.Repeated: ByRepetition,
		}[outcome.Ending]
	case conceded == morris.Unfinished:
		return nil
	case conceded == morris.Draw:
		end.Reason = ByAgreement
	case onTime:
		end.Reason = ByTime
	default:
		end.Reason = ByResignation
	}
	for _, c := range [...]morris.Color{morris.White, morris.Black} {
		if result == morris.WinFor(c) {
			end.Winner = &c
		}
	}
	return end
}
