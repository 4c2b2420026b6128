using System.Text;
using System.Text.Json.Nodes;

namespace GraphTck.Memory.Tests;

internal static class TransportTests
{
    public static async Task RequestHasKeyAndZeroArguments()
    {
        var stub = new Stub((200, "[]"));
        await stub.Client().ShortTerm.SearchMessagesAsync("q", sessionId: "", threshold: 0);
        await stub.Client().ClearAllDataAsync();
        Assert.Equal(
            [
                ("/base/search_messages", "Bearer sample-key", """{"query":"q","session_id":"","limit":10,"threshold":0.0}"""),
                ("/base/clear_all_data", "Bearer sample-key", "{}"),
            ],
            stub.Requests);
    }

    public static async Task NativeValuesAreSentExactly()
    {
        var stub = new Stub((500, ""));
        var values = new JsonArray(long.MaxValue, 1.2345678901234568e16, -0.0, 0.1f, 0.1m, "a\0b", null);
        await Assert.ThrowsAsync<ServerException>(() => stub.Client().Reasoning.RecordToolCallAsync(Guid.Empty, "tool", [], values));
        var sent = JsonNode.Parse(stub.Requests[0].Body)!["result"]!;
        Assert.Equal("""[9223372036854775807,12345678901234568.0,-0.0,0.1,0.1,"a\u0000b",null]""", sent.ToJsonString());
    }

    public static async Task ValueThatWouldBeAlteredIsNeverSent()
    {
        var stub = new Stub((500, ""));
        JsonNode deep = new JsonArray();
        for (var level = 0; level < 300; level++)
        {
            deep = new JsonArray(deep);
        }

        JsonNode?[] values =
        [
            "\ud800", '\udc00', new JsonObject { ["\ud800"] = 1 }, JsonNode.Parse("""["\ud800"]"""),
            JsonValue.Create(new { Text = "\ud800" }), double.NaN, float.PositiveInfinity, deep,
        ];
        foreach (var value in values)
        {
            var error = await Assert.ThrowsAsync<InvalidValueException>(
                () => stub.Client().ShortTerm.AddMessageAsync("s", Roles.User, "hi", new() { ["value"] = value }));
            Assert.Equal("metadata", error.Field);
        }

        Assert.Equal([], stub.Requests);
    }

    public static async Task ServerErrorsKeepTheirDetails()
    {
        foreach (var expected in Fixtures.Load().Errors)
        {
            var stub = new Stub((expected.Status, expected.Body));
            var error = await Assert.ThrowsAsync<ServerException>(() => stub.Client().ShortTerm.ListSessionsAsync());
            Assert.Equal(expected, new ErrorCase(
                (int)error.StatusCode, expected.Body, error.Message, error.Code, error.Field,
                Unsupported: error is UnsupportedException, Retried: stub.Requests.Count == 2));
        }
    }

    public static async Task ReadOutlastsDroppedConnection() =>
        Assert.Equal([], await new Stub(Stub.Drop, (200, "[]")).Client().ShortTerm.ListSessionsAsync());

    public static async Task WriteIsNeverRepeated()
    {
        var stub = new Stub((503, ""), Stub.Drop, (204, ""));
        await Assert.ThrowsAsync<ServerException>(() => stub.Client().ShortTerm.ClearSessionAsync("s"));
        await Assert.ThrowsAsync<ConnectionException>(() => stub.Client().ShortTerm.ClearSessionAsync("s"));
        Assert.Equal(2, stub.Requests.Count);
    }

    public static Task CallTimesOut() =>
        Assert.ThrowsAsync<MemoryTimeoutException>(() => new Stub(Stub.Hang).Client(timeoutSeconds: 0.05).SetupAsync());

    public static async Task CancelledCallCarriesTheCallersToken()
    {
        using var source = new CancellationTokenSource(millisecondsDelay: 20);
        var error = await Assert.ThrowsAsync<OperationCanceledException>(() => new Stub(Stub.Hang).Client().SetupAsync(source.Token));
        Assert.Equal(true, error.CancellationToken == source.Token);
    }

    public static async Task OptionalFieldsMayBeAbsent()
    {
        var found = await new Stub((200, Fixtures.Load().SparseMessages)).Client().ShortTerm.SearchMessagesAsync("q");
        Assert.Equal([null, [0.5]], found.Select(message => message.Embedding));
        Assert.Equal([null, "s"], found.Select(message => message.SessionId));
        foreach (var message in found)
        {
            Assert.Equal(("", new JsonObject()), (message.Content, message.Metadata));
            Assert.Equal(new DateTime(2026, 1, 1, 1, 2, 3, 0, 4, DateTimeKind.Utc), message.Timestamp.UtcDateTime);
        }
    }

    public static async Task WalkReadsAPageOnlyWhenItIsNeeded()
    {
        var stub = new Stub((200, Fixtures.Load().SparseMessages));
        var found = await stub.Client().ShortTerm.WalkMessagesAsync("s", pageSize: 2).Take(2).ToListAsync();
        Assert.Equal((2, 1), (found.Count, stub.Requests.Count));
    }

    public static async Task WalkThatCannotAdvanceIsAnError()
    {
        var page = Fixtures.Load().SparseMessages;
        foreach (var body in new[] { page, page.Replace("cursor", "other", StringComparison.Ordinal) })
        {
            var memory = new Stub((200, body)).Client().ShortTerm;
            await Assert.ThrowsAsync<BadReplyException>(() => memory.WalkMessagesAsync("s", pageSize: 2).ToListAsync().AsTask());
            await Assert.ThrowsAsync<InvalidValueException>(() => memory.WalkMessagesAsync("s", pageSize: 0).ToListAsync().AsTask());
        }
    }

    public static async Task BadRepliesAreErrors()
    {
        var fixtures = Fixtures.Load();
        string WithMetadata(string text) => fixtures.SparseMessages.Replace("\"Content\"", $$"""
            "metadata": {"text": "{{text}}"}, "other"
            """, StringComparison.Ordinal);
        foreach (var body in fixtures.BadMessages.Values.Append(WithMetadata("\\ud800")).Append(WithMetadata("\u00ff")))
        {
            var stub = new Stub((200, body)) { Encoding = Encoding.Latin1 };
            await Assert.ThrowsAsync<BadReplyException>(() => stub.Client().ShortTerm.SearchMessagesAsync("q"));
        }
    }

    public static async Task BadOptionsAreRefused()
    {
        MemoryClientOptions[] cases =
        [
            new() { Endpoint = new("localhost:8474") },
            new() { Endpoint = new("http://user:secret@127.0.0.1") },
            new() { Endpoint = new("http://127.0.0.1"), ApiKey = "secret\n" },
            new() { Endpoint = new("http://127.0.0.1"), Workspace = "" },
            new() { Endpoint = new("http://127.0.0.1"), Timeout = TimeSpan.Zero },
        ];
        foreach (var options in cases)
        {
            var error = await Assert.ThrowsAsync<InvalidValueException>(() => Task.FromResult(new MemoryClient(options)));
            Assert.Equal(false, error.Message.Contains("secret", StringComparison.Ordinal));
        }
    }
}
