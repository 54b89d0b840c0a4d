// Made from bot/web/wire/ by `python -m tools.wire_types`.

export interface Answer {
  type: "answer";
  id: string;
  done: boolean;
  text: string;
  cards: string[];
  link?: string;
  prepared?: string;
}
export interface Block {
  paragraphs: Paragraph[];
  rows: Control[][];
  picture: string;
}
export interface Clock {
  due_at: number;
  seconds: number;
}
export interface Control {
  label: string;
  command: string;
  style: "plain" | "main" | "danger";
  warning: string;
  sure: string;
  note?: string;
  link?: string;
  copies?: string;
}
export interface Farewell {
  type: "farewell";
  lines: string[];
  retry: boolean;
}
export interface Fold {
  label: string;
  groups: Group[];
  stays_open: boolean;
}
export interface Frame {
  version: string;
  language: string;
  labels: Labels;
}
export interface Given {
  type: "command";
  id: string;
  position: string;
  command: string;
  group?: number;
}
export interface Group {
  label: string;
  controls: Control[];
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
export interface Heading {
  table: string;
  viewer: number | null;
  title: string;
  name: string;
  solo: boolean;
}
export interface Hello {
  type: "hello";
  launch: string;
  looking: boolean;
  table: string;
  screen?: string;
  group?: number;
  or_own?: boolean;
}
export interface Judgement {
  verdict: string[];
  remarks: Remark[];
}
export interface Labels {
  back: string;
  home: string;
  cancel: string;
  close: string;
  offline: string;
  to_table: string;
  own_tables: string;
  state_turn: string;
  title: string;
  copied: string;
  shortcut: string;
  add_shortcut: string;
  no_shortcut: string;
}
export interface Lobby {
  paragraphs: Paragraph[];
  status: string;
  controls: Control[];
}
export interface Looking {
  type: "looking";
  looking: boolean;
}
export interface Menus {
  audience: string;
  signals: Control[];
  remarks: Control[];
  folds: Fold[];
  rest: Control[];
}
export interface Moment {
  hands: string[][];
  trick: TrickShown | null;
  caption: string;
}
export interface OtherTable {
  table: string;
  name: string;
  state: string;
  awaits: boolean;
  is_urgent: boolean;
}
export interface Outcome {
  key: string;
  title: string;
  lines: string[];
  lessons: string[];
  final: boolean;
}
export interface PackShown {
  trump: string;
  stock: number;
  shown: string | null;
}
export interface Paragraph {
  spans: Span[];
  folded: boolean;
}
export interface Ping {
  type: "ping";
}
export interface Place {
  table: string;
  screen: string;
  group: number;
}
export interface PlayShown {
  seat: number;
  cards: string[];
  trumps: string[];
  face_down: number;
}
export interface Pong {
  type: "pong";
}
export interface Raised {
  type: "raised";
  unused_ms: number;
}
export interface Read {
  type: "read";
  position: string;
  lessons: number;
}
export interface Remark {
  moment: number;
  text: string;
  advice: string;
  better: string[];
  again: Control | null;
}
export interface Replay {
  title: string;
  outcome: string;
  seats: SeatShown[];
  viewer: number;
  trumps: string[];
  moments: Moment[];
  again: Control | null;
}
export interface Score {
  title: string;
  sides: Standing[];
}
export interface Sealed {
  deal: number;
  seal: string;
  players_part: string;
  cards: string;
  first_served: number | null;
  has_number: boolean;
  keys: Record<string, string>;
  command: string;
}
export interface SeatShown {
  name: string;
  side: number;
  kind: "person" | "computer" | "empty";
  away: boolean;
}
export interface Seen {
  type: "seen";
  summons: number;
}
export interface SheetRow {
  cells: string[];
  note: string;
  review: Control | null;
}
export interface Shown {
  place?: Place;
  frame?: Frame;
  other_tables?: OtherTable[];
  expects_calls?: boolean;
  blocks?: Block[] | null;
  replay?: Replay | null;
  judgement?: Judgement;
  vocabulary?: Vocabulary;
  heading?: Heading;
  lobby?: Lobby | null;
  seats?: SeatShown[];
  on_page?: number[];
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
  sealed?: Sealed | null;
}
export interface Span {
  text: string;
  styles: string[];
  moment?: number;
}
export interface Speech {
  key: string;
  seat: number;
  text: string;
  is_signal: boolean;
}
export interface Standing {
  side: number;
  name: string;
  short: string;
  figure: string;
  detail: string;
  points: string;
}
export interface TrickShown {
  key: string;
  plays: PlayShown[];
  winner: number;
  taken: boolean;
  caption: string;
}
export interface Turn {
  seat: number | null;
  prompt: string;
  summons: number;
  nudged: boolean;
}
export interface Update {
  type: "update";
  now: number;
  changed: Shown;
  leads_on?: boolean;
  notice?: string;
}
export interface Visit {
  type: "visit";
  table: string;
  screen: string;
  group: number;
}
export interface Vocabulary {
  language: string;
  words: Words;
  ranks: Record<string, string>;
  cards: Record<string, string>;
}
export interface WhichTable {
  type: "which";
}
export interface Words {
  play: string;
  queued: string;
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
  show_answer: string;
  led: string;
  elsewhere: string;
  on_page: string;
  in_chat: string;
  which_table: string;
  shuffle_fits: string;
  shuffle_has_own_number: string;
  shuffle_has_new_seal: string;
  shuffle_is_wrong: string;
}
export type Said = Hello | Visit | Given | Seen | Looking | Read | Raised | Ping;
export type Sent = Update | Answer | Farewell | WhichTable | Pong;
export type State = Required<Shown>;
