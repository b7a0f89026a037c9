// Work in hand, which this browser keeps between visits.
import { stored } from "../api/storage";
import type { ScenarioText } from "../api/types";
import { scenarioText } from "./api";

export interface Draft {
  title: string;
  source: string;
  /** The text as it was last opened or saved. It has a version if it is a saved scenario. */
  origin: ScenarioText;
  past: string[];
  future: string[];
}

const index = stored<string[]>("drafts");
export const draftOf = (key: string) => stored<Draft>(`draft.${key}`);

export const unsaved = (draft: Draft) => draft.source !== draft.origin.source;

export const drafts = () =>
  (index.get() ?? []).flatMap((key) => {
    const draft = draftOf(key).get();
    return draft ? { key, ...draft } : [];
  });

export function discard(key: string) {
  draftOf(key).clear();
  index.set((index.get() ?? []).filter((other) => other !== key));
}

/** Stores a draft with as much of its history as there is room for, and reports whether even the text had room. */
export function keep(key: string, draft: Draft): boolean {
  for (const steps of [20, 0]) {
    try {
      const recent = (texts: string[]) => texts.slice(Math.max(0, texts.length - steps));
      draftOf(key).set({ ...draft, past: recent(draft.past), future: recent(draft.future) });
      index.set([key, ...(index.get() ?? []).filter((other) => other !== key)]);
      return true;
    } catch {
      // The browser's storage is full.
    }
  }
  return false;
}

/** Opens the editor on a text. Drafts that hold no unsaved work make way. */
export function begin(origin: ScenarioText) {
  for (const old of drafts()) if (!unsaved(old)) discard(old.key);
  const key = Date.now().toString(36);
  if (!keep(key, { title: "", source: origin.source, origin, past: [], future: [] }))
    throw new Error("This browser has no room for another draft. Save or discard one first.");
  location.assign(`#/edit/${key}`);
}

/** Opens the editor on a saved scenario, with any unsaved changes to it, or on a copy of a built-in one. */
export async function editScenario(id: string) {
  const resumed = drafts().find((draft) => draft.origin.version && draft.origin.id === id && unsaved(draft));
  if (resumed) location.assign(`#/edit/${resumed.key}`);
  else begin(await scenarioText(id));
}

/** The most that the server reads, in bytes. */
const largest = 1 << 20;

/** A scenario file's text, as the commands read it. FileReader, unlike File.text, heeds a byte-order mark. */
export async function readScenario(file: File): Promise<string> {
  if (file.size > largest) throw new Error(`${file.name} is larger than the limit of 1 MB.`);
  const reader = new FileReader();
  await new Promise((loaded, failed) => {
    reader.onload = loaded;
    reader.onerror = () => failed(new Error(`${file.name} cannot be read.`));
    reader.readAsText(file);
  });
  const text = String(reader.result);
  if (text.includes("\uFFFD"))
    throw new Error(`${file.name} is not UTF-8 text. Save it as UTF-8 in a text editor first.`);
  return text;
}

export const editFile = async (file: File) => begin({ source: await readScenario(file) });

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
