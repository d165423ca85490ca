package parallel

import (
	"context"
	"errors"
	"slices"
	"testing"
)

func TestEveryJobRunsOnce(t *testing.T) {
	runs := make([]int, 100)
	err := For(t.Context(), len(runs), func(_ context.Context, i int) error {
		runs[i]++
		return nil
	})
	if err != nil || slices.Min(runs) != 1 || slices.Max(runs) != 1 {
		t.Errorf("got the runs %v (%v)", runs, err)
	}
}

func TestAFailureEndsTheOtherJobs(t *testing.T) {
	failure := errors.New("failed")
	err := For(t.Context(), 100, func(ctx context.Context, i int) error {
		if i == 0 {
			return failure
		}
		<-ctx.Done()
		return ctx.Err()
	})
	if !errors.Is(err, failure) {
		t.Errorf("got %v", err)
	}
}

func TestNoJobBeginsAfterTheEnd(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	err := For(ctx, 1, func(context.Context, int) error { return errors.New("it began") })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
