import type { JsonObject } from "./json.js";
import type { CypherResult } from "./models.js";
import * as replies from "./replies.js";
import type { CallOptions, Transport } from "./transport.js";

export interface CypherQueryOptions extends CallOptions {
  /** The values of the query's `$parameters`. */
  params?: JsonObject | undefined;
}

/** Queries over all kinds of record. */
export class QueryMemory {
  readonly #transport: Transport;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /** Runs Cypher that only reads. A query that would write is refused. */
  cypherQuery(cypher: string, options: CypherQueryOptions = {}): Promise<CypherResult> {
    const parameters = { cypher, params: options.params };
    return this.#transport.call("cypher_query", parameters, replies.cypherResult, options);
  }
}
