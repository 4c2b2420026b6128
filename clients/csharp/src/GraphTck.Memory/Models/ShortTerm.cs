using System.Text.Json.Nodes;
using System.Text.Json.Serialization;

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
public record Message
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

    /// <summary>The session that holds it, if the store says.</summary>
    [JsonConverter(typeof(ReplyReader.TextOrNullConverter))]
    public string? SessionId { get; init; }
}

/// <summary>One message of a bulk add.</summary>
public sealed record NewMessage
{
    /// <summary>Who wrote it; see <see cref="Roles"/>.</summary>
    public required string Role { get; init; }

    /// <summary>The text.</summary>
    public required string Content { get; init; }

    /// <summary>The caller's own data.</summary>
    public JsonObject? Metadata { get; init; }

    /// <summary>When it was written. Null stands for the time of the add.</summary>
    public DateTimeOffset? Timestamp { get; init; }
}

/// <summary>The messages of one session.</summary>
public record Conversation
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

/// <summary>A conversation with its owner. Its messages are left out.</summary>
public record ConversationDetail : Conversation
{
    /// <summary>The user that it was created for.</summary>
    public string? UserId { get; init; }

    /// <summary>The workspace that holds it.</summary>
    public string? WorkspaceId { get; init; }

    /// <summary>The caller's own data.</summary>
    public JsonObject? Metadata { get; init; }

    /// <summary>How many messages it holds.</summary>
    public int? MessageCount { get; init; }

    /// <summary>The start of its first message.</summary>
    public string? FirstMessageSnippet { get; init; }
}

/// <summary>A summary that a service made of some of a conversation's messages.</summary>
public sealed record Observation
{
    /// <summary>The id that the store gave it.</summary>
    public required Guid Id { get; init; }

    /// <summary>The conversation that it belongs to.</summary>
    public required Guid ConversationId { get; init; }

    /// <summary>The text.</summary>
    public required string Content { get; init; }

    /// <summary>The time of the first message that it covers.</summary>
    public DateTimeOffset? WindowStart { get; init; }

    /// <summary>The time of the last message that it covers.</summary>
    public DateTimeOffset? WindowEnd { get; init; }

    /// <summary>When it was made.</summary>
    public DateTimeOffset? CreatedAt { get; init; }
}

/// <summary>A conclusion that a service drew from a conversation's observations.</summary>
public sealed record Reflection
{
    /// <summary>The id that the store gave it.</summary>
    public required Guid Id { get; init; }

    /// <summary>The conversation that it belongs to.</summary>
    public required Guid ConversationId { get; init; }

    /// <summary>The text.</summary>
    public required string Content { get; init; }

    /// <summary>When it was made.</summary>
    public DateTimeOffset? CreatedAt { get; init; }
}

/// <summary>What an agent needs to take up a conversation.</summary>
public sealed record ConversationContext
{
    /// <summary>The service's conclusions, if it draws any.</summary>
    public IReadOnlyList<Reflection> Reflections { get; init; } = [];

    /// <summary>The service's summaries, if it makes any.</summary>
    public IReadOnlyList<Observation> Observations { get; init; } = [];

    /// <summary>The newest messages.</summary>
    public IReadOnlyList<Message> RecentMessages { get; init; } = [];
}
