// Marks the page "ready" or "old". It is in ES5 and runs before all else, so that any browser gets this far.
// With no mark, no script has run. The notice in the page follows the mark, and main.js starts only when "ready".

(function () {
  // The last things to arrive in the browsers of oldest-browsers.json. Whatever has these has the rest.
  var isNewEnough =
    "with" in Array.prototype && // Firefox 115
    "DecompressionStream" in window && // Safari 16.4
    CSS.supports("color", "color-mix(in srgb, red, blue)"); // Chrome 111
  // The one file has this script inside it, and runs Python in WebAssembly, which a browser's settings can turn off.
  var isServed = document.querySelector("script[src$='browser-check.js']") !== null;
  var hasPython = isServed || "WebAssembly" in window;
  document.documentElement.setAttribute("data-browser", isNewEnough && hasPython ? "ready" : "old");
})();
