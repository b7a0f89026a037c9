// The pictures that a scene can ask for by name. Whoever draws one falls back on text for a name that is not here.
import { type Drawing, fill, line, placed } from "./drawing";
import * as emblem from "./emblems";
import * as foot from "./foot";
import * as mounted from "./mounted";
import * as fleet from "./ships";

type Gallery = Readonly<Record<string, Drawing>>;

export const ships: Gallery = {
  "light-galley": fleet.lightGalley,
  trireme: fleet.trireme,
  quadrireme: fleet.quadrireme,
  quinquereme: fleet.quinquereme,
  flagship: fleet.flagship,
  transport: fleet.transport,
};

export const troops: Gallery = {
  javelins: foot.javelins,
  bows: foot.bows,
  slings: foot.slings,
  auxilia: foot.auxilia,
  peltasts: foot.peltasts,
  tribesmen: foot.tribesmen,
  "medium-infantry": foot.mediumInfantry,
  warriors: foot.warriors,
  "heavy-infantry": foot.heavyInfantry,
  hoplites: foot.hoplites,
  "sacred-band": foot.sacredBand,
  "light-cavalry": mounted.lightCavalry,
  "medium-cavalry": mounted.mediumCavalry,
  "heavy-cavalry": mounted.heavyCavalry,
  "heavy-chariots": mounted.heavyChariots,
  "light-chariots": mounted.lightChariots,
  elephants: mounted.elephants,
  leader: emblem.helmet,
  pikes: foot.pikes,
  spears: foot.hoplites,
  blades: foot.mediumInfantry,
  psiloi: foot.javelins,
  warband: foot.warriors,
  hordes: foot.hordes,
  "camp-followers": foot.campFollowers,
  knights: mounted.heavyCavalry,
  cavalry: mounted.mediumCavalry,
  "light-horse": mounted.lightCavalry,
  camels: mounted.camels,
  chariots: mounted.lightChariots,
  "scythed-chariots": mounted.scythedChariots,
  artillery: mounted.artillery,
  "war-wagons": mounted.warWagons,
  general: emblem.helmet,
  ...ships,
};

/** Troops in open order are drawn on a paler base, which tells them apart when the figures are too small to. */
export const openOrder = ["psiloi", "javelins", "slings", "light-horse", "light-cavalry"];

/** Die faces. The first three also show a piece's class. */
export const faces: Gallery = {
  light: emblem.circle,
  medium: emblem.triangle,
  heavy: emblem.square,
  helmet: emblem.helmet,
  flag: emblem.flag,
  sword: emblem.sword,
  ...Object.fromEntries(emblem.pips.map((face, i) => [i + 1, face])),
};

const rank = (figure: Drawing, count: number): Drawing =>
  Array.from({ length: count }, (_, i) => placed(`translate(${(i - (count - 1) / 2) * 62} 0)`, figure)).flat();

export const cardArt: Gallery = {
  light: rank(foot.javelins, 1),
  medium: rank(foot.mediumInfantry, 1),
  heavy: rank(foot.heavyInfantry, 1),
  mounted: mounted.mediumCavalry,
  leader: emblem.helmet,
  line: rank(foot.heavyInfantry, 3),
  "double-time": rank(foot.warriors, 2),
  charge: mounted.heavyCavalry,
  clash: emblem.crossedSwords,
  darken: emblem.arrows,
  "move-fire-move": mounted.lightCavalry,
  rally: emblem.standard,
  spartacus: foot.champion,
  counter: emblem.reversal,
  "first-strike": foot.hoplites,
};

const tick = [line("M20 54L42 76L80 28", 16)];

export const marks: Gallery = {
  ordered: [line("M22 54L50 26L78 54M22 80L50 52L78 80", 15)],
  spent: tick,
  moved: tick,
  finished: tick,
  routed: emblem.flag,
  charge: [line("M22 54L50 26L78 54M22 80L50 52L78 80", 15)],
  attack: emblem.sword,
  engaged: emblem.crossedSwords,
  "must-attack": [line("M50 16V56M50 84V85", 19)],
  general: emblem.helmet,
  leader: emblem.helmet,
  hulk: [line("M24 24L76 76M76 24L24 76", 16)],
  adrift: [line("M8 36q14 -22 28 0t28 0t28 0M8 68q14 -22 28 0t28 0t28 0", 12)],
  separated: [fill("M2 50L38 18V82ZM98 50L62 18V82Z")],
  waiting: [fill("M20 8H80L56 50L80 92H20L44 50Z")],
  outflanked: [fill("M4 16L46 50L4 84ZM96 16L54 50L96 84Z")],
};
