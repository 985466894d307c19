/** A game of grid capture's record, as the screens and Python need it. */

/** @import { CaptureGame, CaptureTurn, Room } from "../types.js" */

/** @type {CaptureTurn} */
export const NEW_TURN = { step: "roll", faces: [null, null], call: "", miss: "", cells: [] };

/**
 * The game as Python judges it.
 * @param {Pick<CaptureGame, "sheet" | "teams" | "starter" | "moves">} game
 */
export function position({ sheet, teams, starter, moves }) {
  return { setup: sheet.setup, teams: teams.map((team) => team.name), starter, moves };
}

/**
 * @param {Room["ask"]} ask
 * @param {Pick<CaptureGame, "sheet" | "colors" | "teams" | "starter">} agreed
 * @returns {Promise<CaptureGame | null>}
 */
export async function begun(ask, agreed) {
  const standing = await ask("capture-standing", position({ ...agreed, moves: [] }));
  return standing && { ...agreed, format: 1, moves: [], standing, turn: NEW_TURN };
}

/** @param {CaptureTurn["faces"]} faces */
export function sumOf(faces) {
  return faces.reduce((/** @type {number} */ sum, face) => sum + (face ?? 0), 0);
}
