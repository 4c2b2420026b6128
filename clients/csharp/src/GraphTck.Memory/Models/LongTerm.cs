using System.Diagnostics.CodeAnalysis;
using System.Text.Json.Nodes;
using System.Text.Json.Serialization;

namespace GraphTck.Memory;

/// <summary>The entity types that every store accepts. Some accept others.</summary>
public static class EntityTypes
{
    /// <summary>A person.</summary>
    public const string Person = "PERSON";

    /// <summary>A company or other group.</summary>
    public const string Organization = "ORGANIZATION";

    /// <summary>A place.</summary>
    public const string Location = "LOCATION";

    /// <summary>Something that happens.</summary>
    public const string Event = "EVENT";

    /// <summary>Any other thing.</summary>
    [SuppressMessage("Naming", "CA1720", Justification = "The specification's word.")]
    public const string Object = "OBJECT";
}

/// <summary>A named thing that every session can see.</summary>
public record Entity
{
    /// <summary>The id that the store gave it.</summary>
    public required Guid Id { get; init; }

    /// <summary>The name that it was stored under.</summary>
    public required string Name { get; init; }

    /// <summary>What kind of thing it is; see <see cref="EntityTypes"/>.</summary>
    public required string Type { get; init; }

    /// <summary>A finer type, if the store gives one.</summary>
    public string? Subtype { get; init; }

    /// <summary>Free text about it.</summary>
    public string? Description { get; init; }

    /// <summary>The search vector, if the store shows it.</summary>
    public IReadOnlyList<double>? Embedding { get; init; }

    /// <summary>The name that a merge gave it.</summary>
    public string? CanonicalName { get; init; }

    /// <summary>When it was first stored.</summary>
    public required DateTimeOffset CreatedAt { get; init; }
}

/// <summary>Something that a user likes or wants, filed under a category.</summary>
public record Preference
{
    /// <summary>The id that the store gave it.</summary>
    public required Guid Id { get; init; }

    /// <summary>What it is filed under.</summary>
    public required string Category { get; init; }

    /// <summary>The preference itself.</summary>
    [JsonPropertyName("preference")]
    public required string Text { get; init; }

    /// <summary>When it applies.</summary>
    public string? Context { get; init; }

    /// <summary>The search vector, if the store shows it.</summary>
    public IReadOnlyList<double>? Embedding { get; init; }
}

/// <summary>A subject, predicate and object.</summary>
public record Fact
{
    /// <summary>The id that the store gave it.</summary>
    public required Guid Id { get; init; }

    /// <summary>What the fact is about.</summary>
    public required string Subject { get; init; }

    /// <summary>How subject and object relate.</summary>
    public required string Predicate { get; init; }

    /// <summary>What the subject relates to.</summary>
    [SuppressMessage("Naming", "CA1720", Justification = "The specification's word.")]
    public required string Object { get; init; }

    /// <summary>The search vector, if the store shows it.</summary>
    public IReadOnlyList<double>? Embedding { get; init; }
}

/// <summary>A typed edge from one entity to another.</summary>
public sealed record Relationship
{
    /// <summary>The id that the store gave it.</summary>
    public required Guid Id { get; init; }

    /// <summary>The entity that it starts at.</summary>
    public required Guid SourceId { get; init; }

    /// <summary>The entity that it ends at.</summary>
    public required Guid TargetId { get; init; }

    /// <summary>Its type, such as <c>WORKS_AT</c>.</summary>
    public required string RelationshipType { get; init; }

    /// <summary>The caller's own data.</summary>
    public JsonObject Properties { get; init; } = [];
}
