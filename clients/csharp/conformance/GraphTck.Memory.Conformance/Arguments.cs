using System.Text.Json;
using System.Text.Json.Nodes;
using System.Text.Json.Serialization;
using System.Text.Unicode;

namespace GraphTck.Memory.Conformance;

/// <summary>Reads a bridge request into typed arguments. A null argument counts as absent.</summary>
/// <remarks><c>within</c> precedes an argument's name in errors.</remarks>
internal sealed class Arguments(JsonObject given, string within = "")
{
    public static readonly JsonSerializerOptions Json = new()
    {
        PropertyNamingPolicy = JsonNamingPolicy.SnakeCaseLower,
        MaxDepth = 512,
        Converters = { new JsonStringEnumConverter(JsonNamingPolicy.SnakeCaseLower, allowIntegerValues: false) },
    };

    public static async Task<Arguments> ReadAsync(HttpRequest request)
    {
        using var body = new MemoryStream();
        await request.Body.CopyToAsync(body);
        if (!Utf8.IsValid(body.ToArray()))
        {
            throw new InvalidValueException("body", "is not valid UTF-8");
        }

        // Callers spell "no arguments" as {}, null, [] or an empty body.
        return Convert("body", () => (body.Length == 0 ? null : JsonSerializer.Deserialize<JsonNode>(body.ToArray(), Json)) switch
        {
            null or JsonArray { Count: 0 } => new Arguments([]),
            var node => new Arguments(Members("body", node)),
        });
    }

    // The enum converter would also take "SUCCESS", and read "success, failure" as a third status.
    public ToolCallStatus? Status(string name) => Optional<string>(name) switch
    {
        null => null,
        var text when text.All(char.IsAsciiLetterLower) && Enum.TryParse(text, ignoreCase: true, out ToolCallStatus status) => status,
        _ => throw new InvalidValueException(name, "is not a tool call status"),
    };

    public List<NewMessage> Messages(string name) =>
    [
        .. from item in Required<JsonArray>(name).Index()
           let path = $"{name}[{item.Index}]"
           let fields = new Arguments(Members(path, item.Item), $"{path}.")
           select new NewMessage
           {
               Role = fields.Required<string>("role"),
               Content = fields.Required<string>("content"),
               Metadata = fields.Optional<JsonObject>("metadata"),
               Timestamp = fields.Time("timestamp"),
           },
    ];

    public T Required<T>(string name) =>
        given[name] is null ? throw new InvalidValueException(within + name, "is required") : Optional<T>(name)!;

    public T? Optional<T>(string name) => given[name] switch
    {
        null => default,
        T node => node,
        var node => Convert(within + name, () => node.Deserialize<T>(Json)),
    };

    // A time without an offset is in UTC, where the default is the local zone.
    private DateTimeOffset? Time(string name) =>
        Optional<DateTime?>(name) is { Kind: DateTimeKind.Unspecified } time ? new(time, TimeSpan.Zero) : Optional<DateTimeOffset?>(name);

    // Counting makes the lazy parser decode the keys here, where a bad one is caught.
    private static JsonObject Members(string name, JsonNode? node) =>
        Convert(name, () => node is JsonObject { Count: >= 0 } members ? members : throw new InvalidValueException(name, "must be an object"));

    private static T Convert<T>(string name, Func<T> read)
    {
        try
        {
            return read();
        }
        catch (Exception error) when (error is JsonException or InvalidOperationException or ArgumentException)
        {
            throw new InvalidValueException(name, error.Message);
        }
    }
}
