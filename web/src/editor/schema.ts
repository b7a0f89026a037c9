// The JSON Schema of scenario files, laid beside a file's values.
import type { Edit, EditorValue, Manuscript } from "../api/types";

export interface Schema {
  title?: string;
  description?: string;
  "x-kind"?: string;
  "x-short"?: string;
  "x-needed"?: boolean;
  "x-rule"?: string;
  "x-labels"?: { value: string; label: string }[];
  default?: string | number | boolean;
  enum?: (string | number | boolean | null)[];
  allOf?: Schema[];
  anyOf?: Schema[];
  examples?: string[];
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | false;
}

/** A place in a file: what may stand there, what does, and what holds. */
export interface Place {
  schema: Schema;
  path: string[];
  written: EditorValue | undefined;
  inForce: EditorValue | undefined;
  names: Readonly<Record<string, string[]>>;
  /** Edits that must come before any other here, to write out what a short form or a default stands for. */
  prelude: readonly Edit[];
}

/** Every spelling of a key has one form. */
export const fold = (key: string) =>
  key
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, "_");

export const startsWith = (path: readonly string[] | undefined, start: readonly string[]) =>
  !!path && start.every((step, i) => fold(step) === fold(path[i] ?? ""));

export const itemsOf = (value: EditorValue | undefined) =>
  value?.kind === "list" ? (value.items ?? []) : value ? [value] : [];

export const kindOf = (schema: Schema | undefined) => schema?.["x-kind"] ?? "word";
export const isSingle = (schema: Schema | undefined) => !["list", "keys", "entries"].includes(kindOf(schema));

export const neededKeys = ({ properties = {} }: Schema) =>
  Object.keys(properties).filter((key) => properties[key]?.["x-needed"]);

export const rootOf = (schema: Schema, { written, in_force, names = {} }: Manuscript): Place => ({
  schema,
  path: [],
  written,
  inForce: in_force,
  names,
  prelude: [],
});

/** The place of a key, or of an item by its number from 1. */
export function below(place: Place, step: string): Place {
  const { properties = {}, additionalProperties, items } = place.schema;
  const listed = kindOf(place.schema) === "list";
  const pick = (value: EditorValue | undefined) =>
    listed ? itemsOf(value)[Number(step) - 1] : value?.items?.find(({ key = "" }) => fold(key) === fold(step));
  const schema = (listed ? items : (properties[step] ?? properties[fold(step)] ?? additionalProperties)) || {};
  const next = {
    ...place,
    schema,
    path: [...place.path, step],
    written: pick(place.written),
    inForce: pick(place.inForce),
  };
  // A single value may stand for a mapping's one needed key, as a hex does for {at: HEX}.
  const [key] = neededKeys(schema);
  if (!key || !schema["x-short"] || !next.written || next.written.kind) return next;
  const value = { kind: "map", items: [{ key, text: next.written.text }] };
  return {
    ...next,
    written: value,
    inForce: value,
    prelude: [...place.prelude, { do: "set", path: next.path, value }],
  };
}

export const placeAt = (root: Place, path: readonly string[]) => path.reduce(below, root);

/** What a choice or a name may be. It is empty if anything may be typed. */
export function choicesOf({ schema, path, names }: Place): string[] {
  const fixed = schema.enum ?? schema.allOf?.[0]?.anyOf?.[1]?.enum;
  if (fixed) return [...new Set(fixed.filter((value) => value !== null).map(String))];
  // An item that is not there yet may be what its fellows may.
  const likeness = (steps: readonly string[]) =>
    steps
      .map(fold)
      .join(".")
      .replace(/\.\d+$/, "");
  const known = Object.keys(names).find((other) => likeness(other.split(".")) === likeness(path));
  return (known === undefined ? schema.examples : names[known]) ?? [];
}

/** The least that can stand at a place. */
export function stubOf(place: Place): EditorValue {
  const { schema } = place;
  switch (kindOf(schema)) {
    case "keys":
      return { kind: "map", items: neededKeys(schema).map((key) => ({ ...stubOf(below(place, key)), key })) };
    case "entries":
      return { kind: "map" };
    case "list":
      return { kind: "list", items: Array.from({ length: schema.minItems ?? 0 }, () => stubOf(below(place, "1"))) };
    case "switch":
      return { text: "on" };
    case "integer":
    case "number":
      return { text: String(schema.default ?? Math.min(schema.maximum ?? 1, Math.max(schema.minimum ?? 1, 1))) };
    case "text":
      return { text: "Untitled" };
  }
  return { text: choicesOf(place)[0] ?? "?" };
}
