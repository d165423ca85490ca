package live

import (
	"encoding/json"
	"errors"
	"slices"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
	"example.com/morris/internal/live/store"
)

const (
	playerPrefix  = "player."
	playerVersion = 1
)

// A player is the stored list of a key's games. A game is listed before its seat is taken and
// is deleted without regard to lists, so one may name a game in which the key has no seat.
type player struct {
	Version int      `json:"version"`
	Games   []string `json:"games"`   // the oldest first
	Changed int64    `json:"changed"` // a time of play
}

// readPlayer returns an empty list for a key that has none.
func (sv *service) readPlayer(key referee.Key) (p player, revision uint64, err error) {
	e, err := sv.store.Read(sv.ctx, playerPrefix+string(key))
	if errors.Is(err, store.ErrMissing) {
		return p, 0, nil
	} else if err != nil {
		return p, 0, err
	}
	if err := json.Unmarshal(e.Value, &p); err != nil || p.Version != playerVersion {
		sv.options.Log.Error("a list of games cannot be read, and is left as it is", "revision", e.Revision, "version", p.Version)
		return p, 0, store.ErrMissing
	}
	return p, e.Revision, nil
}

func (sv *service) writePlayer(key referee.Key, games []string, revision uint64, now referee.Now) error {
	value, _ := json.Marshal(player{playerVersion, games, now.Play}) // It holds nothing that JSON cannot.
	_, err := sv.store.Write(sv.ctx, playerPrefix+string(key), value, revision)
	return err
}

// gameOf returns a listed game, or nil if it is gone or the key has no seat in it.
func (sv *service) gameOf(key referee.Key, id string) (*referee.Game, error) {
	g, _, err := sv.readGame(id)
	if errors.Is(err, store.ErrMissing) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	if _, seated := g.Seat(key); !seated {
		return nil, nil
	}
	return g, nil
}

// list adds games to a key's list. To make room it drops the oldest that are finished, but never
// one that is not.
func (sv *service) list(key referee.Key, now referee.Now, ids ...string) (reason protocol.Reason, err error) {
	err = untilFirst(sv.ctx, func() error {
		p, revision, err := sv.readPlayer(key)
		added := slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return slices.Contains(p.Games, id) })
		if err != nil || len(added) == 0 {
			return err
		}
		for i := 0; len(p.Games)+len(added) > sv.options.Limits.GamesPerPlayer; {
			if i == len(p.Games) {
				reason = protocol.TooManyGames
				return nil
			}
			if g, err := sv.gameOf(key, p.Games[i]); err != nil {
				return err
			} else if g != nil && g.Unfinished() {
				i++
			} else {
				p.Games = slices.Delete(p.Games, i, i+1)
			}
		}
		return sv.writePlayer(key, append(p.Games, added...), revision, now)
	})
	return reason, err
}

// gamesOf returns the games in which a key has a seat, the oldest first.
func (sv *service) gamesOf(key referee.Key, p player) (games []*referee.Game, _ error) {
	for _, id := range p.Games {
		if g, err := sv.gameOf(key, id); err != nil {
			return nil, err
		} else if g != nil {
			games = append(games, g)
		}
	}
	return games, nil
}
