using System.Text.Json.Nodes;

namespace GraphTck.Memory;

/// <summary>Conversations and their messages.</summary>
public sealed class ShortTermMemory
{
    private readonly Transport _transport;

    internal ShortTermMemory(Transport transport) => _transport = transport;

    /// <summary>
    /// Appends a message to a session's conversation, which the first message opens.
    /// </summary>
    public Task<Message> AddMessageAsync(
        string sessionId,
        string role,
        string content,
        JsonObject? metadata = null,
        CancellationToken cancellationToken = default) =>
        _transport.CallAsync<Message>(
            "add_message",
            [
                ("session_id", sessionId),
                ("role", role),
                ("content", content),
                ("metadata", metadata),
            ],
            cancellationToken);

    /// <summary>
    /// Reads a session's messages in insertion order. An unknown session has none.
    /// </summary>
    public Task<Conversation> GetConversationAsync(
        string sessionId,
        int? limit = null,
        CancellationToken cancellationToken = default) =>
        _transport.CallAsync<Conversation>(
            "get_conversation",
            [("session_id", sessionId), ("limit", limit)],
            cancellationToken);

    /// <summary>
    /// Finds messages that score at least <c>threshold</c> (0 to 1), best match first.
    /// </summary>
    public Task<IReadOnlyList<Message>> SearchMessagesAsync(
        string query,
        string? sessionId = null,
        int limit = 10,
        double threshold = 0.7,
        CancellationToken cancellationToken = default) =>
        _transport.ListAsync<Message>(
            "search_messages",
            [
                ("query", query),
                ("session_id", sessionId),
                ("limit", limit),
                ("threshold", threshold),
            ],
            cancellationToken);

    /// <summary>Lists sessions with their message counts.</summary>
    public Task<IReadOnlyList<SessionInfo>> ListSessionsAsync(
        int limit = 100,
        CancellationToken cancellationToken = default) =>
        _transport.ListAsync<SessionInfo>("list_sessions", [("limit", limit)], cancellationToken);

    /// <summary>Removes one message, and says whether it existed.</summary>
    public Task<bool> DeleteMessageAsync(
        Guid messageId,
        CancellationToken cancellationToken = default) =>
        _transport.DeleteAsync("delete_message", [("message_id", messageId)], cancellationToken);

    /// <summary>Removes every message of a session. An unknown session is no error.</summary>
    public Task ClearSessionAsync(
        string sessionId,
        CancellationToken cancellationToken = default) =>
        _transport.SendAsync("clear_session", [("session_id", sessionId)], cancellationToken);

    /// <summary>
    /// Reads one page of a session's messages, in insertion order or its reverse.
    /// </summary>
    public Task<IReadOnlyList<ListedMessage>> ListMessagesAsync(
        string sessionId,
        int? limit = null,
        string? cursor = null,
        bool newestFirst = false,
        CancellationToken cancellationToken = default) =>
        _transport.ListAsync<ListedMessage>(
            "list_messages",
            [
                ("session_id", sessionId),
                ("limit", limit),
                ("cursor", cursor),
                ("newest_first", newestFirst),
            ],
            cancellationToken);

    /// <summary>
    /// Yields all of <see cref="ListMessagesAsync"/>, and reads each page when it is needed.
    /// </summary>
    public IAsyncEnumerable<ListedMessage> WalkMessagesAsync(
        string sessionId,
        int pageSize = Pages.DefaultSize,
        string? cursor = null,
        bool newestFirst = false,
        CancellationToken cancellationToken = default) =>
        Pages.WalkAsync(
            (after, token) => ListMessagesAsync(sessionId, pageSize, after, newestFirst, token),
            pageSize,
            cursor,
            cancellationToken);

    /// <summary>
    /// Opens an empty conversation for a user. Its id, as text, is also its session id.
    /// </summary>
    public Task<ConversationDetail> CreateConversationAsync(
        string userId,
        JsonObject? metadata = null,
        CancellationToken cancellationToken = default) =>
        _transport.CallAsync<ConversationDetail>(
            "create_conversation",
            [("user_id", userId), ("metadata", metadata)],
            cancellationToken);

    /// <summary>Reads one page of the conversations of one user or of all, newest first.</summary>
    public Task<IReadOnlyList<ListedConversation>> ListConversationsAsync(
        string? userId = null,
        int? limit = null,
        string? cursor = null,
        CancellationToken cancellationToken = default) =>
        _transport.ListAsync<ListedConversation>(
            "list_conversations",
            [("user_id", userId), ("limit", limit), ("cursor", cursor)],
            cancellationToken);

    /// <summary>
    /// Yields all of <see cref="ListConversationsAsync"/>, and reads each page when it is needed.
    /// </summary>
    public IAsyncEnumerable<ListedConversation> WalkConversationsAsync(
        string? userId = null,
        int pageSize = Pages.DefaultSize,
        string? cursor = null,
        CancellationToken cancellationToken = default) =>
        Pages.WalkAsync(
            (after, token) => ListConversationsAsync(userId, pageSize, after, token),
            pageSize,
            cursor,
            cancellationToken);

    /// <summary>Reads a conversation without its messages. An unknown id is refused.</summary>
    public Task<ConversationDetail> GetConversationMetadataAsync(
        Guid conversationId,
        CancellationToken cancellationToken = default) =>
        _transport.CallAsync<ConversationDetail>(
            "get_conversation_metadata",
            [("conversation_id", conversationId)],
            cancellationToken);

    /// <summary>Removes a conversation with its messages. An unknown id is no error.</summary>
    public Task DeleteConversationAsync(
        Guid conversationId,
        CancellationToken cancellationToken = default) =>
        _transport.SendAsync(
            "delete_conversation",
            [("conversation_id", conversationId)],
            cancellationToken);

    /// <summary>
    /// Appends up to 100 messages to a conversation, in order: all of them or none.
    /// </summary>
    public Task<IReadOnlyList<Message>> BulkAddMessagesAsync(
        Guid conversationId,
        IEnumerable<NewMessage> messages,
        CancellationToken cancellationToken = default) =>
        _transport.ListAsync<Message>(
            "bulk_add_messages",
            [("conversation_id", conversationId), ("messages", messages)],
            cancellationToken);

    /// <summary>Reads a conversation's reflections, observations and recent messages.</summary>
    public Task<ConversationContext> GetContextAsync(
        Guid conversationId,
        CancellationToken cancellationToken = default) =>
        _transport.CallAsync<ConversationContext>(
            "get_context",
            [("conversation_id", conversationId)],
            cancellationToken);

    /// <summary>
    /// Lists the observations that the service has made of a conversation, if it makes any.
    /// </summary>
    public Task<IReadOnlyList<Observation>> GetObservationsAsync(
        Guid conversationId,
        int? limit = null,
        CancellationToken cancellationToken = default) =>
        _transport.ListAsync<Observation>(
            "get_observations",
            [("conversation_id", conversationId), ("limit", limit)],
            cancellationToken);

    /// <summary>
    /// Lists the reflections that the service has made on a conversation, if it makes any.
    /// </summary>
    public Task<IReadOnlyList<Reflection>> GetReflectionsAsync(
        Guid conversationId,
        CancellationToken cancellationToken = default) =>
        _transport.ListAsync<Reflection>(
            "get_reflections",
            [("conversation_id", conversationId)],
            cancellationToken);
}
