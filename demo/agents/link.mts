// Reads the notes that Python stored, and links the entities that each one mentions.

import { MemoryClient } from "../../clients/typescript/src/index.js";

const SESSION = "demo-typescript";
const VERBS: [RegExp, string][] = [
  [/stands on|is based in|takes place on/, "LOCATED_AT"],
  [/operates/, "OPERATES"],
  [/built/, "BUILT"],
  [/supplies/, "SUPPLIES"],
  [/carries/, "CARRIES"],
  [/uses/, "USES"],
];

const { shortTerm, longTerm, reasoning } = new MemoryClient({
  endpoint: process.env.MEMORY_ENDPOINT ?? "",
});
const trace = await reasoning.startTrace(SESSION, "Link the entities that the notes mention");
const step = await reasoning.addStep(trace.id, { thought: "A verb between two names is a link." });

let links = 0;
for (const note of (await shortTerm.getConversation("demo-python")).messages) {
  const names = Array.isArray(note.metadata.mentions) ? note.metadata.mentions.map(String) : [];
  const [source, target] = await Promise.all(names.map((name) => longTerm.getEntityByName(name)));
  if (!source || !target) continue;
  const type = VERBS.find(([verb]) => verb.test(note.content))?.[1];
  if (type) {
    await longTerm.addRelationship(source.id, target.id, type, { properties: { note: note.id } });
    links += 1;
  }
  await reasoning.recordToolCall(
    step.id,
    "read_verb",
    { note: note.content },
    type ? { result: type } : { status: "failure", error: "no verb that I know" },
  );
}

const outcome = `Drew ${links} links from the notes.`;
await shortTerm.addMessage(SESSION, "assistant", outcome);
await reasoning.completeTrace(trace.id, { outcome, success: true });
