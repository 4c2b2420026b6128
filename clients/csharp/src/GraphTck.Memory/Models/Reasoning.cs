using System.Text.Json.Nodes;

namespace GraphTck.Memory;

/// <summary>How a tool call ended, or that it has not.</summary>
public enum ToolCallStatus
{
    /// <summary>It has not ended.</summary>
    Pending,

    /// <summary>It did its job.</summary>
    Success,

    /// <summary>It ran, and did not do its job.</summary>
    Failure,

    /// <summary>It could not run.</summary>
    Error,

    /// <summary>It ran out of time.</summary>
    Timeout,

    /// <summary>It was stopped.</summary>
    Cancelled,
}

/// <summary>One use of a tool within a step.</summary>
public record ToolCall
{
    /// <summary>The id that the store gave it.</summary>
    public required Guid Id { get; init; }

    /// <summary>The tool that was used.</summary>
    public required string ToolName { get; init; }

    /// <summary>What the tool was given.</summary>
    public JsonObject Arguments { get; init; } = [];

    /// <summary>What the tool returned.</summary>
    public JsonNode? Result { get; init; }

    /// <summary>How the call ended.</summary>
    public ToolCallStatus Status { get; init; }

    /// <summary>How long it took, in milliseconds.</summary>
    public long? DurationMs { get; init; }

    /// <summary>What went wrong.</summary>
    public string? Error { get; init; }
}

/// <summary>One step of a trace.</summary>
public sealed record ReasoningStep
{
    /// <summary>The id that the store gave it.</summary>
    public required Guid Id { get; init; }

    /// <summary>The trace that it belongs to.</summary>
    public required Guid TraceId { get; init; }

    /// <summary>Its position in the trace.</summary>
    public required int StepNumber { get; init; }

    /// <summary>What the agent thought.</summary>
    public string? Thought { get; init; }

    /// <summary>What the agent did.</summary>
    public string? Action { get; init; }

    /// <summary>What the agent saw.</summary>
    public string? Observation { get; init; }

    /// <summary>The tools that it used.</summary>
    public IReadOnlyList<ToolCall> ToolCalls { get; init; } = [];
}

/// <summary>An agent's work on one task.</summary>
public sealed record ReasoningTrace
{
    /// <summary>The id that the store gave it.</summary>
    public required Guid Id { get; init; }

    /// <summary>The session, as its caller named it.</summary>
    public required string SessionId { get; init; }

    /// <summary>What the agent set out to do.</summary>
    public required string Task { get; init; }

    /// <summary>The steps, in order. Lists of traces may leave them out.</summary>
    public IReadOnlyList<ReasoningStep> Steps { get; init; } = [];

    /// <summary>How it ended.</summary>
    public string? Outcome { get; init; }

    /// <summary>Whether it succeeded, if that was recorded.</summary>
    public bool? Success { get; init; }

    /// <summary>When it was opened.</summary>
    public required DateTimeOffset StartedAt { get; init; }

    /// <summary>When it was closed.</summary>
    public DateTimeOffset? CompletedAt { get; init; }
}

/// <summary>Totals over every recorded call of one tool.</summary>
public sealed record ToolStats
{
    /// <summary>The tool.</summary>
    public required string Name { get; init; }

    /// <summary>How often it was called.</summary>
    public long TotalCalls { get; init; }

    /// <summary>How many calls succeeded.</summary>
    public long SuccessfulCalls { get; init; }

    /// <summary>How many calls failed.</summary>
    public long FailedCalls { get; init; }

    /// <summary>The share of calls that succeeded, from 0 to 1.</summary>
    public double SuccessRate { get; init; }

    /// <summary>The mean duration, in milliseconds.</summary>
    public double? AvgDurationMs { get; init; }
}

/// <summary>A tool call with its step and its time.</summary>
public sealed record ToolCallDetail : ToolCall
{
    /// <summary>The step that made it.</summary>
    public Guid? StepId { get; init; }

    /// <summary>When it was stored.</summary>
    public DateTimeOffset? CreatedAt { get; init; }
}

/// <summary>One step of reasoning within a conversation.</summary>
public record AgentStep
{
    /// <summary>The id that the store gave it.</summary>
    public required Guid Id { get; init; }

    /// <summary>The conversation that it belongs to.</summary>
    public required Guid ConversationId { get; init; }

    /// <summary>What the agent thought.</summary>
    public required string Reasoning { get; init; }

    /// <summary>What the agent did.</summary>
    public required string ActionTaken { get; init; }

    /// <summary>What came of it.</summary>
    public string? Result { get; init; }

    /// <summary>When it was stored.</summary>
    public DateTimeOffset? CreatedAt { get; init; }
}

/// <summary>A step with its tool calls and the entities that it influenced.</summary>
public sealed record AgentStepExplanation : AgentStep
{
    /// <summary>The tools that it used.</summary>
    public IReadOnlyList<ToolCallDetail> ToolCalls { get; init; } = [];

    /// <summary>The entities that it influenced.</summary>
    public IReadOnlyList<Entity> InfluencedEntities { get; init; } = [];
}

/// <summary>The steps of a conversation, and their tool calls.</summary>
public sealed record ConversationTrace
{
    /// <summary>The conversation.</summary>
    public required Guid ConversationId { get; init; }

    /// <summary>The steps, oldest first.</summary>
    public IReadOnlyList<AgentStep> Steps { get; init; } = [];

    /// <summary>The tool calls of them all.</summary>
    public IReadOnlyList<ToolCallDetail> ToolCalls { get; init; } = [];
}

/// <summary>Where an entity came from.</summary>
public sealed record EntityProvenance
{
    /// <summary>The entity.</summary>
    public required Guid EntityId { get; init; }

    /// <summary>The steps that influenced it.</summary>
    public IReadOnlyList<AgentStep> Steps { get; init; } = [];
}
