namespace GraphTck.Memory;

/// <summary>Where a <see cref="MemoryClient"/> connects, and how patient it is.</summary>
public sealed class MemoryClientOptions
{
    /// <summary>The server's base URL, such as <c>http://127.0.0.1:8474</c>.</summary>
    public required Uri Endpoint { get; init; }

    /// <summary>Sent as a bearer token.</summary>
    public string? ApiKey { get; init; }

    /// <summary>The workspace that the admin key should reach, sent as <c>X-Workspace-Id</c>.</summary>
    public string? Workspace { get; init; }

    /// <summary>The time limit of a whole call, retries included.</summary>
    public TimeSpan Timeout { get; init; } = TimeSpan.FromSeconds(30);

    /// <summary>How often a read is repeated after a passing fault. Writes never are.</summary>
    public int MaxRetries { get; init; } = 2;

    internal void Validate()
    {
        if (Endpoint is not { IsAbsoluteUri: true, Scheme: "http" or "https", UserInfo: "", Query: "", Fragment: "" })
        {
            throw new InvalidValueException(nameof(Endpoint), "must be an http(s) URL with no user or query");
        }

        if (ApiKey.AsSpan().ContainsAnyExceptInRange(' ', '~'))
        {
            throw new InvalidValueException(nameof(ApiKey), "must be printable ASCII");
        }

        if (Workspace is "" or [' ', ..] or [.., ' '] || Workspace.AsSpan().ContainsAnyExceptInRange(' ', '~'))
        {
            throw new InvalidValueException(nameof(Workspace), "must be printable ASCII, not blank at either end");
        }

        if (Timeout != System.Threading.Timeout.InfiniteTimeSpan && Timeout.TotalMilliseconds is <= 0 or > int.MaxValue)
        {
            throw new InvalidValueException(nameof(Timeout), "must be above 0 and below 24 days, or infinite");
        }

        if (MaxRetries < 0)
        {
            throw new InvalidValueException(nameof(MaxRetries), "must be 0 or more");
        }
    }
}
