package memory

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"

	"example.com/graphtck/memory/internal/wire"
)

// A Client talks to one memory store. It is safe for concurrent use.
type Client struct {
	ShortTerm *ShortTerm
	LongTerm  *LongTerm
	Reasoning *Reasoning
	Query     *Query

	transport *transport
}

var workspaceName = regexp.MustCompile(`^[!-~]([ -~]*[!-~])?$`)

// An Option configures a [Client].
type Option func(*transport)

// WithAPIKey sends key as a bearer token. An empty key sends none.
func WithAPIKey(key string) Option { return func(t *transport) { t.apiKey = key } }

// WithWorkspace names the workspace that the admin key should reach. It is sent as X-Workspace-Id.
func WithWorkspace(name string) Option { return func(t *transport) { t.workspace = &name } }

// WithTimeout limits a whole call, retries included. The default is 30 seconds.
func WithTimeout(limit time.Duration) Option { return func(t *transport) { t.timeout = limit } }

// WithMaxRetries sets how often a read is repeated after a passing fault. The default is 2.
// Writes are never repeated.
func WithMaxRetries(n int) Option { return func(t *transport) { t.maxRetries = n } }

// WithHTTPClient replaces the default HTTP client, which follows no redirects.
func WithHTTPClient(client *http.Client) Option {
	return func(t *transport) { t.reads, t.writes = client, client }
}

// New returns a client for the server at endpoint, such as "http://127.0.0.1:8474".
// It makes no request.
func New(endpoint string, options ...Option) (*Client, error) {
	t := &transport{
		endpoint:   strings.TrimRight(endpoint, "/"),
		timeout:    30 * time.Second,
		maxRetries: 2,
		reads:      readClient,
		writes:     writeClient,
	}
	for _, option := range options {
		option(t)
	}
	switch {
	case !isBaseURL(endpoint):
		return nil, &InvalidValueError{"endpoint", "must be an http(s) URL with no user or query"}
	case strings.ContainsFunc(t.apiKey, func(r rune) bool { return r < ' ' || r > '~' }):
		return nil, &InvalidValueError{"API key", "must be printable ASCII"}
	case t.workspace != nil && !workspaceName.MatchString(*t.workspace):
		return nil, &InvalidValueError{"workspace", "must be printable ASCII, not blank at either end"}
	case t.timeout <= 0:
		return nil, &InvalidValueError{"timeout", "must be above 0"}
	case t.maxRetries < 0:
		return nil, &InvalidValueError{"max retries", "must be 0 or more"}
	case t.reads == nil:
		return nil, &InvalidValueError{"HTTP client", "must not be nil"}
	}
	return &Client{&ShortTerm{t}, &LongTerm{t}, &Reasoning{t}, &Query{t}, t}, nil
}

func isBaseURL(endpoint string) bool {
	u, err := url.Parse(endpoint)
	return err == nil && (u.Scheme == "http" || u.Scheme == "https") &&
		u.Host != "" && u.User == nil && !strings.ContainsAny(endpoint, "?#")
}

// Setup checks that the server is ready. It is optional, harmless and repeatable.
func (c *Client) Setup(ctx context.Context) (*ServerInfo, error) {
	reply, err := call[*struct {
		OK              bool    `json:"ok" default:"true"`
		ProtocolVersion *string `json:"protocol_version"`
		Name            *string `json:"name"`
		Version         *string `json:"version"`
	}](ctx, c.transport, "setup", wire.Params{})
	switch {
	case err != nil:
		return nil, err
	case reply == nil:
		return &ServerInfo{}, nil
	case !reply.OK:
		return nil, fmt.Errorf("setup: %w: ok is false", ErrBadReply)
	}
	return &ServerInfo{reply.ProtocolVersion, reply.Name, reply.Version}, nil
}

// Teardown tells the server that this client is done. Stored data stays.
func (c *Client) Teardown(ctx context.Context) error {
	return c.transport.do(ctx, "teardown", wire.Params{})
}

// ClearAllData erases everything in the store, for every client.
func (c *Client) ClearAllData(ctx context.Context) error {
	return c.transport.do(ctx, "clear_all_data", wire.Params{})
}
