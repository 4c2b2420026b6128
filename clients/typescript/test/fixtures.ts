/** The cases that the tests of all five languages share. */

import { readFileSync } from "node:fs";
import { type JsonObject, parseJson } from "../src/index.js";

interface Fixtures {
  texts: Record<string, string>;
  values: JsonObject;
  errors: {
    status: number;
    body: string;
    message: string;
    code?: string;
    field?: string;
    unsupported?: boolean;
    retried?: boolean;
  }[];
  sparse_messages: string;
  bad_messages: Record<string, string>;
}

const text = readFileSync(new URL("../../fixtures.json", import.meta.url), "utf-8");

export const fixtures = parseJson(text) as unknown as Fixtures;
