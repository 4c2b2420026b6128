package memory

import (
	"context"

	"example.com/graphtck/memory/internal/wire"
)

// ShortTerm holds conversations and their messages.
type ShortTerm struct{ transport *transport }

// AddMessageOptions are the optional arguments of [ShortTerm.AddMessage].
type AddMessageOptions struct {
	Metadata map[string]any `json:"metadata"`
}

// AddMessage appends a message to a session's conversation, which the first message opens.
func (m *ShortTerm) AddMessage(ctx context.Context, sessionID string, role Role, content string, opts *AddMessageOptions) (*Message, error) {
	params := wire.Params{"session_id": sessionID, "role": role, "content": content}.With(opts)
	return record(call[Message](ctx, m.transport, "add_message", params))
}

// GetConversationOptions are the optional arguments of [ShortTerm.GetConversation].
type GetConversationOptions struct {
	Limit *int `json:"limit"` // default: every message
}

// GetConversation reads a session's messages in insertion order. An unknown session has none.
func (m *ShortTerm) GetConversation(ctx context.Context, sessionID string, opts *GetConversationOptions) (*Conversation, error) {
	params := wire.Params{"session_id": sessionID}.With(opts)
	return record(call[Conversation](ctx, m.transport, "get_conversation", params))
}

// SearchMessagesOptions are the optional arguments of [ShortTerm.SearchMessages].
type SearchMessagesOptions struct {
	SessionID *string  `json:"session_id"` // default: every session
	Limit     *int     `json:"limit"`      // default: 10
	Threshold *float64 `json:"threshold"`  // the lowest score, from 0 to 1; default: 0.7
}

// SearchMessages finds messages, best match first.
func (m *ShortTerm) SearchMessages(ctx context.Context, query string, opts *SearchMessagesOptions) ([]Message, error) {
	return call[[]Message](ctx, m.transport, "search_messages", wire.Params{"query": query}.With(opts))
}

// SearchMessageDetails is [ShortTerm.SearchMessages], with the session of each message.
func (m *ShortTerm) SearchMessageDetails(ctx context.Context, query string, opts *SearchMessagesOptions) ([]MessageDetail, error) {
	return call[[]MessageDetail](ctx, m.transport, "search_messages", wire.Params{"query": query}.With(opts))
}

// ListSessionsOptions are the optional arguments of [ShortTerm.ListSessions].
type ListSessionsOptions struct {
	Limit *int `json:"limit"` // default: 100
}

// ListSessions lists sessions with their message counts.
func (m *ShortTerm) ListSessions(ctx context.Context, opts *ListSessionsOptions) ([]SessionInfo, error) {
	return call[[]SessionInfo](ctx, m.transport, "list_sessions", wire.Params{}.With(opts))
}

// DeleteMessage removes one message, and reports whether it existed.
func (m *ShortTerm) DeleteMessage(ctx context.Context, messageID string) (bool, error) {
	return m.transport.deleted(ctx, "delete_message", wire.Params{"message_id": messageID})
}

// ClearSession removes every message of a session. An unknown session is no error.
func (m *ShortTerm) ClearSession(ctx context.Context, sessionID string) error {
	return m.transport.do(ctx, "clear_session", wire.Params{"session_id": sessionID})
}

// ListMessagesOptions are the optional arguments of [ShortTerm.ListMessages].
type ListMessagesOptions struct {
	NewestFirst *bool   `json:"newest_first"` // default: false
	Limit       *int    `json:"limit"`        // the most records in a page
	Cursor      *string `json:"cursor"`       // of the record to continue after
}

// ListMessages reads one page of a session's messages, in insertion order or its reverse.
func (m *ShortTerm) ListMessages(ctx context.Context, sessionID string, opts *ListMessagesOptions) ([]ListedMessage, error) {
	return call[[]ListedMessage](ctx, m.transport, "list_messages", wire.Params{"session_id": sessionID}.With(opts))
}

// WalkMessages yields all of [ShortTerm.ListMessages], and reads each page when it is needed.
func (m *ShortTerm) WalkMessages(ctx context.Context, sessionID string, opts *ListMessagesOptions) func(yield func(ListedMessage, error) bool) {
	first := orZero(opts)
	return walk(first.Limit, first.Cursor, func(limit *int, cursor *string) ([]ListedMessage, error) {
		page := first
		page.Limit, page.Cursor = limit, cursor
		return m.ListMessages(ctx, sessionID, &page)
	})
}

// CreateConversationOptions are the optional arguments of [ShortTerm.CreateConversation].
type CreateConversationOptions struct {
	Metadata map[string]any `json:"metadata"`
}

// CreateConversation opens an empty conversation for a user. Its id is also its session id.
func (m *ShortTerm) CreateConversation(ctx context.Context, userID string, opts *CreateConversationOptions) (*ConversationDetail, error) {
	params := wire.Params{"user_id": userID}.With(opts)
	return record(call[ConversationDetail](ctx, m.transport, "create_conversation", params))
}

// ListConversationsOptions are the optional arguments of [ShortTerm.ListConversations].
type ListConversationsOptions struct {
	UserID *string `json:"user_id"` // default: every user
	Limit  *int    `json:"limit"`   // the most records in a page
	Cursor *string `json:"cursor"`  // of the record to continue after
}

// ListConversations reads one page of conversations, newest first.
func (m *ShortTerm) ListConversations(ctx context.Context, opts *ListConversationsOptions) ([]ListedConversation, error) {
	return call[[]ListedConversation](ctx, m.transport, "list_conversations", wire.Params{}.With(opts))
}

// WalkConversations yields all of [ShortTerm.ListConversations], and reads each page when it is needed.
func (m *ShortTerm) WalkConversations(ctx context.Context, opts *ListConversationsOptions) func(yield func(ListedConversation, error) bool) {
	first := orZero(opts)
	return walk(first.Limit, first.Cursor, func(limit *int, cursor *string) ([]ListedConversation, error) {
		page := first
		page.Limit, page.Cursor = limit, cursor
		return m.ListConversations(ctx, &page)
	})
}

// GetConversationMetadata reads a conversation without its messages. An unknown id is refused.
func (m *ShortTerm) GetConversationMetadata(ctx context.Context, conversationID string) (*ConversationDetail, error) {
	params := wire.Params{"conversation_id": conversationID}
	return record(call[ConversationDetail](ctx, m.transport, "get_conversation_metadata", params))
}

// DeleteConversation removes a conversation with its messages. An unknown id is no error.
func (m *ShortTerm) DeleteConversation(ctx context.Context, conversationID string) error {
	return m.transport.do(ctx, "delete_conversation", wire.Params{"conversation_id": conversationID})
}

// BulkAddMessages appends up to 100 messages to a conversation, in order: all of them or none.
func (m *ShortTerm) BulkAddMessages(ctx context.Context, conversationID string, messages []NewMessage) ([]MessageDetail, error) {
	items := make([]wire.Params, len(messages))
	for i, message := range messages {
		if message.Timestamp != nil {
			// RFC 3339 would cut the seconds off an old zone's offset.
			message.Timestamp = Ptr(message.Timestamp.UTC())
		}
		items[i] = wire.Params{"role": message.Role, "content": message.Content}.With(message)
	}
	params := wire.Params{"conversation_id": conversationID, "messages": items}
	return call[[]MessageDetail](ctx, m.transport, "bulk_add_messages", params)
}

// GetContext reads a conversation's reflections, observations and recent messages.
func (m *ShortTerm) GetContext(ctx context.Context, conversationID string) (*ConversationContext, error) {
	return record(call[ConversationContext](ctx, m.transport, "get_context", wire.Params{"conversation_id": conversationID}))
}

// GetObservationsOptions are the optional arguments of [ShortTerm.GetObservations].
type GetObservationsOptions struct {
	Limit *int `json:"limit"` // default: the store's
}

// GetObservations lists the observations that the service has made of a conversation, if it makes any.
func (m *ShortTerm) GetObservations(ctx context.Context, conversationID string, opts *GetObservationsOptions) ([]Observation, error) {
	return call[[]Observation](ctx, m.transport, "get_observations", wire.Params{"conversation_id": conversationID}.With(opts))
}

// GetReflections lists the reflections that the service has made on a conversation, if it makes any.
func (m *ShortTerm) GetReflections(ctx context.Context, conversationID string) ([]Reflection, error) {
	return call[[]Reflection](ctx, m.transport, "get_reflections", wire.Params{"conversation_id": conversationID})
}
