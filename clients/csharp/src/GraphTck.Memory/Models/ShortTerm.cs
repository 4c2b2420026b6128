using System.Text.Json.Nodes;

namespace GraphTck.Memory;

/// <summary>The roles that every store accepts. Some accept others.</summary>
public static class Roles
{
    /// <summary>The person who talks to the agent.</summary>
    public const string User = "user";

    /// <summary>The agent.</summary>
    public const string Assistant = "assistant";

    /// <summary>Instructions to the agent.</summary>
    public const string System = "system";
}

/// <summary>One turn of a conversation.</summary>
public sealed record Message
{
    /// <summary>The id that the store gave it.</summary>
    public required Guid Id { get; init; }

    /// <summary>Who wrote it; see <see cref="Roles"/>.</summary>
    public required string Role { get; init; }

    /// <summary>The text.</summary>
    public required string Content { get; init; }

    /// <summary>When it was stored.</summary>
    public required DateTimeOffset Timestamp { get; init; }

    /// <summary>The search vector, if the store shows it.</summary>
    public IReadOnlyList<double>? Embedding { get; init; }

    /// <summary>The caller's own data.</summary>
    public JsonObject Metadata { get; init; } = [];
}

/// <summary>The messages of one session.</summary>
public sealed record Conversation
{
    /// <summary>The id that the store gave it.</summary>
    public required Guid Id { get; init; }

    /// <summary>The session, as its caller named it.</summary>
    public required string SessionId { get; init; }

    /// <summary>The messages, oldest first.</summary>
    public IReadOnlyList<Message> Messages { get; init; } = [];

    /// <summary>A title, if the store gives one.</summary>
    public string? Title { get; init; }

    /// <summary>When it was first stored.</summary>
    public required DateTimeOffset CreatedAt { get; init; }

    /// <summary>When it last changed.</summary>
    public DateTimeOffset? UpdatedAt { get; init; }
}

/// <summary>A session, without its messages.</summary>
public sealed record SessionInfo
{
    /// <summary>The session, as its caller named it.</summary>
    public required string SessionId { get; init; }

    /// <summary>How many messages it holds.</summary>
    public int MessageCount { get; init; }

    /// <summary>When it was first stored.</summary>
    public required DateTimeOffset CreatedAt { get; init; }

    /// <summary>When it last changed.</summary>
    public DateTimeOffset? UpdatedAt { get; init; }
}
