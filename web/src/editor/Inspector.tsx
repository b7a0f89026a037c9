// The selected thing, or the tool in hand, with the parts of the file that describe it.
import { useContext, useEffect, useState } from "preact/hooks";
import type { Board, EditorLink, EditorTool, Manuscript, Thing } from "../api/types";
import { Facts, Portrait, Stats } from "../game/Details";
import { capital, counted } from "../ui/words";
import { revise } from "./api";
import { Desk } from "./desk";
import { Contents, Group } from "./Form";
import { Swatch } from "./Swatch";
import { type Place, placeAt, rootOf } from "./schema";

interface Props {
  root: Place;
  shown: Manuscript;
  board: Board;
  things: readonly Thing[];
  tool: EditorTool | undefined;
  onPick(thing: string): void;
}

export function Inspector({ root, shown, board, things, tool, onPick }: Props) {
  // What a stroke has just laid down is all of the tool's kind.
  const thing = tool && things.length > 1 ? undefined : things[0];
  const sideName = (id: string | undefined) => board.sides.find((side) => side.id === id)?.name;
  if (thing && things.length > 1) {
    return (
      <>
        <h3>{counted(things.length, "thing")} selected</h3>
        <p class="help">Drag any of them to move them all, or pick one to change it.</p>
        {things.map(({ id, name, side, cell }) => (
          <button key={id} type="button" class="button pick" onClick={() => onPick(id)}>
            {name} <span class="kind">{[sideName(side), cell].filter(Boolean).join(" · ")}</span>
          </button>
        ))}
      </>
    );
  }
  if (thing) {
    const piece = shown.scene?.pieces.find(({ id }) => id === thing.pieces?.[0]);
    const place = placeAt(root, thing.path);
    const form = (
      <Contents
        key={thing.id}
        place={{ ...place, schema: { title: place.written?.kind ? "Place" : undefined, ...place.schema } }}
      />
    );
    // What it has in common with others matters less than what it is.
    const shared = shown.things?.some((other) => other !== thing && other.path.join() === thing.path.join());
    return (
      <>
        <header>
          {piece && <Portrait board={board} piece={piece} />}
          <div>
            <h3>{thing.name}</h3>
            <p class="kind">{[sideName(thing.side), thing.cell].filter(Boolean).join(" · ")}</p>
          </div>
        </header>
        {piece && <Stats legend={board.legend[piece.kind]} />}
        {thing.note && <p class="help">{thing.note}</p>}
        {shared ? (
          <Group title={capital(thing.path.at(-1) ?? "")} path={thing.path}>
            {form}
          </Group>
        ) : (
          form
        )}
        {thing.links?.map((link) => (
          <Linked key={link.path.join(".")} fresh={shared} root={root} source={shown.source} link={link} />
        ))}
      </>
    );
  }
  if (!tool) return <Primer />;
  return (
    <>
      <header>
        <Swatch board={board} tool={tool} />
        <div>
          <h3>{tool.legend.name}</h3>
          <p class="kind">{sideName(tool.side)}</p>
        </div>
      </header>
      <Stats legend={tool.legend} />
      <Facts facts={tool.legend.facts} />
      {tool.figures && <Linked key={tool.id} root={root} source={shown.source} link={tool.figures} />}
    </>
  );
}

function Primer() {
  return (
    <>
      <h3>Make a battle</h3>
      <ol class="primer">
        <li>
          <b>Lay the ground.</b> Pick terrain in the palette, and drag across the board.
        </li>
        <li>
          <b>Draw up the armies.</b> Pick a side and its troops. Click to place one, or drag out a line.
        </li>
        <li>
          <b>Set the terms.</b> The Battle, Sides and Rules tabs have who moves first, how each side wins, and any
          special rules.
        </li>
        <li>
          <b>Play it</b>, or have the computer <b>test</b> whether it is fair.
        </li>
      </ol>
      <p class="help">Select anything on the board to see and change it here.</p>
    </>
  );
}

interface LinkedProps {
  root: Place;
  source: string;
  link: EditorLink;
  fresh?: boolean | undefined;
}

function Linked(props: LinkedProps) {
  const { title, path } = props.link;
  const troop = useContext(Desk).troops.has(path.at(-1) ?? "");
  return (
    <Group title={troop ? `${title}: statistics` : title} path={path} fresh={props.fresh || troop}>
      {troop && <p class="help">A change here holds for all of this type.</p>}
      <Supposed {...props} />
    </Group>
  );
}

/** A part that the file may lack, such as a standard troop's figures. The server says what would hold if it had it. */
function Supposed({ root, source, link: { path, stub } }: LinkedProps) {
  const [supposed, setSupposed] = useState<Manuscript>();
  const prelude = stub ? [{ do: "set", path, value: stub }] : [];
  // biome-ignore lint/correctness/useExhaustiveDependencies: the link follows from the source.
  useEffect(() => {
    let wanted = !!stub;
    // A failure here is that of the editor's own requests too, which report it.
    if (stub) revise(source, prelude).then((next) => wanted && setSupposed(next), Boolean);
    return () => {
      wanted = false;
    };
  }, [source]);
  const from = stub ? supposed && { ...rootOf(root.schema, supposed), prelude } : root;
  return from ? <Contents place={placeAt(from, path)} /> : null;
}
