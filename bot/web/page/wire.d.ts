// Made from wire.py by `python -m tools.wire_types`.

export interface Hello {
  type: "hello";
  launch: string;
  table: string;
  looking: boolean;
}
export interface Given {
  type: "command";
  id: string;
  position: string;
  command: string;
}
export interface Seen {
  type: "seen";
  summons: number;
}
export interface Looking {
  type: "looking";
  looking: boolean;
}
export interface Read {
  type: "read";
  position: string;
  lessons: number;
}
export interface Raised {
  type: "raised";
  unused_ms: number;
}
export interface Ping {
  type: "ping";
}
export interface Words {
  play: string;
  queued: string;
  cancel: string;
  close: string;
  next_lesson: string;
  understood: string;
  menu: string;
  signals: string;
  remarks: string;
  last_trick: string;
  sheet: string;
  facts: string;
  hand: string;
  trick: string;
  trump: string;
  playable: string;
  face_down: string;
  away: string;
  four_colours: string;
  sound: string;
  vibration: string;
  earlier: string;
  later: string;
  to_mistake: string;
  offline: string;
  to_table: string;
  which_table: string;
}
export interface Vocabulary {
  language: string;
  words: Words;
  ranks: Record<string, string>;
  cards: Record<string, string>;
}
export interface Control {
  label: string;
  command: string;
  style: "plain" | "main" | "danger";
  warning: string;
  sure: string;
}
export interface Heading {
  table: string;
  viewer: number | null;
  title: string;
  where: string;
  name: string;
  solo: boolean;
}
export interface OtherTable {
  table: string;
  name: string;
}
export interface SeatShown {
  name: string;
  side: number;
  kind: "person" | "computer" | "empty";
  away: boolean;
}
export interface PlayShown {
  seat: number;
  cards: string[];
  trumps: string[];
  face_down: number;
}
export interface TrickShown {
  key: string;
  plays: PlayShown[];
  winner: number;
  taken: boolean;
  caption: string;
}
export interface HandShown {
  cards: string[];
  trumps: number;
  plays: string[][];
  advised: string[];
  several: boolean;
  is_offer: boolean;
  to_trick: boolean;
  position: string;
  command: string;
}
export interface PackShown {
  trump: string;
  stock: number;
  shown: string | null;
}
export interface Standing {
  side: number;
  name: string;
  figure: string;
  detail: string;
}
export interface Score {
  title: string;
  sides: Standing[];
}
export interface Clock {
  due_at: number;
  seconds: number;
}
export interface Turn {
  seat: number | null;
  prompt: string;
  summons: number;
  nudged: boolean;
}
export interface Speech {
  key: string;
  seat: number;
  text: string;
}
export interface Outcome {
  key: string;
  title: string;
  lines: string[];
  teaches: boolean;
  final: boolean;
}
export interface SheetRow {
  cells: string[];
  note: string;
  review: Control | null;
}
export interface Fold {
  label: string;
  controls: Control[];
  stays_open: boolean;
}
export interface Menus {
  audience: string;
  signals: Control[];
  remarks: Control[];
  folds: Fold[];
  rest: Control[];
}
export interface Shown {
  vocabulary?: Vocabulary;
  heading?: Heading;
  other_tables?: OtherTable[];
  seats?: SeatShown[];
  deal?: number;
  held?: number[];
  open_hands?: PlayShown[];
  hand?: HandShown | null;
  trick?: TrickShown | null;
  last_trick?: TrickShown | null;
  pack?: PackShown | null;
  facts?: string[];
  score?: Score | null;
  turn?: Turn;
  wanted?: string;
  clock?: Clock | null;
  notes?: string[];
  lessons?: string[];
  speech?: Speech[];
  controls?: Control[];
  menus?: Menus;
  outcome?: Outcome | null;
  sheet?: SheetRow[];
}
export interface Update {
  type: "update";
  now: number;
  changed: Shown;
}
export interface Answer {
  type: "answer";
  id: string;
  done: boolean;
  text: string;
  cards: string[];
}
export interface Moment {
  hands: string[][];
  trick: TrickShown | null;
  caption: string;
  mistake: string;
  better: string[];
}
export interface Replay {
  type: "replay";
  id: string;
  title: string;
  seats: SeatShown[];
  viewer: number;
  trumps: string[];
  moments: Moment[];
  verdict: string;
}
export interface Farewell {
  type: "farewell";
  lines: string[];
  retry: boolean;
  awaits_table: boolean;
}
export interface Go {
  type: "go";
  table: string;
}
export interface Pong {
  type: "pong";
}
export type Said = Hello | Given | Seen | Looking | Read | Raised | Ping;
export type Sent = Update | Answer | Replay | Farewell | Go | Pong;
export type State = Required<Shown>;
