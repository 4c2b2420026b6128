namespace GraphTck.Memory;

/// <summary>A record of a list that comes in pages.</summary>
public interface IListed
{
    /// <summary>Leads to the records that follow. Null if the store does not page.</summary>
    string? Cursor { get; }
}

/// <summary>A message in a page.</summary>
public sealed record ListedMessage : Message, IListed
{
    /// <inheritdoc/>
    public string? Cursor { get; init; }
}

/// <summary>A conversation in a page.</summary>
public sealed record ListedConversation : ConversationDetail, IListed
{
    /// <inheritdoc/>
    public string? Cursor { get; init; }
}

/// <summary>An entity in a page.</summary>
public sealed record ListedEntity : Entity, IListed
{
    /// <inheritdoc/>
    public string? Cursor { get; init; }
}

/// <summary>A preference in a page.</summary>
public sealed record ListedPreference : Preference, IListed
{
    /// <inheritdoc/>
    public string? Cursor { get; init; }
}

/// <summary>A fact in a page.</summary>
public sealed record ListedFact : Fact, IListed
{
    /// <inheritdoc/>
    public string? Cursor { get; init; }
}
