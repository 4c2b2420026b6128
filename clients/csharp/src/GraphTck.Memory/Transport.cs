using System.Net;
using System.Net.Http.Headers;
using System.Text;
using System.Text.Json;
using Arguments = (string Name, object? Value)[];

namespace GraphTck.Memory;

/// <summary>Sends one call over HTTP, with its time limit, its cancellation and its retries.</summary>
internal sealed class Transport(MemoryClientOptions options, HttpClient? callers) : IDisposable
{
    private const int FirstPauseMs = 100;
    private const int LongestPauseMs = 2000;

    private readonly string _endpoint = options.Endpoint.AbsoluteUri.TrimEnd('/');

    // A server may close a kept connection just as a request sets out on it, and a write cannot be
    // repeated. So only reads share connections.
    private readonly HttpClient _reads = callers ?? CreateHttpClient(keepAlive: true);
    private readonly HttpClient _writes = callers ?? CreateHttpClient(keepAlive: false);

    public void Dispose()
    {
        if (callers is null)
        {
            _reads.Dispose();
            _writes.Dispose();
        }
    }

    public async Task<T> CallAsync<T>(string method, Arguments arguments, CancellationToken cancellation)
        where T : class =>
        await FindAsync<T>(method, arguments, cancellation).ConfigureAwait(false)
        ?? throw new BadReplyException($"{method} reply is empty");

    public async Task<IReadOnlyList<T>> ListAsync<T>(string method, Arguments arguments, CancellationToken cancellation)
        where T : class =>
        await CallAsync<T[]>(method, arguments, cancellation).ConfigureAwait(false);

    public async Task<bool> DeleteAsync(string method, Arguments arguments, CancellationToken cancellation) =>
        (await CallAsync<Deletion>(method, arguments, cancellation).ConfigureAwait(false)).Deleted;

    public async Task<T?> FindAsync<T>(string method, Arguments arguments, CancellationToken cancellation)
        where T : class =>
        ReplyReader.Read<T>(method, await SendAsync(method, arguments, cancellation).ConfigureAwait(false));

    public async Task<byte[]> SendAsync(string method, Arguments arguments, CancellationToken cancellation)
    {
        var body = RequestWriter.Write(arguments);
        using var deadline = CancellationTokenSource.CreateLinkedTokenSource(cancellation);
        deadline.CancelAfter(options.Timeout);
        try
        {
            return await RepeatAsync(method, body, deadline.Token).ConfigureAwait(false);
        }
        catch (OperationCanceledException error)
        {
            cancellation.ThrowIfCancellationRequested();
            throw new MemoryTimeoutException($"{method} got no answer within {options.Timeout}", error);
        }
    }

    private async Task<byte[]> RepeatAsync(string method, byte[] body, CancellationToken cancellation)
    {
        var (http, retries) = Methods.Repeatable.Contains(method) ? (_reads, options.MaxRetries) : (_writes, 0);
        for (var pauseMs = FirstPauseMs; ; pauseMs = Math.Min(2 * pauseMs, LongestPauseMs))
        {
            try
            {
                return await PostAsync(http, method, body, cancellation).ConfigureAwait(false);
            }
            catch (MemoryException error) when (retries > 0 && MayPass(error))
            {
                retries--;
            }

            await Task.Delay(pauseMs, cancellation).ConfigureAwait(false);
        }
    }

    private async Task<byte[]> PostAsync(HttpClient http, string method, byte[] body, CancellationToken cancellation)
    {
        cancellation.ThrowIfCancellationRequested();
        using var request = new HttpRequestMessage(HttpMethod.Post, $"{_endpoint}/{method}");
        request.Content = new ByteArrayContent(body) { Headers = { ContentType = new("application/json") } };
        if (!string.IsNullOrEmpty(options.ApiKey))
        {
            request.Headers.Authorization = new AuthenticationHeaderValue("Bearer", options.ApiKey);
        }

        if (options.Workspace is not null)
        {
            request.Headers.Add("X-Workspace-Id", options.Workspace);
        }

        try
        {
            using var response = await http.SendAsync(request, cancellation).ConfigureAwait(false);
            var reply = await response.Content.ReadAsByteArrayAsync(cancellation).ConfigureAwait(false);
            return response.IsSuccessStatusCode ? reply : throw Refusal(response.StatusCode, reply);
        }
        catch (HttpRequestException error)
        {
            throw new ConnectionException($"Cannot reach {_endpoint}: {error.GetBaseException().Message}", error);
        }
    }

    private static HttpClient CreateHttpClient(bool keepAlive)
    {
        var handler = new SocketsHttpHandler
        {
            AllowAutoRedirect = false,
            // Short, so that a server which takes one connection at a time gets to the next.
            PooledConnectionIdleTimeout = TimeSpan.FromMilliseconds(keepAlive ? 200 : 0),
        };
        return new HttpClient(handler)
        {
            Timeout = Timeout.InfiniteTimeSpan,
            DefaultRequestHeaders = { ConnectionClose = !keepAlive },
        };
    }

    private static bool MayPass(MemoryException error) =>
        error is ConnectionException or ServerException
        {
            StatusCode: HttpStatusCode.TooManyRequests or HttpStatusCode.BadGateway
                or HttpStatusCode.ServiceUnavailable or HttpStatusCode.GatewayTimeout,
        };

    private static ServerException Refusal(HttpStatusCode status, byte[] reply)
    {
        var (message, code, field) = ReadProblem(reply);
        message ??= Encoding.UTF8.GetString(reply).Trim() is { Length: > 0 } text ? text : $"HTTP {(int)status}";
        return (status, code) is (HttpStatusCode.NotImplemented, _) or (HttpStatusCode.NotFound, null or "no_route")
            ? new UnsupportedException(message, status, code)
            : new ServerException(message, status, code, field);
    }

    private static Problem ReadProblem(byte[] reply)
    {
        try
        {
            return JsonSerializer.Deserialize<Problem>(reply, JsonSerializerOptions.Web) ?? new Problem();
        }
        catch (JsonException)
        {
            // Proxies answer in plain text or HTML, which then serves as the message.
            return new Problem();
        }
    }

    private sealed record Deletion(bool Deleted);

    private sealed record Problem(string? Error = null, string? Code = null, string? Field = null);
}
