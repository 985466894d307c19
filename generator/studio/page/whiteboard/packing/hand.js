/** What can be done to the rods of a figure, and the tools that do it. */

import { html } from "../../vendor/htm-preact.mjs";
import { Tool } from "../frame.js";
import { usePassing, useRoom } from "../room.js";
import { freePlaces, samePlace, turned } from "./places.js";

/** @import { Laid, Message, Placement } from "../types.js" */
/** @import { Packing } from "./packer.js" */

/** @typedef {ReturnType<typeof useHand>} Hand */

/**
 * @param {Pick<Packing, "figure" | "lengths" | "laid" | "layers">} packing
 * @param {(laid: Laid[]) => void} onChange
 */
export function useHand({ figure, lengths, laid, layers }, onChange) {
  const { say } = useRoom();
  /** @type {ReturnType<typeof usePassing<number>>} */
  const [held, choose] = usePassing(`${figure.shape} ${lengths}`);
  const chosen = held ?? -1;
  /** @type {ReturnType<typeof usePassing<Message & {hint?: Placement | null}>>} */
  const [remark, setRemark] = usePassing(laid);
  const isLoose = (/** @type {number} */ rod) => !laid.some((each) => each.rod === rod);
  const without = (/** @type {number} */ rod) => laid.filter((each) => each.rod !== rod);
  const placesFor = (/** @type {number} */ rod) => freePlaces(figure.shape, layers, without(rod), lengths[rod]);
  const refuse = (/** @type {string} */ why) => setRemark({ text: say(`whiteboard.packing.${why}`), tone: "bad" });

  /**
   * @param {number} rod
   * @param {Placement | null} place
   * @param {string} [whyNot] said if there is no place
   */
  const lay = (rod, place, whyNot = "no-room") => {
    choose(rod);
    if (!place) refuse(whyNot);
    else if (!laid.some((each) => each.rod === rod && samePlace(each, place)))
      onChange([...without(rod), { ...place, rod }]);
  };
  return {
    chosen,
    /** What a tap on the figure lays: the chosen rod, or another of its colour if that is in already. */
    next:
      chosen >= 0 && isLoose(chosen)
        ? chosen
        : lengths.findIndex((length, rod) => length === lengths[chosen] && isLoose(rod)),
    remark,
    hint: remark?.hint && remark.hint.layer <= layers ? remark.hint : null,
    setRemark,
    choose,
    placesFor,
    refuse,
    lay,
    /**
     * @param {number} rod
     * @param {number} along
     */
    turn(rod, along) {
      const lying = laid.find((each) => each.rod === rod);
      if (lying && lying.length > 1) lay(rod, turned(placesFor(rod), lying, along), "no-turn");
      else choose(rod);
    },
    /** @param {number} rod */
    takeOut(rod) {
      if (!isLoose(rod)) onChange(without(rod));
    },
    reset: laid.length ? () => onChange([]) : null,
    /** The chosen rod, if it is in the figure. */
    lying: laid.find((each) => each.rod === chosen),
  };
}

/** @param {{hand: Hand}} props */
export function HandTools({ hand }) {
  const { say } = useRoom();
  const { lying } = hand;
  return html`
    <${Tool} id="reset" icon="wipe" onClick=${hand.reset}>${say("whiteboard.reset")}<//>
    <${Tool} id="turn" icon="turn" data-repeats
      onClick=${lying && lying.length > 1 ? () => hand.turn(lying.rod, lying.length / 2) : null}>
      ${say("whiteboard.packing.turn")}<//>
    <${Tool} id="take-out" icon="down" onClick=${lying ? () => hand.takeOut(lying.rod) : null}>
      ${say("whiteboard.packing.take-out")}<//>`;
}
