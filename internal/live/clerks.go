package live

import "context"

const clerkCount = 32

// clerks are a few goroutines that answer the requests of all sockets.
//
// While Go collects garbage, each goroutine's first allocation costs it 64 KB of marking.
// For thousands of sockets that is a whole core, and it holds moves up. So a socket's own
// goroutines only pass bytes on, and allocate nothing.
type clerks chan *socket

// An answer is the message for a request, or the store's error.
type answer struct {
	message []byte
	err     error
}

// work is one clerk, until ctx is done.
func (waiting clerks) work(ctx context.Context) {
	for {
		select {
		case c := <-waiting:
			c.answered <- c.answer()
		case <-ctx.Done():
			return
		}
	}
}

// answer answers what a socket has just read. It waits for no clerk: if all are busy, the caller does the work.
func (waiting clerks) answer(c *socket) answer {
	select {
	case waiting <- c:
		return <-c.answered
	default:
		return c.answer()
	}
}
