/** Checks replies against the models. Only the models' own keys change case, never a caller's. */

import { BadReplyError } from "./errors.js";
import { isObject, type JsonObject, type JsonValue } from "./json.js";
import type * as models from "./models.js";
import { TOOL_CALL_STATUSES } from "./models.js";

/** Reads one part of a reply. `path` names that part in errors. */
export type Reader<T> = (value: JsonValue | undefined, path: string) => T;

function checked<T>(expected: string, test: (value: unknown) => boolean): Reader<T> {
  return (value, path) => {
    if (test(value)) return value as T;
    const problem = value === undefined ? "is missing" : `is not ${expected}`;
    throw new BadReplyError(`${path} ${problem}`);
  };
}

const text = checked<string>("text", (value) => typeof value === "string");
const flag = checked<boolean>("true or false", (value) => typeof value === "boolean");
const count = checked<number>("an integer", Number.isSafeInteger);
const numeric = checked<number | bigint>("a number", (value) =>
  ["number", "bigint"].includes(typeof value),
);
const float: Reader<number> = (value, path) => Number(numeric(value, path));
const array = checked<JsonValue[]>("an array", Array.isArray);
const object = checked<JsonObject>("an object", isObject);
const status = checked<models.ToolCallStatus>("a tool call status", (value) =>
  TOOL_CALL_STATUSES.some((known) => known === value),
);

export function nullable<T>(read: Reader<T>): Reader<T | null> {
  return (value, path) => (value === undefined || value === null ? null : read(value, path));
}

export function list<T>(read: Reader<T>): Reader<T[]> {
  return (value, path) => array(value, path).map((item, at) => read(item, `${path}[${at}]`));
}

function ifAbsent<T>(fallback: JsonValue, read: Reader<T>): Reader<T> {
  return (value, path) => read(value === undefined ? structuredClone(fallback) : value, path);
}

function record<T>(readers: { [K in keyof T]: Reader<T[K]> }): Reader<T> {
  const fields = Object.entries<Reader<unknown>>(readers).map(([name, read]) => ({
    name,
    key: name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
    read,
  }));
  return (value, path) => {
    const source = object(value, path);
    return Object.fromEntries(
      fields.map(({ name, key, read }) => [name, read(source[key], `${path}.${key}`)]),
    ) as T;
  };
}

const optionalText = nullable(text);
const embedding = nullable(list(float));
const counter = ifAbsent(0, count);
const callersObject = ifAbsent({}, object);

export const nothing: Reader<void> = () => undefined;

export const deletion = record<{ deleted: boolean }>({ deleted: flag });

const identity = record<models.ServerInfo>({
  protocolVersion: optionalText,
  name: optionalText,
  version: optionalText,
});

export const serverInfo: Reader<models.ServerInfo> = (value, path) => {
  if (isObject(value) && value.ok === false) throw new BadReplyError(`${path}.ok is false`);
  return identity(value ?? {}, path);
};

export const message = record<models.Message>({
  id: text,
  role: text,
  content: text,
  timestamp: text,
  embedding,
  metadata: callersObject,
});

export const conversation = record<models.Conversation>({
  id: text,
  sessionId: text,
  messages: ifAbsent([], list(message)),
  title: optionalText,
  createdAt: text,
  updatedAt: optionalText,
});

export const sessionInfo = record<models.SessionInfo>({
  sessionId: text,
  messageCount: counter,
  createdAt: text,
  updatedAt: optionalText,
});

export const entity = record<models.Entity>({
  id: text,
  name: text,
  type: text,
  subtype: optionalText,
  description: optionalText,
  embedding,
  canonicalName: optionalText,
  createdAt: text,
});

export const preference = record<models.Preference>({
  id: text,
  category: text,
  preference: text,
  context: optionalText,
  embedding,
});

export const fact = record<models.Fact>({
  id: text,
  subject: text,
  predicate: text,
  object: text,
  embedding,
});

export const relationship = record<models.Relationship>({
  id: text,
  sourceId: text,
  targetId: text,
  relationshipType: text,
  properties: callersObject,
});

export const toolCall = record<models.ToolCall>({
  id: text,
  toolName: text,
  arguments: callersObject,
  result: (value) => value ?? null,
  status: ifAbsent("pending", status),
  durationMs: nullable(numeric),
  error: optionalText,
});

export const step = record<models.ReasoningStep>({
  id: text,
  traceId: text,
  stepNumber: count,
  thought: optionalText,
  action: optionalText,
  observation: optionalText,
  toolCalls: ifAbsent([], list(toolCall)),
});

export const trace = record<models.ReasoningTrace>({
  id: text,
  sessionId: text,
  task: text,
  steps: ifAbsent([], list(step)),
  outcome: optionalText,
  success: nullable(flag),
  startedAt: text,
  completedAt: optionalText,
});

export const toolStats = record<models.ToolStats>({
  name: text,
  totalCalls: counter,
  successfulCalls: counter,
  failedCalls: counter,
  successRate: ifAbsent(0, float),
  avgDurationMs: nullable(float),
});
