package corpus

import (
	"context"
	"iter"
)

// ReadAhead is [Read] on a goroutine of its own, so that parsing goes on while the caller
// stores. Progress is called from that goroutine, which has ended when the sequence has.
func ReadAhead(ctx context.Context, source string, opts Options) iter.Seq2[Record, error] {
	const lead = 64
	type item struct {
		record Record
		err    error
	}
	return func(yield func(Record, error) bool) {
		ctx, stop := context.WithCancel(ctx)
		items := make(chan item, lead)
		go func() {
			defer close(items)
			for record, err := range Read(ctx, source, opts) {
				items <- item{record, err}
			}
		}()
		defer func() {
			stop()
			for range items { // waits for the reader to stop
			}
		}()
		for next := range items {
			if !yield(next.record, next.err) {
				return
			}
		}
	}
}
