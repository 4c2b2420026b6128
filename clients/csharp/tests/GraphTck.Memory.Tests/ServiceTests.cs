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

    public static async Task OldHistoryIsLoadedAndPaged()
    {
        using var client = Connect();
        var (memory, user, values) = (client.ShortTerm, Unique("user"), Fixtures.Load().Values);
        var id = (await memory.CreateConversationAsync(user, values)).Id;
        var (other, session) = (await memory.CreateConversationAsync(user), id.ToString());
        var then = new DateTimeOffset(2020, 1, 2, 3, 4, 5, 0, 6, TimeSpan.FromHours(2));
        var added = await memory.BulkAddMessagesAsync(id,
        [
            new() { Role = Roles.User, Content = "green tea", Timestamp = then },
            new() { Role = Roles.Assistant, Content = "", Metadata = values },
            new() { Role = Roles.User, Content = "heavy rain" },
        ]);
        Assert.Equal((then.UtcDateTime, values), (added[0].Timestamp.UtcDateTime, added[1].Metadata));
        Assert.Equal(session, (await memory.SearchMessagesAsync("tea", session, threshold: 0))[0].SessionId);

        var first = (await memory.ListMessagesAsync(session, limit: 1)).Single();
        Assert.Equal(added, [first, .. await memory.WalkMessagesAsync(session, pageSize: 1, first.Cursor).ToListAsync()]);
        Assert.Equal(added.Reverse(), await memory.WalkMessagesAsync(session, pageSize: 2, newestFirst: true).ToListAsync());

        Assert.Equal(added, (await memory.GetContextAsync(id)).RecentMessages);
        Assert.Equal([], await memory.GetObservationsAsync(id, limit: 1));
        Assert.Equal([], await memory.GetReflectionsAsync(id));
        var detail = await memory.GetConversationMetadataAsync(id);
        Assert.Equal((user, values, 3), (detail.UserId, detail.Metadata, detail.MessageCount));
        Assert.Equal([other.Id, id], await memory.WalkConversationsAsync(user, pageSize: 1).Select(found => found.Id).ToListAsync());
        await memory.DeleteConversationAsync(id);
        Assert.Equal(other.Id, (await memory.ListConversationsAsync(user)).Single().Id);
    }

    public static async Task EntitiesAreCorrectedExplainedAndQueried()
    {
        using var client = Connect(Unique("entities"));
        var (memory, reasoning) = (client.LongTerm, client.Reasoning);
        var kettle = await memory.AddEntityAsync("Kettel", EntityTypes.Object);
        var twin = await memory.AddEntityAsync("Boiler", EntityTypes.Object);
        var shop = await memory.AddEntityAsync("Shop", EntityTypes.Location);
        var edge = await memory.AddRelationshipAsync(kettle.Id, shop.Id, "SOLD_AT");
        kettle = await memory.UpdateEntityAsync(kettle.Id, name: "Kettle");
        Assert.Equal(["Boiler", "Kettle"], await memory.WalkEntitiesAsync(EntityTypes.Object, pageSize: 1).Select(found => found.Name).ToListAsync());
        Assert.Equal(new() { Id = shop.Id, Updated = true }, await memory.SetEntityFeedbackAsync(shop.Id, 0, false));
        var detail = await memory.GetEntityAsync(shop.Id);
        var link = detail.Relationships!.Single();
        Assert.Equal(("Shop", 0, false, kettle.Id, false), (detail.Name, detail.Confidence, detail.Confirmed, link.TargetId, link.Outgoing));
        Assert.Equal([new() { Id = edge.Id, Source = kettle.Id, Target = shop.Id, Type = "SOLD_AT" }], (await memory.GetEntityGraphAsync()).Edges);

        var id = (await client.ShortTerm.CreateConversationAsync("user")).Id;
        var message = await client.ShortTerm.AddMessageAsync(id.ToString(), Roles.User, "My Kettle leaks");
        Assert.Equal(message.Id, (await memory.GetEntityHistoryAsync(kettle.Id)).Mentions.Single().MessageId);
        var step = await reasoning.RecordStepAsync(id, "Find the Kettle", "look", result: "");
        Assert.Equal(("Find the Kettle", "look", ""), (step.Reasoning, step.ActionTaken, step.Result));
        var call = await reasoning.RecordToolCallAsync(step.Id, "find", []);
        Assert.Equal([step], await reasoning.ListStepsAsync(id));
        var explained = await reasoning.ExplainStepAsync(step.Id);
        Assert.Equal((step.Id, call.Id, kettle), (explained.Id, explained.ToolCalls.Single().Id, explained.InfluencedEntities.Single()));
        Assert.Equal(step.Id, (await reasoning.GetTraceByConversationAsync(id)).ToolCalls.Single().StepId);
        Assert.Equal([step], (await reasoning.GetEntityProvenanceAsync(kettle.Id)).Steps);

        Assert.Equal(new() { SourceId = twin.Id, TargetId = kettle.Id, Status = "merged" }, await memory.MergeEntitiesAsync(twin.Id, kettle.Id));
        await memory.DeleteEntityAsync(kettle.Id);
        Assert.Equal(shop.Id, (await memory.ListEntitiesAsync()).Single().Id);
        var result = await client.Query.CypherQueryAsync(
            "MATCH (e:Entity {name: 'Shop'}) RETURN e.id AS id, $big AS big, null AS nothing", new() { ["big"] = long.MaxValue });
        Assert.Equal(["id", "big", "nothing"], result.Columns);
        Assert.Equal([new JsonArray(shop.Id, long.MaxValue, null)], result.Rows);
    }

    public static async Task RecordsAreFoundAndForgotten()
    {
        using var client = Connect();
        var (memory, name) = (client.LongTerm, Unique("forget"));
        var (tea, rain) = (await memory.AddPreferenceAsync(name, "green tea"), await memory.AddPreferenceAsync(name, "heavy rain"));
        Assert.Equal<IEnumerable<Preference>>([rain, tea], await memory.WalkPreferencesAsync(name, pageSize: 1).ToListAsync());
        Assert.Equal(true, await memory.DeletePreferenceAsync(rain.Id));
        Assert.Equal("green tea", (await memory.ListPreferencesAsync(name)).Single().Text);

        var (hot, lid) = (await memory.AddFactAsync(name, "is", "hot"), await memory.AddFactAsync(name, "has", "a lid"));
        Assert.Equal(hot.Id, (await memory.ListFactsAsync(name, "is")).Single().Id);
        List<(Guid, bool)> forgotten = [];
        await foreach (var fact in memory.WalkFactsAsync(name, pageSize: 1))
        {
            forgotten.Add((fact.Id, await memory.DeleteFactAsync(fact.Id)));
        }

        Assert.Equal([(lid.Id, true), (hot.Id, true)], forgotten);

        var trace = await client.Reasoning.StartTraceAsync(name, "task");
        Assert.Equal((true, false), (await client.Reasoning.DeleteTraceAsync(trace.Id), await client.Reasoning.DeleteTraceAsync(trace.Id)));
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
