package memory

import "fmt"

const defaultPageSize = 100

// listed is a record of a list that comes in pages.
type listed interface{ place() *string }

func (m ListedMessage) place() *string      { return m.Cursor }
func (c ListedConversation) place() *string { return c.Cursor }
func (e ListedEntity) place() *string       { return e.Cursor }
func (p ListedPreference) place() *string   { return p.Cursor }
func (f ListedFact) place() *string         { return f.Cursor }

// orZero reads a pointer that may be nil.
func orZero[T any](pointer *T) (value T) {
	if pointer != nil {
		value = *pointer
	}
	return value
}

// walk yields the records of each page in turn, from start.
func walk[T listed](size *int, start *string, read func(limit *int, cursor *string) ([]T, error)) func(yield func(T, error) bool) {
	limit := defaultPageSize
	if size != nil {
		limit = *size
	}
	return func(yield func(T, error) bool) {
		var zero T
		if limit < 1 {
			yield(zero, &InvalidValueError{"limit", "must be 1 or more"})
			return
		}
		for cursor, more := start, true; more; {
			page, err := read(&limit, cursor)
			if more = len(page) >= limit; more {
				next := orZero(page[len(page)-1].place())
				if next == "" || next == orZero(cursor) {
					err = fmt.Errorf("%w: the store does not page: a full page has no new cursor", ErrBadReply)
				}
				cursor = &next
			}
			if err != nil {
				yield(zero, err)
				return
			}
			for _, item := range page {
				if !yield(item, nil) {
					return
				}
			}
		}
	}
}
