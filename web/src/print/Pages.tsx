// The pages of one battle's sheet.
import type { Board, Handout, Head, Roster, Section, Tile } from "../api/types";
import { Portrait } from "../game/Details";
import { SheetTables } from "../game/Sheet";
import { Paragraphs } from "../home/Paragraphs";
import { RuleLink } from "../rules/RuleLink";
import { type Laid, Plan, tilesOf } from "./Plan";
import { kindsOf, RosterTable } from "./Rosters";
import { type BaseWidth, type Scale, scaleOf, type Unit } from "./scale";

export interface Settings {
  base: BaseWidth;
  unit: Unit;
  laid: Laid;
  parts: "battle" | "commands";
}

interface Props {
  board: Board;
  handout: Handout;
  head: Head | undefined;
  /** The campaign, or the battle's date. */
  over: string | undefined;
  settings: Settings;
}

export function Pages({ board, handout, head, over, settings }: Props) {
  const scale = scaleOf(board, settings.base, settings.unit);
  const laid = board.table ? settings.laid : "all";
  const { rosters, title, scene } = handout;
  const tiles = tilesOf(scene.tiles, board, laid);
  const size = board.table && `Table ${scale.length(board.table.width)} × ${scale.length(board.table.depth)}`;
  const heading = (name: string, under = title) => (
    <header>
      <h1>{name}</h1>
      <p>{[under, size].filter(Boolean).join(" · ")}</p>
    </header>
  );
  const plan = <Plan board={board} handout={handout} laid={laid} scale={scale} />;
  const roster = (r: Roster, i: number) => <RosterTable key={i} board={board} roster={r} scale={scale} />;
  const rules = <Tables board={board} sections={handout.rules} scale={scale} />;

  if (settings.parts === "commands") {
    return (
      <>
        {rosters.map((r, i) => (
          <article key={i} class="leaf command">
            {heading(r.name)}
            {plan}
            <div class="columns">
              {roster(r, i)}
              <Tables board={board} sections={handout.reference} scale={scale} />
              <Tables board={board} sections={handout.rules?.slice(-1)} scale={scale} />
            </div>
            <Troops board={board} rosters={[r]} scale={scale} />
          </article>
        ))}
      </>
    );
  }
  return (
    <>
      <article class="leaf">
        {heading(title, over ?? "")}
        {plan}
        {laid !== "all" &&
          handout.set_up?.map(({ text, rule }) => (
            <p key={text}>
              {scale.text(text)} <RuleLink id={rule} />
            </p>
          ))}
        <div class="sides">
          {board.sides.map(({ id }) => (
            <div key={id}>{rosters.filter(({ side }) => side === id).map(roster)}</div>
          ))}
        </div>
        <Troops board={board} rosters={rosters} scale={scale} />
      </article>
      <article class="leaf">
        {heading("Rules and reference")}
        <div class="columns">
          <Paragraphs title="Briefing" texts={head?.briefing?.map(scale.text)} />
          <Options head={head} />
          {rules}
          <Tables board={board} sections={handout.reference} scale={scale} />
          <Figures board={board} rosters={rosters} scale={scale} />
          <Ground board={board} tiles={tiles} scale={scale} />
          {handout.slip && (
            <section class="slip">
              <h3>The result and the losses, to enter</h3>
              {handout.slip.map((name) => (
                <p key={name}>{name}</p>
              ))}
            </section>
          )}
        </div>
      </article>
    </>
  );
}

function Tables({ board, sections = [], scale }: { board: Board; sections: Section[] | undefined; scale: Scale }) {
  const scaled = sections.map((section) => ({
    ...section,
    rows: section.rows.map((row) => ({ ...row, cells: row.cells.map(scale.text) })),
  }));
  return <SheetTables board={board} sheet={{ title: "", sections: scaled }} />;
}

function Options({ head }: { head: Head | undefined }) {
  if (!head?.options.length) return null;
  const chosen = head.options.map(({ title, value, values }) => {
    return `${title}: ${values.find((v) => v.value === value)?.label ?? value}`;
  });
  return <Paragraphs title="Options" texts={[chosen.join(" · ")]} />;
}

interface Listed {
  board: Board;
  rosters: Roster[];
  scale: Scale;
}

function Figures({ board, rosters, scale }: Listed) {
  const armies = board.sides.map(({ id }) => kindsOf(rosters.filter(({ side }) => side === id)));
  const labelOf = (kind: string) => {
    const { name = kind, width, depth = 0 } = board.legend[kind] ?? {};
    return name + (board.table && width ? `, on ${scale.base(width, depth)}` : "");
  };
  const countOf = (army: Map<string, number>, label: string) =>
    [...army].reduce((sum, [kind, n]) => sum + (labelOf(kind) === label ? n : 0), 0);
  const rows = [...new Set([...kindsOf(rosters).keys()].map(labelOf))].map((label) => ({
    cells: [label, ...armies.map((army) => String(countOf(army, label) || ""))],
  }));
  const columns = ["", ...board.sides.map(({ name }) => name)];
  const title = board.table ? "Figures to bring" : "Pieces to bring";
  return <SheetTables board={board} sheet={{ title, sections: [{ title, columns, rows }] }} />;
}

/** Each kind of terrain: what it does, and where it lies or how large it is. */
function Ground({ board, tiles, scale }: { board: Board; tiles: Tile[]; scale: Scale }) {
  const extent = (values: number[]) => scale.length(Math.max(...values) - Math.min(...values));
  const place = ({ at, province, shape, width }: Tile) =>
    shape
      ? `${extent(shape.map(({ x }) => x))} × ${extent(shape.map(({ y }) => y))}`
      : width
        ? `${scale.length(width)} wide`
        : at || province;
  const rows = [...new Set(tiles.map(({ kind }) => kind))].map((kind) => {
    const { name = kind, facts = [] } = board.legend[kind] ?? {};
    const places = tiles.filter((tile) => tile.kind === kind).map(place);
    const where = places.length > 24 ? `${places.length}, as shown` : places.join(", ");
    return { cells: [`${name} (${where}).`, ...facts.map(({ text }) => scale.text(text))], rule: facts[0]?.rule };
  });
  const title = board.map ? "Markers" : "Terrain";
  return rows.length > 0 ? <SheetTables board={board} sheet={{ title, sections: [{ title, rows }] }} /> : null;
}

/** The troops' own figures and rules, from the legend. */
function Troops({ board, rosters, scale }: Listed) {
  const kinds = [...kindsOf(rosters).keys()].filter((kind) => board.legend[kind]?.stats || board.legend[kind]?.facts);
  return (
    <section class="troops">
      {kinds.length > 0 && <h3>Troops</h3>}
      {kinds.map((kind) => {
        const { name, stats = [], facts = [] } = board.legend[kind] ?? {};
        const side = rosters.find(({ lines }) => lines.some((line) => line.kind === kind))?.side ?? "";
        return (
          <div key={kind}>
            {!board.map && <Portrait board={board} piece={{ id: kind, kind, side, at: "" }} />}
            <p>
              <b>{name}.</b> {stats.map((stat) => `${stat.name} ${scale.text(stat.value)}`).join(" · ")}
              <small>{facts.map(({ text }) => scale.text(text)).join(" ")}</small>
            </p>
          </div>
        );
      })}
    </section>
  );
}
