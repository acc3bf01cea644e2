// The shapes that the page and its host exchange. A game's own come from `python3 run.py types`.

// From lobby.py.
export interface Section { title: string; text: string }
export interface Offer { name: string; title: string; players: number[]; drawing: string; rules: Section[] }
export interface Site {
  language: string;
  languages: Record<string, string>;
  words: Record<string, string>;
  longest_name: number;
  games: Offer[];
}
/** What the lobby reads of an option's JSON Schema. */
export interface Field {
  title: string;
  description?: string;
  type?: string | string[];
  default?: unknown;
  oneOf?: { const: unknown; title: string }[];
  enum?: unknown[];
  items?: Field;
  minimum?: number;
  maximum?: number;
  "x-only-with"?: Record<string, unknown>;
  "x-seat"?: boolean;
}

// From hall.py and updates.py.
export interface Player { name: string; bot: string | null }
export interface Keys { seats: { name: string; key: string | null }[]; spectator: string; screen: string }
interface Heading {
  game: string;
  title: string;
  drawing: string;
  players: Player[];
  seats: number[];
  pace: number;
  first_revision: number;
}
export interface Summary extends Heading { to_move: number | null; result: string | null }
export interface About extends Heading {
  options: unknown;
  legend: unknown[];
  names: Record<string, string>;
  rules: Section[];
  open_elsewhere: number[];
}
export interface AnyView { seat: number | null; to_move: number | null; phase: string; scores: number[] }
export interface AnyEvent { kind: string; text: string; fleeting: boolean; seat?: unknown }
export interface Item { text: string; moves: string[] }
export interface Area { title: string; items: Item[] }
export interface Clock { seconds: number; running: boolean }
/** One moment of a game, as one seat sees it. */
export interface Picture {
  snapshot: {
    view: AnyView;
    legal_moves: string[];
    to_move: number | null;
    outcome: { winners: number[] } | null;
  };
  events: AnyEvent[];
  prompt: string;
  brief: string;
  areas: Area[];
  labels: Record<string, string>;
  ranks: number[];
  resigned?: number[];
}
export interface Update extends Picture {
  revision: number;
  first_revision: number;
  /** The events go back to the first move. */
  whole_story: boolean;
  clock: Clock | null;
  can_take_back: boolean;
  can_hint: boolean;
  waits_for: number | null;
  resigned: number[];
  /** The `first_revision` of the next game. */
  rematch: number | null;
  /** Why a bot cannot move. */
  fault: string | null;
  kept: boolean;
}
export interface Hint { move: string; why: string }
export interface Remark { move_count: number; played: string; best: string; loss: number; why: string }

// From routes.py and app.py.
export interface Answers {
  site: Site;
  fields: { options: Record<string, Field>; minutes: Field | null };
  rules: Section[];
  tables: Keys;
  "read-record": { title: string; names: string[]; minutes: Field | null };
  "open-record": Keys;
  summary: Summary & { earlier: Summary[] };
  invitation: { link: string; code: string | null };
  about: About;
  screen: Update | null;
  hint: Hint & { revision: number };
  move: null;
  "take-back": null;
  resign: null;
  again: null;
  position: Picture & { earlier: AnyEvent[] };
  scores: number[][];
  record: { text: string };
  review: { remarks: Remark[]; move_count: number; done: boolean };
}
export interface Asking {
  key?: string;
  query?: Record<string, string>;
  body?: object;
  seconds?: number;
  signal?: AbortSignal;
}
/** Asks about one game at one table. */
export type AskHere = <Path extends keyof Answers>(path: Path, asking?: Asking) => Promise<Answers[Path]>;
export type Reply = [status: number, text: string];
export type Send = (
  address: string,
  request: { key: string; body?: string; seconds: number; signal?: AbortSignal },
) => Promise<Reply>;
export type ToWorker =
  | { kind: "adopt"; id: string; text: string }
  | { kind: "request"; id: number; address: string; key: string; body: string; follows: boolean };
export type FromWorker =
  | { kind: "progress"; part: number }
  | { kind: "failed" }
  | { kind: "store"; id: string; text: string }
  | { kind: "reply"; id: number; reply: Reply };

// Elements.
export type Child = Node | string | number | false | null | undefined | Child[];
export interface Attributes {
  flags?: Record<string, unknown>;
  style?: Record<string, string | number>;
  [name: string]: unknown;
}
type Tag<S> = S extends `${infer T}.${string}` ? Tag<T> : S extends `${infer T}#${string}` ? T : S;
export type ElementFor<S> = Tag<S> extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag<S>] : HTMLElement;

/** What the frame draws: a game in play, or one that is looked back on. */
export interface Scene {
  about: About;
  drawing: Drawing;
  update: Picture;
  mode: string | null;
  hint: Hint | null;
  play(move: string): void;
  redraw(change: { mode: string | null }): void;
}

/** What a game's drawing is given. */
export interface Table<View = AnyView, Event = AnyEvent> {
  /** With its constants put back. */
  view: Required<View>;
  /** The view that was drawn last, and the events since. */
  before: View;
  events: Event[];
  areas: Area[];
  legal: string[];
  labels: Record<string, string>;
  names: Record<string, string>;
  seats: number[];
  /** Several people play on this screen. */
  shared: boolean;
  over: boolean;
  /** A choice half made, such as an ally picked to peek with. The next update clears it. */
  mode: string | null;
  name(seat: number): HTMLElement;
  /** The moves that choosing this card or tile could mean now, legal or not, as the library says. */
  meanings(piece: string): string[];
  /** A button for a move. It is marked if legal, and sent anyway: the library says what is wrong. */
  choice(selector: string, move: string, attributes: Attributes, ...children: Child[]): HTMLElement;
  /** The same, showing the move's label after any pictures. */
  button(move: string, ...pictures: Child[]): HTMLElement;
  /** One for each seat that this verb may name, as in `give 2`. */
  seatButtons(verb: string): Child;
  /** A button that turns a mode on and off. */
  toggle(selector: string, mode: string, attributes: Attributes, ...children: Child[]): HTMLElement;
}

/** A picture, its caption, and each seat's figure if it has one. */
export type Stat = [picture: string, caption: string, of: (seat: number) => string | number | false];

export interface Parts {
  stats: Stat[];
  board: Child;
  hand?: Child;
  side?: Child;
  /** What a seat has in front of it. */
  holding?(seat: number): Child;
  /** These three stay in sight. */
  goal?: Child;
  controls?: Child;
  warning?: string | false;
  /** The prompt's explanation would tell the others at this screen a secret. */
  secret?: boolean;
}

/** A module of games/. */
export interface Drawing<View = any, Event = any> {
  PICTURE: string;
  draw(table: Table<View, Event>): Parts;
  /** Pictures to put after the rules. */
  pieces?(view: Required<View>): Child;
  /** The mode in which a move has a button. */
  modeFor?(move: string, view: View): string | null;
  /** Whether an event stays out of the story, as a fleeting one does. */
  passing?(event: Event): boolean;
  /** Whether an event stays out of the news, which has little room. */
  minor?(event: Event): boolean;
  /** The least seconds for which the picture before these events is shown to those who watch. */
  hold?(events: Event[]): number;
  /** A move that is made by itself after a while, when there is no other. */
  AUTOMATIC?: string;
}
