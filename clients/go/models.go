package memory

import "time"

// A released struct never gains a field, which would break literals without keys. Another embeds it.

// A Role says who wrote a message.
type Role string

// Every store accepts these roles. Some accept others.
const (
	RoleUser      Role = "user"
	RoleAssistant Role = "assistant"
	RoleSystem    Role = "system"
)

// An EntityType says what kind of thing an entity is.
type EntityType string

// Every store accepts these types. Some accept others.
const (
	EntityPerson       EntityType = "PERSON"
	EntityOrganization EntityType = "ORGANIZATION"
	EntityLocation     EntityType = "LOCATION"
	EntityEvent        EntityType = "EVENT"
	EntityObject       EntityType = "OBJECT"
)

// A ToolCallStatus says how a tool call ended, or that it has not.
type ToolCallStatus string

// The statuses of a tool call.
const (
	StatusPending   ToolCallStatus = "pending"
	StatusSuccess   ToolCallStatus = "success"
	StatusFailure   ToolCallStatus = "failure"
	StatusError     ToolCallStatus = "error"
	StatusTimeout   ToolCallStatus = "timeout"
	StatusCancelled ToolCallStatus = "cancelled"
)

// ServerInfo is what a server says about itself.
type ServerInfo struct {
	ProtocolVersion *string `json:"protocol_version"`
	Name            *string `json:"name"`
	Version         *string `json:"version"`
}

// A Message is one turn of a conversation.
type Message struct {
	ID        string         `json:"id"`
	Role      Role           `json:"role"`
	Content   string         `json:"content"`
	Timestamp time.Time      `json:"timestamp"`
	Embedding []float64      `json:"embedding"`
	Metadata  map[string]any `json:"metadata" default:"{}"`
}

// A MessageDetail is a message with its session.
type MessageDetail struct {
	Message
	SessionID *string `json:"session_id" lenient:"true"` // nil if the store does not say
}

// A ListedMessage is a message in a page.
type ListedMessage struct {
	MessageDetail
	Cursor *string `json:"cursor"` // leads to the records that follow; nil if the store does not page
}

// A NewMessage is one message of a bulk add.
type NewMessage struct {
	Role      Role           `json:"role"`
	Content   string         `json:"content"`
	Metadata  map[string]any `json:"metadata"`
	Timestamp *time.Time     `json:"timestamp"` // default: the time of the write
}

// A Conversation holds the messages of one session, oldest first.
type Conversation struct {
	ID        string     `json:"id"`
	SessionID string     `json:"session_id"`
	Messages  []Message  `json:"messages" default:"[]"`
	Title     *string    `json:"title"`
	CreatedAt time.Time  `json:"created_at"`
	UpdatedAt *time.Time `json:"updated_at"`
}

// A ConversationDetail is a conversation with its owner. Its messages are left out.
type ConversationDetail struct {
	Conversation
	UserID              *string        `json:"user_id"`
	WorkspaceID         *string        `json:"workspace_id"`
	Metadata            map[string]any `json:"metadata"`
	MessageCount        *int           `json:"message_count"`
	FirstMessageSnippet *string        `json:"first_message_snippet"`
}

// A ListedConversation is a conversation in a page.
type ListedConversation struct {
	ConversationDetail
	Cursor *string `json:"cursor"` // leads to the records that follow; nil if the store does not page
}

// An Observation is a summary that a service made of some of a conversation's messages.
type Observation struct {
	ID             string     `json:"id"`
	ConversationID string     `json:"conversation_id"`
	Content        string     `json:"content"`
	WindowStart    *time.Time `json:"window_start"`
	WindowEnd      *time.Time `json:"window_end"`
	CreatedAt      *time.Time `json:"created_at"`
}

// A Reflection is a conclusion that a service drew from a conversation's observations.
type Reflection struct {
	ID             string     `json:"id"`
	ConversationID string     `json:"conversation_id"`
	Content        string     `json:"content"`
	CreatedAt      *time.Time `json:"created_at"`
}

// A ConversationContext is what an agent needs to take up a conversation.
type ConversationContext struct {
	Reflections    []Reflection    `json:"reflections" default:"[]"`
	Observations   []Observation   `json:"observations" default:"[]"`
	RecentMessages []MessageDetail `json:"recent_messages" default:"[]"`
}

// SessionInfo describes a session, without its messages.
type SessionInfo struct {
	SessionID    string     `json:"session_id"`
	MessageCount int        `json:"message_count" default:"0"`
	CreatedAt    time.Time  `json:"created_at"`
	UpdatedAt    *time.Time `json:"updated_at"`
}

// An Entity is a named thing that every session can see.
type Entity struct {
	ID            string     `json:"id"`
	Name          string     `json:"name"`
	Type          EntityType `json:"type"`
	Subtype       *string    `json:"subtype"`
	Description   *string    `json:"description"`
	Embedding     []float64  `json:"embedding"`
	CanonicalName *string    `json:"canonical_name"`
	CreatedAt     time.Time  `json:"created_at"`
}

// A ListedEntity is an entity in a page.
type ListedEntity struct {
	Entity
	Cursor *string `json:"cursor"` // leads to the records that follow; nil if the store does not page
}

// An EntityLink is a relationship, seen from one end. The target is the other end, whichever way
// it points.
type EntityLink struct {
	ID         *string        `json:"id"`
	Type       string         `json:"type"`
	TargetID   string         `json:"target_id"`
	TargetName *string        `json:"target_name"`
	TargetType *EntityType    `json:"target_type"`
	Outgoing   *bool          `json:"outgoing"`
	Properties map[string]any `json:"properties"`
}

// An EntityDetail is an entity with its other names, the feedback on it, and its relationships.
type EntityDetail struct {
	Entity
	Aliases       []string     `json:"aliases"`
	Confidence    *float64     `json:"confidence"` // from 0 to 1
	Confirmed     *bool        `json:"confirmed"`
	Relationships []EntityLink `json:"relationships"`
}

// An EntityFeedbackResult says whether feedback on an entity was taken.
type EntityFeedbackResult struct {
	ID      string `json:"id"`
	Updated bool   `json:"updated"`
}

// An EntityMention is a message that speaks of an entity.
type EntityMention struct {
	ConversationID string     `json:"conversation_id"`
	MessageID      *string    `json:"message_id"`
	Content        string     `json:"content"`
	Timestamp      *time.Time `json:"timestamp"`
}

// An EntityHistory holds the mentions of an entity, in every conversation.
type EntityHistory struct {
	EntityID string          `json:"entity_id"`
	Mentions []EntityMention `json:"mentions" default:"[]"`
}

// An EntityMergeResult says that one entity was merged into another.
type EntityMergeResult struct {
	SourceID string `json:"source_id"`
	TargetID string `json:"target_id"`
	Status   string `json:"status"`
}

// An EntityGraphNode is an entity, as a node.
type EntityGraphNode struct {
	ID   string     `json:"id"`
	Name string     `json:"name"`
	Type EntityType `json:"type"`
}

// An EntityGraphEdge is a relationship, as an edge between the ids of two nodes.
type EntityGraphEdge struct {
	ID     string `json:"id"`
	Source string `json:"source"`
	Target string `json:"target"`
	Type   string `json:"type"`
}

// An EntityGraph holds the entities, and the relationships between them.
type EntityGraph struct {
	Nodes []EntityGraphNode `json:"nodes" default:"[]"`
	Edges []EntityGraphEdge `json:"edges" default:"[]"`
}

// A Preference is something that a user likes or wants, filed under a category.
type Preference struct {
	ID         string    `json:"id"`
	Category   string    `json:"category"`
	Preference string    `json:"preference"`
	Context    *string   `json:"context"`
	Embedding  []float64 `json:"embedding"`
}

// A ListedPreference is a preference in a page. Its own words are in Preference.Preference.
type ListedPreference struct {
	Preference
	Cursor *string `json:"cursor"` // leads to the records that follow; nil if the store does not page
}

// A Fact is a subject, predicate and object.
type Fact struct {
	ID        string    `json:"id"`
	Subject   string    `json:"subject"`
	Predicate string    `json:"predicate"`
	Object    string    `json:"object"`
	Embedding []float64 `json:"embedding"`
}

// A ListedFact is a fact in a page.
type ListedFact struct {
	Fact
	Cursor *string `json:"cursor"` // leads to the records that follow; nil if the store does not page
}

// A Relationship is a typed edge from one entity to another.
type Relationship struct {
	ID               string         `json:"id"`
	SourceID         string         `json:"source_id"`
	TargetID         string         `json:"target_id"`
	RelationshipType string         `json:"relationship_type"`
	Properties       map[string]any `json:"properties" default:"{}"`
}

// A ToolCall is one use of a tool within a step.
type ToolCall struct {
	ID         string         `json:"id"`
	ToolName   string         `json:"tool_name"`
	Arguments  map[string]any `json:"arguments" default:"{}"`
	Result     any            `json:"result"`
	Status     ToolCallStatus `json:"status" default:"\"pending\""`
	DurationMS *int64         `json:"duration_ms"`
	Error      *string        `json:"error"`
}

// A Step is one step of a trace.
type Step struct {
	ID          string     `json:"id"`
	TraceID     string     `json:"trace_id"`
	StepNumber  int        `json:"step_number"`
	Thought     *string    `json:"thought"`
	Action      *string    `json:"action"`
	Observation *string    `json:"observation"`
	ToolCalls   []ToolCall `json:"tool_calls" default:"[]"`
}

// A Trace is an agent's work on one task.
type Trace struct {
	ID          string     `json:"id"`
	SessionID   string     `json:"session_id"`
	Task        string     `json:"task"`
	Steps       []Step     `json:"steps" default:"[]"`
	Outcome     *string    `json:"outcome"`
	Success     *bool      `json:"success"`
	StartedAt   time.Time  `json:"started_at"`
	CompletedAt *time.Time `json:"completed_at"`
}

// ToolStats are totals over every recorded call of one tool.
type ToolStats struct {
	Name            string   `json:"name"`
	TotalCalls      int      `json:"total_calls" default:"0"`
	SuccessfulCalls int      `json:"successful_calls" default:"0"`
	FailedCalls     int      `json:"failed_calls" default:"0"`
	SuccessRate     float64  `json:"success_rate" default:"0"` // from 0 to 1
	AvgDurationMS   *float64 `json:"avg_duration_ms"`
}

// A ToolCallDetail is a tool call with its step and its time.
type ToolCallDetail struct {
	ToolCall
	StepID    *string    `json:"step_id"`
	CreatedAt *time.Time `json:"created_at"`
}

// An AgentStep is one step of reasoning within a conversation.
type AgentStep struct {
	ID             string     `json:"id"`
	ConversationID string     `json:"conversation_id"`
	Reasoning      string     `json:"reasoning"`
	ActionTaken    string     `json:"action_taken"`
	Result         *string    `json:"result"`
	CreatedAt      *time.Time `json:"created_at"`
}

// An AgentStepExplanation is a step with its tool calls and the entities that it influenced.
type AgentStepExplanation struct {
	AgentStep
	ToolCalls          []ToolCallDetail `json:"tool_calls" default:"[]"`
	InfluencedEntities []Entity         `json:"influenced_entities" default:"[]"`
}

// A ConversationTrace holds the steps of a conversation, and the tool calls of them all.
type ConversationTrace struct {
	ConversationID string           `json:"conversation_id"`
	Steps          []AgentStep      `json:"steps" default:"[]"`
	ToolCalls      []ToolCallDetail `json:"tool_calls" default:"[]"`
}

// An EntityProvenance holds the steps that influenced an entity.
type EntityProvenance struct {
	EntityID string      `json:"entity_id"`
	Steps    []AgentStep `json:"steps" default:"[]"`
}

// A CypherResult is the answer to a query. Each row has its values in the order of Columns.
type CypherResult struct {
	Columns []string       `json:"columns" default:"[]"`
	Rows    [][]any        `json:"rows" default:"[]"`
	Stats   map[string]any `json:"stats"`
}
