//go:build !morris_page

package fault

import "fmt"

type english struct{ format string }

// New returns a fault that reads as [fmt.Sprintf] would write it.
func New(code, format string, values ...any) error {
	return &Error{code, values, english{format}}
}

func (f *Error) Error() string { return fmt.Sprintf(f.format, f.Values...) }
