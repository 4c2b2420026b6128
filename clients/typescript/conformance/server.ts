/** Serves the bridge protocol through the TypeScript client, so that graphtck can judge it. */

import { createServer, type IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import {
  BadReplyError,
  ConnectionError,
  InvalidValueError,
  MemoryClient,
  ServerError,
  stringifyJson,
  TimeoutError,
  UnsupportedError,
} from "../src/index.js";
import { Arguments } from "./arguments.js";
import { CALLERS_DATA, type Route, routes } from "./routes.js";

type Reply = [status: number, body?: string];

/** Gives a model's keys their names in the protocol, and leaves the caller's data alone. */
function toWire(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(toWire);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [
      key.replace(/[A-Z]/g, "_$&").toLowerCase(),
      CALLERS_DATA.includes(key) ? item : toWire(item),
    ]),
  );
}

function problem(status: number, error: string, code?: string, field?: string): Reply {
  return [status, JSON.stringify({ error, code, field })];
}

function failure(error: unknown): Reply {
  if (error instanceof UnsupportedError) return problem(501, error.message, "unsupported");
  if (error instanceof ServerError)
    return problem(error.status, error.message, error.code, error.field);
  if (error instanceof InvalidValueError)
    return problem(400, error.message, "invalid_input", error.field);
  if (error instanceof TimeoutError) return problem(504, error.message, "timeout");
  if (error instanceof ConnectionError) return problem(503, error.message, "unavailable");
  if (error instanceof BadReplyError) return problem(502, error.message, "bad_reply");
  return problem(500, String(error), "internal");
}

async function answer(table: Map<string, Route>, request: IncomingMessage): Promise<Reply> {
  const body = await buffer(request);
  const route = table.get(request.url?.split("?")[0] ?? "");
  // This server holds the key, and any web page can post to loopback.
  if (request.headers.origin)
    return problem(403, "web pages may not call this server", "forbidden");
  if (!route) return problem(404, "no such method", "no_route");
  if (request.method !== "POST") return problem(405, "use POST", "method_not_allowed");
  const result = await route(Arguments.of(body));
  return result === undefined ? [204] : [200, stringifyJson(toWire(result))];
}

function quit(error: unknown): never {
  console.error(error instanceof Error ? error.message : error);
  process.exit(2);
}

try {
  const endpoint =
    process.env.MEMORY_ENDPOINT || quit("Set MEMORY_ENDPOINT to the URL of a memory service.");
  const port = process.env.TCK_BRIDGE_PORT || "3001";
  if (!/^\d+$/.test(port) || Number(port) > 65535) quit("TCK_BRIDGE_PORT must be a port number.");
  const table = routes(new MemoryClient({ endpoint, apiKey: process.env.MEMORY_API_KEY }));
  createServer({ keepAliveTimeout: 120_000 }, async (request, response) => {
    const [status, body] = await answer(table, request).catch(failure);
    response.writeHead(status, body ? { "content-type": "application/json" } : {}).end(body);
  })
    .on("error", quit)
    .listen(Number(port), "127.0.0.1", () => console.log(`Listening on http://127.0.0.1:${port}`));
} catch (error) {
  quit(error);
}
