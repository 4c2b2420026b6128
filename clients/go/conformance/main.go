// Conformance serves the bridge protocol through the Go client, so that graphtck can judge it.
//
// It reads MEMORY_ENDPOINT, MEMORY_API_KEY and TCK_BRIDGE_PORT (default 3001).
package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"time"

	"example.com/graphtck/memory"
	"example.com/graphtck/memory/internal/wire"
)

func main() {
	fmt.Fprintln(os.Stderr, serve())
	os.Exit(2)
}

func serve() error {
	endpoint := os.Getenv("MEMORY_ENDPOINT")
	if endpoint == "" {
		return errors.New("set MEMORY_ENDPOINT to the URL of a memory service")
	}
	client, err := memory.New(endpoint, memory.WithAPIKey(os.Getenv("MEMORY_API_KEY")))
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:"+cmp.Or(os.Getenv("TCK_BRIDGE_PORT"), "3001"))
	if err != nil {
		return fmt.Errorf("cannot listen on TCK_BRIDGE_PORT: %w", err)
	}
	fmt.Printf("Listening on http://%s\n", listener.Addr())
	server := http.Server{Handler: bridge(routes(client)), ReadHeaderTimeout: time.Minute}
	return server.Serve(listener)
}

type bridge map[string]route

type problem struct {
	Error string `json:"error"`
	Code  string `json:"code,omitempty"`
	Field string `json:"field,omitempty"`
}

func (b bridge) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	status, body := b.answer(r)
	if body == (noContent{}) {
		w.WriteHeader(http.StatusNoContent)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	if err := json.NewEncoder(w).Encode(body); err != nil {
		fmt.Fprintln(os.Stderr, "cannot send a reply:", err)
	}
}

func (b bridge) answer(r *http.Request) (status int, body any) {
	call := b[r.URL.Path]
	switch {
	case r.Header.Get("Origin") != "":
		// This server holds the key, and any web page can post to loopback.
		return http.StatusForbidden, problem{"web pages may not call this server", "forbidden", ""}
	case call == nil:
		return http.StatusNotFound, problem{"no such method", "no_route", ""}
	case r.Method != http.MethodPost:
		return http.StatusMethodNotAllowed, problem{"use POST", "method_not_allowed", ""}
	}
	given, err := readBody(r.Body)
	if err != nil {
		return failure(err)
	}
	ctx, refuse := context.WithCancelCause(r.Context())
	defer refuse(nil)
	result, err := call(ctx, arguments{given, refuse})
	if err != nil {
		return failure(cmp.Or(context.Cause(ctx), err))
	}
	return http.StatusOK, result
}

func failure(err error) (int, problem) {
	var (
		refusal   *memory.ServerError
		invalid   *memory.InvalidValueError
		malformed *wire.FieldError
	)
	switch {
	case errors.As(err, &refusal) && errors.Is(err, memory.ErrUnsupported):
		return http.StatusNotImplemented, problem{refusal.Message, "unsupported", ""}
	case errors.As(err, &refusal):
		return refusal.StatusCode, problem{refusal.Message, refusal.Code, refusal.Field}
	case errors.As(err, &invalid):
		return http.StatusBadRequest, problem{invalid.Error(), "invalid_input", invalid.Field}
	case errors.As(err, &malformed):
		return http.StatusBadRequest, problem{malformed.Error(), "invalid_input", malformed.Field}
	case errors.Is(err, context.DeadlineExceeded):
		return http.StatusGatewayTimeout, problem{err.Error(), "timeout", ""}
	case errors.Is(err, memory.ErrConnection):
		return http.StatusServiceUnavailable, problem{err.Error(), "unavailable", ""}
	case errors.Is(err, memory.ErrBadReply):
		return http.StatusBadGateway, problem{err.Error(), "bad_reply", ""}
	}
	return http.StatusInternalServerError, problem{err.Error(), "internal", ""}
}
