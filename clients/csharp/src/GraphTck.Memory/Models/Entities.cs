using System.Text.Json.Nodes;

namespace GraphTck.Memory;

/// <summary>An entity with its other names, the feedback on it, and its relationships.</summary>
public sealed record EntityDetail : Entity
{
    /// <summary>Its other names.</summary>
    public IReadOnlyList<string>? Aliases { get; init; }

    /// <summary>How far it is trusted, from 0 to 1.</summary>
    public double? Confidence { get; init; }

    /// <summary>Whether a user has confirmed it.</summary>
    public bool? Confirmed { get; init; }

    /// <summary>Its relationships, in both directions.</summary>
    public IReadOnlyList<EntityLink>? Relationships { get; init; }
}

/// <summary>
/// A relationship, seen from one end. The target is the other end, whichever way it points.
/// </summary>
public sealed record EntityLink
{
    /// <summary>The relationship's id.</summary>
    public Guid? Id { get; init; }

    /// <summary>The relationship's type.</summary>
    public required string Type { get; init; }

    /// <summary>The other end.</summary>
    public required Guid TargetId { get; init; }

    /// <summary>The other end's name.</summary>
    public string? TargetName { get; init; }

    /// <summary>The other end's type.</summary>
    public string? TargetType { get; init; }

    /// <summary>Whether it points to the other end.</summary>
    public bool? Outgoing { get; init; }

    /// <summary>The caller's own data.</summary>
    public JsonObject? Properties { get; init; }
}

/// <summary>The answer to feedback on an entity.</summary>
public sealed record EntityFeedbackResult
{
    /// <summary>The entity.</summary>
    public required Guid Id { get; init; }

    /// <summary>Whether the feedback was taken.</summary>
    public required bool Updated { get; init; }
}

/// <summary>A message that speaks of an entity.</summary>
public sealed record EntityMention
{
    /// <summary>The conversation that it belongs to.</summary>
    public required Guid ConversationId { get; init; }

    /// <summary>The message.</summary>
    public Guid? MessageId { get; init; }

    /// <summary>The message's text.</summary>
    public required string Content { get; init; }

    /// <summary>The message's time.</summary>
    public DateTimeOffset? Timestamp { get; init; }
}

/// <summary>The mentions of an entity, in every conversation.</summary>
public sealed record EntityHistory
{
    /// <summary>The entity.</summary>
    public required Guid EntityId { get; init; }

    /// <summary>The messages that speak of it.</summary>
    public IReadOnlyList<EntityMention> Mentions { get; init; } = [];
}

/// <summary>That one entity was merged into another.</summary>
public sealed record EntityMergeResult
{
    /// <summary>The entity that gave up its relationships.</summary>
    public required Guid SourceId { get; init; }

    /// <summary>The entity that took them.</summary>
    public required Guid TargetId { get; init; }

    /// <summary>The store's word for it: <c>merged</c>.</summary>
    public required string Status { get; init; }
}

/// <summary>An entity, as a node.</summary>
public sealed record EntityGraphNode
{
    /// <summary>The entity's id.</summary>
    public required Guid Id { get; init; }

    /// <summary>The entity's name.</summary>
    public required string Name { get; init; }

    /// <summary>The entity's type.</summary>
    public required string Type { get; init; }
}

/// <summary>A relationship, as an edge.</summary>
public sealed record EntityGraphEdge
{
    /// <summary>The relationship's id.</summary>
    public required Guid Id { get; init; }

    /// <summary>The node that it starts at.</summary>
    public required Guid Source { get; init; }

    /// <summary>The node that it ends at.</summary>
    public required Guid Target { get; init; }

    /// <summary>The relationship's type.</summary>
    public required string Type { get; init; }
}

/// <summary>The entities, and the relationships between them.</summary>
public sealed record EntityGraph
{
    /// <summary>The entities.</summary>
    public IReadOnlyList<EntityGraphNode> Nodes { get; init; } = [];

    /// <summary>The relationships.</summary>
    public IReadOnlyList<EntityGraphEdge> Edges { get; init; } = [];
}
