// Package memory is a client for agent-memory stores that speak the graphtck bridge protocol.
//
// A [Client] groups its methods as [ShortTerm], [LongTerm], [Reasoning] and [Query]. Required
// arguments are parameters. Optional ones are in an options struct, which may be nil. Its fields
// are pointers where zero is a real value; [Ptr] makes one.
//
// Metadata, arguments, results, properties and rows come back as map[string]any, []any, string,
// bool, nil and [encoding/json.Number], so that no number is rounded. Text that is not valid UTF-8
// is refused with an [InvalidValueError], never replaced.
//
// A Walk method follows the cursors of a List method through all of its pages. It takes the same
// options, with Limit as the size of each page, 100 by default. It returns an iterator, which a
// for loop can range over from Go 1.23. An error is the last thing that it yields.
package memory

// Version is the version of this module.
const Version = "0.1.0"

// Ptr returns a pointer to value, for the fields of an options struct.
func Ptr[T any](value T) *T { return &value }
