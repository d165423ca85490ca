package live

// A signal wakes a task that is to look for work. Any number of them wake it once.
type signal chan struct{}

func newSignal() signal { return make(signal, 1) }

func (s signal) raise() {
	select {
	case s <- struct{}{}:
	default:
	}
}

// whenever does a task each time that a signal is raised, until the service ends.
func (sv *service) whenever(s signal, task func()) {
	sv.spawn(func() {
		for {
			select {
			case <-s:
				task()
			case <-sv.ctx.Done():
				return
			}
		}
	})
}
