using System.Net;
using System.Text;

namespace GraphTck.Memory.Tests;

/// <summary>A server that gives these replies in turn, and then repeats the last.</summary>
internal sealed class Stub(params (int Status, string Body)[] replies) : HttpMessageHandler
{
    public static readonly (int, string) Hang = (-1, "");
    public static readonly (int, string) Drop = (-2, "");

    public List<(string? Path, string? Key, string Body)> Requests { get; } = [];

    public Encoding Encoding { get; init; } = Encoding.UTF8;

    public MemoryClient Client(double timeoutSeconds = 30) => new(
        new()
        {
            Endpoint = new Uri("http://127.0.0.1/base/"),
            ApiKey = "sample-key",
            MaxRetries = 1,
            Timeout = TimeSpan.FromSeconds(timeoutSeconds),
        },
        new HttpClient(this));

    protected override async Task<HttpResponseMessage> SendAsync(HttpRequestMessage request, CancellationToken cancellationToken)
    {
        var reply = replies[Math.Min(Requests.Count, replies.Length - 1)];
        var body = await request.Content!.ReadAsStringAsync(cancellationToken);
        Requests.Add((request.RequestUri?.AbsolutePath, request.Headers.Authorization?.ToString(), body));
        if (reply == Hang)
        {
            await Task.Delay(Timeout.Infinite, cancellationToken);
        }

        return reply == Drop
            ? throw new HttpRequestException("connection reset")
            : new HttpResponseMessage((HttpStatusCode)reply.Status) { Content = new StringContent(reply.Body, Encoding) };
    }
}
