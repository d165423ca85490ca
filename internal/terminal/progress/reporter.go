package progress

// A Reporter is what long work needs of a [Bar].
type Reporter interface {
	Add(units int64)
	Skip(units int64)
	SetLabel(label string)
	Printf(format string, args ...any)
}

// Silent is a Reporter that says nothing.
type Silent struct{}

// Add does nothing.
func (Silent) Add(int64) {}

// Skip does nothing.
func (Silent) Skip(int64) {}

// SetLabel does nothing.
func (Silent) SetLabel(string) {}

// Printf does nothing.
func (Silent) Printf(string, ...any) {}
