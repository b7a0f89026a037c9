// Code generated from the Go types by go generate ./web. DO NOT EDIT.

export interface Actions {
  version: number;
  action?: string;
  actions?: string[];
  stroke?: Stroke;
}

export interface Agreement {
  agree: boolean;
}

export interface Amendment {
  title?: string;
  seats?: Record<string, string>;
}

export interface Army {
  side: string;
  tracks?: Track[];
  held: number;
  hand?: string[];
  hands?: Pile[];
  played?: string;
  aim?: string;
}

export interface Balance {
  fingerprint: string;
  level: string;
  games: number;
  wins: [number, number];
  interval: [[number, number], [number, number]];
  draws?: number;
  unfinished?: number;
}

export interface Battle {
  title: string;
  brief?: boolean;
  scene: Scene;
}

export interface Blank {
  rules: string;
  title: string;
  source: string;
  scene: Scene;
}

export interface Board {
  hexes?: HexGrid;
  table?: Table;
  map?: Map;
  sides: [SceneSide, SceneSide];
  legend: Record<string, Legend>;
  cards?: Record<string, Card>;
  open?: boolean;
}

export interface Boxes {
  name?: string;
  count: number;
}

export interface Card {
  name: string;
  text: string;
  rule: string;
  group: string;
  icon?: string;
  value?: number;
  side?: string;
  sections?: number[];
}

export interface Catalog {
  scenarios: ScenarioCard[];
  levels: Level[];
}

export interface Cell {
  name: string;
  x: number;
  y: number;
  level?: number;
}

export interface Chance {
  verb: string;
  count: number;
  outcomes: string[];
}

export interface Change {
  turn?: Turn;
  tiles?: Tile[];
  pieces?: Piece[];
  cleared?: string[];
  gone?: string[];
  armies?: Army[];
  piles?: Pile[];
  focus?: Focus;
  lenses?: Lens[];
  queue?: Slot[];
  opens?: Battle;
  battle?: Change;
  closes?: boolean;
}

export interface Check {
  games: number;
  wins: Record<string, number>;
  player_wins: [number, number];
  draws: number;
  unfinished: number;
  decisions: number;
  interval: Record<string, [number, number]>;
  player_interval: [[number, number], [number, number]];
  draw_interval: [number, number];
  unfinished_interval: [number, number];
  lead: Estimate;
  title: string;
  label?: string;
  values?: LabValue[];
  sides: [LabArmy, LabArmy];
  players: [string, string];
  length: Length;
  endings: Ending[];
  sample?: Sample;
  difference?: Record<string, Estimate>;
  check?: Check;
  change: Record<string, Estimate>;
  disagrees: boolean;
}

export interface Choice {
  action: string;
  label: string;
  hint?: string;
  card?: string;
  piece?: string;
  cell?: string;
  warning?: string;
  concurs?: boolean;
  dial?: string;
  path?: string[];
  affects?: string[];
  ghosts?: Piece[];
  look?: string;
  odds?: Odds;
}

export interface CoachPoint {
  at: number;
  title: string;
  chance: number;
  luck: number;
}

export interface Combat {
  attackers: string[];
  defenders: string[];
  odds?: Odds;
}

export interface Consent {
  version: number;
  say: string;
}

export interface Created {
  id: string;
  tokens: Record<string, string>;
}

export interface Dial {
  name: string;
  value: string;
  group?: string;
  hint?: string;
}

export interface Die {
  face: string;
  effect?: string;
  again?: boolean;
  numeral?: boolean;
}

export interface Dossier {
  report: LabReport;
  seed: string;
  scene: Scene;
  against_scene?: Scene;
  examples?: Example[];
}

export interface Draft {
  tools?: Tool[];
  overlays?: Overlay[];
  actions?: string[];
  label?: string;
  costs?: Stat[];
  ghosts?: Piece[];
  path?: string[];
  trails?: Point[][];
  headings?: number[];
  odds?: Odds;
  fault?: Fact;
}

export interface Edit {
  do: string;
  tool?: string;
  spots?: EditorSpot[];
  things?: string[];
  by?: EditorSpot;
  exact?: boolean;
  degrees?: number;
  handle?: number;
  path?: string[];
  value?: EditorValue;
}

export interface EditorLink {
  title: string;
  path: string[];
  stub?: EditorValue;
}

export interface EditorSpot {
  cell?: string;
  edge?: string;
  x?: number;
  y?: number;
}

export interface EditorTool {
  id: string;
  grip: string;
  side?: string;
  piece?: string;
  legend: Legend;
  figures?: EditorLink;
}

export interface EditorValue {
  kind?: string;
  key?: string;
  text?: string;
  items?: EditorValue[];
}

export interface Ending {
  winner: string;
  ending: string;
  text: string;
  games: number;
}

export interface Estimate {
  value: number;
  interval: [number, number];
}

export interface Event {
  id: number;
  kind: string;
  side?: string;
  text?: string;
  rule?: string;
  card?: string;
  piece?: string;
  path?: string[];
  dice?: Die[];
  modifiers?: Modifier[];
  result?: string;
  sheet?: Sheet;
  change?: Change;
}

export interface Example {
  kind: string;
  why: string;
  number: number;
  file: string;
}

export interface Face {
  name: string;
  count: number;
  expected: number;
}

export interface Fact {
  text: string;
  rule?: string;
}

export interface Figures {
  games: number;
  wins: Record<string, number>;
  player_wins: [number, number];
  draws: number;
  unfinished: number;
  decisions: number;
  interval: Record<string, [number, number]>;
  player_interval: [[number, number], [number, number]];
  draw_interval: [number, number];
  unfinished_interval: [number, number];
  lead: Estimate;
  title: string;
  label?: string;
  values?: LabValue[];
  sides: [LabArmy, LabArmy];
  players: [string, string];
  length: Length;
  endings: Ending[];
  sample?: Sample;
  difference?: Record<string, Estimate>;
  check?: Check;
}

export interface Flaw {
  file: string;
  line?: number;
  column?: number;
  message: string;
  inherited?: boolean;
  path?: string[];
  things?: string[];
  cells?: string[];
}

export interface Focus {
  from?: string;
  to?: string;
}

export interface GameSummary {
  id: string;
  title: string;
  scenario: string;
  sides: [SideSummary, SideSummary];
  turn: Turn;
  waiting: string;
  result: Result | null;
  updated: string;
}

export interface Gauge {
  name: string;
  value: number;
  full: number;
}

export interface Gesture {
  piece?: string;
  cell?: string;
  card?: string;
}

export interface Guide {
  side: string;
  steps: GuideStep[];
}

export interface GuideStep {
  title: string;
  say: string;
  questions?: string[];
  turn?: number;
  offers?: string;
  after?: string;
  by?: string;
  point?: string;
  until: string;
}

export interface Handling {
  pieces: string[];
  many?: boolean;
  sets?: Set[];
}

export interface Handout {
  title: string;
  scene: Scene;
  zones?: Overlay[];
  dealt?: boolean;
  set_up?: Fact[];
  rosters: Roster[];
  rules?: Section[];
  reference?: Section[];
  slip?: string[];
}

export interface Head {
  title: string;
  rules: string;
  date?: string;
  length?: string;
  summary?: string;
  history?: string[];
  briefing?: string[];
  reconstructed?: string[];
  sides: [Side, Side];
  options: Option[];
  guide?: Guide;
  house_rules?: HouseRule[];
}

export interface HexGrid {
  cells: Cell[];
  counters?: boolean;
  dividers?: number[];
  sections?: string[];
}

export interface Hint {
  best: Play;
  rival?: Play;
  unit?: string;
  turns?: number;
}

export interface Hints {
  own: boolean;
  other: boolean;
}

export interface HouseRule {
  name: string;
  text: string;
}

export interface LabArmy {
  id: string;
  name: string;
  left: number;
  tracks: Record<string, number>;
}

export interface LabReport {
  games: number;
  wins: Record<string, number>;
  player_wins: [number, number];
  draws: number;
  unfinished: number;
  decisions: number;
  interval: Record<string, [number, number]>;
  player_interval: [[number, number], [number, number]];
  draw_interval: [number, number];
  unfinished_interval: [number, number];
  lead: Estimate;
  title: string;
  label?: string;
  values?: LabValue[];
  sides: [LabArmy, LabArmy];
  players: [string, string];
  length: Length;
  endings: Ending[];
  sample?: Sample;
  difference?: Record<string, Estimate>;
  check?: Check;
  changes?: string;
  played: number;
  seconds: number;
  interrupted: boolean;
  swap: boolean;
  settings?: Figures[];
  against?: Figures;
  rules?: RuleChange[];
  findings: string[];
}

export interface LabSpot {
  cell?: string;
  x: number;
  y: number;
  units: [number, number];
}

export interface LabState {
  id: number;
  state: string;
  planned: number;
  ended: number;
  dossier?: Dossier;
  fault?: string;
}

export interface LabValue {
  key: string;
  value: string;
}

export interface Lapse {
  at: number;
  title: string;
  side: number;
  played: Play;
  better: Play;
}

export interface Legend {
  name: string;
  icon: string;
  code?: string;
  class?: string;
  width?: number;
  depth?: number;
  stats?: Stat[];
  facts?: Fact[];
}

export interface Length {
  mean: number;
  median: number;
  counts: LengthCount[];
}

export interface LengthCount {
  turns: number;
  games: [number, number, number];
}

export interface Lens {
  label: string;
  caption: string;
  rule?: string;
  overlays?: Overlay[];
}

export interface Level {
  id: string;
  title: string;
  help: string;
}

export interface Link {
  from: string;
  to: string;
  kind: string;
}

export interface Log {
  opening?: Scene;
  from: number;
  events: Event[];
}

export interface Manuscript {
  source: string;
  mistakes: Flaw[];
  head?: Head;
  rules_title?: string;
  scene?: Scene;
  tools?: EditorTool[];
  things?: Thing[];
  notes?: string[];
  grain?: number;
  selected?: string[];
  written?: EditorValue;
  in_force?: EditorValue;
  names?: Record<string, string[]>;
}

export interface Map {
  spaces: Space[];
  links: Link[];
  provinces?: Province[];
}

export interface Message {
  id: number;
  from: string;
  text: string;
  said: string;
}

export interface Mistake {
  file: string;
  line?: number;
  column?: number;
  message: string;
}

export interface Modifier {
  name: string;
  effect: string;
  rule?: string;
}

export interface NewGame {
  scenario?: string;
  source?: string;
  title?: string;
  real?: Real;
  seats?: Record<string, string>;
  options?: Record<string, string>;
}

export interface NewStudy {
  scenario?: string;
  source?: string;
  options?: Record<string, string>;
  vary?: string[];
  against?: Subject;
  players?: [string, string];
  check?: [string, string];
  games?: number;
  check_games?: number;
  swap?: boolean;
  seed?: number;
  seconds?: number;
}

export interface Odds {
  rolls: RollOdds[];
  outcomes: Outcome[];
  note?: string;
}

export interface Option {
  key: string;
  title: string;
  help: string;
  rule?: string;
  values: Value[];
  value: string;
}

export interface Outcome {
  name: string;
  label: string;
  chance: number;
  worth: number;
}

export interface Overlay {
  kind: string;
  label?: string;
  rule?: string;
  cells?: string[];
  shape?: Point[];
  radius?: number;
}

export interface Piece {
  id: string;
  kind: string;
  side: string;
  at: string;
  pose?: Pose;
  heading?: number;
  also?: string;
  below?: boolean;
  wing?: string;
  group?: string;
  name?: string;
  leader?: boolean;
  inside?: boolean;
  with?: string;
  strength?: number;
  full?: number;
  gauges?: Gauge[];
  marks?: string[];
}

export interface Pile {
  name: string;
  count: number;
  cards?: string[];
}

export interface Play {
  actions: string[];
  asked: string;
  steps: Choice[];
  chance: number;
  lost: number;
  inflicted: number;
}

export interface Point {
  x: number;
  y: number;
}

export interface Pointer {
  id: number;
  side: string;
  spot: Spot;
}

export interface Pose {
  x: number;
  y: number;
  heading: number;
}

export interface Preview {
  ghost: Change | null;
  events: Event[];
  odds: Odds | null;
  question: Question | null;
  draft?: Draft;
}

export interface Problem {
  title: string;
  status: number;
  detail: string;
  rule?: string;
}

export interface Province {
  name: string;
  region?: string;
  scores?: boolean;
  facts?: Fact[];
}

export interface Pulse {
  version: number;
  present?: Record<string, number>;
  chat?: number;
  pointer?: Pointer;
  rematch?: string;
  stalled?: string;
}

export interface QRCode {
  rows: string[];
}

export interface Question {
  kind: string;
  prompt: string;
  help?: string;
  rule?: string;
  choices: Choice[];
  shortcuts?: Shortcut[];
  handling?: Handling;
  overlays?: Overlay[];
  dials?: Dial[];
  sheet?: Sheet;
  printable?: boolean;
  combats?: Combat[];
}

export interface Real {
  dice?: boolean;
  cards?: boolean;
  companion?: boolean;
}

export interface Refusal {
  reason: string;
  rule?: string;
}

export interface Report {
  title: string;
  head: Head;
  players: Record<string, string>;
  log: Log;
}

export interface Result {
  winner: string;
  ending: string;
  text: string;
  rule?: string;
}

export interface Review {
  course: CoachPoint[];
  lapses: Lapse[];
  dice: Throws[];
  unit?: string;
}

export interface ReviewState {
  progress: number;
  review?: Review;
}

export interface Revision {
  source: string;
  edits?: Edit[];
}

export interface RollOdds {
  name: string;
  dice: number;
  hits?: string[];
  modifiers?: Modifier[];
  losses: number;
}

export interface Roster {
  side: string;
  name: string;
  facts?: Fact[];
  lines: RosterLine[];
}

export interface RosterLine {
  kind?: string;
  count?: number;
  label: string;
  note?: string;
  boxes?: Boxes[];
}

export interface Row {
  cells: string[];
  rule?: string;
}

export interface Rule {
  id: string;
  title: string;
  page: string;
  html: string;
}

export interface RuleChange {
  id?: string;
  title: string;
  special: boolean;
  share: number;
  per_game: number;
  against_share: number;
  against_per_game: number;
}

export interface RuleUse {
  id?: string;
  title: string;
  special: boolean;
  share: number;
  per_game: number;
}

export interface RulesEntry {
  slug: string;
  title: string;
}

export interface RulesPage {
  title: string;
  html: string;
}

export interface Ruling {
  version: number;
  do: string;
  piece?: string;
  side?: string;
  cell?: string;
  at?: Point;
  heading?: number;
  track?: string;
  value?: number;
  decisive?: boolean;
}

export interface Sample {
  games: number;
  troops: Troop[];
  falls: LabSpot[];
  square?: number;
  rules: RuleUse[];
}

export interface SavedScenario {
  id: string;
  file: string;
  card?: ScenarioCard;
  mistakes?: Mistake[];
}

export interface ScenarioCard {
  id: string;
  head: Head;
  rules_title: string;
  scene: Scene;
  invitation?: string;
  balance?: Balance;
  companion?: boolean;
}

export interface ScenarioText {
  id?: string;
  source: string;
  version?: string;
}

export interface Scene {
  board?: Board;
  turn: Turn;
  tiles: Tile[];
  pieces: Piece[];
  armies: [Army, Army];
  piles?: Pile[];
  focus: Focus;
  lenses?: Lens[];
  queue?: Slot[];
  battle?: Battle;
}

export interface SceneSide {
  id: string;
  name: string;
  edge?: string;
}

export interface Section {
  title?: string;
  side?: string;
  columns?: string[];
  rows: Row[];
}

export interface Set {
  label: string;
  pieces: string[];
}

export interface Setting {
  value: string;
  label: string;
}

export interface Sheet {
  title: string;
  sections: Section[];
}

export interface Sheets {
  title: string;
  head?: Head;
  handouts: Handout[];
  companion?: boolean;
}

export interface Shortcut {
  label: string;
  actions: string[];
}

export interface Side {
  id: string;
  name: string;
  summary?: string;
}

export interface SideSummary {
  id: string;
  name: string;
  player: string;
}

export interface Site {
  url: string;
}

export interface Slot {
  piece: string;
  rank: number;
  active?: boolean;
  done?: boolean;
}

export interface Space {
  name: string;
  lon: number;
  lat: number;
  kind: string;
  port?: boolean;
  province?: string;
  facts?: Fact[];
}

export interface Spot {
  cell?: string;
  at?: Point;
  battle?: boolean;
}

export interface StandingOrder {
  key: string;
  title: string;
  help: string;
  rule: string;
  setting: string;
  settings: Setting[];
}

export interface Stat {
  name: string;
  value: string;
}

export interface Stepper {
  piece?: string;
  cell?: string;
  side?: string;
  track: string;
  value: number;
  min: number;
  max: number;
}

export interface Stroke {
  pieces: string[];
  tool?: string;
  way?: Waypoint[];
}

export interface Subject {
  scenario?: string;
  source?: string;
  options?: Record<string, string>;
}

export interface Table {
  width: number;
  depth: number;
  measure: string;
  per_measure: number;
  ground?: string;
}

export interface TakeBack {
  side: string;
  undoes?: string;
  luck?: boolean;
}

export interface Text {
  text: string;
}

export interface Thing {
  id: string;
  name: string;
  side?: string;
  note?: string;
  pieces?: string[];
  cell?: string;
  shape?: Point[];
  handles?: Point[];
  turns?: number;
  links?: EditorLink[];
  path: string[];
  moves?: boolean;
}

export interface Throws {
  side: number;
  kind: string;
  faces: Face[];
  luck: number;
}

export interface Tile {
  id: string;
  kind: string;
  at: string;
  side?: string;
  province?: string;
  count?: number;
  edges?: string[];
  shape?: Point[];
  line?: Point[];
  width?: number;
}

export interface Toll {
  name: string;
  fielded: number;
  lost: number;
  survival: number;
  harm: number;
}

export interface Tool {
  key: string;
  label: string;
  hint?: string;
  form: string;
  handle?: Point;
}

export interface Track {
  name: string;
  value: number;
  goal?: number;
  rule?: string;
  warning?: string;
}

export interface Troop {
  side: string;
  name: string;
  fielded: number;
  lost: number;
  survival: number;
  harm: number;
  units: Toll[];
}

export interface Turn {
  number: number;
  side: string;
  phase: string;
  last?: number;
  name?: string;
}

export interface Umpiring {
  version: number;
  bar?: string;
  spares?: Piece[];
  recruits?: Piece[];
  steppers?: Stepper[];
  turn?: number;
  undo: boolean;
}

export interface Value {
  value: string;
  label: string;
}

export interface Versioned {
  version: number;
}

export interface View {
  version: number;
  title: string;
  seat: string;
  players: Record<string, string>;
  scene: Scene;
  waiting: string;
  question: Question | null;
  chance?: Chance;
  real?: Real;
  take_back?: TakeBack;
  result: Result | null;
  correct?: boolean;
  undo: boolean;
  orders?: StandingOrder[];
  hints?: Hints;
  log?: Log;
}

export interface Waypoint {
  cell?: string;
  x?: number;
  y?: number;
  heading?: number;
}
