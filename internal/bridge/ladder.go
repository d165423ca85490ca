package bridge

import (
	"fmt"
	"slices"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/engine/player"
)

// ratingsShown is how many of the latest ratings the page draws.
const ratingsShown = 21

type (
	// A gameResult is the result of one game against a computer.
	gameResult struct {
		opponent                  player.Name
		rated                     bool // its game is the one in which the levels were measured
		score                     float64
		helped, practice, deleted bool
	}

	// A ladderProgress is how a player has done against each opponent.
	ladderProgress struct {
		Levels  []levelProgress
		Ratings []int    // the player's, after each of the latest games that count
		Fitting opponent // the level to play next, by the rating
		Last    gameEffect
	}
	levelProgress struct {
		Opponent opponent
		Rating   int  // 0 at the top, which has none
		Passed   bool // beaten unaided or, at the top, held to a draw
		Held     bool // beaten or held to a draw, unaided

		// The results that My games lists: with help or without, but neither practice nor deleted.
		Won, Drawn, Lost int
	}

	// A gameEffect is what one game did to the rating and the ladder.
	gameEffect struct {
		Rated  bool
		Change *int      // of the rating, unless the game gave the first
		Passed bool      // the opponent, for the first time
		Next   *opponent // the one that a win or a loss suggests
	}
)

// parseResults reads a line for each finished game, such as "hard nine white black helped". Its
// words are the opponent, the game, the player's colour, the outcome, and any of helped, practice
// and deleted. Ten thousand games cross from the page far sooner as a text than as objects.
func parseResults(text string) (results []gameResult, _ error) {
	for line := range strings.Lines(text) {
		words := strings.Fields(line)
		if len(words) < 4 {
			return nil, fmt.Errorf("bad result %.48q", line)
		}
		r := gameResult{opponent: player.Name(words[0]), rated: words[1] == morris.Nine.String()}
		switch words[3] {
		case words[2]:
			r.score = 1
		case "draw":
			r.score = 0.5
		}
		marked := func(mark string) bool { return slices.Contains(words[4:], mark) }
		r.helped, r.practice, r.deleted = marked("helped"), marked("practice"), marked("deleted")
		results = append(results, r)
	}
	return results, nil
}

// ladderOf takes a player's games from the oldest. A deleted game still counts for the rating.
func ladderOf(games []gameResult) (s ladderProgress, _ error) {
	var rating player.Rating
	names := player.Opponents()
	for _, name := range names {
		s.Levels = append(s.Levels, levelProgress{Opponent: opponent(name), Rating: name.Rating()})
	}
	for n, game := range games {
		i := slices.Index(names, game.opponent)
		if i < 0 || game.practice {
			continue
		}
		level, before, passed := &s.Levels[i], rating, s.Levels[i].Passed
		level.add(game)
		if game.rated && !game.helped && level.Rating > 0 {
			rating = rating.After(level.Rating, game.score)
			s.Ratings = append(s.Ratings, rating.Points)
		}
		if n == len(games)-1 {
			s.Last = effectOf(game, before, rating)
			s.Last.Passed = level.Passed && !passed
		}
	}
	s.Ratings, s.Fitting = s.Ratings[max(0, len(s.Ratings)-ratingsShown):], opponent(rating.Fitting())
	return s, nil
}

func (l *levelProgress) add(game gameResult) {
	if !game.deleted {
		*[...]*int{&l.Lost, &l.Drawn, &l.Won}[int(2*game.score)]++
	}
	if !game.helped {
		l.Held = l.Held || game.score > 0
		l.Passed = l.Passed || game.score == 1 || l.Held && game.opponent.AtTop()
	}
}

func effectOf(game gameResult, before, after player.Rating) gameEffect {
	effect := gameEffect{Rated: after != before}
	if effect.Rated && before.Games > 0 {
		effect.Change = new(after.Points - before.Points)
	}
	if next, ok := after.Next(game.opponent, game.score == 1); ok && game.score != 0.5 {
		effect.Next = new(opponent(next))
	}
	return effect
}
