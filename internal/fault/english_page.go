//go:build morris_page

package fault

// The page has its own sentences, so its download leaves these out.
type english struct{}

// New returns a fault that reads as its code.
func New(code, _ string, values ...any) error { return &Error{Code: code, Values: values} }

func (f *Error) Error() string { return f.Code }
