namespace GraphTck.Memory;

/// <summary>A memory store. One instance serves any number of threads.</summary>
public sealed class MemoryClient : IDisposable
{
    private readonly Transport _transport;

    /// <summary>Makes a client. It sends no request.</summary>
    /// <param name="options">The endpoint and the limits.</param>
    /// <param name="httpClient">An HTTP client to use, which stays the caller's to dispose.</param>
    /// <exception cref="InvalidValueException">An option is unusable.</exception>
    public MemoryClient(MemoryClientOptions options, HttpClient? httpClient = null)
    {
        ArgumentNullException.ThrowIfNull(options);
        options.Validate();
        _transport = new Transport(options, httpClient);
        ShortTerm = new ShortTermMemory(_transport);
        LongTerm = new LongTermMemory(_transport);
        Reasoning = new ReasoningMemory(_transport);
        Query = new QueryMemory(_transport);
    }

    /// <summary>Conversations and their messages.</summary>
    public ShortTermMemory ShortTerm { get; }

    /// <summary>Entities, their relationships, preferences and facts.</summary>
    public LongTermMemory LongTerm { get; }

    /// <summary>Traces, their steps and tool calls.</summary>
    public ReasoningMemory Reasoning { get; }

    /// <summary>Queries over all kinds of record.</summary>
    public QueryMemory Query { get; }

    /// <summary>Checks that the server is ready. Optional, harmless and repeatable.</summary>
    public async Task<ServerInfo> SetupAsync(CancellationToken cancellationToken = default)
    {
        var reply = await _transport.FindAsync<Greeting>("setup", [], cancellationToken).ConfigureAwait(false);
        return reply?.Ok == false
            ? throw new BadReplyException("setup reply: ok is false")
            : new ServerInfo { ProtocolVersion = reply?.ProtocolVersion, Name = reply?.Name, Version = reply?.Version };
    }

    /// <summary>Tells the server that this client is done. Stored data stays.</summary>
    public Task TeardownAsync(CancellationToken cancellationToken = default) =>
        _transport.SendAsync("teardown", [], cancellationToken);

    /// <summary>Erases everything in the store, for every client.</summary>
    public Task ClearAllDataAsync(CancellationToken cancellationToken = default) =>
        _transport.SendAsync("clear_all_data", [], cancellationToken);

    /// <summary>Closes the connections that this client opened.</summary>
    public void Dispose() => _transport.Dispose();

    private sealed record Greeting(
        bool? Ok = null, string? ProtocolVersion = null, string? Name = null, string? Version = null);
}
