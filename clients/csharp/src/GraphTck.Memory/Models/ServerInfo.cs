namespace GraphTck.Memory;

/// <summary>What a server says about itself.</summary>
public sealed record ServerInfo
{
    /// <summary>The version of the bridge protocol.</summary>
    public string? ProtocolVersion { get; init; }

    /// <summary>The server's name.</summary>
    public string? Name { get; init; }

    /// <summary>The server's version.</summary>
    public string? Version { get; init; }
}
