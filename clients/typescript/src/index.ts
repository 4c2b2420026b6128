/** A client for agent-memory stores that speak the graphtck bridge protocol. */

export { MemoryClient } from "./client.js";
export {
  BadReplyError,
  ConnectionError,
  InvalidValueError,
  MemoryError,
  ServerError,
  TimeoutError,
  UnsupportedError,
} from "./errors.js";
export { type JsonObject, type JsonValue, parseJson, stringifyJson } from "./json.js";
export type * from "./long-term.js";
export type * from "./models.js";
export { TOOL_CALL_STATUSES } from "./models.js";
export type { PageOptions, WalkOptions } from "./pages.js";
export type * from "./query.js";
export type * from "./reasoning.js";
export type * from "./short-term.js";
export type { CallOptions, ClientOptions } from "./transport.js";
