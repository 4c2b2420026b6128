// Serves the bridge protocol through the C# client, so that graphtck can judge it.

using System.Net;
using System.Text.Json.Serialization;
using GraphTck.Memory;
using GraphTck.Memory.Conformance;

if (!Uri.TryCreate(Environment.GetEnvironmentVariable("MEMORY_ENDPOINT"), UriKind.Absolute, out var endpoint))
{
    return Quit("Set MEMORY_ENDPOINT to the URL of a memory service.");
}

if (!ushort.TryParse(Environment.GetEnvironmentVariable("TCK_BRIDGE_PORT") is { Length: > 0 } text ? text : "3001", out var port))
{
    return Quit("TCK_BRIDGE_PORT must be a port number.");
}

try
{
    using var memory = new MemoryClient(new() { Endpoint = endpoint, ApiKey = Environment.GetEnvironmentVariable("MEMORY_API_KEY") });
    var routes = Routes.Of(memory);
    var builder = WebApplication.CreateSlimBuilder();
    builder.Logging.SetMinimumLevel(LogLevel.Warning).AddFilter("Microsoft.Extensions.Hosting", LogLevel.None);
    builder.Services.ConfigureHttpJsonOptions(json => json.SerializerOptions.DefaultIgnoreCondition = JsonIgnoreCondition.WhenWritingNull);
    builder.WebHost.ConfigureKestrel(kestrel =>
    {
        kestrel.Listen(IPAddress.Loopback, port);
        // What is too large is for the backend to say.
        kestrel.Limits.MaxRequestBodySize = null;
    });
    await using var app = builder.Build();
    app.Run(async context => await (await AnswerAsync(routes, context.Request)).ExecuteAsync(context));
    await app.StartAsync();
    Console.WriteLine($"Listening on http://127.0.0.1:{port}");
    await app.WaitForShutdownAsync();
    return 0;
}
catch (Exception error) when (error is InvalidValueException or IOException)
{
    return Quit(error.Message);
}

static async Task<IResult> AnswerAsync(Dictionary<string, BridgeMethod> routes, HttpRequest request)
{
    // This server holds the key, and any web page can post to loopback.
    if (request.Headers.Origin.Count > 0)
    {
        return Problem(403, "web pages may not call this server", "forbidden");
    }

    if (!routes.TryGetValue(request.Path.Value ?? "", out var route))
    {
        return Problem(404, "no such method", "no_route");
    }

    try
    {
        return HttpMethods.IsPost(request.Method)
            ? await route(await Arguments.ReadAsync(request), request.HttpContext.RequestAborted)
            : Problem(405, "use POST", "method_not_allowed");
    }
    catch (MemoryException error)
    {
        return error switch
        {
            UnsupportedException => Problem(501, error.Message, "unsupported"),
            ServerException refusal => Problem((int)refusal.StatusCode, error.Message, refusal.Code, refusal.Field),
            InvalidValueException invalid => Problem(400, error.Message, "invalid_input", invalid.Field),
            MemoryTimeoutException => Problem(504, error.Message, "timeout"),
            ConnectionException => Problem(503, error.Message, "unavailable"),
            _ => Problem(502, error.Message, "bad_reply"),
        };
    }
}

static IResult Problem(int status, string error, string? code, string? field = null) =>
    Results.Json(new { error, code, field }, statusCode: status);

static int Quit(string message)
{
    Console.Error.WriteLine(message);
    return 2;
}
