package memory

import (
	"context"

	"example.com/graphtck/memory/internal/wire"
)

// Reasoning holds traces of an agent's work: their steps and tool calls.
type Reasoning struct{ transport *transport }

// StartTrace opens a trace for a task.
func (m *Reasoning) StartTrace(ctx context.Context, sessionID, task string) (*Trace, error) {
	params := wire.Params{"session_id": sessionID, "task": task}
	return record(call[Trace](ctx, m.transport, "start_trace", params))
}

// AddStepOptions are the optional arguments of [Reasoning.AddStep].
type AddStepOptions struct {
	Thought     *string `json:"thought"`
	Action      *string `json:"action"`
	Observation *string `json:"observation"`
}

// AddStep appends a step to a trace.
func (m *Reasoning) AddStep(ctx context.Context, traceID string, opts *AddStepOptions) (*Step, error) {
	return record(call[Step](ctx, m.transport, "add_step", wire.Params{"trace_id": traceID}.With(opts)))
}

// RecordToolCallOptions are the optional arguments of [Reasoning.RecordToolCall].
type RecordToolCallOptions struct {
	Result     any             `json:"result"`
	Status     *ToolCallStatus `json:"status"` // default: StatusSuccess
	DurationMS *int64          `json:"duration_ms"`
	Error      *string         `json:"error"`
}

// RecordToolCall records a use of a tool within a step. Nil arguments are sent as an empty object.
func (m *Reasoning) RecordToolCall(ctx context.Context, stepID, toolName string, arguments map[string]any, opts *RecordToolCallOptions) (*ToolCall, error) {
	if arguments == nil {
		arguments = map[string]any{}
	}
	params := wire.Params{"step_id": stepID, "tool_name": toolName, "arguments": arguments}.With(opts)
	return record(call[ToolCall](ctx, m.transport, "record_tool_call", params))
}

// CompleteTraceOptions are the optional arguments of [Reasoning.CompleteTrace].
type CompleteTraceOptions struct {
	Outcome *string `json:"outcome"`
	Success *bool   `json:"success"`
}

// CompleteTrace closes a trace with its outcome.
func (m *Reasoning) CompleteTrace(ctx context.Context, traceID string, opts *CompleteTraceOptions) (*Trace, error) {
	return record(call[Trace](ctx, m.transport, "complete_trace", wire.Params{"trace_id": traceID}.With(opts)))
}

// GetTraceWithSteps reads a trace with its steps and their tool calls. An unknown id gives nil
// and no error.
func (m *Reasoning) GetTraceWithSteps(ctx context.Context, traceID string) (*Trace, error) {
	return call[*Trace](ctx, m.transport, "get_trace_with_steps", wire.Params{"trace_id": traceID})
}

// ListTracesOptions are the optional arguments of [Reasoning.ListTraces].
type ListTracesOptions struct {
	SessionID *string `json:"session_id"` // default: every session
	Limit     *int    `json:"limit"`      // default: 100
}

// ListTraces lists traces. A store may leave out their steps.
func (m *Reasoning) ListTraces(ctx context.Context, opts *ListTracesOptions) ([]Trace, error) {
	return call[[]Trace](ctx, m.transport, "list_traces", wire.Params{}.With(opts))
}

// GetToolStatsOptions are the optional arguments of [Reasoning.GetToolStats].
type GetToolStatsOptions struct {
	ToolName *string `json:"tool_name"` // default: every tool
}

// GetToolStats totals the recorded calls of each tool.
func (m *Reasoning) GetToolStats(ctx context.Context, opts *GetToolStatsOptions) ([]ToolStats, error) {
	return call[[]ToolStats](ctx, m.transport, "get_tool_stats", wire.Params{}.With(opts))
}

// GetSimilarTracesOptions are the optional arguments of [Reasoning.GetSimilarTraces].
type GetSimilarTracesOptions struct {
	Limit       *int  `json:"limit"`        // default: 5
	SuccessOnly *bool `json:"success_only"` // default: true
}

// GetSimilarTraces finds traces of similar tasks, best match first.
func (m *Reasoning) GetSimilarTraces(ctx context.Context, task string, opts *GetSimilarTracesOptions) ([]Trace, error) {
	return call[[]Trace](ctx, m.transport, "get_similar_traces", wire.Params{"task": task}.With(opts))
}

// DeleteTrace removes a trace with its steps and their tool calls, and reports whether it existed.
func (m *Reasoning) DeleteTrace(ctx context.Context, traceID string) (bool, error) {
	return m.transport.deleted(ctx, "delete_trace", wire.Params{"trace_id": traceID})
}

// RecordStepOptions are the optional arguments of [Reasoning.RecordStep].
type RecordStepOptions struct {
	Result *string `json:"result"` // what came of the action
}

// RecordStep records a step of reasoning under a conversation. [Reasoning.RecordToolCall] takes its id.
func (m *Reasoning) RecordStep(ctx context.Context, conversationID, reasoning, actionTaken string, opts *RecordStepOptions) (*AgentStep, error) {
	params := wire.Params{"conversation_id": conversationID, "reasoning": reasoning, "action_taken": actionTaken}
	return record(call[AgentStep](ctx, m.transport, "record_step", params.With(opts)))
}

// ListSteps lists the steps of a conversation.
func (m *Reasoning) ListSteps(ctx context.Context, conversationID string) ([]AgentStep, error) {
	return call[[]AgentStep](ctx, m.transport, "list_steps", wire.Params{"conversation_id": conversationID})
}

// ExplainStep reads a step with its tool calls and the entities that it influenced.
func (m *Reasoning) ExplainStep(ctx context.Context, stepID string) (*AgentStepExplanation, error) {
	return record(call[AgentStepExplanation](ctx, m.transport, "explain_step", wire.Params{"step_id": stepID}))
}

// GetTraceByConversation reads the steps of a conversation and their tool calls, oldest first.
func (m *Reasoning) GetTraceByConversation(ctx context.Context, conversationID string) (*ConversationTrace, error) {
	params := wire.Params{"conversation_id": conversationID}
	return record(call[ConversationTrace](ctx, m.transport, "get_trace_by_conversation", params))
}

// GetEntityProvenance lists the steps that influenced an entity.
func (m *Reasoning) GetEntityProvenance(ctx context.Context, entityID string) (*EntityProvenance, error) {
	return record(call[EntityProvenance](ctx, m.transport, "get_entity_provenance", wire.Params{"entity_id": entityID}))
}
