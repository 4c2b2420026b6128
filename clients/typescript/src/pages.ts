/** Follows the cursors of a list that comes in pages. */

import { BadReplyError, InvalidValueError } from "./errors.js";
import type { Listed } from "./models.js";
import type { CallOptions } from "./transport.js";

export interface PageOptions extends CallOptions {
  /** The most records to return. Default: the store's. */
  limit?: number | undefined;
  /** The `cursor` of the record to continue after. Default: the start. */
  cursor?: string | undefined;
}

/** A list's options, for a walk through all of its pages. */
export type WalkOptions<Options extends PageOptions> = Omit<Options, "limit"> & {
  /** How many records each request asks for. Default: 100. */
  pageSize?: number | undefined;
};

export async function* walk<T>(
  options: WalkOptions<PageOptions>,
  read: (page: PageOptions) => Promise<Listed<T>[]>,
): AsyncGenerator<Listed<T>, void> {
  const { pageSize: limit = 100 } = options;
  if (!(limit >= 1)) throw new InvalidValueError("pageSize", "must be 1 or more");
  for (let { cursor } = options; ; ) {
    const page = await read({ limit, cursor });
    const next = page.at(-1)?.cursor;
    if (page.length < limit) return yield* page;
    if (!next || next === cursor) {
      throw new BadReplyError("the store does not page: a full page has no new cursor");
    }
    yield* page;
    cursor = next;
  }
}
