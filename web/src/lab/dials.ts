// The numbers of a scenario that a study can vary or change, under the names that the editor gives them.
import type { Head } from "../api/types";
import { revise, scenarioText, schemas } from "../editor/api";
import { below, itemsOf, kindOf, type Place, rootOf } from "../editor/schema";
import { spoken } from "../ui/words";
import type { Question } from "./question";

export interface Dial {
  /** As an override names it. */
  path: string;
  /** What it belongs to, such as a side or a troop type. */
  owner: string;
  title: string;
  value: number;
  /** It is of the kind by which a scenario is usually evened: a side's, a house rule's or the whole game's own. */
  term: boolean;
  /** Values about that one, as a sweep takes them. */
  around: string;
}

export const nameOf = ({ owner, title }: Dial) => (owner ? `${owner} › ${title}` : title);

/** Five values with this one in the middle, less those out of bounds. A large one moves by tenths, and one at the foot of a large range by tens. */
function around(value: number, least = Number.NEGATIVE_INFINITY, most = Number.POSITIVE_INFINITY) {
  if (value === 0 && least === 0 && most >= 1000) return "0, 10, 20, 30";
  const step = Math.max(1, Math.round(Math.abs(value) / 10));
  return [-2, -1, 0, 1, 2]
    .map((steps) => value + steps * step)
    .filter((one) => one >= least && one <= most)
    .join(", ");
}

/** What an override cannot have in a step of its path. */
const unsayable = /[.=]/;

/** The steps below a place, each as the editor's, an override's and a reader's name. Nameless items are left out. */
function stepsOf(place: Place): { step: string; key: string; name: string }[] {
  if (kindOf(place.schema) !== "list") {
    return (place.inForce?.items ?? []).map(({ key = "" }) => ({
      step: key,
      key,
      name: place.schema.properties?.[key]?.title ?? (place.schema.properties ? spoken(key) : key),
    }));
  }
  return itemsOf(place.inForce).flatMap(({ items = [] }, i) => {
    const [id, name] = ["id", "name"].map((wanted) => items.find(({ key }) => key === wanted)?.text);
    const [step, key] = [String(i + 1), id ?? name];
    return key ? { step, key: unsayable.test(key) ? step : key, name: name || spoken(key) } : [];
  });
}

function dialsOf(place: Place, path: string[], names: string[]): Dial[] {
  const { schema, inForce } = place;
  if (kindOf(schema) !== "integer") {
    return stepsOf(place)
      .filter(({ key }) => !unsayable.test(key))
      .flatMap(({ step, key, name }) => dialsOf(below(place, step), [...path, key], [...names, name]));
  }
  const value = Number(inForce?.text);
  if (!Number.isInteger(value)) return [];
  return [
    {
      path: path.join("."),
      owner: names.slice(path[0] === "sides" ? 1 : 0, -1).join(" › "),
      title: names.at(-1) ?? "",
      value,
      term: path.length === 1 || (path.length === 3 && ["sides", "house_rules"].includes(path[0] ?? "")),
      around: around(value, schema.minimum, schema.maximum),
    },
  ];
}

const rank = ({ path, term }: Dial) => (!term ? 2 : path.startsWith("sides.") ? 0 : 1);

/** Reads the scenario of a question. */
export async function readSubject({ scenario, file }: Question): Promise<{ head: Head | undefined; dials: Dial[] }> {
  const source = scenario ? (await scenarioText(scenario)).source : (file?.source ?? "");
  const [read, { definitions }] = await Promise.all([revise(source), schemas()]);
  const schema = definitions[read.head?.rules ?? ""];
  const all = schema ? dialsOf(rootOf(schema, read), [], []) : [];
  const dials = all.filter(({ path }) => !/^(format$|options\.)/.test(path)).sort((a, b) => rank(a) - rank(b));
  return { head: read.head, dials };
}
