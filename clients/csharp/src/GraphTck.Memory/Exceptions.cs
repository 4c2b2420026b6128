using System.Net;

namespace GraphTck.Memory;

/// <summary>
/// The root of the client's exceptions. A cancelled call throws
/// <see cref="OperationCanceledException"/> instead.
/// </summary>
public abstract class MemoryException(string message, Exception? innerException = null)
    : Exception(message, innerException);

/// <summary>An argument cannot be sent exactly as it is. No request was made.</summary>
public sealed class InvalidValueException(string field, string problem)
    : MemoryException($"{field}: {problem}")
{
    /// <summary>The argument, by its name in the protocol.</summary>
    public string Field { get; } = field;
}

/// <summary>The server refused the call or failed. The message is the server's own.</summary>
public class ServerException(string message, HttpStatusCode statusCode, string? code, string? field)
    : MemoryException(message)
{
    /// <summary>The HTTP status.</summary>
    public HttpStatusCode StatusCode { get; } = statusCode;

    /// <summary>The server's name for the fault, such as <c>invalid_input</c>.</summary>
    public string? Code { get; } = code;

    /// <summary>The argument that the server blames.</summary>
    public string? Field { get; } = field;
}

/// <summary>The server does not have this method.</summary>
public sealed class UnsupportedException(string message, HttpStatusCode statusCode, string? code)
    : ServerException(message, statusCode, code, null);

/// <summary>No answer came. A write may or may not have been stored.</summary>
public class ConnectionException(string message, Exception? innerException)
    : MemoryException(message, innerException);

/// <summary>No answer came within <see cref="MemoryClientOptions.Timeout"/>.</summary>
public sealed class MemoryTimeoutException(string message, Exception? innerException)
    : ConnectionException(message, innerException);

/// <summary>The server answered, but not with what the protocol describes.</summary>
public sealed class BadReplyException(string message, Exception? innerException = null)
    : MemoryException(message, innerException);
