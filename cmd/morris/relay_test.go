package main

import (
	"math/rand/v2"
	"net"
	"sync/atomic"
	"testing"
	"time"
)

// A relay is a fixed address for a process that gets a new port at every start. A faulty
// one also delays what passes, and cuts connections.
type relay struct {
	address string
	target  atomic.Pointer[string]
	cuts    atomic.Int64
}

// newRelay is faulty unless seed is 0.
func newRelay(t *testing.T, seed uint64) *relay {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	r := &relay{address: listener.Addr().String()}
	go func() {
		for n := uint64(0); ; n += 2 {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			far, err := r.dial()
			if err != nil {
				_ = near.Close()
				continue
			}
			go r.pass(near, far, seed, n)
			go r.pass(far, near, seed, n+1)
		}
	}()
	return r
}

func (r *relay) dial() (net.Conn, error) {
	target := r.target.Load()
	if target == nil {
		return nil, net.ErrClosed
	}
	return net.Dial("tcp", *target)
}

func (r *relay) pass(from, to net.Conn, seed, n uint64) {
	defer from.Close()
	defer to.Close()
	random, buffer := rand.New(rand.NewPCG(seed, n)), make([]byte, 32<<10)
	for {
		size, err := from.Read(buffer)
		switch roll := random.IntN(100); {
		case seed != 0 && roll < 2:
			r.cuts.Add(1)
			_, _ = to.Write(buffer[:random.IntN(2)*size]) // A request may arrive, and its answer not.
			return
		case seed != 0 && roll < 12:
			time.Sleep(time.Duration(random.IntN(60)) * time.Millisecond)
		}
		if _, failed := to.Write(buffer[:size]); err != nil || failed != nil {
			return
		}
	}
}
