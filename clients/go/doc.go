// Package memory is a client for agent-memory stores that speak the graphtck bridge protocol.
//
// A [Client] groups its methods as [ShortTerm], [LongTerm] and [Reasoning]. Required arguments
// are parameters. Optional ones are in an options struct, which may be nil. Its fields are
// pointers where zero is a real value; [Ptr] makes one.
//
// Metadata, arguments, results and properties come back as map[string]any, []any, string, bool,
// nil and [encoding/json.Number], so that no number is rounded. Text that is not valid UTF-8 is
// refused with an [InvalidValueError], never replaced.
package memory

// Version is the version of this module.
const Version = "0.1.0"

// Ptr returns a pointer to value, for the fields of an options struct.
func Ptr[T any](value T) *T { return &value }
