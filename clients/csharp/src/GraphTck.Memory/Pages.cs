using System.Runtime.CompilerServices;

namespace GraphTck.Memory;

/// <summary>Follows the cursors of a list that comes in pages.</summary>
internal static class Pages
{
    public const int DefaultSize = 100;

    public static async IAsyncEnumerable<T> WalkAsync<T>(
        Func<string?, CancellationToken, Task<IReadOnlyList<T>>> readAfter,
        int pageSize,
        string? cursor,
        [EnumeratorCancellation] CancellationToken cancellation)
        where T : IListed
    {
        if (pageSize < 1)
        {
            throw new InvalidValueException(nameof(pageSize), "must be 1 or more");
        }

        for (var more = true; more;)
        {
            var page = await readAfter(cursor, cancellation).ConfigureAwait(false);
            more = page.Count >= pageSize;
            if (more)
            {
                cursor = page[^1].Cursor is { Length: > 0 } next && next != cursor
                    ? next
                    : throw new BadReplyException("the store does not page: a full page has no new cursor");
            }

            foreach (var item in page)
            {
                yield return item;
            }
        }
    }
}
