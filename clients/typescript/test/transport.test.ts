import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import {
  BadReplyError,
  type ClientOptions,
  ConnectionError,
  InvalidValueError,
  MemoryClient,
  ServerError,
  TimeoutError,
  UnsupportedError,
} from "../src/index.js";
import { fixtures } from "./fixtures.js";

type Reply = { status: number; body: string | Buffer } | "hang" | "drop";

/** A client whose server gives these replies in turn, and then repeats the last. */
async function stub(replies: Reply[], options: Partial<ClientOptions> = {}) {
  const requests: { url: unknown; key: unknown; body: string }[] = [];
  const server = createServer(async (request, response) => {
    requests.push({
      url: request.url,
      key: request.headers.authorization,
      body: await text(request),
    });
    const reply = replies[requests.length - 1] ?? replies.at(-1) ?? "hang";
    if (reply === "drop") response.destroy();
    else if (reply !== "hang")
      response.writeHead(reply.status, { location: "/moved" }).end(reply.body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const endpoint = `http://127.0.0.1:${(server.address() as AddressInfo).port}/base/`;
  return { memory: new MemoryClient({ endpoint, maxRetries: 1, ...options }), requests };
}

const ok = (body: string | Buffer): Reply => ({ status: 200, body });

test("a request has the key, and keeps empty and zero arguments", async () => {
  const { memory, requests } = await stub([ok("[]")], { apiKey: "sample-key" });
  await memory.shortTerm.searchMessages("q", { sessionId: "", threshold: 0, limit: undefined });
  await memory.clearAllData();
  expect(requests).toEqual([
    {
      url: "/base/search_messages",
      key: "Bearer sample-key",
      body: '{"query":"q","session_id":"","threshold":0}',
    },
    { url: "/base/clear_all_data", key: "Bearer sample-key", body: "{}" },
  ]);
});

test.each(fixtures.errors)("status $status with $body", async (expected) => {
  const { memory, requests } = await stub([expected]);
  const error = await memory.shortTerm.listSessions().catch((error) => error);
  const { status, message, code, field } = expected;
  expect(error).toBeInstanceOf(ServerError);
  expect(error).toMatchObject({ status, message, code, field });
  expect(error instanceof UnsupportedError).toBe(expected.unsupported ?? false);
  expect(requests).toHaveLength(expected.retried ? 2 : 1);
});

test("a read outlasts a dropped connection", async () => {
  const { memory } = await stub(["drop", ok("[]")]);
  expect(await memory.shortTerm.listSessions()).toEqual([]);
});

test("a write is never repeated", async () => {
  const { memory, requests } = await stub([{ status: 503, body: "" }, "drop", ok("")]);
  await expect(memory.shortTerm.clearSession("s")).rejects.toThrow(ServerError);
  await expect(memory.shortTerm.clearSession("s")).rejects.toThrow(ConnectionError);
  expect(requests).toHaveLength(2);
});

test("a call times out", async () => {
  const { memory } = await stub(["hang"], { timeoutMs: 50 });
  await expect(memory.setup()).rejects.toThrow(TimeoutError);
});

test("Node's own time limits do not cut a call short", async () => {
  // Here they are 1 ms and not 300 s. Node checks them about once a second.
  const key = Symbol.for("undici.globalDispatcher.1");
  await (await stub([ok("{}")])).memory.setup();
  const usual = Reflect.get(globalThis, key);
  Reflect.set(globalThis, key, new usual.constructor({ headersTimeout: 1, bodyTimeout: 1 }));
  onTestFinished(() => void Reflect.set(globalThis, key, usual));
  const { memory } = await stub(["hang"], { timeoutMs: 2_500, maxRetries: 0 });
  await expect(memory.setup()).rejects.toThrow(TimeoutError);
});

test("a cancelled call rejects with the signal's reason", async () => {
  const { memory } = await stub(["hang"]);
  const controller = new AbortController();
  const reason = new Error("enough");
  setTimeout(() => controller.abort(reason), 20);
  await expect(memory.setup({ signal: controller.signal })).rejects.toBe(reason);
});

test("a value that would be altered is never sent", async () => {
  const { memory, requests } = await stub([ok("{}")]);
  const call = memory.shortTerm.addMessage("s", "user", "hi", { metadata: { text: "\ud800" } });
  await expect(call).rejects.toMatchObject({ name: "InvalidValueError", field: "metadata" });
  expect(requests).toEqual([]);
});

test("optional fields may be absent from a reply", async () => {
  const { memory } = await stub([ok(fixtures.sparse_messages)]);
  const found = await memory.shortTerm.searchMessages("q");
  expect(found.map(({ content, metadata, embedding }) => [content, metadata, embedding])).toEqual([
    ["", {}, null],
    ["", {}, [0.5]],
  ]);
  expect(found.map(({ sessionId }) => sessionId)).toEqual([undefined, "s"]);
});

test("a walk reads a page only when it is needed", async () => {
  const { memory, requests } = await stub([ok(fixtures.sparse_messages), ok("[]")]);
  const walk = memory.shortTerm.walkMessages("s", { pageSize: 2 });
  await walk.next();
  await walk.next();
  expect(requests).toHaveLength(1);
  expect((await walk.next()).done).toBe(true);
  expect(requests[1]?.body).toBe('{"session_id":"s","limit":2,"cursor":"c"}');
});

test("a walk that cannot advance is an error", async () => {
  const noCursor = fixtures.sparse_messages.replace('"cursor"', '"other"');
  const { shortTerm } = (await stub([ok(noCursor), ok(fixtures.sparse_messages)])).memory;
  const first = (options: object) => shortTerm.walkMessages("s", options).next();
  await expect(first({ pageSize: 2 })).rejects.toThrow(BadReplyError);
  await expect(first({ pageSize: 2, cursor: "c" })).rejects.toThrow(BadReplyError);
  await expect(first({ pageSize: 0 })).rejects.toThrow(InvalidValueError);
});

test("an invalid Date is never sent", async () => {
  const { memory, requests } = await stub([ok("[]")]);
  const messages = [{ role: "user", content: "", timestamp: new Date("soon") }];
  const call = memory.shortTerm.bulkAddMessages("id", messages);
  await expect(call).rejects.toMatchObject({ field: "messages[0].timestamp" });
  expect(requests).toEqual([]);
});

test.each([
  ...Object.entries(fixtures.bad_messages),
  [
    "invalid UTF-8",
    Buffer.from(fixtures.sparse_messages.replace("user", "\xff"), "latin1"),
  ] as const,
])("a bad reply: %s", async (_name, body) => {
  const { memory } = await stub([ok(body)]);
  await expect(memory.shortTerm.searchMessages("q")).rejects.toThrow(BadReplyError);
});

test.each([
  { endpoint: "" },
  { endpoint: "localhost:8474" },
  { endpoint: "http://user:secret@127.0.0.1" },
  { endpoint: "http://127.0.0.1", apiKey: "secret\n" },
  { endpoint: "http://127.0.0.1", workspace: "" },
  { endpoint: "http://127.0.0.1", timeoutMs: 0 },
])("the options %j are refused", (options) => {
  expect(() => new MemoryClient(options)).toThrow(InvalidValueError);
  expect(() => new MemoryClient(options)).not.toThrow("secret");
});
