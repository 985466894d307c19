// What the screen's modules are given: Python's data, and the ES5 script that the PDF shares.

type Get = (id: string) => string;
type Values = Record<string, string | number>;

interface Score {
  points: number;
  text: string;
  layers: number;
  left: number;
}
interface Best extends Score {
  rods: number[];
}
interface PlayedRound {
  shape: string | null;
  area: number;
  name: string;
  roll: number[];
  layers: number;
  left: number;
  placed: number;
  claim: number | null;
}
/** One with no `round` is half filled or unreadable. */
interface Verdict {
  round?: PlayedRound;
  best?: Best | null;
  working?: string;
  points: number | null;
  problems: string[];
  fields: string[];
  remarks: string[];
  text: string;
}

interface Sheet {
  columns: number;
  rows: number;
  mode: string;
  dice: number[][];
  exact_rule: string;
}
interface Ending {
  winner: number | null;
  why: string;
}
interface Played {
  sheet: Sheet;
  mode: string;
  size: number;
  sums: number[];
  race?: object;
  cells: number[];
  free: number[] | null;
  ending: Ending | null;
  last: { player: number; sum: number; call: string } | null;
  faults: { name: string; player: number; number: number }[];
  problems: string[];
  fields: string[];
  text?: string;
}
interface Unplayable {
  sheet?: undefined;
  mode?: undefined;
  problems: string[];
  fields: string[];
  text: string;
}

/** A figure's colour, and each of its details as a kind of fill and path data. */
interface Look {
  color: string;
  details: [string, string][];
}

declare const DATA: {
  names: Record<string, string>;
  mostTyped: number;
  players: number;
  rounds: number;
  dice: number[][];
  layers: number[];
  boards: string[][];
  scores: Record<number, { partial: unknown[][] }>;
  register: { unnumbered: Record<number, string | undefined>; by_seat: boolean };
  namesakes?: string[];
  games: number;
  sheets: Sheet[];
  sums: number[][];
  drawing: string[];
};
declare const SCREEN: {
  id: string;
  firstId: string;
  colors: Record<string, string>;
  playerColors: string[];
  rods: string[];
  pupils: string[];
  record: string[];
  labels: string[];
  packings: Record<string, number[][]>;
  looks: Look[][];
  rule: string;
  rules: string[];
  minusPoints: boolean;
  mostRods: number;
  modes: Record<string, string>;
  codes: Record<string, string>;
  free: string;
  modeRules: Record<string, string>[];
};

declare function trimmed(text: string): string;
declare function foldedName(name: string): string;
declare function fingerprint(name: string): string;
declare function signed(number: number): string;
declare function say(key: string, values?: Values): string;
declare function wholeNumber(text: string, low: number, high: number): number | null;
declare function playerName(get: Get, player: number): string;
declare function fieldText(get: Get, name: string): string;

declare const RODS: string[];
declare const ROUND_FIELDS: string[];
declare const LETTERS: string;
declare function mostRods(rod: number): number;
declare function volumeOf(roll: number[]): number;
declare function rodsMaking(roll: number[], volume: number): number[] | undefined;
declare function bestScore(shape: string, roll: number[]): Best;
declare function boardLabel(number: number, player: string): string;
declare function boardsNamed(name: string): number[];
declare function boardWith(figures: string): number;
declare function boardOf(get: Get, player: number): { number: number; doubt: string; text: string } | null;
declare function figuresBefore(get: Get, player: number, turn: number): string[];
declare function judgeRound(get: Get, player: number, turn: number): Verdict | null;
declare function standing(get: Get, player: number): { total: number | null; seated: boolean; done: boolean };

declare const DEADLOCK_MARK: string;
declare function readThrows(text: string): { sum: number; fitted: boolean }[] | null;
declare function raceCall(game: Played, player: number, sum: number, canCross: boolean): string;
declare function turnFacts(game: Played, names: string[]): Values;
declare function newGame(get: Get, number: number): Played | Unplayable;
declare function judgeGame(get: Get, number: number): Played | Unplayable | null;
declare function endingOf(game: Played | Unplayable | null): Ending | null;
