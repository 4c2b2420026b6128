using System.Text.Json.Nodes;

namespace GraphTck.Memory;

/// <summary>Queries over all kinds of record.</summary>
public sealed class QueryMemory
{
    private readonly Transport _transport;

    internal QueryMemory(Transport transport) => _transport = transport;

    /// <summary>Runs Cypher that only reads. A query that would write is refused.</summary>
    public Task<CypherResult> CypherQueryAsync(
        string cypher,
        JsonObject? parameters = null,
        CancellationToken cancellationToken = default) =>
        _transport.CallAsync<CypherResult>(
            "cypher_query",
            [("cypher", cypher), ("params", parameters)],
            cancellationToken);
}
