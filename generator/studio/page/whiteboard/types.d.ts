/** The shapes that the whiteboard's modules, and `generator/studio/whiteboard/`, pass to each other. */

import type { History } from "../state/history.js";
import type { Say } from "../types.js";

/** What every screen of the whiteboard can reach. */
export interface Room {
  /** In the lesson's language. */
  say: Say;
  language: string;
  /** The lesson's own address. It is empty for the class kit. */
  lesson: string;
  sheets: Sheet[];
  /** Answers null if it failed, and the teacher has been told why. `withLesson` sends the lesson too. */
  ask: (name: string, data?: object, withLesson?: boolean) => Promise<any>;
  /** Undo's steps for each game, which outlast a look at the rules. */
  histories: Map<string, History<any>>;
}

export interface Sheet {
  /** In its address. */
  name: string;
  title: string;
  material: number;
  version: string;
}

export interface Message {
  text: string;
  tone?: "good" | "bad" | "remark";
}

/** Pictures are SVG. */
export interface Die {
  faces: number[];
  pictures: Record<number, string>;
  /** Of its rods, in the packing game. */
  length?: number;
  name?: string;
}

export interface Team {
  name: string;
  computer: boolean;
  /** Its name was typed, and so may be a pupil's. */
  named: boolean;
}

export interface Standing {
  team: number;
  totals: number[];
  winners: number[];
  /** Empty while the game goes on. */
  ending: string;
}

export interface RodLook {
  name: string;
  color: string;
  ink: string;
}

export interface Figure {
  /** Such as `XX./XXX`. */
  shape: string;
  picture: string;
  /** Round the picture, in cells. */
  margin: number;
  letter?: string;
  title?: string;
}

export interface Placement {
  length: number;
  /** From 1. */
  layer: number;
  row: number;
  column: number;
  direction: "across" | "down";
}

export interface Laid extends Placement {
  /** Its place among the loose rods. */
  rod: number;
}

export interface Point {
  x: number;
  y: number;
}

export interface Scored {
  points: number;
  working: string;
  reasons: string[];
  /** Whether empty cells cost points. */
  emptyCounts: boolean;
}

export interface Packed extends Scored {
  figure: number;
  laid: Placement[];
}

export interface PackingRules {
  rods: RodLook[];
  dice: Die[];
  scoring: string;
  layers: number;
  inBrief: string;
  rounds: number;
}

export interface PackingTurn {
  step: "roll" | "enter" | "pick" | "pack" | "watch" | "count" | "score" | "best" | "better" | "over";
  team: number;
  round: number;
  /** What each die shows. */
  faces: (number | null)[];
  figure: number;
  laid: Laid[];
  /** How many are on show. */
  layers: number;
  claim: string;
  verdict?: Scored & { best: Packed; better: Packed | null };
}

/** As the browser keeps it. Later versions must go on reading this format. */
export interface PackingGame {
  format: 1;
  rules: PackingRules;
  teams: (Team & { figures: Figure[] })[];
  scores: { team: number; figure: number; points: number }[];
  standing: Standing & { round: number };
  turn: PackingTurn;
}

/** Its row, counted from the first team's home row, and its column. */
export type Cell = [number, number];

export interface CaptureSheet {
  title: string;
  setup: { columns: number; rows: number; mode: string };
  modes: { mode: string; name: string; rule: string }[];
  dice: Die[];
}

export interface Move {
  team: number;
  throw: number;
  call: string;
  cells: Cell[];
}

export interface TallyRow {
  sum: number;
  times: number[];
  expected: number;
}

export interface CaptureTurn {
  step: "roll" | "enter" | "draw";
  faces: (number | null)[];
  /** The referee's word on the roll. */
  call: string;
  miss: string;
  cells: Cell[];
}

/** As the browser keeps it. Later versions must go on reading this format. */
export interface CaptureGame {
  format: 1;
  sheet: CaptureSheet;
  colors: string[];
  teams: Team[];
  starter: number;
  moves: Move[];
  standing: Standing & { free: number[] | null; tally: TallyRow[] };
  turn: CaptureTurn;
}
