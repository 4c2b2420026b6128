/** Runs against the service at MEMORY_ENDPOINT. It adds records, and erases none but its own. */

import { randomUUID } from "node:crypto";
import { beforeAll, describe, expect, test } from "vitest";
import { MemoryClient } from "../src/index.js";
import { fixtures } from "./fixtures.js";

const { MEMORY_ENDPOINT: endpoint = "", MEMORY_API_KEY: apiKey } = process.env;
const unique = (label: string) => `tck-${label}-${randomUUID()}`;

async function all<T>(items: AsyncIterable<T>): Promise<T[]> {
  const found = [];
  for await (const item of items) found.push(item);
  return found;
}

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

  test("loads a conversation's old history, and pages through it", async () => {
    const { shortTerm } = memory;
    const [userId, metadata] = [unique("user"), { values: fixtures.values }];
    const { id } = await shortTerm.createConversation(userId, { metadata });
    const other = await shortTerm.createConversation(userId);
    const added = await shortTerm.bulkAddMessages(id, [
      { role: "user", content: "green tea", timestamp: new Date("2020-01-02T03:04:05.678Z") },
      { role: "assistant", content: "", metadata, timestamp: "2021-01-01T02:00:00.000001+02:00" },
      { role: "user", content: "heavy rain" },
    ]);
    expect(added).toMatchObject([
      { timestamp: "2020-01-02T03:04:05.678000+00:00" },
      { timestamp: "2021-01-01T00:00:00.000001+00:00", content: "", metadata },
      { content: "heavy rain" },
    ]);
    const hits = await shortTerm.searchMessages("tea", { sessionId: id, threshold: 0, limit: 1 });
    expect(hits).toMatchObject([{ content: "green tea", sessionId: id }]);

    const page = await shortTerm.listMessages(id, { limit: 1 });
    expect(page).toMatchObject(added.slice(0, 1));
    const rest = shortTerm.walkMessages(id, { cursor: page[0]?.cursor ?? "", pageSize: 1 });
    expect(await all(rest)).toMatchObject(added.slice(1));
    const reversed = shortTerm.walkMessages(id, { newestFirst: true, pageSize: 2 });
    expect(await all(reversed)).toMatchObject(added.toReversed());

    expect((await shortTerm.getContext(id)).recentMessages).toEqual(added);
    expect(await shortTerm.getObservations(id, { limit: 1 })).toEqual([]);
    expect(await shortTerm.getReflections(id)).toEqual([]);
    const detail = await shortTerm.getConversationMetadata(id);
    expect(detail).toMatchObject({ userId, metadata, messageCount: 3 });
    const owned = await all(shortTerm.walkConversations({ userId, pageSize: 1 }));
    expect(owned).toMatchObject([other, detail]);
    await shortTerm.deleteConversation(id);
    expect(await shortTerm.listConversations({ userId })).toMatchObject([other]);
  });

  test("corrects, explains and queries entities", async () => {
    const workspace = unique("entities");
    const { shortTerm, longTerm, reasoning, query } = new MemoryClient({
      endpoint,
      apiKey,
      workspace,
    });
    const kettle = await longTerm.addEntity("Kettel", "OBJECT", { description: "red" });
    const twin = await longTerm.addEntity("Boiler", "OBJECT");
    const shop = await longTerm.addEntity("Shop", "LOCATION");
    const edge = await longTerm.addRelationship(kettle.id, shop.id, "SOLD_AT");
    const renamed = await longTerm.updateEntity(kettle.id, { name: "Kettle" });
    expect(renamed).toMatchObject({ name: "Kettle", description: "red" });
    const objects = await all(longTerm.walkEntities({ type: "OBJECT", pageSize: 1 }));
    expect(objects).toMatchObject([twin, renamed]);
    expect(await longTerm.setEntityFeedback(shop.id, 0, false)).toEqual({
      id: shop.id,
      updated: true,
    });
    expect(await longTerm.getEntity(shop.id)).toMatchObject({
      ...shop,
      confidence: 0,
      confirmed: false,
      relationships: [{ type: "SOLD_AT", targetId: kettle.id, outgoing: false }],
    });
    const graph = await longTerm.getEntityGraph();
    expect(graph.nodes).toContainEqual({ id: shop.id, name: "Shop", type: "LOCATION" });
    expect(graph.edges).toEqual([
      { id: edge.id, source: kettle.id, target: shop.id, type: "SOLD_AT" },
    ]);

    const { id } = await shortTerm.createConversation("user");
    const message = await shortTerm.addMessage(id, "user", "My Kettle leaks");
    const { mentions } = await longTerm.getEntityHistory(kettle.id);
    expect(mentions).toMatchObject([{ conversationId: id, messageId: message.id }]);
    const step = await reasoning.recordStep(id, "Find the Kettle", "look", { result: "" });
    expect(step).toMatchObject({ reasoning: "Find the Kettle", actionTaken: "look", result: "" });
    const call = await reasoning.recordToolCall(step.id, "find", {});
    const toolCalls = [{ ...call, stepId: step.id }];
    expect(await reasoning.listSteps(id)).toEqual([step]);
    expect(await reasoning.explainStep(step.id)).toMatchObject({
      ...step,
      toolCalls,
      influencedEntities: [renamed],
    });
    expect(await reasoning.getTraceByConversation(id)).toMatchObject({ steps: [step], toolCalls });
    expect((await reasoning.getEntityProvenance(kettle.id)).steps).toEqual([step]);

    const merge = await longTerm.mergeEntities(twin.id, kettle.id);
    expect(merge).toEqual({ sourceId: twin.id, targetId: kettle.id, status: "merged" });
    await longTerm.deleteEntity(kettle.id);
    expect(await longTerm.listEntities({ limit: 5 })).toMatchObject([shop]);
    const params = { given: { snake_case: [2n ** 63n - 1n, null] } };
    const cypher = "MATCH (e:Entity {name: 'Shop'}) RETURN e.id AS id, $given AS given";
    expect(await query.cypherQuery(cypher, { params })).toMatchObject({
      columns: ["id", "given"],
      rows: [[shop.id, params.given]],
    });
  });

  test("finds and forgets preferences, facts and traces", async () => {
    const { longTerm, reasoning } = memory;
    const name = unique("forget");
    const tea = await longTerm.addPreference(name, "green tea");
    const rain = await longTerm.addPreference(name, "heavy rain");
    const likings = await all(longTerm.walkPreferences({ category: name, pageSize: 1 }));
    expect(likings).toMatchObject([rain, tea]);
    expect(await longTerm.deletePreference(rain.id)).toBe(true);
    expect(await longTerm.listPreferences({ category: name })).toMatchObject([tea]);

    const hot = await longTerm.addFact(name, "is", "hot");
    const lid = await longTerm.addFact(name, "has", "a lid");
    expect(await longTerm.listFacts({ subject: name, predicate: "is" })).toMatchObject([hot]);
    const forgotten = [];
    for await (const { id } of longTerm.walkFacts({ subject: name, pageSize: 1 })) {
      if (await longTerm.deleteFact(id)) forgotten.push(id);
    }
    expect(forgotten).toEqual([lid.id, hot.id]);

    const { id } = await reasoning.startTrace(name, "task");
    expect([await reasoning.deleteTrace(id), await reasoning.deleteTrace(id)]).toEqual([
      true,
      false,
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
