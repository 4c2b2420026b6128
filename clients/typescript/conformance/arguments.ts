/** Reads a bridge request into typed arguments. A null argument counts as absent. */

import {
  InvalidValueError,
  type JsonObject,
  type JsonValue,
  type NewMessage,
  parseJson,
  TOOL_CALL_STATUSES,
  type ToolCallStatus,
} from "../src/index.js";

interface Kinds {
  text: string;
  id: string;
  integer: number;
  long: number | bigint;
  number: number;
  boolean: boolean;
  object: JsonObject;
  array: JsonValue[];
  status: ToolCallStatus;
  any: JsonValue;
}

const KINDS: Record<keyof Kinds, [string, (value: JsonValue) => boolean]> = {
  text: ["text", (value) => typeof value === "string"],
  id: ["text", (value) => typeof value === "string"],
  integer: ["an integer below 2^53", Number.isSafeInteger],
  long: ["an integer", (value) => typeof value === "bigint" || Number.isInteger(value)],
  number: ["a number", (value) => typeof value === "number"],
  boolean: ["true or false", (value) => typeof value === "boolean"],
  object: ["an object", (value) => value instanceof Object && !Array.isArray(value)],
  array: ["an array", Array.isArray],
  status: [TOOL_CALL_STATUSES.join(" or "), (value) => TOOL_CALL_STATUSES.some((s) => s === value)],
  any: ["JSON", () => true],
};

function checked<K extends keyof Kinds>(name: string, kind: K, value: JsonValue): Kinds[K] {
  const [expected, test] = KINDS[kind];
  if (test(value)) return value as Kinds[K];
  throw new InvalidValueError(name, `must be ${expected}`);
}

export class Arguments {
  /** @param within What precedes an argument's name in errors. */
  constructor(
    private readonly given: JsonObject,
    private readonly within = "",
  ) {}

  static of(body: Uint8Array): Arguments {
    let given: JsonValue;
    try {
      given =
        parseJson(new TextDecoder("utf-8", { fatal: true }).decode(body).trim() || "{}") ?? {};
    } catch (error) {
      throw new InvalidValueError("body", `is not JSON: ${(error as Error).message}`);
    }
    // Callers spell "no arguments" as {}, null, [] or an empty body.
    const none = Array.isArray(given) && given.length === 0;
    return new Arguments(none ? {} : checked("body", "object", given));
  }

  optional<K extends keyof Kinds>(name: string, kind: K): Kinds[K] | undefined {
    const value = this.given[name] ?? undefined;
    return value === undefined ? undefined : checked(this.within + name, kind, value);
  }

  required<K extends keyof Kinds>(name: string, kind: K): Kinds[K] {
    const value = this.optional(name, kind);
    if (value === undefined) throw new InvalidValueError(this.within + name, "is required");
    return value;
  }

  messages(name: string): NewMessage[] {
    return this.required(name, "array").map((item, at) => {
      const path = `${name}[${at}]`;
      const fields = new Arguments(checked(path, "object", item), `${path}.`);
      return {
        role: fields.required("role", "text"),
        content: fields.required("content", "text"),
        metadata: fields.optional("metadata", "object"),
        timestamp: fields.optional("timestamp", "text"),
      };
    });
  }
}
