using System.Text.Json;
using System.Text.Json.Nodes;

namespace GraphTck.Memory.Tests;

/// <summary>The cases that the tests of all five languages share.</summary>
internal sealed record Fixtures(
    Dictionary<string, string> Texts,
    JsonObject Values,
    ErrorCase[] Errors,
    string SparseMessages,
    Dictionary<string, string> BadMessages)
{
    private static readonly JsonSerializerOptions Json = new() { PropertyNamingPolicy = JsonNamingPolicy.SnakeCaseLower };

    public static Fixtures Load() =>
        JsonSerializer.Deserialize<Fixtures>(File.ReadAllBytes(Path.Combine(AppContext.BaseDirectory, "fixtures.json")), Json)!;
}

internal sealed record ErrorCase(
    int Status, string Body, string Message, string? Code, string? Field, bool Unsupported, bool Retried);
