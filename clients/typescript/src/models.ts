/**
 * The records that a store returns. Ids are UUIDs. Times stay ISO 8601 text, because a `Date`
 * would drop their microseconds.
 */

import type { JsonObject, JsonValue } from "./json.js";

/** Every store accepts the three named roles. Some accept others. */
export type Role = "user" | "assistant" | "system" | (string & {});

/** Every store accepts the five named types. Some accept others. */
export type EntityType =
  "PERSON" | "ORGANIZATION" | "LOCATION" | "EVENT" | "OBJECT" | (string & {});

export const TOOL_CALL_STATUSES = [
  "pending",
  "success",
  "failure",
  "error",
  "timeout",
  "cancelled",
] as const;

/** How a tool call ended, or that it has not. */
export type ToolCallStatus = (typeof TOOL_CALL_STATUSES)[number];

/** What a server says about itself. */
export interface ServerInfo {
  protocolVersion: string | null;
  name: string | null;
  version: string | null;
}

/** One turn of a conversation. */
export interface Message {
  id: string;
  role: Role;
  content: string;
  timestamp: string;
  embedding: number[] | null;
  metadata: JsonObject;
  /** Absent if the store does not say. */
  sessionId?: string;
}

/** A record of a list that comes in pages. */
export type Listed<T> = T & {
  /** Pass it to the same method, for the records that follow. Null if the store does not page. */
  cursor: string | null;
};

/** One message of a bulk add. */
export interface NewMessage {
  role: Role;
  content: string;
  metadata?: JsonObject | undefined;
  /** A `Date`, or ISO 8601 text. Default: the time of the write. */
  timestamp?: Date | string | undefined;
}

/** The messages of one session, oldest first. */
export interface Conversation {
  id: string;
  sessionId: string;
  messages: Message[];
  title: string | null;
  createdAt: string;
  updatedAt: string | null;
}

/** A conversation with its owner. Its `messages` are left out. */
export interface ConversationDetail extends Conversation {
  userId: string | null;
  workspaceId: string | null;
  metadata: JsonObject | null;
  messageCount: number | null;
  firstMessageSnippet: string | null;
}

/** A summary that a service made of some of a conversation's messages. */
export interface Observation {
  id: string;
  conversationId: string;
  content: string;
  windowStart: string | null;
  windowEnd: string | null;
  createdAt: string | null;
}

/** A conclusion that a service drew from a conversation's observations. */
export interface Reflection {
  id: string;
  conversationId: string;
  content: string;
  createdAt: string | null;
}

/** What an agent needs to take up a conversation. */
export interface ConversationContext {
  reflections: Reflection[];
  observations: Observation[];
  recentMessages: Message[];
}

/** A session, without its messages. */
export interface SessionInfo {
  sessionId: string;
  messageCount: number;
  createdAt: string;
  updatedAt: string | null;
}

/** A named thing that every session can see. */
export interface Entity {
  id: string;
  name: string;
  type: EntityType;
  subtype: string | null;
  description: string | null;
  embedding: number[] | null;
  canonicalName: string | null;
  createdAt: string;
}

/** A relationship, seen from one end. The target is the other end, whichever way it points. */
export interface EntityLink {
  id: string | null;
  type: string;
  targetId: string;
  targetName: string | null;
  targetType: EntityType | null;
  outgoing: boolean | null;
  properties: JsonObject | null;
}

/** An entity with its other names, the feedback on it, and its relationships. */
export interface EntityDetail extends Entity {
  aliases: string[] | null;
  /** From 0 to 1. */
  confidence: number | null;
  confirmed: boolean | null;
  relationships: EntityLink[] | null;
}

/** Whether feedback on an entity was taken. */
export interface EntityFeedbackResult {
  id: string;
  updated: boolean;
}

/** A message that speaks of an entity. */
export interface EntityMention {
  conversationId: string;
  messageId: string | null;
  content: string;
  timestamp: string | null;
}

/** The mentions of an entity, in every conversation. */
export interface EntityHistory {
  entityId: string;
  mentions: EntityMention[];
}

/** That one entity was merged into another. */
export interface EntityMergeResult {
  sourceId: string;
  targetId: string;
  status: string;
}

/** An entity, as a node. */
export interface EntityGraphNode {
  id: string;
  name: string;
  type: EntityType;
}

/** A relationship, as an edge between the ids of two nodes. */
export interface EntityGraphEdge {
  id: string;
  source: string;
  target: string;
  type: string;
}

/** The entities, and the relationships between them. */
export interface EntityGraph {
  nodes: EntityGraphNode[];
  edges: EntityGraphEdge[];
}

/** Something that a user likes or wants, filed under a category. */
export interface Preference {
  id: string;
  category: string;
  preference: string;
  context: string | null;
  embedding: number[] | null;
}

/** A subject, predicate and object. */
export interface Fact {
  id: string;
  subject: string;
  predicate: string;
  object: string;
  embedding: number[] | null;
}

/** A typed edge from one entity to another. */
export interface Relationship {
  id: string;
  sourceId: string;
  targetId: string;
  relationshipType: string;
  properties: JsonObject;
}

/** One use of a tool within a step. */
export interface ToolCall {
  id: string;
  toolName: string;
  arguments: JsonObject;
  result: JsonValue;
  status: ToolCallStatus;
  /** A `bigint` only above `Number.MAX_SAFE_INTEGER`. */
  durationMs: number | bigint | null;
  error: string | null;
}

/** One step of a trace. */
export interface ReasoningStep {
  id: string;
  traceId: string;
  stepNumber: number;
  thought: string | null;
  action: string | null;
  observation: string | null;
  toolCalls: ToolCall[];
}

/** An agent's work on one task. */
export interface ReasoningTrace {
  id: string;
  sessionId: string;
  task: string;
  steps: ReasoningStep[];
  outcome: string | null;
  success: boolean | null;
  startedAt: string;
  completedAt: string | null;
}

/** Totals over every recorded call of one tool. */
export interface ToolStats {
  name: string;
  totalCalls: number;
  successfulCalls: number;
  failedCalls: number;
  /** From 0 to 1. */
  successRate: number;
  avgDurationMs: number | null;
}

/** A tool call with its step and its time. */
export interface ToolCallDetail extends ToolCall {
  stepId: string | null;
  createdAt: string | null;
}

/** One step of reasoning within a conversation. */
export interface AgentStep {
  id: string;
  conversationId: string;
  reasoning: string;
  actionTaken: string;
  result: string | null;
  createdAt: string | null;
}

/** A step with its tool calls and the entities that it influenced. */
export interface AgentStepExplanation extends AgentStep {
  toolCalls: ToolCallDetail[];
  influencedEntities: Entity[];
}

/** The steps of a conversation, and the tool calls of them all. */
export interface ConversationTrace {
  conversationId: string;
  steps: AgentStep[];
  toolCalls: ToolCallDetail[];
}

/** The steps that influenced an entity. */
export interface EntityProvenance {
  entityId: string;
  steps: AgentStep[];
}

/** The answer to a query. Each row has its values in the order of `columns`. */
export interface CypherResult {
  columns: string[];
  rows: JsonValue[][];
  stats: JsonObject | null;
}
