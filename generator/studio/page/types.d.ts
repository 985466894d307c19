/** The shapes that the page's modules, and Python, pass to each other. */

export type View = import("./vendor/htm-preact.mjs").View;
export type Files = Record<string, Uint8Array>;
/** Keys and list positions, from the top of the config. */
export type Path = (string | number)[];
/** A part of a config. Every scalar is text, as it is for the reader. */
export type Value = string | Value[] | { [key: string]: Value };
export type Values = Record<string, any>;
export type Say = (key: string, blanks?: Record<string, string | number>) => string;

export type Edit =
  | { op: "set"; path: Path; value: Value }
  | { op: "remove"; path: Path }
  /** The last step of `path` is the position that the new item gets. */
  | { op: "insert"; path: Path; value: Value }
  | { op: "move"; path: Path; to: number }
  /** Gives named figures new names, also wherever they are used. */
  | { op: "rename"; path: Path; names: Record<string, string> }
  | TaskEdit;

/** Of the task that is printed in `place`, from 0, on one sheet of the material whose `tasks` are at `path`. */
export type TaskEdit = { op: "task"; path: Path; sheet: number; place: number } & TaskAction;
export type TaskAction =
  | { do: "another" | "easier" | "harder" | "same" | "more" | "remove" }
  | { do: "move"; to: number }
  | { do: "add"; type: string; values?: TaskValues }
  | { do: "change"; values: TaskValues };
/** By field: text, or figures as their cells. An empty one is left to be dealt. */
export type TaskValues = Record<string, string | [number, number][][]>;

export interface TaskType {
  name: string;
  label: string;
  strand: string;
  /** Those in which it is usual. */
  grades: number[];
}

export interface TaskRow {
  type: string;
  /** As it is printed. A deck's entry may be several cards, as in 5–8. */
  number: string;
  level: string;
  /** Every pupil gets this very task. */
  same: boolean;
  /** False for the teacher's own, of which there is no other. */
  dealt: boolean;
  /** Many of it fit under one prompt. */
  drills: boolean;
}

/** Those of the sheet on show, in the printed order. */
export interface SheetTasks {
  material: number;
  rows: TaskRow[];
  grade: number | null;
  /** The own grade of the pupils whose list this is, if it is not the class's. */
  onlyGrade: number | null;
  /** The grades that have lists of their own. */
  apart: number[];
}

/** Where a task is on the page, in millimetres. */
export interface TaskBox {
  place: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Problem {
  code: string;
  cause: string;
  fix: string;
  file: string;
  line: number;
  column: number;
  /** The option that it is about, where the lesson's text tells. */
  path?: Path;
  /** The option whose edit brought it. */
  editedAt?: Path;
  warning?: boolean;
  /** Nothing in the lesson causes it, so it is worth trying again. */
  ofEngine?: boolean;
}

export interface Choice {
  value: string;
  label: string;
  color?: string;
}

/** `Field.describe()`, with its words in the page's language. */
export interface Field {
  type: string;
  [detail: string]: any;
}

export interface Option {
  key: string;
  label: string;
  help: string;
  everyday: boolean;
  required: boolean;
  default: Value;
  /** What the lesson has for it, where it is not given and has no default. */
  implied?: string;
  field: Field;
}

export interface Progress {
  stage: string;
  done: number;
  total: number;
}

export interface Reply {
  data: any;
  files: Files;
}

export interface RequestOptions {
  signal?: AbortSignal;
  onProgress?: (stage: string, done: number, total: number) => void;
}

export type Request = (name: string, data?: object, files?: Files, options?: RequestOptions) => Promise<Reply>;

/** What the control of one option is given. */
export interface ControlProps {
  /** For the element that the option's label names. */
  id: string;
  option: Option;
  path: Path;
  value: Value | undefined;
  /** The values of the material, or of the whole config, that has the option. */
  owner: Values;
  problems: Problem[];
  /** The edits of one call are one step to undo. Resolves when the lesson's text has them. */
  edit: (...edits: Edit[]) => Promise<void>;
  /** Adds `language`, and the lesson's `text` and files once every edit so far is in. */
  request: Request;
  /** Keeps a file with the lesson, and returns the name by which the config can refer to it. */
  addFile: (name: string, bytes: Uint8Array) => string;
  files: Files;
  say: Say;
  language: string;
}

export interface Kind {
  name: string;
  label: string;
  help: string;
  options: Option[];
  /** What a new material of this kind starts with. */
  starter: Values;
  usualPer: string;
  exclusive: string[][];
}

export interface GalleryEntry {
  grade: number;
  section: string;
  title: string;
  description: string;
}

/** Everything that depends on the page's language. */
export interface Words {
  name: string;
  phrases: Record<string, string>;
  /** As in `language.yaml`. A `modulo` of 0 means none. */
  plural: { form: string; low: number; high: number; modulo: number }[];
  options: Option[];
  kinds: Kind[];
  taskTypes: TaskType[];
  /** What a pupil may have besides a name. */
  pupil: Option[];
  gallery: Record<string, GalleryEntry>;
  /** The title that each value of a worksheet's `lesson` gives. */
  lessons: Record<string, string>;
  /** By subject: places in `Start.pictures`. */
  pictures: Record<string, number[]>;
}

/** `generator.studio.start.start_data()`. */
export interface Start {
  lessonFile: string;
  colors: Record<string, string>;
  ready: Record<string, { text: string; values: Values }>;
  /** The pipeline's outputs. One that has several forms has the ending of each, and the others one empty ending. */
  outputs: { name: string; endings: string[] }[];
  pictures: string[];
  languages: Record<string, Words>;
  engine: { version: string; requestBytes: number; notices: { name: string; text: string }[] };
}
