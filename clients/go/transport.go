package memory

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"time"

	"example.com/graphtck/memory/internal/wire"
)

const (
	firstPause   = 100 * time.Millisecond
	longestPause = 2 * time.Second
	// Short, so that a server which takes one connection at a time gets to the next.
	idleLimit = 200 * time.Millisecond
)

var passingStatuses = []int{
	http.StatusTooManyRequests,
	http.StatusBadGateway,
	http.StatusServiceUnavailable,
	http.StatusGatewayTimeout,
}

// A server may close a kept connection just as a request sets out on it, and a write cannot be
// repeated. So only reads share connections.
var (
	readClient  = newHTTPClient(&http.Transport{MaxIdleConnsPerHost: 64, IdleConnTimeout: idleLimit})
	writeClient = newHTTPClient(&http.Transport{DisableKeepAlives: true})
)

func newHTTPClient(connections *http.Transport) *http.Client {
	connections.Proxy = http.ProxyFromEnvironment
	return &http.Client{
		Transport:     connections,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

type transport struct {
	endpoint   string
	apiKey     string
	workspace  *string
	timeout    time.Duration
	maxRetries int
	reads      *http.Client
	writes     *http.Client
}

// call calls a method, and repeats it only if it changes nothing.
func call[T any](ctx context.Context, t *transport, method string, params wire.Params) (T, error) {
	var result, zero T
	if err := t.send(ctx, method, params, &result); err != nil {
		return zero, fmt.Errorf("%s: %w", method, err)
	}
	return result, nil
}

// record turns a result that may not be null into a pointer, which is nil only with an error.
func record[T any](result T, err error) (*T, error) {
	if err != nil {
		return nil, err
	}
	return &result, nil
}

// do calls a method that returns nothing.
func (t *transport) do(ctx context.Context, method string, params wire.Params) error {
	_, err := call[any](ctx, t, method, params)
	return err
}

// deleted calls a method that says whether it removed a record.
func (t *transport) deleted(ctx context.Context, method string, params wire.Params) (bool, error) {
	reply, err := call[struct {
		Deleted bool `json:"deleted"`
	}](ctx, t, method, params)
	return reply.Deleted, err
}

func (t *transport) send(ctx context.Context, method string, params wire.Params, result any) error {
	client, retries := t.writes, 0
	if slices.Contains(repeatable, method) {
		client, retries = t.reads, t.maxRetries
	}
	body, invalid := params.Encode()
	if invalid != nil {
		return &InvalidValueError{invalid.Field, invalid.Problem}
	}
	ctx, cancel := context.WithTimeout(ctx, t.timeout)
	defer cancel()
	for pause := firstPause; ; pause = min(2*pause, longestPause) {
		reply, err := t.post(ctx, client, method, body)
		switch {
		case err == nil:
			return decode(reply, result)
		case ctx.Err() != nil:
			return ctx.Err()
		case retries == 0 || !mayPass(err):
			return err
		}
		retries--
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pause):
		}
	}
}

func (t *transport) post(ctx context.Context, client *http.Client, method string, body []byte) ([]byte, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, t.endpoint+"/"+method, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	if t.apiKey != "" {
		request.Header.Set("Authorization", "Bearer "+t.apiKey)
	}
	if t.workspace != nil {
		request.Header.Set("X-Workspace-Id", *t.workspace)
	}
	response, err := client.Do(request)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrConnection, err)
	}
	defer response.Body.Close()
	reply, err := io.ReadAll(response.Body)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrConnection, err)
	}
	if response.StatusCode >= http.StatusMultipleChoices {
		return nil, newServerError(response.StatusCode, reply)
	}
	return reply, nil
}

func decode(reply []byte, result any) error {
	value, err := wire.Parse(reply)
	if err == nil {
		err = wire.Assign(value, result, "reply")
	}
	if err != nil {
		return fmt.Errorf("%w: %v", ErrBadReply, err)
	}
	return nil
}

func mayPass(err error) bool {
	var refusal *ServerError
	if errors.As(err, &refusal) {
		return slices.Contains(passingStatuses, refusal.StatusCode)
	}
	return errors.Is(err, ErrConnection)
}
