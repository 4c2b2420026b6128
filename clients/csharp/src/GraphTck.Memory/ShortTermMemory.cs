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
    public async Task<bool> DeleteMessageAsync(
        Guid messageId,
        CancellationToken cancellationToken = default)
    {
        var reply = await _transport
            .CallAsync<Deletion>("delete_message", [("message_id", messageId)], cancellationToken)
            .ConfigureAwait(false);
        return reply.Deleted;
    }

    /// <summary>Removes every message of a session. An unknown session is no error.</summary>
    public Task ClearSessionAsync(
        string sessionId,
        CancellationToken cancellationToken = default) =>
        _transport.SendAsync("clear_session", [("session_id", sessionId)], cancellationToken);

    private sealed record Deletion(bool Deleted);
}
