package live

import (
	"crypto/rand"
	"errors"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/morris/internal/live/pool"
	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
	"example.com/morris/internal/live/store"
)

const (
	poolKey = "pool"

	// countEvery is how often, at most, the sockets are told how many wait.
	countEvery = 250 * time.Millisecond
)

func (sv *service) startPool() {
	var served map[string]bool
	sv.whenever(sv.strangers.changed, func() {
		matches, err := sv.updatePool(served)
		if err == nil {
			served, err = sv.serveMatches(matches)
		}
		if err != nil {
			sv.fail(err)
		}
	})
	sv.whenever(sv.strangers.recount, func() {
		sv.strangers.sendCounts()
		sleep(sv.ctx, countEvery)
	})
	sv.strangers.changed.raise()
}

// updatePool stores this instance's entries and any new matches, and returns the matches of its players.
func (sv *service) updatePool(served map[string]bool) (map[string]pool.Match, error) {
	var next pool.Pool
	err := retryOnConflict(sv.ctx, func() error {
		e, err := sv.store.Read(sv.ctx, poolKey)
		if err != nil && !errors.Is(err, store.ErrMissing) {
			return err
		}
		stored := pool.Decode(e.Value)
		seekers, err := sv.freeSeekers(stored, served)
		if err != nil {
			return err
		}
		next = stored.Next(pool.Instance{Name: sv.instance, Seekers: seekers, Served: served, Health: sv.healthOf, Match: drawMatch})
		if slices.Equal(next.Entries, stored.Entries) {
			return nil
		}
		_, err = sv.store.Write(sv.ctx, poolKey, next.Encode(), e.Revision)
		return err
	})
	matches := map[string]pool.Match{}
	for _, e := range next.Entries {
		if e.Instance == sv.instance && e.Match.Game != "" {
			matches[e.Match.Game] = e.Match
		}
	}
	s, waiting := &sv.strangers, next.Waiting(sv.healthOf)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.waiting, s.empty = waiting, len(next.Entries) == 0
	s.recount.raise()
	return matches, err
}

// freeSeekers returns this instance's seekers, but leads any who has a game with a stranger back to it.
// An entry leaves the pool only after its game is made, so one or the other is always found.
func (sv *service) freeSeekers(stored pool.Pool, served map[string]bool) (free []pool.Seeker, _ error) {
	entered := map[referee.Key]bool{}
	for _, e := range stored.Entries {
		entered[e.Key] = entered[e.Key] || e.Instance == sv.instance && !served[e.Match.Game]
	}
	for _, s := range sv.strangers.queue() {
		if entered[s.Key] {
			free = append(free, s)
		} else if game, err := sv.gameWithStranger(s.Key); err != nil {
			return nil, err
		} else if game == "" {
			free = append(free, s)
		} else {
			sv.strangers.call(game, protocol.Done, s.Key)
		}
	}
	return free, nil
}

// gameWithStranger returns the one that a player is playing, or "".
func (sv *service) gameWithStranger(key referee.Key) (string, error) {
	const recent = 3 // Such a game is over within minutes.
	list, _, err := sv.readList(key)
	if errors.Is(err, store.ErrMissing) {
		return "", nil
	}
	list.Games = list.Games[max(len(list.Games)-recent, 0):]
	games, unread := sv.gamesOf(key, list)
	for _, g := range games {
		if g.IsBetweenStrangers() && g.Unfinished() {
			return g.ID, nil
		}
	}
	return "", errors.Join(err, unread)
}

// drawMatch draws the colours, and two aliases that have no word in common.
func drawMatch(a, b referee.Key) pool.Match {
	keys, hues, animals := drawTwo([]referee.Key{a, b}), drawTwo(protocol.Hue("").Values()), drawTwo(protocol.Animal("").Values())
	match := pool.Match{Game: referee.IDOf(rand.Text(), "")}
	for c := range match.Players {
		match.Players[c] = referee.Stranger{Key: keys[c], Alias: protocol.Alias{Hue: hues[c], Animal: animals[c]}}
	}
	return match
}

func drawTwo[T any](all []T) [2]T {
	n := int64(len(all))
	first := random(n)
	return [2]T{all[first], all[(first+1+random(n-1))%n]}
}

// serveMatches makes the games, unless another instance has, and tells this one's players.
func (sv *service) serveMatches(matches map[string]pool.Match) (served map[string]bool, _ error) {
	served = map[string]bool{}
	var writes errgroup.Group
	writes.SetLimit(writesAtOnce)
	for id, match := range matches {
		served[id] = true
		writes.Go(func() error {
			now, err := sv.now()
			if err != nil {
				return err
			}
			g, err := referee.BetweenStrangers(id, match.Players, now)
			if err != nil {
				return err
			}
			reason, err := sv.insert(g, now)
			if errors.Is(err, store.ErrMissing) {
				reason, err = protocol.NoGame, nil // A player's list cannot be read.
			}
			if err == nil {
				sv.strangers.call(id, reason, g.Keys()...)
			}
			return err
		})
	}
	if len(served) > 0 {
		sv.strangers.changed.raise() // Their entries are to be taken out.
	}
	return served, writes.Wait()
}
