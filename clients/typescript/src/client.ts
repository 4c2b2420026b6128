import { LongTermMemory } from "./long-term.js";
import type { ServerInfo } from "./models.js";
import { QueryMemory } from "./query.js";
import { ReasoningMemory } from "./reasoning.js";
import * as replies from "./replies.js";
import { ShortTermMemory } from "./short-term.js";
import { type CallOptions, type ClientOptions, Transport } from "./transport.js";

/** A memory store. Calls may overlap, and there is nothing to close. */
export class MemoryClient {
  readonly shortTerm: ShortTermMemory;
  readonly longTerm: LongTermMemory;
  readonly reasoning: ReasoningMemory;
  readonly query: QueryMemory;
  readonly #transport: Transport;

  /** @throws InvalidValueError If an option is unusable. */
  constructor(options: ClientOptions) {
    this.#transport = new Transport(options);
    this.shortTerm = new ShortTermMemory(this.#transport);
    this.longTerm = new LongTermMemory(this.#transport);
    this.reasoning = new ReasoningMemory(this.#transport);
    this.query = new QueryMemory(this.#transport);
  }

  /** Checks that the server is ready. Optional, harmless and repeatable. */
  setup(options: CallOptions = {}): Promise<ServerInfo> {
    return this.#transport.call("setup", {}, replies.serverInfo, options);
  }

  /** Tells the server that this client is done. Stored data stays. */
  teardown(options: CallOptions = {}): Promise<void> {
    return this.#transport.call("teardown", {}, replies.nothing, options);
  }

  /** Erases everything in the store, for every client. */
  clearAllData(options: CallOptions = {}): Promise<void> {
    return this.#transport.call("clear_all_data", {}, replies.nothing, options);
  }
}
