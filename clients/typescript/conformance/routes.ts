/** The 26 bridge methods, each through the client's public API. */

import manifest from "../package.json" with { type: "json" };
import type { MemoryClient } from "../src/index.js";
import type { Arguments } from "./arguments.js";

export type Route = (given: Arguments) => Promise<unknown>;

export function routes(memory: MemoryClient): Map<string, Route> {
  const { shortTerm, longTerm, reasoning } = memory;
  const table: Record<string, Route> = {
    setup: async () => {
      await memory.setup();
      const name = "graphtck TypeScript client";
      return { ok: true, protocolVersion: "0.2.0", name, version: manifest.version };
    },
    teardown: () => memory.teardown(),
    clear_all_data: () => memory.clearAllData(),

    add_message: (a) =>
      shortTerm.addMessage(a.text("session_id"), a.text("role"), a.text("content"), {
        metadata: a.optional("metadata", "object"),
      }),
    get_conversation: (a) =>
      shortTerm.getConversation(a.text("session_id"), { limit: a.optional("limit", "integer") }),
    search_messages: (a) =>
      shortTerm.searchMessages(a.text("query"), {
        sessionId: a.optional("session_id", "text"),
        limit: a.optional("limit", "integer"),
        threshold: a.optional("threshold", "number"),
      }),
    list_sessions: (a) => shortTerm.listSessions({ limit: a.optional("limit", "integer") }),
    delete_message: async (a) => ({ deleted: await shortTerm.deleteMessage(a.text("message_id")) }),
    clear_session: (a) => shortTerm.clearSession(a.text("session_id")),

    add_entity: (a) =>
      longTerm.addEntity(a.text("name"), a.text("entity_type"), {
        description: a.optional("description", "text"),
      }),
    add_preference: (a) =>
      longTerm.addPreference(a.text("category"), a.text("preference"), {
        context: a.optional("context", "text"),
      }),
    add_fact: (a) => longTerm.addFact(a.text("subject"), a.text("predicate"), a.text("obj")),
    search_entities: (a) =>
      longTerm.searchEntities(a.text("query"), { limit: a.optional("limit", "integer") }),
    search_preferences: (a) =>
      longTerm.searchPreferences(a.text("query"), {
        category: a.optional("category", "text"),
        limit: a.optional("limit", "integer"),
      }),
    get_entity_by_name: (a) => longTerm.getEntityByName(a.text("name")),
    get_related_entities: (a) =>
      longTerm.getRelatedEntities(a.text("entity_id"), {
        relationshipType: a.optional("relationship_type", "text"),
        depth: a.optional("depth", "integer"),
      }),
    add_relationship: (a) =>
      longTerm.addRelationship(
        a.text("source_id"),
        a.text("target_id"),
        a.text("relationship_type"),
        { properties: a.optional("properties", "object") },
      ),
    merge_duplicate_entities: (a) =>
      longTerm.mergeDuplicateEntities(a.text("source_id"), a.text("target_id"), {
        canonicalName: a.optional("canonical_name", "text"),
      }),

    start_trace: (a) => reasoning.startTrace(a.text("session_id"), a.text("task")),
    add_step: (a) =>
      reasoning.addStep(a.text("trace_id"), {
        thought: a.optional("thought", "text"),
        action: a.optional("action", "text"),
        observation: a.optional("observation", "text"),
      }),
    record_tool_call: (a) =>
      reasoning.recordToolCall(
        a.text("step_id"),
        a.text("tool_name"),
        a.required("arguments", "object"),
        {
          result: a.optional("result", "any"),
          status: a.optional("status", "status"),
          durationMs: a.optional("duration_ms", "long"),
          error: a.optional("error", "text"),
        },
      ),
    complete_trace: (a) =>
      reasoning.completeTrace(a.text("trace_id"), {
        outcome: a.optional("outcome", "text"),
        success: a.optional("success", "boolean"),
      }),
    get_trace_with_steps: (a) => reasoning.getTraceWithSteps(a.text("trace_id")),
    list_traces: (a) =>
      reasoning.listTraces({
        sessionId: a.optional("session_id", "text"),
        limit: a.optional("limit", "integer"),
      }),
    get_tool_stats: (a) => reasoning.getToolStats({ toolName: a.optional("tool_name", "text") }),
    get_similar_traces: (a) =>
      reasoning.getSimilarTraces(a.text("task"), {
        limit: a.optional("limit", "integer"),
        successOnly: a.optional("success_only", "boolean"),
      }),
  };
  return new Map(Object.entries(table).map(([name, route]) => [`/${name}`, route]));
}
