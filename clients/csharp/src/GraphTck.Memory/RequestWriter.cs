using System.Buffers;
using System.Text;
using System.Text.Encodings.Web;
using System.Text.Json;
using System.Text.Json.Nodes;

namespace GraphTck.Memory;

/// <summary>Writes a request body, and refuses what System.Text.Json would alter.</summary>
internal static class RequestWriter
{
    public const int MaxDepth = 256;

    private static readonly UTF8Encoding StrictUtf8 = new(false, throwOnInvalidBytes: true);

    private static readonly JsonWriterOptions Options = new()
    {
        Encoder = JavaScriptEncoder.UnsafeRelaxedJsonEscaping,
        MaxDepth = MaxDepth,
    };

    public static byte[] Write((string Name, object? Value)[] arguments)
    {
        var buffer = new ArrayBufferWriter<byte>();
        using var writer = new Utf8JsonWriter(buffer, Options);
        WriteFields(writer, arguments, "");
        writer.Flush();
        return buffer.WrittenSpan.ToArray();
    }

    // `within` precedes a field's name in errors.
    private static void WriteFields(Utf8JsonWriter writer, (string Name, object? Value)[] fields, string within)
    {
        writer.WriteStartObject();
        foreach (var (name, value) in fields.Where(field => field.Value is not null))
        {
            writer.WritePropertyName(name);
            if (value is IEnumerable<NewMessage> messages)
            {
                WriteMessages(writer, messages, name);
                continue;
            }

            try
            {
                WriteValue(writer, value);
            }
            catch (EncoderFallbackException)
            {
                throw new InvalidValueException(within + name, "text holds a lone surrogate");
            }
            catch (Exception error) when (error is ArgumentException or InvalidOperationException or JsonException)
            {
                throw new InvalidValueException(within + name, error.Message);
            }
        }

        writer.WriteEndObject();
    }

    private static void WriteMessages(Utf8JsonWriter writer, IEnumerable<NewMessage> messages, string name)
    {
        writer.WriteStartArray();
        foreach (var (at, item) in messages.Index())
        {
            var message = item ?? throw new InvalidValueException($"{name}[{at}]", "is null");
            WriteFields(
                writer,
                [("role", message.Role), ("content", message.Content), ("metadata", message.Metadata), ("timestamp", message.Timestamp)],
                $"{name}[{at}].");
        }

        writer.WriteEndArray();
    }

    private static void WriteValue(Utf8JsonWriter writer, object? value)
    {
        switch (value)
        {
            case string or char:
                writer.WriteStringValue(StrictUtf8.GetBytes(value.ToString()!));
                break;
            case double number:
                WriteFloat(writer, number);
                break;
            case JsonObject members:
                writer.WriteStartObject();
                foreach (var (key, member) in members)
                {
                    writer.WritePropertyName(StrictUtf8.GetBytes(key));
                    WriteValue(writer, member);
                }

                writer.WriteEndObject();
                break;
            case JsonArray items:
                writer.WriteStartArray();
                foreach (var item in items)
                {
                    WriteValue(writer, item);
                }

                writer.WriteEndArray();
                break;
            case JsonValue leaf:
                WriteLeaf(writer, leaf);
                break;
            default:
                JsonSerializer.Serialize(writer, value, ReplyReader.Options);
                break;
        }
    }

    private static void WriteLeaf(Utf8JsonWriter writer, JsonValue leaf)
    {
        if (leaf.GetValueKind() is JsonValueKind.Object or JsonValueKind.Array)
        {
            throw new ArgumentException("a JsonValue wraps an object or a list; use JsonObject or JsonArray");
        }

        switch (leaf.GetValue<object>())
        {
            case JsonElement { ValueKind: JsonValueKind.String } parsed:
                WriteValue(writer, parsed.GetString());
                break;
            case var plain and (string or char or double):
                WriteValue(writer, plain);
                break;
            default:
                leaf.WriteTo(writer);
                break;
        }
    }

    // Without a point or an exponent, a float would be read as an integer, at times of another value.
    private static void WriteFloat(Utf8JsonWriter writer, double number)
    {
        if (!double.IsFinite(number))
        {
            throw new ArgumentException("JSON cannot hold NaN or infinity");
        }

        var text = JsonSerializer.Serialize(number);
        writer.WriteRawValue(text.AsSpan().ContainsAny('.', 'E') ? text : $"{text}.0");
    }
}
