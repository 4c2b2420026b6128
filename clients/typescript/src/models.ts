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
