/** Sends one call over HTTP, with its time limit, its cancellation and its retries. */

import { nodeOptions } from "./dispatcher.js";
import {
  BadReplyError,
  ConnectionError,
  InvalidValueError,
  ServerError,
  TimeoutError,
  UnsupportedError,
} from "./errors.js";
import { isObject, type JsonObject, type JsonValue, parseJson, stringifyJson } from "./json.js";
import { MAY_REPEAT, type Method } from "./methods.js";
import type { Reader } from "./replies.js";

export interface ClientOptions {
  /** The server's base URL, such as `http://127.0.0.1:8474`. */
  endpoint: string;
  /** Sent as a bearer token. */
  apiKey?: string | undefined;
  /** The workspace that the admin key should reach, sent as `X-Workspace-Id`. */
  workspace?: string | undefined;
  /** The time limit of a whole call, retries included. Default: 30,000. */
  timeoutMs?: number | undefined;
  /** How often a read is repeated after a passing fault. Writes never are. Default: 2. */
  maxRetries?: number | undefined;
  /** Replaces the global `fetch`. */
  fetch?: typeof fetch | undefined;
}

export interface CallOptions {
  /** Cancels the call, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

type Params = Record<string, unknown>;

const PASSING_STATUSES = [429, 502, 503, 504];
const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 2_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export class Transport {
  readonly #endpoint: string;
  readonly #headers: Record<string, string> = { "content-type": "application/json" };
  readonly #timeoutMs: number;
  readonly #maxRetries: number;
  readonly #fetch: typeof fetch | undefined;

  constructor(options: ClientOptions) {
    const { endpoint, apiKey, workspace, timeoutMs = 30_000, maxRetries = 2, fetch } = options;
    if (!/^https?:\/\/[^/?#@\s]+(\/[^?#\s]*)?$/i.test(endpoint) || !URL.canParse(endpoint)) {
      throw new InvalidValueError("endpoint", "must be an http(s) URL with no user or query");
    }
    if (!/^[ -~]*$/.test(apiKey ?? "")) {
      throw new InvalidValueError("apiKey", "must be printable ASCII");
    }
    if (workspace !== undefined && !/^[!-~]([ -~]*[!-~])?$/.test(workspace ?? "")) {
      throw new InvalidValueError("workspace", "must be printable ASCII, not blank at either end");
    }
    if (!(timeoutMs > 0)) throw new InvalidValueError("timeoutMs", "must be above 0");
    if (!(maxRetries >= 0)) throw new InvalidValueError("maxRetries", "must be 0 or more");
    this.#endpoint = endpoint.replace(/\/+$/, "");
    if (apiKey) this.#headers.authorization = `Bearer ${apiKey}`;
    if (workspace) this.#headers["x-workspace-id"] = workspace;
    this.#timeoutMs = Math.min(timeoutMs, LONGEST_TIMER_MS);
    this.#maxRetries = maxRetries;
    this.#fetch = fetch;
  }

  /** Calls a method, and repeats it only if it changes nothing. */
  async call<T>(
    method: Method,
    parameters: Params,
    reader: Reader<T>,
    options: CallOptions,
  ): Promise<T> {
    const retries = MAY_REPEAT[method] ? this.#maxRetries : 0;
    const body = encode(parameters);
    const deadline = new AbortController();
    const timer = setTimeout(() => {
      deadline.abort(new TimeoutError(`${method} got no answer within ${this.#timeoutMs} ms`));
    }, this.#timeoutMs);
    const signal = AbortSignal.any([deadline.signal, ...(options.signal ? [options.signal] : [])]);
    try {
      for (let attempt = 0; ; attempt++) {
        try {
          return reader(await this.#post(method, body, signal), `${method} reply`);
        } catch (error) {
          signal.throwIfAborted();
          if (attempt >= retries || !mayPass(error)) throw error;
        }
        await pause(Math.min(FIRST_PAUSE_MS * 2 ** attempt, LONGEST_PAUSE_MS), signal);
      }
    } finally {
      clearTimeout(timer);
    }
  }

  async #post(method: string, body: string, signal: AbortSignal): Promise<JsonValue> {
    let response: Response;
    let bytes: ArrayBuffer;
    try {
      response = await (this.#fetch ?? fetch)(`${this.#endpoint}/${method}`, {
        method: "POST",
        headers: this.#headers,
        redirect: "manual",
        body,
        signal,
        ...(this.#fetch ? {} : nodeOptions()),
      });
      bytes = await response.arrayBuffer();
    } catch (cause) {
      throw new ConnectionError(`Cannot reach ${this.#endpoint}: ${reason(cause)}`, { cause });
    }
    if (!response.ok) throw refusal(response.status, new TextDecoder().decode(bytes));
    try {
      return parseJson(new TextDecoder("utf-8", { fatal: true }).decode(bytes) || "null");
    } catch (cause) {
      throw new BadReplyError(`${method} reply cannot be read: ${reason(cause)}`, { cause });
    }
  }
}

function encode(parameters: Params): string {
  const members = Object.entries(parameters)
    .filter(([, value]) => value !== undefined && value !== null)
    .map(([name, value]) => {
      try {
        return `"${name}":${stringifyJson(value)}`;
      } catch (error) {
        throw new InvalidValueError(name, reason(error));
      }
    });
  return `{${members}}`;
}

function refusal(status: number, body: string): ServerError {
  const details = errorDetails(body);
  const [error, code, field] = [details.error, details.code, details.field].map((value) =>
    typeof value === "string" ? value : undefined,
  );
  const unsupported = status === 501 || (status === 404 && (code ?? "no_route") === "no_route");
  const message = error ?? (body.trim() || `HTTP ${status}`);
  return new (unsupported ? UnsupportedError : ServerError)(message, status, code, field);
}

function errorDetails(body: string): JsonObject {
  try {
    const details = parseJson(body);
    return isObject(details) ? details : {};
  } catch {
    // Proxies answer in plain text or HTML, which then serves as the message.
    return {};
  }
}

function mayPass(error: unknown): boolean {
  if (error instanceof ServerError) return PASSING_STATUSES.includes(error.status);
  return error instanceof ConnectionError;
}

/** The innermost message, since `fetch` itself says only "fetch failed". */
function reason(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return (error.cause !== undefined && reason(error.cause)) || error.message;
}

function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const abort = () => {
      clearTimeout(timer);
      reject(signal.reason);
    };
    const timer = setTimeout(() => {
      signal.removeEventListener("abort", abort);
      resolve();
    }, ms);
    signal.addEventListener("abort", abort, { once: true });
  });
}
