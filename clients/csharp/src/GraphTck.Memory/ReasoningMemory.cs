using System.Text.Json.Nodes;

namespace GraphTck.Memory;

/// <summary>Traces of an agent's work: their steps and tool calls.</summary>
public sealed class ReasoningMemory
{
    private readonly Transport _transport;

    internal ReasoningMemory(Transport transport) => _transport = transport;

    /// <summary>Opens a trace for a task.</summary>
    public Task<ReasoningTrace> StartTraceAsync(
        string sessionId,
        string task,
        CancellationToken cancellationToken = default) =>
        _transport.CallAsync<ReasoningTrace>(
            "start_trace",
            [("session_id", sessionId), ("task", task)],
            cancellationToken);

    /// <summary>Appends a step to a trace.</summary>
    public Task<ReasoningStep> AddStepAsync(
        Guid traceId,
        string? thought = null,
        string? action = null,
        string? observation = null,
        CancellationToken cancellationToken = default) =>
        _transport.CallAsync<ReasoningStep>(
            "add_step",
            [
                ("trace_id", traceId),
                ("thought", thought),
                ("action", action),
                ("observation", observation),
            ],
            cancellationToken);

    /// <summary>Records a use of a tool within a step.</summary>
    public Task<ToolCall> RecordToolCallAsync(
        Guid stepId,
        string toolName,
        JsonObject arguments,
        JsonNode? result = null,
        ToolCallStatus status = ToolCallStatus.Success,
        long? durationMs = null,
        string? error = null,
        CancellationToken cancellationToken = default) =>
        _transport.CallAsync<ToolCall>(
            "record_tool_call",
            [
                ("step_id", stepId),
                ("tool_name", toolName),
                ("arguments", arguments),
                ("result", result),
                ("status", status),
                ("duration_ms", durationMs),
                ("error", error),
            ],
            cancellationToken);

    /// <summary>Closes a trace with its outcome.</summary>
    public Task<ReasoningTrace> CompleteTraceAsync(
        Guid traceId,
        string? outcome = null,
        bool? success = null,
        CancellationToken cancellationToken = default) =>
        _transport.CallAsync<ReasoningTrace>(
            "complete_trace",
            [("trace_id", traceId), ("outcome", outcome), ("success", success)],
            cancellationToken);

    /// <summary>
    /// Reads a trace with its steps and their tool calls. An unknown id gives null.
    /// </summary>
    public Task<ReasoningTrace?> GetTraceWithStepsAsync(
        Guid traceId,
        CancellationToken cancellationToken = default) =>
        _transport.FindAsync<ReasoningTrace>(
            "get_trace_with_steps",
            [("trace_id", traceId)],
            cancellationToken);

    /// <summary>Lists the traces of one session, or of all.</summary>
    public Task<IReadOnlyList<ReasoningTrace>> ListTracesAsync(
        string? sessionId = null,
        int limit = 100,
        CancellationToken cancellationToken = default) =>
        _transport.ListAsync<ReasoningTrace>(
            "list_traces",
            [("session_id", sessionId), ("limit", limit)],
            cancellationToken);

    /// <summary>Totals the recorded calls of one tool, or of each.</summary>
    public Task<IReadOnlyList<ToolStats>> GetToolStatsAsync(
        string? toolName = null,
        CancellationToken cancellationToken = default) =>
        _transport.ListAsync<ToolStats>(
            "get_tool_stats",
            [("tool_name", toolName)],
            cancellationToken);

    /// <summary>Finds traces of similar tasks, best match first.</summary>
    public Task<IReadOnlyList<ReasoningTrace>> GetSimilarTracesAsync(
        string task,
        int limit = 5,
        bool successOnly = true,
        CancellationToken cancellationToken = default) =>
        _transport.ListAsync<ReasoningTrace>(
            "get_similar_traces",
            [("task", task), ("limit", limit), ("success_only", successOnly)],
            cancellationToken);

    /// <summary>
    /// Removes a trace with its steps and their tool calls, and says whether it existed.
    /// </summary>
    public Task<bool> DeleteTraceAsync(
        Guid traceId,
        CancellationToken cancellationToken = default) =>
        _transport.DeleteAsync("delete_trace", [("trace_id", traceId)], cancellationToken);

    /// <summary>
    /// Records a step of reasoning under a conversation. <see cref="RecordToolCallAsync"/> takes
    /// its id.
    /// </summary>
    public Task<AgentStep> RecordStepAsync(
        Guid conversationId,
        string reasoning,
        string actionTaken,
        string? result = null,
        CancellationToken cancellationToken = default) =>
        _transport.CallAsync<AgentStep>(
            "record_step",
            [
                ("conversation_id", conversationId),
                ("reasoning", reasoning),
                ("action_taken", actionTaken),
                ("result", result),
            ],
            cancellationToken);

    /// <summary>Lists the steps of a conversation.</summary>
    public Task<IReadOnlyList<AgentStep>> ListStepsAsync(
        Guid conversationId,
        CancellationToken cancellationToken = default) =>
        _transport.ListAsync<AgentStep>(
            "list_steps",
            [("conversation_id", conversationId)],
            cancellationToken);

    /// <summary>Reads a step with its tool calls and the entities that it influenced.</summary>
    public Task<AgentStepExplanation> ExplainStepAsync(
        Guid stepId,
        CancellationToken cancellationToken = default) =>
        _transport.CallAsync<AgentStepExplanation>(
            "explain_step",
            [("step_id", stepId)],
            cancellationToken);

    /// <summary>Reads the steps of a conversation and their tool calls, oldest first.</summary>
    public Task<ConversationTrace> GetTraceByConversationAsync(
        Guid conversationId,
        CancellationToken cancellationToken = default) =>
        _transport.CallAsync<ConversationTrace>(
            "get_trace_by_conversation",
            [("conversation_id", conversationId)],
            cancellationToken);

    /// <summary>Lists the steps that influenced an entity.</summary>
    public Task<EntityProvenance> GetEntityProvenanceAsync(
        Guid entityId,
        CancellationToken cancellationToken = default) =>
        _transport.CallAsync<EntityProvenance>(
            "get_entity_provenance",
            [("entity_id", entityId)],
            cancellationToken);
}
