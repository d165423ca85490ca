package disk

import (
	"context"
	"errors"
	"os"
	"time"

	"github.com/gofrs/flock"
)

// Lock waits until no other process holds the lock of a path, and takes it. The
// file is gone after unlock, so it suits a folder that is published. The system
// drops the lock of a process that dies.
func Lock(ctx context.Context, path string) (unlock func(), err error) {
	const every = 50 * time.Millisecond
	for {
		lock := flock.New(path)
		if _, err := lock.TryLockContext(ctx, every); err != nil {
			return nil, err
		}
		// The holder before may have removed the very file that is now locked.
		held, err := lock.Stat()
		if err != nil {
			return nil, errors.Join(err, lock.Close())
		}
		if named, err := os.Stat(path); err == nil && os.SameFile(held, named) {
			return func() {
				// Windows removes no open file, so there it is tried again once closed.
				kept := os.Remove(path) != nil
				if _ = lock.Close(); kept {
					_ = os.Remove(path)
				}
			}, nil
		}
		_ = lock.Close()
	}
}
