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

// A gameList is the stored list of a key's games. It may name a game in which the key has no seat,
// because a game is listed before the seat is taken, and stays listed when it is deleted.
type gameList struct {
	Version int      `json:"version"`
	Games   []string `json:"games"`   // the oldest first
	Changed int64    `json:"changed"` // in the server's uptime
}

// readList returns an empty list for a key that has none.
func (sv *service) readList(key referee.Key) (list gameList, revision uint64, err error) {
	e, err := sv.store.Read(sv.ctx, playerPrefix+string(key))
	if errors.Is(err, store.ErrMissing) {
		return list, 0, nil
	} else if err != nil {
		return list, 0, err
	}
	if err := json.Unmarshal(e.Value, &list); err != nil || list.Version != playerVersion {
		sv.options.Log.Error("a list of games cannot be read, and is left as it is", "revision", e.Revision, "version", list.Version)
		return list, 0, store.ErrMissing
	}
	return list, e.Revision, nil
}

func (sv *service) writeList(key referee.Key, games []string, revision uint64, now referee.Now) error {
	value, _ := json.Marshal(gameList{playerVersion, games, now.Uptime}) // It holds nothing that JSON cannot.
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

// addToList adds games to a key's list. To make room it drops the oldest finished games, but never
// an unfinished one.
func (sv *service) addToList(key referee.Key, now referee.Now, ids ...string) (reason protocol.Reason, err error) {
	err = retryOnConflict(sv.ctx, func() error {
		list, revision, err := sv.readList(key)
		added := slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return slices.Contains(list.Games, id) })
		if err != nil || len(added) == 0 {
			return err
		}
		for i := 0; len(list.Games)+len(added) > sv.options.Limits.GamesPerPlayer; {
			if i == len(list.Games) {
				reason = protocol.TooManyGames
				return nil
			}
			if g, err := sv.gameOf(key, list.Games[i]); err != nil {
				return err
			} else if g != nil && g.Unfinished() {
				i++
			} else {
				list.Games = slices.Delete(list.Games, i, i+1)
			}
		}
		return sv.writeList(key, append(list.Games, added...), revision, now)
	})
	return reason, err
}

// gamesOf returns the games in which a key has a seat, the oldest first.
func (sv *service) gamesOf(key referee.Key, list gameList) (games []*referee.Game, _ error) {
	for _, id := range list.Games {
		if g, err := sv.gameOf(key, id); err != nil {
			return nil, err
		} else if g != nil {
			games = append(games, g)
		}
	}
	return games, nil
}
