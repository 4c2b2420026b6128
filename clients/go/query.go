package memory

import (
	"context"

	"example.com/graphtck/memory/internal/wire"
)

// Query reads across all kinds of record.
type Query struct{ transport *transport }

// CypherQueryOptions are the optional arguments of [Query.CypherQuery].
type CypherQueryOptions struct {
	Params map[string]any `json:"params"` // the values of the query's $parameters
}

// CypherQuery runs Cypher that only reads. A query that would write is refused.
func (m *Query) CypherQuery(ctx context.Context, cypher string, opts *CypherQueryOptions) (*CypherResult, error) {
	return record(call[CypherResult](ctx, m.transport, "cypher_query", wire.Params{"cypher": cypher}.With(opts)))
}
