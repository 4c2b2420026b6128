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

function listOrEmpty<T>(read: Reader<T>): Reader<T[]> {
  return ifAbsent([], list(read));
}

/** A reader for each field. One that gives `undefined` leaves its field out. */
type Fields<T> = { [K in keyof Required<T>]: Reader<T[K]> };

function record<T>(readers: Fields<T>): Reader<T> {
  const fields = Object.entries<Reader<unknown>>(readers).map(([name, read]) => ({
    name,
    key: name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
    read,
  }));
  return (value, path) => {
    const source = object(value, path);
    const members = fields.map(({ name, key, read }) => [
      name,
      read(source[key], `${path}.${key}`),
    ]);
    return Object.fromEntries(members.filter(([, member]) => member !== undefined));
  };
}

function extended<Base, T extends Base>(
  base: Reader<Base>,
  readers: Fields<Omit<T, keyof Base>>,
): Reader<T> {
  const more = record(readers);
  return (value, path) => ({ ...base(value, path), ...more(value, path) }) as T;
}

/** Reads one page of a list. */
export function page<T>(read: Reader<T>): Reader<models.Listed<T>[]> {
  const place = record<{ cursor: string | null }>({ cursor: optionalText });
  return list((value, path) => ({ ...read(value, path), ...place(value, path) }));
}

const optionalText = nullable(text);
const embedding = nullable(list(float));
const counter = ifAbsent(0, count);
const callersObject = ifAbsent({}, object);
const anyJson: Reader<JsonValue> = (value) => value ?? null;

export const nothing: Reader<void> = () => undefined;

export const deleted: Reader<boolean> = (value, path) =>
  flag(object(value, path).deleted, `${path}.deleted`);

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
  // A store without Volume 6 may have a field of its own by this name.
  sessionId: (value) => (typeof value === "string" ? value : undefined),
});

export const conversation = record<models.Conversation>({
  id: text,
  sessionId: text,
  messages: listOrEmpty(message),
  title: optionalText,
  createdAt: text,
  updatedAt: optionalText,
});

export const conversationDetail = extended<models.Conversation, models.ConversationDetail>(
  conversation,
  {
    userId: optionalText,
    workspaceId: optionalText,
    metadata: nullable(object),
    messageCount: nullable(count),
    firstMessageSnippet: optionalText,
  },
);

export const observation = record<models.Observation>({
  id: text,
  conversationId: text,
  content: text,
  windowStart: optionalText,
  windowEnd: optionalText,
  createdAt: optionalText,
});

export const reflection = record<models.Reflection>({
  id: text,
  conversationId: text,
  content: text,
  createdAt: optionalText,
});

export const conversationContext = record<models.ConversationContext>({
  reflections: listOrEmpty(reflection),
  observations: listOrEmpty(observation),
  recentMessages: listOrEmpty(message),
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

const entityLink = record<models.EntityLink>({
  id: optionalText,
  type: text,
  targetId: text,
  targetName: optionalText,
  targetType: optionalText,
  outgoing: nullable(flag),
  properties: nullable(object),
});

export const entityDetail = extended<models.Entity, models.EntityDetail>(entity, {
  aliases: nullable(list(text)),
  confidence: nullable(float),
  confirmed: nullable(flag),
  relationships: nullable(list(entityLink)),
});

export const entityFeedbackResult = record<models.EntityFeedbackResult>({
  id: text,
  updated: flag,
});

const entityMention = record<models.EntityMention>({
  conversationId: text,
  messageId: optionalText,
  content: text,
  timestamp: optionalText,
});

export const entityHistory = record<models.EntityHistory>({
  entityId: text,
  mentions: listOrEmpty(entityMention),
});

export const entityMergeResult = record<models.EntityMergeResult>({
  sourceId: text,
  targetId: text,
  status: text,
});

const node = record<models.EntityGraphNode>({ id: text, name: text, type: text });
const edge = record<models.EntityGraphEdge>({ id: text, source: text, target: text, type: text });

export const entityGraph = record<models.EntityGraph>({
  nodes: listOrEmpty(node),
  edges: listOrEmpty(edge),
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
  result: anyJson,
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
  toolCalls: listOrEmpty(toolCall),
});

export const trace = record<models.ReasoningTrace>({
  id: text,
  sessionId: text,
  task: text,
  steps: listOrEmpty(step),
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

const toolCallDetail = extended<models.ToolCall, models.ToolCallDetail>(toolCall, {
  stepId: optionalText,
  createdAt: optionalText,
});

export const agentStep = record<models.AgentStep>({
  id: text,
  conversationId: text,
  reasoning: text,
  actionTaken: text,
  result: optionalText,
  createdAt: optionalText,
});

export const agentStepExplanation = extended<models.AgentStep, models.AgentStepExplanation>(
  agentStep,
  { toolCalls: listOrEmpty(toolCallDetail), influencedEntities: listOrEmpty(entity) },
);

export const conversationTrace = record<models.ConversationTrace>({
  conversationId: text,
  steps: listOrEmpty(agentStep),
  toolCalls: listOrEmpty(toolCallDetail),
});

export const entityProvenance = record<models.EntityProvenance>({
  entityId: text,
  steps: listOrEmpty(agentStep),
});

export const cypherResult = record<models.CypherResult>({
  columns: listOrEmpty(text),
  rows: listOrEmpty(list(anyJson)),
  stats: nullable(object),
});
