package live

import (
	"context"
	"strings"

	"example.com/morris/internal/live/store"
)

// Restore makes a store hold what a backup does. Instances that share the store stop serving
// until it is done, and then start afresh.
func Restore(ctx context.Context, from *store.Backup, to store.Store, progress func()) error {
	return from.Restore(ctx, to, heartbeatKey, heartbeat{Version: heartbeatVersion, Restoring: true}.encode(), progress)
}

// GamesIn counts the games of a backup.
func GamesIn(b *store.Backup) (games int) {
	for key := range b.Keys() {
		if strings.HasPrefix(key, gamePrefix) {
			games++
		}
	}
	return games
}
