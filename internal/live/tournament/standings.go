package tournament

import (
	"cmp"
	"slices"
)

// A Standing is one player's row of the standings. It is part of the live protocol.
type Standing struct {
	Player Player `json:"player"`
	Place  int    `json:"place"` // shared by those whom nothing tells apart

	// These decide the place, in this order.
	Points    float64 `json:"points"`
	Opponents float64 `json:"opponents"` // the points of everybody whom the player has met
	Direct    float64 `json:"direct"`    // the points won against those who are level on both

	// A bye is none of these.
	Won   int `json:"won"`
	Drawn int `json:"drawn"`
	Lost  int `json:"lost"`
}

// Standings ranks the players by the games that have ended.
func (t Tournament) Standings() []Standing {
	rows, of := make([]Standing, len(t.Players)), map[Player]*Standing{}
	for i, p := range t.Players {
		rows[i].Player, of[p] = p, &rows[i]
	}
	eachResult := func(count func(own, other *Standing, points float64)) {
		for _, round := range t.Rounds {
			for _, b := range round.Boards {
				for color, p := range b.Players {
					if b.Result != Running && b.Result != Void {
						count(of[p], of[b.Players[1-color]], float64(b.Result.halves()[color])/win)
					}
				}
			}
		}
	}
	for _, round := range t.Rounds {
		if round.Bye != 0 {
			of[round.Bye].Points++
		}
	}
	eachResult(func(own, _ *Standing, points float64) { own.add(points) })
	eachResult(func(own, other *Standing, _ float64) { own.Opponents += other.Points })
	eachResult(func(own, other *Standing, points float64) {
		if own.Points == other.Points && own.Opponents == other.Opponents {
			own.Direct += points
		}
	})
	slices.SortStableFunc(rows, compare)
	for i := range rows {
		if rows[i].Place = i + 1; i > 0 && compare(rows[i-1], rows[i]) == 0 {
			rows[i].Place = rows[i-1].Place
		}
	}
	return rows
}

func (s *Standing) add(points float64) {
	switch s.Points += points; points {
	case 1:
		s.Won++
	case 0:
		s.Lost++
	default:
		s.Drawn++
	}
}

func compare(a, b Standing) int {
	return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.Opponents, a.Opponents), cmp.Compare(b.Direct, a.Direct))
}
