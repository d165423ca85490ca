package engine

// Knowledge is what the upper levels know beyond the rules of thumb. It never
// changes, so engines may share one.
type Knowledge struct{}
