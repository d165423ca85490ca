// Package parallel spreads numbered jobs over the processor's cores.
package parallel

import (
	"cmp"
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// For runs the jobs from 0 to n-1, until one fails or ctx is done. It waits for those that
// have begun, and returns the first error or else the cause that ended ctx.
func For(ctx context.Context, n int, job func(ctx context.Context, i int) error) error {
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < n && groupCtx.Err() == nil; i++ {
		group.Go(func() error { return job(groupCtx, i) })
	}
	return cmp.Or(group.Wait(), context.Cause(ctx))
}
