package memory

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
)

// Test for these with [errors.Is]. A call that is cancelled or runs out of time matches
// [context.Canceled] or [context.DeadlineExceeded].
var (
	// ErrUnsupported means that the server does not have the method.
	ErrUnsupported = errors.ErrUnsupported
	// ErrConnection means that no answer came. A write may or may not have been stored.
	ErrConnection = errors.New("cannot reach the server")
	// ErrBadReply means that the server answered, but not with what the protocol describes.
	ErrBadReply = errors.New("bad reply")
)

// An InvalidValueError reports an argument that cannot be sent exactly. No request was made.
type InvalidValueError struct {
	Field   string // the argument, by its name in the protocol
	Problem string
}

func (e *InvalidValueError) Error() string { return e.Field + ": " + e.Problem }

// A ServerError reports that the server refused a call or failed.
type ServerError struct {
	StatusCode int    // the HTTP status
	Message    string // the server's own words
	Code       string // such as "invalid_input" or "unknown_id"; may be empty
	Field      string // the argument that the server blames; may be empty
}

func (e *ServerError) Error() string {
	return fmt.Sprintf("%s (HTTP %d)", e.Message, e.StatusCode)
}

// Is matches [ErrUnsupported] if the server lacks the method.
func (e *ServerError) Is(target error) bool {
	noRoute := e.StatusCode == http.StatusNotFound && (e.Code == "" || e.Code == "no_route")
	return target == ErrUnsupported && (noRoute || e.StatusCode == http.StatusNotImplemented)
}

func newServerError(status int, body []byte) *ServerError {
	var details struct{ Error, Code, Field string }
	// Proxies answer in plain text or HTML, which then serves as the message.
	_ = json.Unmarshal(body, &details)
	message := cmp.Or(details.Error, strings.TrimSpace(string(body)), fmt.Sprint("HTTP ", status))
	return &ServerError{status, message, details.Code, details.Field}
}
