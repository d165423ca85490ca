package live

import (
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
)

// listView returns a game as a player's list shows it, without saying who is there.
func listView(g *referee.Game, key referee.Key, now referee.Now) *protocol.Game {
	view := g.View(key, referee.Presence{}, now)
	view.ClaimIn = nil
	return view
}

// followers are the sockets that follow each key.
type followers struct {
	mu    sync.Mutex
	byKey map[referee.Key][]*socket // a slice is replaced and never changed, so it can be read without the lock
}

func (f *followers) of(key referee.Key) []*socket {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.byKey[key]
}

// add has a socket follow a key, unless it has the most followers already.
func (f *followers) add(key referee.Key, c *socket, most int) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	if len(f.byKey[key]) >= most {
		return false
	}
	f.byKey[key] = append(slices.Clip(f.byKey[key]), c)
	return true
}

func (f *followers) remove(key referee.Key, c *socket) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if others := slices.DeleteFunc(slices.Clone(f.byKey[key]), func(it *socket) bool { return it == c }); len(others) > 0 {
		f.byKey[key] = others
	} else {
		delete(f.byKey, key)
	}
}

// follow answers with a player's games, and subscribes the socket to their changes.
func (c *socket) follow(r *protocol.Request, now referee.Now, reply *protocol.Reply) (protocol.Reason, error) {
	// A change may be stamped a little before it can be read, and an outage puts the time back.
	const overlap = time.Minute
	key := referee.KeyOf(r.Secret)
	if c.unfollow(); !c.sv.followers.add(key, c, c.sv.options.Limits.Watchers) {
		return protocol.TooManyWatchers, nil
	}
	c.followed = key
	games, err := c.readGames(key)
	reply.Games, reply.AsOf = []protocol.Game{}, max(now.Uptime-overlap.Milliseconds(), 0)
	if r.Since > now.Uptime {
		r.Since = 0 // The page got that uptime before a restore.
	}
	now, _ = c.sv.now()
	for _, g := range slices.Backward(games) {
		if g.Unfinished() || g.Changed >= r.Since {
			reply.Games = append(reply.Games, *listView(g, key, now))
		}
	}
	return protocol.Done, err
}

func (c *socket) unfollow() {
	c.sv.followers.remove(c.followed, c)
	c.followed = ""
}

// gamesPerRequest is how many games can be read for the price of one request.
const gamesPerRequest = 10

// readGames returns a key's games, and charges the visitor for the work.
func (c *socket) readGames(key referee.Key) ([]*referee.Game, error) {
	list, _, err := c.sv.readList(key)
	if err != nil {
		return nil, err
	}
	c.visitor.requests.ReserveN(time.Now(), 1+len(list.Games)/gamesPerRequest)
	return c.sv.gamesOf(key, list)
}

// merge gives a secret the seats and rooms of some others. If it is cut short, it can be asked for again.
func (c *socket) merge(r *protocol.Request, now referee.Now) (protocol.Reason, error) {
	key, others := referee.KeyOf(r.Secret), make([]referee.Key, len(r.Secrets))
	for i, secret := range r.Secrets {
		others[i] = referee.KeyOf(secret)
	}
	var finished, unfinished []string
	for _, other := range others {
		games, err := c.readGames(other)
		if err != nil {
			return "", err
		}
		for _, g := range games {
			switch next, reason := g.Share(key, others, now); {
			case reason != protocol.Done:
				return reason, nil
			case next != g && g.Unfinished():
				unfinished = append(unfinished, g.ID)
			case next != g:
				finished = append(finished, g.ID)
			}
		}
	}
	if reason, err := c.mergeRooms(key, others, now); reason != protocol.Done || err != nil || len(finished)+len(unfinished) == 0 {
		return reason, err
	}
	if reason, err := c.sv.allow(c.visitor.games); reason != protocol.Done || err != nil {
		return reason, err
	}
	c.visitor.requests.ReserveN(time.Now(), min(len(finished)+len(unfinished), c.sv.options.Limits.GamesPerPlayer))
	// Finished games go first, since they may be dropped to make room.
	space := max(c.sv.options.Limits.GamesPerPlayer-len(unfinished), 0)
	for _, ids := range [][]string{finished[max(len(finished)-space, 0):], unfinished} {
		if reason, err := c.sv.share(key, others, ids, now); reason != protocol.Done || err != nil {
			return reason, err
		}
	}
	return protocol.Done, nil
}

func (sv *service) share(key referee.Key, others []referee.Key, ids []string, now referee.Now) (protocol.Reason, error) {
	if reason, err := sv.addToList(key, now, ids...); reason != protocol.Done || err != nil {
		return reason, err
	}
	var writes errgroup.Group
	writes.SetLimit(writesAtOnce)
	for _, id := range ids {
		writes.Go(func() error {
			_, err := sv.update(id, func(g *referee.Game, _ referee.Presence, now referee.Now) (*referee.Game, protocol.Reason, error) {
				next, reason := g.Share(key, others, now)
				return next, reason, nil
			})
			return err
		})
	}
	return protocol.Done, writes.Wait()
}
