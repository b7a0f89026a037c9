// One draft being edited: its text, its history, and what the server makes of it.
import { useEffect, useMemo, useState } from "preact/hooks";
import { type Failure, failureOf } from "../api/http";
import type { Edit, Manuscript, ScenarioText, Scene } from "../api/types";
import { revise } from "./api";
import { type Draft, draftOf, keep } from "./drafts";

/** How many steps can be undone, and how long typing may pause and still be one step, in milliseconds. */
const [steps, pause] = [200, 900];

/** The old value if it says the same as the new one, so that what is drawn from it is not drawn again. */
const steady = <T>(old: T | undefined, next: T): T =>
  old && JSON.stringify(old) === JSON.stringify(next) ? old : next;

export class Session {
  /** The last answer. Its source is behind the draft's while one is awaited. */
  shown: Manuscript | undefined;
  /** The last scene that could be drawn. */
  scene: Scene | undefined;
  selected: readonly string[] = [];
  /** Why the last edit was not made. */
  failure: Failure | undefined;
  /** Set if the browser cannot keep the draft. */
  unkept = false;
  private queue = Promise.resolve();
  private typed = 0;
  private timer = 0;

  constructor(
    readonly key: string,
    public draft: Draft,
    private readonly changed: () => void,
  ) {}

  select(things: readonly string[]) {
    this.selected = things;
    this.changed();
  }

  /** Makes edits as one step, after those already sent. A function is asked for them only then. */
  edit(edits: readonly Edit[] | (() => readonly Edit[])): Promise<void> {
    this.typed = 0;
    this.queue = this.queue.then(async () => {
      const list = typeof edits === "function" ? edits() : edits;
      const from = this.draft.source;
      try {
        const next = await revise(from, list);
        if (this.draft.source !== from) return;
        if (next.source !== from) this.write(next.source, true);
        if (list.some(({ path }) => !path)) this.selected = next.selected ?? [];
        this.show(next);
      } catch (error) {
        this.failure = failureOf(error);
      }
      this.changed();
    });
    return this.queue;
  }

  /** Takes the text as it is being typed. */
  type(source: string) {
    this.write(source, Date.now() - this.typed > pause);
    this.typed = Date.now();
    this.selected = [];
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => {
      const typed = this.typed;
      void this.edit([]);
      this.typed = typed;
    }, 200);
    this.changed();
  }

  undo = () => this.travel("past", "future");
  redo = () => this.travel("future", "past");

  /** The text once all edits under way are made. */
  async settled(): Promise<string> {
    await this.queue;
    return this.draft.source;
  }

  saved(origin: ScenarioText) {
    this.store({ origin });
    this.changed();
  }

  /** Takes up what another tab has made of the same draft, so that neither writes over the other's work. */
  follow = () => {
    const kept = draftOf(this.key).get();
    if (!kept || this.unkept) return;
    if (kept.source === this.draft.source && kept.origin.version === this.draft.origin.version) return;
    this.draft = kept;
    this.selected = [];
    void this.edit([]);
  };

  private travel(from: "past" | "future", to: "past" | "future") {
    void this.edit(() => {
      const source = this.draft[from].at(-1);
      if (source !== undefined)
        this.store({ source, [from]: this.draft[from].slice(0, -1), [to]: [...this.draft[to], this.draft.source] });
      this.selected = [];
      return [];
    });
  }

  private write(source: string, step: boolean) {
    const { past } = this.draft;
    this.store({ source, past: step ? [...past, this.draft.source].slice(-steps) : past, future: [] });
  }

  private store(change: Partial<Draft>) {
    this.draft = { ...this.draft, ...change };
    this.unkept = !keep(this.key, this.draft);
  }

  private show(next: Manuscript) {
    const { scene, head } = next;
    if (scene)
      this.scene = {
        ...scene,
        board: steady(this.scene?.board, scene.board),
        tiles: steady(this.scene?.tiles, scene.tiles),
      };
    if (head && head.title !== this.draft.title) this.store({ title: head.title });
    this.shown = { ...next, tools: steady(this.shown?.tools, next.tools) };
    this.failure = undefined;
  }
}

export function useSession(key: string, draft: Draft): Session {
  const [, count] = useState(0);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the draft is only where the session starts.
  const session = useMemo(() => new Session(key, draft, () => count((n) => n + 1)), [key]);
  useEffect(() => void session.edit([]), [session]);
  useEffect(() => {
    addEventListener("storage", session.follow);
    return () => removeEventListener("storage", session.follow);
  }, [session]);
  return session;
}
