using System.Text.Json;
using System.Text.Json.Nodes;

namespace GraphTck.Memory.Tests;

internal sealed class SkipException(string reason) : Exception(reason);

internal sealed class AssertionException(string message) : Exception(message);

internal static class Assert
{
    private static readonly JsonSerializerOptions WithTuples = new() { IncludeFields = true };

    /// <summary>Compares by content, at any depth, and numbers digit by digit.</summary>
    public static void Equal<T>(T expected, T actual)
    {
        var (left, right) = (JsonSerializer.Serialize(expected, WithTuples), JsonSerializer.Serialize(actual, WithTuples));
        if (!JsonNode.DeepEquals(JsonNode.Parse(left), JsonNode.Parse(right)))
        {
            throw new AssertionException($"expected {left}, got {right}");
        }
    }

    public static async Task<T> ThrowsAsync<T>(Func<Task> call)
        where T : Exception
    {
        try
        {
            await call();
        }
        catch (T error)
        {
            return error;
        }

        throw new AssertionException($"expected {typeof(T).Name}, but the call succeeded");
    }
}
