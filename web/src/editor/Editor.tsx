import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Failure } from "../api/http";
import type { EditorTool, Flaw } from "../api/types";
import { surfaceOf } from "../board/surface";
import { useKeys, useLoaded, useNarrow, useTitle } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { Segments } from "../ui/Segments";
import { Trouble } from "../ui/Trouble";
import { schemas } from "./api";
import { Bar } from "./Bar";
import { Canvas } from "./Canvas";
import { Desk, troopsOf } from "./desk";
import { type Draft, draftOf, messageOf } from "./drafts";
import { removing, turning } from "./handling";
import { Inspector } from "./Inspector";
import { Mistakes } from "./Mistakes";
import { eraser, Palette, pointer } from "./Palette";
import { Battle, pageOf, Rules, Sides } from "./Settings";
import { Source } from "./Source";
import { rootOf, startsWith } from "./schema";
import { type Session, useSession } from "./session";

export function Editor({ draft: key }: { draft: string }) {
  const [draft] = useState(() => draftOf(key).get());
  if (draft) return <Workbench id={key} draft={draft} />;
  return <Trouble error={new Failure("This browser has no such draft. Saved scenarios are on the home page.", 404)} />;
}

const tabs = { palette: "Palette", thing: "Selected", battle: "Battle", sides: "Sides", rules: "Rules", text: "YAML" };
type Tab = keyof typeof tabs;

function Workbench({ id, draft }: { id: string; draft: Draft }) {
  const session = useSession(id, draft);
  const { shown, scene, selected } = session;
  const narrow = useNarrow();
  const schema = useLoaded(schemas).value?.definitions[shown?.head?.rules ?? ""];
  const [held, setHeld] = useState(pointer);
  const [wanted, setTab] = useState<Tab>();
  const [sought, setSought] = useState<{ mistake?: Flaw; line?: Flaw }>({});
  const [problem, setProblem] = useState<string>();
  const carrying = useRef(false);
  useTitle(session.draft.title || "Editor");
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new answer outdates the problem, and what was sought.
  useEffect(() => {
    setProblem(undefined);
    setSought({});
  }, [shown]);

  // Text that is faulty for a moment keeps the board and the palette that it had.
  const lastTools = useRef<EditorTool[]>([]);
  if (shown?.scene) lastTools.current = shown.tools ?? [];
  const tools = lastTools.current;
  const troops = useMemo(() => troopsOf(tools), [tools]);
  const [kept] = useState(() => new Map<string, unknown>());
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => reveal(panel.current, sought.mistake?.path), [sought]);
  const tool = tools.find(({ id }) => id === held);
  const offered = (Object.keys(tabs) as Tab[]).filter((tab) =>
    tab === "palette" ? narrow && tools.length : tab !== "thing" || tools.length,
  );
  const tab = offered.find((tab) => tab === wanted) ?? (tools.length ? (offered[0] ?? "text") : "text");
  const things = shown?.things?.filter((thing) => selected.includes(thing.id)) ?? [];
  const inspect = () => !narrow && tab !== "text" && setTab("thing");
  const take = (next: string, dragging = false) => {
    carrying.current = dragging;
    setHeld(next);
    if (next === pointer) return;
    session.select([]);
    inspect();
  };
  useShortcuts(session, take, held);
  const shape = useMemo(() => {
    const bounds = scene?.board && surfaceOf(scene.board).bounds;
    return bounds ? bounds.width / bounds.height : 1;
  }, [scene?.board]);

  if (!shown) return session.failure ? <Trouble error={session.failure} /> : null;
  const { head, mistakes } = shown;
  const root = schema && head && shown.written && rootOf(schema, shown);
  const board = scene?.board;
  // A board that is much wider than it is deep is largest with the palette below it.
  const broad = shape > 1.4 && tab !== "text";
  const toLine = (line: Flaw) => {
    setTab("text");
    setSought({ line: { ...line } });
  };
  const show = (mistake: Flaw) => {
    setSought({ mistake });
    if (mistake.things) session.select(mistake.things);
    if (mistake.things || mistake.cells) inspect();
    else if (mistake.path?.length && tab !== "text") setTab(pageOf(mistake.path));
    else if (!mistake.inherited) toLine(mistake);
  };
  const alarm =
    problem ??
    session.failure?.message ??
    (session.unkept && "This browser has no room to keep the draft: save it now.");
  const palette = board && tools.length > 0 && <Palette board={board} tools={tools} held={held} onTake={take} />;
  return (
    <div
      class={`editor showing-${tab} ${broad ? "broad-board" : ""} ${tools.length ? "" : "toolless"}`}
      onPointerUp={() => {
        carrying.current = false;
      }}
    >
      <Bar session={session} fail={(error) => setProblem(messageOf(error))} />
      {!narrow && palette}
      <main>
        <div class={alarm ? "guidance alarm" : "guidance"}>
          <p role="status">{alarm || adviceOf(session, held, tool, tools.length > 0)}</p>
          {things.some(({ turns }) => turns) && (
            <>
              <IconButton
                name="turn-left"
                label="Turn left (Shift+R)"
                onClick={() => void session.edit(turning(session, -1))}
              />
              <IconButton
                name="turn-right"
                label="Turn right (R)"
                onClick={() => void session.edit(turning(session, 1))}
              />
            </>
          )}
          {things.length > 0 && (
            <IconButton name="remove" label="Remove (Delete)" onClick={() => void session.edit(removing(session))} />
          )}
        </div>
        {scene && board && (
          <Canvas
            session={session}
            board={board}
            scene={scene}
            held={held}
            tool={tool}
            carrying={carrying}
            sought={sought.mistake?.cells ?? sought.mistake?.things ?? []}
            onSelect={inspect}
          />
        )}
      </main>
      <aside>
        <Segments<Tab>
          label="Panel"
          options={offered.map((value) => ({
            value,
            label: value === "battle" && board?.map ? "Campaign" : tabs[value],
          }))}
          value={tab}
          onChange={setTab}
        />
        <div key={tab} ref={panel} class="panel">
          <Desk.Provider value={{ mistakes, troops, kept, edit: (edits) => session.edit(edits) }}>
            {tab === "palette" && palette}
            {tab === "text" && (
              <Source
                source={session.draft.source}
                mistakes={mistakes}
                sought={sought.line}
                onType={(text) => session.type(text)}
              />
            )}
            {!shown.written && tab !== "text" && (
              <p class="help">The text cannot be read for editing. Mend it under YAML, or undo.</p>
            )}
            {root && tab === "thing" && board && (
              <Inspector
                root={root}
                shown={shown}
                board={board}
                things={things}
                tool={tool}
                onPick={(id) => session.select([id])}
              />
            )}
            {root && tab === "battle" && <Battle root={root} />}
            {root && tab === "sides" && <Sides root={root} head={head} sought={sought.mistake?.path} />}
            {root && tab === "rules" && <Rules root={root} head={head} />}
          </Desk.Provider>
        </div>
        {/* Under the palette they stay, since the board would shift beneath a finger if they came and went. */}
        {(tab === "palette" || (tab === "thing" && things.length === 0)) && <Notes session={session} />}
        <Mistakes mistakes={mistakes} troops={troops} onShow={show} onLine={toLine} />
      </aside>
    </div>
  );
}

/** Scrolls to the innermost field or fold that a path runs through. */
function reveal(panel: HTMLElement | null, path: readonly string[] | undefined) {
  [...(panel?.querySelectorAll<HTMLElement>(".datum, .group.faulty") ?? [])]
    .findLast(({ dataset }) => startsWith(path?.join(".").split("."), (dataset.path ?? dataset.group ?? "").split(".")))
    ?.scrollIntoView({ block: "start" });
}

/** What the rule set says of the board as a whole, and offers to do to it. */
function Notes({ session }: { session: Session }) {
  const { notes, tools = [] } = session.shown ?? {};
  if (!notes) return null;
  return (
    <p class="notes">
      {notes.join(" ")}{" "}
      {tools.map(
        ({ id, grip, legend }) =>
          grip === "button" && (
            <button key={id} type="button" class="link" onClick={() => void session.edit([{ do: "use", tool: id }])}>
              {legend.name}
            </button>
          ),
      )}
    </p>
  );
}

const grips: Readonly<Record<string, string>> = {
  brush: "click a hex, or drag across several",
  hexside: "drag along the sides of hexes",
  stamp: "click where it goes",
  area: "drag out its size, or click",
  line: "drag along its course",
};

function adviceOf({ shown, selected }: Session, held: string, tool: EditorTool | undefined, editable: boolean): string {
  if (!shown?.scene) return shown?.notes?.[0] ?? "The board will be drawn again once the mistakes are mended.";
  if (!editable) return "The opening position. It follows the text and the settings as you change them.";
  if (tool)
    return `${tool.legend.name}: ${tool.grip === "stamp" && tool.piece === "unit" ? "click for one, or drag sideways for a line" : grips[tool.grip]}.`;
  if (held === eraser) return "Click or drag over what you want removed.";
  const thing = shown.things?.find(({ id }) => id === selected[0]);
  if (!thing) return "Pick something from the palette, or drag what is on the board.";
  if (!thing.moves) return thing.note ?? thing.name;
  return `${selected.length > 1 ? `${selected.length} selected` : thing.name}: drag to move${thing.handles ? ", or pull a corner" : ""}.`;
}

function useShortcuts(session: Session, take: (tool: string) => void, held: string) {
  useKeys((event) => {
    if (event.altKey || (event.target instanceof Element && event.target.closest("textarea"))) return;
    const any = session.selected.length > 0;
    const remove = () => any && session.edit(removing(session));
    const acts: Record<string, () => unknown> =
      event.ctrlKey || event.metaKey
        ? { z: event.shiftKey ? session.redo : session.undo, y: session.redo }
        : {
            v: () => take(pointer),
            e: () => take(eraser),
            r: () => any && session.edit(turning(session, event.shiftKey ? -1 : 1)),
            delete: remove,
            backspace: remove,
            escape: () => (held === pointer ? session.select([]) : take(pointer)),
          };
    const act = acts[event.key.toLowerCase()];
    if (act) event.preventDefault();
    act?.();
  });
}
