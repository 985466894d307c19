/** The way from an open lesson to the whiteboard. */

import { useApp } from "../context.js";
import { html } from "../vendor/htm-preact.mjs";
import { Button } from "../widgets.js";
import { whiteboardAddress } from "./address.js";

/** @param {{lesson: import("../state/lesson.js").Lesson}} props */
export function WhiteboardButton({ lesson }) {
  const app = useApp();
  const open = async () => {
    // It is answered once every edit so far is in the text. The whiteboard itself tells what is wrong.
    await lesson.request("whiteboard.open").catch(() => null);
    if (app.lesson !== lesson) return;
    const { state, origin, id } = lesson.keeper;
    const address = state === "untouched" ? origin : app.navigation.addressOfKept(id).slice(1);
    location.hash = whiteboardAddress("menu", address);
  };
  return html`
    <${Button} id="whiteboard" look="quiet" icon="whiteboard" label=${app.say("whiteboard.open")} onClick=${open}>
      <span class="wide-only">${app.say("whiteboard.open")}</span>
    <//>`;
}
