using System.Text.Json.Nodes;

namespace GraphTck.Memory;

/// <summary>Entities, their relationships, preferences and facts, shared by all sessions.</summary>
public sealed class LongTermMemory
{
    private readonly Transport _transport;

    internal LongTermMemory(Transport transport) => _transport = transport;

    /// <summary>Stores an entity.</summary>
    public Task<Entity> AddEntityAsync(
        string name,
        string entityType,
        string? description = null,
        CancellationToken cancellationToken = default) =>
        _transport.CallAsync<Entity>(
            "add_entity",
            [("name", name), ("entity_type", entityType), ("description", description)],
            cancellationToken);

    /// <summary>Stores a preference under a category.</summary>
    public Task<Preference> AddPreferenceAsync(
        string category,
        string preference,
        string? context = null,
        CancellationToken cancellationToken = default) =>
        _transport.CallAsync<Preference>(
            "add_preference",
            [("category", category), ("preference", preference), ("context", context)],
            cancellationToken);

    /// <summary>Stores a subject, predicate and object.</summary>
    public Task<Fact> AddFactAsync(
        string subject,
        string predicate,
        string obj,
        CancellationToken cancellationToken = default) =>
        _transport.CallAsync<Fact>(
            "add_fact",
            [("subject", subject), ("predicate", predicate), ("obj", obj)],
            cancellationToken);

    /// <summary>Finds entities, best match first.</summary>
    public Task<IReadOnlyList<Entity>> SearchEntitiesAsync(
        string query,
        int limit = 10,
        CancellationToken cancellationToken = default) =>
        _transport.ListAsync<Entity>(
            "search_entities",
            [("query", query), ("limit", limit)],
            cancellationToken);

    /// <summary>Finds preferences, best match first, in one category or in all.</summary>
    public Task<IReadOnlyList<Preference>> SearchPreferencesAsync(
        string query,
        string? category = null,
        int limit = 10,
        CancellationToken cancellationToken = default) =>
        _transport.ListAsync<Preference>(
            "search_preferences",
            [("query", query), ("category", category), ("limit", limit)],
            cancellationToken);

    /// <summary>Looks up an entity by its exact name. An unknown name gives null.</summary>
    public Task<Entity?> GetEntityByNameAsync(
        string name,
        CancellationToken cancellationToken = default) =>
        _transport.FindAsync<Entity>("get_entity_by_name", [("name", name)], cancellationToken);

    /// <summary>
    /// Lists the entities within <c>depth</c> hops, in either direction, without the start.
    /// </summary>
    public Task<IReadOnlyList<Entity>> GetRelatedEntitiesAsync(
        Guid entityId,
        string? relationshipType = null,
        int depth = 1,
        CancellationToken cancellationToken = default) =>
        _transport.ListAsync<Entity>(
            "get_related_entities",
            [("entity_id", entityId), ("relationship_type", relationshipType), ("depth", depth)],
            cancellationToken);

    /// <summary>Links two entities with a typed edge.</summary>
    public Task<Relationship> AddRelationshipAsync(
        Guid sourceId,
        Guid targetId,
        string relationshipType,
        JsonObject? properties = null,
        CancellationToken cancellationToken = default) =>
        _transport.CallAsync<Relationship>(
            "add_relationship",
            [
                ("source_id", sourceId),
                ("target_id", targetId),
                ("relationship_type", relationshipType),
                ("properties", properties),
            ],
            cancellationToken);

    /// <summary>
    /// Folds the source into the target, which takes its relationships. Returns the target.
    /// </summary>
    public Task<Entity> MergeDuplicateEntitiesAsync(
        Guid sourceId,
        Guid targetId,
        string? canonicalName = null,
        CancellationToken cancellationToken = default) =>
        _transport.CallAsync<Entity>(
            "merge_duplicate_entities",
            [
                ("source_id", sourceId),
                ("target_id", targetId),
                ("canonical_name", canonicalName),
            ],
            cancellationToken);
}
