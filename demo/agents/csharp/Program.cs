// Answers a question that no single note answers. It needs TypeScript's links and Go's merges.

using GraphTck.Memory;

const string Session = "demo-csharp";
const string Question = "Where is the maker of the telescope based?";

using var memory = new MemoryClient(new MemoryClientOptions
{
    Endpoint = new Uri(Environment.GetEnvironmentVariable("MEMORY_ENDPOINT")!),
});
await memory.ShortTerm.AddMessageAsync(Session, Roles.User, Question);
var trace = await memory.Reasoning.StartTraceAsync(Session, Question);
var step = await memory.Reasoning.AddStepAsync(trace.Id, thought: "Find the thing, then follow its links.");

var hits = await memory.LongTerm.SearchEntitiesAsync("telescope");
var thing = hits.FirstOrDefault(hit => hit.Type == EntityTypes.Object);
await memory.Reasoning.RecordToolCallAsync(step.Id, "search", new() { ["query"] = "telescope" }, thing?.Name);
var maker = await Follow(thing, "BUILT");
var place = await Follow(maker, "LOCATED_AT");

var answer = "The memory does not say.";
if (thing is not null && maker is not null && place is not null)
{
    answer = $"{maker.Name} built the {thing.Name}, and is based in {place.Name}.";
    await memory.LongTerm.AddFactAsync(thing.Name, "COMES_FROM", place.Name);
}
await memory.ShortTerm.AddMessageAsync(Session, Roles.Assistant, answer);
await memory.Reasoning.CompleteTraceAsync(trace.Id, outcome: answer, success: place is not null);

async Task<Entity?> Follow(Entity? from, string type)
{
    var found = from is null ? [] : await memory.LongTerm.GetRelatedEntitiesAsync(from.Id, type);
    var next = found.Count > 0 ? found[0] : null;
    await memory.Reasoning.RecordToolCallAsync(
        step.Id,
        "follow_link",
        new() { ["from"] = from?.Name, ["type"] = type },
        next?.Name,
        next is null ? ToolCallStatus.Failure : ToolCallStatus.Success);
    return next;
}
