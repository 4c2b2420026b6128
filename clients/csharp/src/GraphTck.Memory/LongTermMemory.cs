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

    /// <summary>Reads one page of the entities of one type or of all, newest first.</summary>
    public Task<IReadOnlyList<ListedEntity>> ListEntitiesAsync(
        string? type = null,
        int? limit = null,
        string? cursor = null,
        CancellationToken cancellationToken = default) =>
        _transport.ListAsync<ListedEntity>(
            "list_entities",
            [("type", type), ("limit", limit), ("cursor", cursor)],
            cancellationToken);

    /// <summary>
    /// Yields all of <see cref="ListEntitiesAsync"/>, and reads each page when it is needed.
    /// </summary>
    public IAsyncEnumerable<ListedEntity> WalkEntitiesAsync(
        string? type = null,
        int pageSize = Pages.DefaultSize,
        string? cursor = null,
        CancellationToken cancellationToken = default) =>
        Pages.WalkAsync(
            (after, token) => ListEntitiesAsync(type, pageSize, after, token),
            pageSize,
            cursor,
            cancellationToken);

    /// <summary>
    /// Reads an entity with its relationships in both directions. An unknown id is refused.
    /// </summary>
    public Task<EntityDetail> GetEntityAsync(
        Guid entityId,
        CancellationToken cancellationToken = default) =>
        _transport.CallAsync<EntityDetail>(
            "get_entity",
            [("entity_id", entityId)],
            cancellationToken);

    /// <summary>Changes an entity's name or description. What is not given stays.</summary>
    public Task<Entity> UpdateEntityAsync(
        Guid entityId,
        string? name = null,
        string? description = null,
        CancellationToken cancellationToken = default) =>
        _transport.CallAsync<Entity>(
            "update_entity",
            [("entity_id", entityId), ("name", name), ("description", description)],
            cancellationToken);

    /// <summary>Removes an entity with its relationships.</summary>
    public Task DeleteEntityAsync(
        Guid entityId,
        CancellationToken cancellationToken = default) =>
        _transport.SendAsync("delete_entity", [("entity_id", entityId)], cancellationToken);

    /// <summary>
    /// Records how far a user trusts an entity, from 0 to 1, and whether they confirm it.
    /// </summary>
    public Task<EntityFeedbackResult> SetEntityFeedbackAsync(
        Guid entityId,
        double userScore,
        bool confirmed,
        CancellationToken cancellationToken = default) =>
        _transport.CallAsync<EntityFeedbackResult>(
            "set_entity_feedback",
            [("entity_id", entityId), ("user_score", userScore), ("confirmed", confirmed)],
            cancellationToken);

    /// <summary>Lists the messages that mention an entity, in every conversation.</summary>
    public Task<EntityHistory> GetEntityHistoryAsync(
        Guid entityId,
        CancellationToken cancellationToken = default) =>
        _transport.CallAsync<EntityHistory>(
            "get_entity_history",
            [("entity_id", entityId)],
            cancellationToken);

    /// <summary>
    /// Moves the source's relationships to the target, and leaves <c>SAME_AS</c> between them.
    /// </summary>
    public Task<EntityMergeResult> MergeEntitiesAsync(
        Guid sourceId,
        Guid targetId,
        CancellationToken cancellationToken = default) =>
        _transport.CallAsync<EntityMergeResult>(
            "merge_entities",
            [("source_id", sourceId), ("target_id", targetId)],
            cancellationToken);

    /// <summary>Reads the entities and their relationships as nodes and edges.</summary>
    public Task<EntityGraph> GetEntityGraphAsync(CancellationToken cancellationToken = default) =>
        _transport.CallAsync<EntityGraph>("get_entity_graph", [], cancellationToken);

    /// <summary>
    /// Reads one page of the preferences of one category or of all, newest first.
    /// </summary>
    public Task<IReadOnlyList<ListedPreference>> ListPreferencesAsync(
        string? category = null,
        int? limit = null,
        string? cursor = null,
        CancellationToken cancellationToken = default) =>
        _transport.ListAsync<ListedPreference>(
            "list_preferences",
            [("category", category), ("limit", limit), ("cursor", cursor)],
            cancellationToken);

    /// <summary>
    /// Yields all of <see cref="ListPreferencesAsync"/>, and reads each page when it is needed.
    /// </summary>
    public IAsyncEnumerable<ListedPreference> WalkPreferencesAsync(
        string? category = null,
        int pageSize = Pages.DefaultSize,
        string? cursor = null,
        CancellationToken cancellationToken = default) =>
        Pages.WalkAsync(
            (after, token) => ListPreferencesAsync(category, pageSize, after, token),
            pageSize,
            cursor,
            cancellationToken);

    /// <summary>Removes one preference, and says whether it existed.</summary>
    public Task<bool> DeletePreferenceAsync(
        Guid preferenceId,
        CancellationToken cancellationToken = default) =>
        _transport.DeleteAsync(
            "delete_preference",
            [("preference_id", preferenceId)],
            cancellationToken);

    /// <summary>
    /// Reads one page of facts, newest first. A filter that is null lets everything through.
    /// </summary>
    public Task<IReadOnlyList<ListedFact>> ListFactsAsync(
        string? subject = null,
        string? predicate = null,
        int? limit = null,
        string? cursor = null,
        CancellationToken cancellationToken = default) =>
        _transport.ListAsync<ListedFact>(
            "list_facts",
            [("subject", subject), ("predicate", predicate), ("limit", limit), ("cursor", cursor)],
            cancellationToken);

    /// <summary>
    /// Yields all of <see cref="ListFactsAsync"/>, and reads each page when it is needed.
    /// </summary>
    public IAsyncEnumerable<ListedFact> WalkFactsAsync(
        string? subject = null,
        string? predicate = null,
        int pageSize = Pages.DefaultSize,
        string? cursor = null,
        CancellationToken cancellationToken = default) =>
        Pages.WalkAsync(
            (after, token) => ListFactsAsync(subject, predicate, pageSize, after, token),
            pageSize,
            cursor,
            cancellationToken);

    /// <summary>Removes one fact, and says whether it existed.</summary>
    public Task<bool> DeleteFactAsync(
        Guid factId,
        CancellationToken cancellationToken = default) =>
        _transport.DeleteAsync("delete_fact", [("fact_id", factId)], cancellationToken);
}
