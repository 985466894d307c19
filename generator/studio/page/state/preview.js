/** The page on show, and what is wrong with the lesson. The last good page stays until there is another. */

import { addressOf } from "../files.js";
import { errorsIn } from "./values.js";

/** @import { App } from "../app.js" */
/** @import { Problem, SheetTasks, TaskBox, Values } from "../types.js" */
/** @import { Lesson } from "./lesson.js" */

/**
 * @typedef {object} Spot A page of the lesson. Python moves one that does not exist to the nearest that does.
 * @property {number} material
 * @property {number} sheet of that material
 * @property {number} page of that sheet; −1 is its last
 * @property {boolean} key whether its answers are wanted
 * @property {boolean} [marking] with `key`: those of the whole class, as a table
 *
 * @typedef {object} Shown
 * @property {string} address of the picture
 * @property {Spot} spot
 * @property {number} pages of the sheet, or of its key
 * @property {string} heading
 * @property {boolean} hasKey
 * @property {boolean} hasMarking
 * @property {boolean} card
 * @property {boolean} half It is half of the paper.
 * @property {TaskBox[]} boxes
 * @property {number} width in millimetres
 * @property {number} height
 * @property {string} paper its name, or nothing for A4
 * @property {Record<string, string>} implied What the sheet has for options that are not given and have
 *   no default.
 */

const CHECK_AFTER_MS = 900;
const OLD_PROBLEMS_STAY_MS = 1000;

export class Preview {
  /** @type {Spot} */
  wanted = { material: 0, sheet: 0, page: 0, key: false };
  /** @type {Shown | null} */
  shown = null;
  /** @type {{names: string, language: string}[][]} Each material's sheets. */
  sheets = [];
  /** @type {Values[]} The class as it was read, wherever it came from. */
  pupils = [];
  /** @type {SheetTasks | null} They are known also where their sheet cannot be laid out. */
  tasks = null;
  /** @type {number | null} The place of the task that has the tools. The page on show is one that has it. */
  chosen = null;
  /** Whether the picker of tasks is open. */
  picking = false;
  #isRead = false;
  stale = true;
  cancelled = false;
  /** @type {Problem[]} */
  #problems = [];
  /** @type {Map<number, Problem[]>} By material: what only laying it out can tell. */
  #laidOut = new Map();
  /** @type {Problem[]} Those that were known before the last change. */
  #earlier = [];
  #edition = 0;
  /** The edition that `#problems` are about. */
  #told = 0;
  #checked = -1;
  #timer = 0;
  #closed = false;

  /**
   * @param {App} app
   * @param {Lesson} lesson
   */
  constructor(app, lesson) {
    this.app = app;
    this.lesson = lesson;
    const [top, material] = lesson.drafts.unfinished?.path ?? [];
    if (top === "materials") this.wanted.material = Number(material);
  }

  get problems() {
    const all = [...this.#problems, ...[...this.#laidOut.values()].flat()];
    return [...new Map(all.map((problem) => [`${problem.line} ${problem.cause}`, problem])).values()];
  }

  /** Whether the page on show is from before an error. */
  get behind() {
    return this.cancelled || errorsIn(this.#problems).length > 0;
  }

  /** Whether `tasks` are those of the material on show, in a lesson that can be read. */
  get canCompose() {
    return this.#isRead && this.tasks?.material === this.wanted.material;
  }

  /** @param {number | null} place */
  choose(place) {
    const isElsewhere = place !== null && !this.shown?.boxes.some((box) => box.place === place);
    this.chosen = place;
    if (isElsewhere) this.go({ key: false }, place);
    else this.lesson.changed();
  }

  /** @param {boolean} picking */
  pick(picking) {
    this.picking = picking;
    this.lesson.changed();
  }

  /** The lesson has changed. */
  outdate() {
    if (this.#told === this.#edition) this.#earlier = this.problems;
    this.stale = !this.#closed;
    this.#edition += 1;
  }

  /**
   * @param {Partial<Spot>} spot
   * @param {number | null} [task] to be chosen there
   */
  go(spot, task = null) {
    this.wanted = { ...this.wanted, ...spot };
    this.chosen = task;
    this.stale = true;
    this.lesson.run();
  }

  /** @param {number} material */
  showMaterial(material) {
    if (material !== this.wanted.material) this.go({ material, sheet: 0, page: 0, key: false });
  }

  /**
   * Turns to a pupil's sheet: of the material on show if it has one, or else of the first that has.
   * @param {string} name
   */
  showPupil(name) {
    for (const material of [this.wanted.material, ...this.sheets.keys()]) {
      const sheet = (this.sheets[material] ?? []).findIndex(({ names }) => names.split(", ").includes(name));
      if (sheet < 0) continue;
      if (material !== this.wanted.material || sheet !== this.wanted.sheet)
        this.go({ material, sheet, page: 0 });
      return;
    }
  }

  /**
   * The page before or after this one, through every sheet of every material.
   * @param {1 | -1} step
   * @returns {Partial<Spot> | undefined}
   */
  neighbour(step) {
    const { material, sheet, page } = this.wanted;
    const known = this.shown?.spot.material === material && this.shown.spot.sheet === sheet;
    const pages = known ? (this.shown?.pages ?? 1) : 1;
    if (page + step >= 0 && page + step < pages && page >= 0) return { page: page + step };
    const edge = step > 0 ? 0 : -1;
    // The table to mark from is the same for every sheet.
    const isTable = this.wanted.key && this.wanted.marking;
    if (!isTable && this.sheets[material]?.[sheet + step]) return { sheet: sheet + step, page: edge };
    const next = this.sheets[material + step];
    if (!next?.length) return undefined;
    return { material: material + step, sheet: step > 0 ? 0 : next.length - 1, page: edge };
  }

  async update() {
    this.stale = false;
    clearTimeout(this.#timer);
    const wanted = this.wanted;
    const edition = this.#edition;
    const slow = setTimeout(() => this.#forgetOldProblems(), OLD_PROBLEMS_STAY_MS);
    const label = this.app.say("work.page");
    const asked = { spot: wanted, task: this.chosen };
    const { work } = this.lesson;
    // A Cancel also holds for the page of a change that was waiting its turn.
    const reply = work.stopped ? null : await work.watch(label, "lesson.preview", asked, { passing: true });
    clearTimeout(slow);
    this.cancelled = !reply;
    if (this.cancelled) this.#forgetOldProblems();
    if (!reply || this.#closed) return;
    const { problems, sheets, pupils, page, tasks } = reply.data;
    this.#problems = this.#traced(problems);
    this.#told = edition;
    this.sheets = sheets ?? this.sheets;
    this.pupils = pupils ?? this.pupils;
    this.#laidOut.delete(wanted.material);
    if (page) await this.#show(page, reply.files["page.svg"]);
    else this.#laidOut.clear();
    this.#isRead = tasks !== undefined;
    if (this.#isRead) this.tasks = tasks;
    if (page && this.wanted === wanted) this.wanted = page.spot;
    if (page && this.#checked !== this.#edition)
      this.#timer = setTimeout(() => this.#check(), CHECK_AFTER_MS);
    this.lesson.changed();
  }

  close() {
    this.#closed = true;
    this.outdate();
    clearTimeout(this.#timer);
    if (this.shown) URL.revokeObjectURL(this.shown.address);
  }

  /**
   * An error that an edit brings is also shown where that edit was made: 12 rounds are too many for a board.
   * @param {Problem[]} problems
   * @returns {Problem[]}
   */
  #traced(problems) {
    return problems.map((problem) => {
      const earlier = this.#earlier.find((each) => each.code === problem.code && `${each.path}` === `${problem.path}`);
      if (problem.warning || problem.ofEngine) return problem;
      return { ...problem, editedAt: earlier ? earlier.editedAt : this.lesson.editedPath };
    });
  }

  /** An error that has been put right must not stand beside the new value while its page is slow to come. */
  #forgetOldProblems() {
    if (this.#told === this.#edition) return;
    this.#problems = [];
    this.#laidOut.clear();
    this.lesson.changed();
  }

  /**
   * @param {Omit<Shown, "address">} page
   * @param {Uint8Array} svg
   */
  async #show(page, svg) {
    const picture = new Image();
    picture.src = addressOf("page.svg", svg);
    // The picture is swapped only once it has loaded, so that the page never blinks.
    await new Promise((resolve) => (picture.onload = picture.onerror = resolve));
    const old = this.shown;
    this.shown = { ...page, address: picture.src };
    if (old) URL.revokeObjectURL(old.address);
  }

  /**
   * While the teacher pauses, tries a sheet of each other material: one at a time, so that an edit never
   * waits long.
   */
  async #check() {
    const edition = this.#edition;
    const found = new Map();
    for (const material of this.sheets.keys()) {
      const reply = await this.lesson.request("lesson.check", { material }).catch(() => null);
      if (!reply || edition !== this.#edition) return;
      found.set(material, this.#traced(reply.data.problems));
    }
    this.#laidOut = found;
    this.#checked = edition;
    this.lesson.changed();
  }
}
