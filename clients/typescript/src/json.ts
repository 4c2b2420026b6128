/** JSON without the silent changes of `JSON.parse` and `JSON.stringify`. */

/** A JSON value. An integer outside `Number.MAX_SAFE_INTEGER` is a `bigint`. */
export type JsonValue = null | boolean | number | bigint | string | JsonValue[] | JsonObject;

export type JsonObject = { [key: string]: JsonValue };

const MAX_DEPTH = 256;
const MAY_LOSE_A_NUMBER = /(?:^|[\s:,[])-?(?:\d{16}|[\d.]+[eE])/;
const ESCAPE_QUOTE_OR_NUMBER = /\\.|"|-?\d[\d.eE+-]*/g;

/**
 * Parses JSON, reading integers that a `number` would round as `bigint`.
 *
 * @throws SyntaxError If the text is not JSON.
 * @throws RangeError If a float is too large for a `number`.
 */
export function parseJson(text: string): JsonValue {
  const rounded: JsonValue = JSON.parse(text);
  if (!MAY_LOSE_A_NUMBER.test(text)) return rounded;
  // Node 20 does not show a reviver the source text. So parse again with the large integers
  // quoted: they are the places where one tree has a number and the other a string.
  return restoreIntegers(rounded, JSON.parse(quoteLargeIntegers(text)));
}

function quoteLargeIntegers(text: string): string {
  let inString = false;
  return text.replace(ESCAPE_QUOTE_OR_NUMBER, (token) => {
    if (token === '"') inString = !inString;
    if (inString || token === '"' || Number.isSafeInteger(Number(token))) return token;
    if (/^-?\d+$/.test(token)) return `"${token}"`;
    if (Number.isFinite(Number(token))) return token;
    throw new RangeError(`${token} is too large for a number`);
  });
}

function restoreIntegers(rounded: unknown, quoted: JsonValue): JsonValue {
  if (typeof quoted === "string") return typeof rounded === "number" ? BigInt(quoted) : quoted;
  if (typeof quoted !== "object" || quoted === null) return quoted;
  const twin = rounded as JsonObject;
  if (Array.isArray(quoted)) return quoted.map((item, at) => restoreIntegers(twin[at], item));
  // Unlike assignment, fromEntries treats "__proto__" as an ordinary key.
  return Object.fromEntries(
    Object.entries(quoted).map(([key, item]) => [key, restoreIntegers(twin[key], item)]),
  );
}

/**
 * Writes JSON, `bigint` included. Properties that are `undefined` are left out.
 *
 * @throws TypeError For what `JSON.stringify` would alter: `NaN`, infinities, holes in arrays,
 *   functions, and instances such as `Date` and `Map`. Also for lone surrogates, and for cycles.
 */
export function stringifyJson(value: unknown): string {
  return write(value, 0);
}

function write(value: unknown, depth: number): string {
  if (value === null || typeof value === "boolean" || typeof value === "bigint") {
    return String(value);
  }
  if (typeof value === "number") return writeNumber(value);
  if (typeof value === "string") return writeString(value);
  if (depth >= MAX_DEPTH) throw new TypeError(`nested more than ${MAX_DEPTH} levels deep`);
  if (Array.isArray(value)) return `[${Array.from(value, (item) => write(item, depth + 1))}]`;
  if (!isObject(value)) {
    const kind = typeof value === "object" ? value.constructor?.name : typeof value;
    throw new TypeError(`JSON cannot hold this ${kind} value`);
  }
  const members = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => `${writeString(key)}:${write(item, depth + 1)}`);
  return `{${members}}`;
}

function writeNumber(value: number): string {
  if (!Number.isFinite(value)) throw new TypeError(`JSON cannot hold ${value}`);
  if (Object.is(value, -0)) return "-0.0";
  // In plain digits, a large float would be read as an integer of a slightly different value.
  return Math.abs(value) > Number.MAX_SAFE_INTEGER ? value.toExponential() : String(value);
}

function writeString(value: string): string {
  if (!value.isWellFormed()) throw new TypeError("text holds a lone surrogate");
  return JSON.stringify(value);
}

/** Whether a value is a plain object, from this realm or another. */
export function isObject(value: unknown): value is JsonObject {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}
