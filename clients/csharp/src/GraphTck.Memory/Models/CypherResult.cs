using System.Text.Json.Nodes;

namespace GraphTck.Memory;

/// <summary>The answer to a query.</summary>
public sealed record CypherResult
{
    /// <summary>The names of its columns.</summary>
    public IReadOnlyList<string> Columns { get; init; } = [];

    /// <summary>Each row has its values in the order of <see cref="Columns"/>.</summary>
    public IReadOnlyList<JsonArray> Rows { get; init; } = [];

    /// <summary>What the store says about the run.</summary>
    public JsonObject? Stats { get; init; }
}
