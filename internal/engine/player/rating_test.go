package player_test

import (
	"math"
	"math/rand/v2"
	"os"
	"regexp"
	"strconv"
	"testing"

	"example.com/morris/internal/engine/player"
)

func TestTheRatingsFollowFromTheMeasuredLadder(t *testing.T) {
	doc, err := os.ReadFile("../../../docs/measurements.md")
	if err != nil {
		t.Fatal(err)
	}
	rows := regexp.MustCompile("(?m)^\\| `(\\d+) \\d` .* ([\\d.]+)% ±").FindAllStringSubmatch(string(doc), -1)
	if len(rows) != 9 {
		t.Fatalf("the ladder has %d matches", len(rows))
	}
	want := float64(player.Name("easy").Rating())
	for _, row := range rows {
		score, _ := strconv.ParseFloat(row[2], 64)
		want += 400 * math.Log10(score/(100-score))
		if got := player.Name(row[1]).Rating(); math.Abs(float64(got)-want) > 5 {
			t.Errorf("level %s is rated %d, and measured at %.0f", row[1], got, want)
		}
	}
	if player.Perfect.Rating() != 0 {
		t.Error("Perfect has a rating")
	}
}

func TestARatingFindsAPlayerWhoClimbsTheLadder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, truth := range []float64{500, 1200, 1900} {
		const players, games = 200, 30
		var missed float64
		for range players {
			var rating player.Rating
			name := player.Name("easy")
			for range games {
				won, score := random.Float64() < 1/(1+math.Pow(10, (float64(name.Rating())-truth)/400)), 0.0
				if won {
					score = 1
				}
				rating = rating.After(name.Rating(), score)
				if next, ok := rating.Next(name, won); ok && !next.AtTop() {
					name = next
				}
			}
			missed += math.Abs(float64(rating.Points)-truth) / players
		}
		if missed > 100 {
			t.Errorf("a player of %.0f is missed by %.0f on average", truth, missed)
		}
	}
}

func TestTheNextOpponentFitsTheRating(t *testing.T) {
	for _, c := range []struct {
		points     int // 0 for a player with no rating
		last, want player.Name
		won        bool
	}{
		{560, "hard", "2", false}, {1900, "hard", "7", false}, {0, "hard", "7", false}, {560, "unbeatable", "2", false},
		{1500, "easy", "6", true}, {560, "medium", "6", true}, {2400, "master", "perfect", true}, {400, "easy", "", false},
	} {
		if got, _ := (player.Rating{Points: c.points, Games: min(c.points, 1)}).Next(c.last, c.won); got != c.want {
			t.Errorf("rated %d, after %s, won %t: got %q, want %q", c.points, c.last, c.won, got, c.want)
		}
	}
}
