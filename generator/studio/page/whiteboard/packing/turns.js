/** A packing game's record, as the screens and Python need it. */

/** @import { PackingGame, PackingRules, PackingTurn, Room } from "../types.js" */

/**
 * @param {PackingRules} rules
 * @param {PackingGame["standing"]} standing
 * @returns {PackingTurn}
 */
export function newTurn(rules, { team, round, ending }) {
  const faces = rules.dice.map(() => null);
  return { step: ending ? "over" : "roll", team, round, faces, figure: 0, laid: [], layers: 1, claim: "" };
}

/**
 * @param {Room["ask"]} ask
 * @param {Pick<PackingGame, "rules" | "teams" | "scores">} game
 * @returns {Promise<PackingGame["standing"] | null>}
 */
export function askStanding(ask, { rules, teams, scores }) {
  return ask("packing-standing", {
    teams: teams.map((team) => team.name),
    rounds: rules.rounds,
    scores: scores.map((score) => [score.team, score.points]),
  });
}

/**
 * What the team in turn has written in a figure, if it has used that one.
 * @param {PackingGame} game
 * @param {number} figure
 */
export function scoreIn({ scores, turn }, figure) {
  return scores.find((score) => score.team === turn.team && score.figure === figure);
}

/**
 * The turn as Python judges it.
 * @param {PackingGame} game
 */
export function position(game) {
  const { rules, teams, turn } = game;
  return {
    scoring: rules.scoring,
    figures: teams[turn.team].figures.map((figure, place) => (scoreIn(game, place) ? null : figure.shape)),
    roll: rules.rods.map((_, shorter) => lengthsOf(game).filter((length) => length === shorter + 1).length),
    figure: turn.figure,
    laid: turn.laid,
    layers: turn.layers,
  };
}

/**
 * The length of each rod that was rolled.
 * @param {PackingGame} game
 * @returns {number[]}
 */
export function lengthsOf({ rules, turn }) {
  return rules.dice.flatMap((die, place) => Array(turn.faces[place] ?? 0).fill(die.length));
}
