using System.Text.Json.Nodes;

namespace GraphTck.Memory.Tests;

/// <summary>These use the service at MEMORY_ENDPOINT. They add records, and erase none but their own.</summary>
internal static class ServiceTests
{
    public static async Task SetupAndTeardown()
    {
        using var memory = Connect();
        Assert.Equal("0.2.0", (await memory.SetupAsync()).ProtocolVersion);
        await memory.TeardownAsync();
    }

    public static async Task EveryFixtureIsKept()
    {
        using var memory = Connect();
        var (fixtures, session) = (Fixtures.Load(), Unique("fixtures-csharp"));
        var sent = fixtures.Texts.Values.Select(text => (text, new JsonObject()))
            .Concat(fixtures.Values.Select(pair => (pair.Key, new JsonObject { ["value"] = pair.Value?.DeepClone() })));
        foreach (var (content, metadata) in sent)
        {
            await memory.ShortTerm.AddMessageAsync(session, Roles.User, content, metadata);
        }

        var conversation = await memory.ShortTerm.GetConversationAsync(session);
        Assert.Equal(sent, conversation.Messages.Select(message => (message.Content, message.Metadata)));
    }

    public static async Task ShortTerm()
    {
        using var client = Connect();
        var (memory, session) = (client.ShortTerm, Unique("short-term"));
        var added = await Task.WhenAll(
            memory.AddMessageAsync(session, Roles.User, "green tea"),
            memory.AddMessageAsync(session, Roles.Assistant, "heavy rain"));
        Assert.Equal([added[0]], await memory.SearchMessagesAsync("tea", session, limit: 1, threshold: 0));
        Assert.Equal(2, (await memory.ListSessionsAsync(10_000)).Single(info => info.SessionId == session).MessageCount);
        Assert.Equal(true, await memory.DeleteMessageAsync(added[0].Id));
        Assert.Equal(false, await memory.DeleteMessageAsync(added[0].Id));
        Assert.Equal([added[1]], (await memory.GetConversationAsync(session)).Messages);
        await memory.ClearSessionAsync(session);
        Assert.Equal([], (await memory.GetConversationAsync(session)).Messages);
    }

    public static async Task LongTerm()
    {
        using var client = Connect();
        var (memory, values, category) = (client.LongTerm, Fixtures.Load().Values, Unique("drink"));
        var kettle = await memory.AddEntityAsync(Unique("kettle"), EntityTypes.Object, description: "");
        var twin = await memory.AddEntityAsync(Unique("twin"), EntityTypes.Object);
        var shop = await memory.AddEntityAsync(Unique("shop"), EntityTypes.Location);
        Assert.Equal(("", null), (kettle.Description, twin.Description));
        Assert.Equal(shop, await memory.GetEntityByNameAsync(shop.Name));
        Assert.Equal(null, await memory.GetEntityByNameAsync(Unique("nothing")));
        Assert.Equal([shop], await memory.SearchEntitiesAsync(shop.Name, limit: 1));

        Assert.Equal(values, (await memory.AddRelationshipAsync(twin.Id, shop.Id, "SOLD_AT", values)).Properties);
        Assert.Equal("K", (await memory.MergeDuplicateEntitiesAsync(twin.Id, kettle.Id, "K")).CanonicalName);
        Assert.Equal([shop], await memory.GetRelatedEntitiesAsync(kettle.Id));

        await memory.AddPreferenceAsync(category, "green tea", context: "mornings");
        var liking = (await memory.SearchPreferencesAsync("green tea", category)).Single();
        Assert.Equal(("green tea", "mornings"), (liking.Text, liking.Context));
        Assert.Equal("hot", (await memory.AddFactAsync("tea", "is", "hot")).Object);
    }

    public static async Task Reasoning()
    {
        using var client = Connect();
        var (memory, session, tool) = (client.Reasoning, Unique("reasoning"), Unique("tool"));
        var trace = await memory.StartTraceAsync(session, Unique("task"));
        var step = await memory.AddStepAsync(trace.Id, action: "");
        var call = await memory.RecordToolCallAsync(step.Id, tool, [], result: false, ToolCallStatus.Failure, durationMs: 0);
        Assert.Equal(new ToolCall { Id = call.Id, ToolName = tool, Result = false, Status = ToolCallStatus.Failure, DurationMs = 0 }, call);
        await memory.CompleteTraceAsync(trace.Id, success: false);

        Assert.Equal([step with { ToolCalls = [call] }], (await memory.GetTraceWithStepsAsync(trace.Id))?.Steps);
        Assert.Equal(null, await memory.GetTraceWithStepsAsync(Guid.NewGuid()));
        Assert.Equal(false, (await memory.ListTracesAsync(session)).Single().Success);
        Assert.Equal(1, (await memory.GetToolStatsAsync(tool)).Single().FailedCalls);
        Assert.Equal(trace.Id, (await memory.GetSimilarTracesAsync(trace.Task, successOnly: false))[0].Id);
    }

    public static async Task RefusalNamesItsField()
    {
        using var memory = Connect();
        var error = await Assert.ThrowsAsync<ServerException>(() => memory.Reasoning.AddStepAsync(Guid.NewGuid()));
        Assert.Equal(("unknown_id", "trace_id"), (error.Code, error.Field));
    }

    public static async Task NamedWorkspaceIsReached()
    {
        var name = Unique("workspace");
        using MemoryClient inside = Connect(name), outside = Connect();
        await inside.ShortTerm.AddMessageAsync(name, Roles.User, "hello");
        Assert.Equal(1, (await inside.ShortTerm.GetConversationAsync(name)).Messages.Count);
        Assert.Equal(0, (await outside.ShortTerm.GetConversationAsync(name)).Messages.Count);
    }

    private static MemoryClient Connect(string? workspace = null) =>
        Environment.GetEnvironmentVariable("MEMORY_ENDPOINT") is { Length: > 0 } endpoint
            ? new(new() { Endpoint = new(endpoint), ApiKey = Environment.GetEnvironmentVariable("MEMORY_API_KEY"), Workspace = workspace })
            : throw new SkipException("MEMORY_ENDPOINT is not set");

    private static string Unique(string label) => $"tck-{label}-{Guid.NewGuid():N}";
}
