// The three pages of a scenario's settings.
import { useLayoutEffect } from "preact/hooks";
import type { Head } from "../api/types";
import { Segments } from "../ui/Segments";
import { useKept } from "./desk";
import { Contents, Field, Fields, Group } from "./Form";
import { below, fold, type Place } from "./schema";

/** Keys that only the text can change, since others refer to them. */
const fixed = ["format", "rules", "extends", "sides", "id"];
const story = ["date", "length", "summary", "history", "briefing", "reconstructed", "adjective", "guide"];
const rules = ["options", "house_rules", "special", "troops", "ships", "extras", "numbers"];

const keysOf = ({ schema }: Place) => Object.keys(schema.properties ?? {}).filter((key) => !fixed.includes(key));

/** The page that has a path's form. */
export const pageOf = ([key = ""]: readonly string[]) =>
  fold(key) === "sides" ? "sides" : rules.includes(fold(key)) ? "rules" : "battle";

function Page({ place, keys }: { place: Place; keys: string[] }) {
  return (
    <>
      <Fields place={place} keys={keys.filter((key) => !story.includes(key))} />
      <Group title="Description" path={place.path}>
        <Fields place={place} keys={keys.filter((key) => story.includes(key))} />
      </Group>
    </>
  );
}

export const Battle = ({ root }: { root: Place }) => (
  <Page place={root} keys={keysOf(root).filter((key) => !rules.includes(key))} />
);

export function Sides({ root, head, sought }: { root: Place; head: Head; sought: readonly string[] | undefined }) {
  const [number, setNumber] = useKept("side", "1");
  const faulty = sought && pageOf(sought) === "sides" && sought[1];
  // biome-ignore lint/correctness/useExhaustiveDependencies: it runs because a mistake was given.
  useLayoutEffect(() => void (faulty && setNumber(faulty)), [sought]);
  const side = below(below(root, "sides"), number);
  // What a side cannot do without comes first: its cards, its banners, its breaking point.
  const rank = (key: string) => (key === "name" ? 0 : below(side, key).schema["x-needed"] ? 1 : 2);
  return (
    <>
      <Segments
        label="Side"
        options={head.sides.map(({ name }, i) => ({ value: String(i + 1), label: name || `Side ${i + 1}` }))}
        value={number}
        onChange={setNumber}
      />
      <Page key={number} place={side} keys={keysOf(side).sort((a, b) => rank(a) - rank(b))} />
    </>
  );
}

export function Rules({ root, head }: { root: Place; head: Head }) {
  const house = below(root, "house_rules");
  const others = keysOf(root).filter((key) => rules.slice(2).includes(key));
  return (
    <>
      {house.schema.title && (
        <>
          <h3>{house.schema.title}</h3>
          <p class="help">{house.schema.description}</p>
          <Contents place={house} />
        </>
      )}
      {others.map((key) => (
        <Field key={key} place={below(root, key)} />
      ))}
      <h3>Options</h3>
      {/* The head has only those that bear on this scenario. */}
      <Fields place={below(root, "options")} keys={head.options.map(({ key }) => key)} />
    </>
  );
}
