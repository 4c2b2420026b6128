import { expect, test } from "vitest";
import { parseJson, stringifyJson } from "../src/index.js";

test.each([
  ["9007199254740991", 9007199254740991],
  ["9007199254740992", 9007199254740992n],
  ["-9223372036854775808", -9223372036854775808n],
  ['["9007199254740993",9007199254740993]', ["9007199254740993", 9007199254740993n]],
  ['["\\\\",9007199254740993]', ["\\", 9007199254740993n]],
  ["1.2345678901234567e+19", 1.2345678901234567e19],
  ["0.30000000000000004", 0.1 + 0.2],
  ["-0.0", -0],
  ['"a\\u0000b"', "a\0b"],
])("%s is read and written exactly", (json, value) => {
  expect(parseJson(json)).toStrictEqual(value);
  expect(stringifyJson(value)).toBe(json);
});

test("__proto__ is an ordinary key", () => {
  const json = '{"__proto__":{"id":9007199254740993}}';
  const value = parseJson(json);
  expect(Object.getPrototypeOf(value)).toBe(Object.prototype);
  expect(stringifyJson(value)).toBe(json);
});

test("a float beyond the largest number is refused", () => {
  expect(() => parseJson("[1e999]")).toThrow(RangeError);
});

test("undefined properties are left out", () => {
  expect(stringifyJson({ a: undefined, b: null })).toBe('{"b":null}');
});

const cycle: unknown[] = [];
cycle.push(cycle);

test.each(
  Object.entries({
    NaN: Number.NaN,
    infinity: Number.POSITIVE_INFINITY,
    "a lone surrogate": "\ud800",
    "a lone surrogate in a key": { "\udc00": 1 },
    "undefined in an array": [undefined],
    "a hole": new Array(1),
    "a Date": new Date(),
    "a Map": new Map([[1, 2]]),
    "a function": { f: () => 1 },
    "a cycle": cycle,
  }),
)("%s is refused", (_name, value) => {
  expect(() => stringifyJson(value)).toThrow(TypeError);
});
