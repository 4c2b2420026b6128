using System.Text.Json;
using System.Text.Json.Nodes;

namespace GraphTck.Memory.Conformance;

internal delegate Task<IResult> BridgeMethod(Arguments arguments, CancellationToken cancellation);

/// <summary>The 26 bridge methods, each through the client's public API.</summary>
internal static class Routes
{
    public static Dictionary<string, BridgeMethod> Of(MemoryClient memory) => new()
    {
        ["/setup"] = async (_, ct) =>
        {
            await memory.SetupAsync(ct);
            var version = typeof(MemoryClient).Assembly.GetName().Version?.ToString(3);
            return Json(new { Ok = true, ProtocolVersion = "0.2.0", Name = "graphtck C# client", Version = version });
        },
        ["/teardown"] = (_, ct) => Done(memory.TeardownAsync(ct)),
        ["/clear_all_data"] = (_, ct) => Done(memory.ClearAllDataAsync(ct)),

        ["/add_message"] = (a, ct) => Reply(memory.ShortTerm.AddMessageAsync(
            a.Text("session_id"), a.Text("role"), a.Text("content"), a.Optional<JsonObject>("metadata"), ct)),
        ["/get_conversation"] = (a, ct) => Reply(memory.ShortTerm.GetConversationAsync(
            a.Text("session_id"), a.Optional<int?>("limit"), ct)),
        ["/search_messages"] = (a, ct) => Reply(memory.ShortTerm.SearchMessagesAsync(
            a.Text("query"), a.Optional<string>("session_id"), a.Optional<int?>("limit") ?? 10,
            a.Optional<double?>("threshold") ?? 0.7, ct)),
        ["/list_sessions"] = (a, ct) => Reply(memory.ShortTerm.ListSessionsAsync(a.Optional<int?>("limit") ?? 100, ct)),
        ["/delete_message"] = async (a, ct) =>
            Json(new { Deleted = await memory.ShortTerm.DeleteMessageAsync(a.Id("message_id"), ct) }),
        ["/clear_session"] = (a, ct) => Done(memory.ShortTerm.ClearSessionAsync(a.Text("session_id"), ct)),

        ["/add_entity"] = (a, ct) => Reply(memory.LongTerm.AddEntityAsync(
            a.Text("name"), a.Text("entity_type"), a.Optional<string>("description"), ct)),
        ["/add_preference"] = (a, ct) => Reply(memory.LongTerm.AddPreferenceAsync(
            a.Text("category"), a.Text("preference"), a.Optional<string>("context"), ct)),
        ["/add_fact"] = (a, ct) => Reply(memory.LongTerm.AddFactAsync(
            a.Text("subject"), a.Text("predicate"), a.Text("obj"), ct)),
        ["/search_entities"] = (a, ct) => Reply(memory.LongTerm.SearchEntitiesAsync(
            a.Text("query"), a.Optional<int?>("limit") ?? 10, ct)),
        ["/search_preferences"] = (a, ct) => Reply(memory.LongTerm.SearchPreferencesAsync(
            a.Text("query"), a.Optional<string>("category"), a.Optional<int?>("limit") ?? 10, ct)),
        ["/get_entity_by_name"] = (a, ct) => Reply(memory.LongTerm.GetEntityByNameAsync(a.Text("name"), ct)),
        ["/get_related_entities"] = (a, ct) => Reply(memory.LongTerm.GetRelatedEntitiesAsync(
            a.Id("entity_id"), a.Optional<string>("relationship_type"), a.Optional<int?>("depth") ?? 1, ct)),
        ["/add_relationship"] = (a, ct) => Reply(memory.LongTerm.AddRelationshipAsync(
            a.Id("source_id"), a.Id("target_id"), a.Text("relationship_type"), a.Optional<JsonObject>("properties"), ct)),
        ["/merge_duplicate_entities"] = (a, ct) => Reply(memory.LongTerm.MergeDuplicateEntitiesAsync(
            a.Id("source_id"), a.Id("target_id"), a.Optional<string>("canonical_name"), ct)),

        ["/start_trace"] = (a, ct) => Reply(memory.Reasoning.StartTraceAsync(a.Text("session_id"), a.Text("task"), ct)),
        ["/add_step"] = (a, ct) => Reply(memory.Reasoning.AddStepAsync(
            a.Id("trace_id"), a.Optional<string>("thought"), a.Optional<string>("action"),
            a.Optional<string>("observation"), ct)),
        ["/record_tool_call"] = (a, ct) => Reply(memory.Reasoning.RecordToolCallAsync(
            a.Id("step_id"), a.Text("tool_name"), a.Required<JsonObject>("arguments"), a.Optional<JsonNode>("result"),
            a.Status("status") ?? ToolCallStatus.Success, a.Optional<long?>("duration_ms"),
            a.Optional<string>("error"), ct)),
        ["/complete_trace"] = (a, ct) => Reply(memory.Reasoning.CompleteTraceAsync(
            a.Id("trace_id"), a.Optional<string>("outcome"), a.Optional<bool?>("success"), ct)),
        ["/get_trace_with_steps"] = (a, ct) => Reply(memory.Reasoning.GetTraceWithStepsAsync(a.Id("trace_id"), ct)),
        ["/list_traces"] = (a, ct) => Reply(memory.Reasoning.ListTracesAsync(
            a.Optional<string>("session_id"), a.Optional<int?>("limit") ?? 100, ct)),
        ["/get_tool_stats"] = (a, ct) => Reply(memory.Reasoning.GetToolStatsAsync(a.Optional<string>("tool_name"), ct)),
        ["/get_similar_traces"] = (a, ct) => Reply(memory.Reasoning.GetSimilarTracesAsync(
            a.Text("task"), a.Optional<int?>("limit") ?? 5, a.Optional<bool?>("success_only") ?? true, ct)),
    };

    // Results.Json would send an empty body for null.
    private static IResult Json<T>(T value) =>
        Results.Bytes(JsonSerializer.SerializeToUtf8Bytes(value, Arguments.Json), "application/json");

    private static async Task<IResult> Reply<T>(Task<T> call) => Json(await call);

    private static async Task<IResult> Done(Task call)
    {
        await call;
        return Results.NoContent();
    }
}
