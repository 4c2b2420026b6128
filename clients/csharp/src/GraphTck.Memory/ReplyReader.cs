using System.Globalization;
using System.Text.Json;
using System.Text.Json.Serialization;
using System.Text.Json.Serialization.Metadata;
using System.Text.Unicode;

namespace GraphTck.Memory;

/// <summary>Reads a reply into the models, and refuses one that does not fit them.</summary>
internal static class ReplyReader
{
    // Room for the records around the deepest value that can be sent.
    private const int MaxDepth = RequestWriter.MaxDepth + 16;

    public static readonly JsonSerializerOptions Options = new()
    {
        PropertyNamingPolicy = JsonNamingPolicy.SnakeCaseLower,
        RespectNullableAnnotations = true,
        RespectRequiredConstructorParameters = true,
        AllowDuplicateProperties = false,
        MaxDepth = MaxDepth,
        TypeInfoResolver = new DefaultJsonTypeInfoResolver { Modifiers = { RefuseNullItems } },
        Converters =
        {
            new JsonStringEnumConverter(JsonNamingPolicy.SnakeCaseLower, allowIntegerValues: false),
            new TimeConverter(),
        },
    };

    public static T? Read<T>(string method, byte[] reply)
        where T : class
    {
        if (reply.Length == 0)
        {
            return null;
        }

        try
        {
            CheckText(reply);
            return JsonSerializer.Deserialize<T>(reply, Options);
        }
        catch (Exception error) when (error is JsonException or InvalidOperationException or ArgumentException)
        {
            throw new BadReplyException($"{method} reply cannot be read: {error.Message}", error);
        }
    }

    // RespectNullableAnnotations does not reach the items of a list.
    private static void RefuseNullItems(JsonTypeInfo type)
    {
        if (type.Kind is JsonTypeInfoKind.Enumerable)
        {
            type.OnDeserialized = list =>
            {
                if (list is IEnumerable<object?> items && items.Contains(null))
                {
                    throw new JsonException("A list holds null.");
                }
            };
        }
    }

    // A JsonNode decodes its text lazily, and would throw long after the call has returned.
    private static void CheckText(byte[] reply)
    {
        if (!Utf8.IsValid(reply))
        {
            throw new JsonException("It is not valid UTF-8.");
        }

        var reader = new Utf8JsonReader(reply, new JsonReaderOptions { MaxDepth = MaxDepth });
        while (reader.Read())
        {
            if (reader.ValueIsEscaped)
            {
                _ = reader.GetString();
            }
        }
    }

    /// <summary>Reads a field that a store without Volume 6 may use for a value of its own.</summary>
    public sealed class TextOrNullConverter : JsonConverter<string>
    {
        public override string? Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options) =>
            JsonElement.ParseValue(ref reader) is { ValueKind: JsonValueKind.String } text ? text.GetString() : null;

        public override void Write(Utf8JsonWriter writer, string value, JsonSerializerOptions options) =>
            writer.WriteStringValue(value);
    }

    /// <summary>Reads a time without an offset as UTC, where the default is the local zone.</summary>
    private sealed class TimeConverter : JsonConverter<DateTimeOffset>
    {
        public override DateTimeOffset Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options) =>
            DateTimeOffset.TryParse(reader.GetString(), CultureInfo.InvariantCulture, DateTimeStyles.AssumeUniversal, out var time)
                ? time
                : throw new JsonException();

        public override void Write(Utf8JsonWriter writer, DateTimeOffset value, JsonSerializerOptions options) =>
            writer.WriteStringValue(value);
    }
}
