/** Runs against the service at MEMORY_ENDPOINT. It adds records, and erases none but its own. */

import { randomUUID } from "node:crypto";
import { beforeAll, describe, expect, test } from "vitest";
import { MemoryClient } from "../src/index.js";
import { fixtures } from "./fixtures.js";

const { MEMORY_ENDPOINT: endpoint = "", MEMORY_API_KEY: apiKey } = process.env;
const unique = (label: string) => `tck-${label}-${randomUUID()}`;

describe.skipIf(!endpoint)("the real service", { timeout: 60_000 }, () => {
  let memory: MemoryClient;
  beforeAll(() => {
    memory = new MemoryClient({ endpoint, apiKey });
  });

  test("answers setup and teardown", async () => {
    expect(await memory.setup()).toMatchObject({ protocolVersion: "0.2.0" });
    await memory.teardown();
  });

  test("reaches the workspace that it names", async () => {
    const name = unique("workspace");
    const inside = new MemoryClient({ endpoint, apiKey, workspace: name });
    await inside.shortTerm.addMessage(name, "user", "hello");
    expect((await inside.shortTerm.getConversation(name)).messages).toHaveLength(1);
    expect((await memory.shortTerm.getConversation(name)).messages).toEqual([]);
  });

  test("keeps every fixture", async () => {
    const session = unique("fixtures-typescript");
    const sent = [
      ...Object.values(fixtures.texts).map((content) => ({ content, metadata: {} })),
      ...Object.entries(fixtures.values).map(([content, value]) => ({
        content,
        metadata: { value },
      })),
    ];
    for (const { content, metadata } of sent) {
      await memory.shortTerm.addMessage(session, "user", content, { metadata });
    }
    const { messages } = await memory.shortTerm.getConversation(session);
    expect(messages.map(({ content, metadata }) => ({ content, metadata }))).toEqual(sent);
  });

  test("has short-term memory", async () => {
    const { shortTerm } = memory;
    const sessionId = unique("short-term");
    const [tea, rain] = await Promise.all([
      shortTerm.addMessage(sessionId, "user", "green tea"),
      shortTerm.addMessage(sessionId, "assistant", "heavy rain"),
    ]);
    expect(await shortTerm.searchMessages("tea", { sessionId, threshold: 0, limit: 1 })).toEqual([
      tea,
    ]);
    expect(await shortTerm.listSessions({ limit: 10_000 })).toContainEqual(
      expect.objectContaining({ sessionId, messageCount: 2 }),
    );
    expect(await shortTerm.deleteMessage(tea.id)).toBe(true);
    expect(await shortTerm.deleteMessage(tea.id)).toBe(false);
    expect((await shortTerm.getConversation(sessionId)).messages).toEqual([rain]);
    await shortTerm.clearSession(sessionId);
    expect((await shortTerm.getConversation(sessionId)).messages).toEqual([]);
  });

  test("has long-term memory", async () => {
    const { longTerm } = memory;
    const kettle = await longTerm.addEntity(unique("kettle"), "OBJECT", { description: "" });
    const twin = await longTerm.addEntity(unique("twin"), "OBJECT");
    const shop = await longTerm.addEntity(unique("shop"), "LOCATION");
    expect([kettle.description, twin.description]).toEqual(["", null]);
    expect(await longTerm.getEntityByName(shop.name)).toEqual(shop);
    expect(await longTerm.getEntityByName(unique("nothing"))).toBeNull();
    expect(await longTerm.searchEntities(shop.name, { limit: 1 })).toEqual([shop]);

    const properties = fixtures.values;
    const edge = await longTerm.addRelationship(twin.id, shop.id, "SOLD_AT", { properties });
    expect(edge).toMatchObject({ sourceId: twin.id, targetId: shop.id, properties });
    const merged = await longTerm.mergeDuplicateEntities(twin.id, kettle.id, {
      canonicalName: "K",
    });
    expect(merged).toMatchObject({ id: kettle.id, canonicalName: "K" });
    expect(await longTerm.getRelatedEntities(kettle.id)).toEqual([shop]);

    const category = unique("drink");
    const liking = await longTerm.addPreference(category, "green tea", { context: "mornings" });
    expect(await longTerm.searchPreferences("green tea", { category })).toEqual([liking]);
    expect(await longTerm.addFact("tea", "is", "hot")).toMatchObject({ object: "hot" });
  });

  test("has reasoning memory", async () => {
    const { reasoning } = memory;
    const [sessionId, task, toolName] = [unique("reasoning"), unique("task"), unique("tool")];
    const { id } = await reasoning.startTrace(sessionId, task);
    const step = await reasoning.addStep(id, { thought: "t", action: "", observation: "o" });
    const outcome = { result: false, status: "failure", durationMs: 0, error: "" } as const;
    const call = await reasoning.recordToolCall(step.id, toolName, fixtures.values, outcome);
    expect(call).toEqual({ id: call.id, toolName, arguments: fixtures.values, ...outcome });
    await reasoning.completeTrace(id, { outcome: "gave up", success: false });

    expect(await reasoning.getTraceWithSteps(id)).toMatchObject({
      success: false,
      steps: [{ ...step, toolCalls: [call] }],
    });
    expect(await reasoning.getTraceWithSteps(randomUUID())).toBeNull();
    expect(await reasoning.listTraces({ sessionId })).toMatchObject([{ id, outcome: "gave up" }]);
    expect(await reasoning.getToolStats({ toolName })).toMatchObject([{ failedCalls: 1 }]);
    expect(await reasoning.getSimilarTraces(task, { successOnly: false, limit: 1 })).toMatchObject([
      { id },
    ]);
  });

  test("says what it refuses", async () => {
    await expect(memory.reasoning.addStep(randomUUID())).rejects.toMatchObject({
      status: 400,
      code: "unknown_id",
      field: "trace_id",
    });
  });
});
