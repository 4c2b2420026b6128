package memory

import "time"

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

// A Conversation holds the messages of one session, oldest first.
type Conversation struct {
	ID        string     `json:"id"`
	SessionID string     `json:"session_id"`
	Messages  []Message  `json:"messages" default:"[]"`
	Title     *string    `json:"title"`
	CreatedAt time.Time  `json:"created_at"`
	UpdatedAt *time.Time `json:"updated_at"`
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

// A Preference is something that a user likes or wants, filed under a category.
type Preference struct {
	ID         string    `json:"id"`
	Category   string    `json:"category"`
	Preference string    `json:"preference"`
	Context    *string   `json:"context"`
	Embedding  []float64 `json:"embedding"`
}

// A Fact is a subject, predicate and object.
type Fact struct {
	ID        string    `json:"id"`
	Subject   string    `json:"subject"`
	Predicate string    `json:"predicate"`
	Object    string    `json:"object"`
	Embedding []float64 `json:"embedding"`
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
