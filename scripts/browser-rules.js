// ESLint rules that refuse what the oldest browsers lack, made from MDN's tables.
// Syntax is held by `ecmaVersion`, and the methods of arrays and strings by the `lib` of tsconfig.json.

import { createRequire } from "node:module";

const { api } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const STATIC = "_static";
// Other interfaces are reached through a global name, which is checked.
const AT_HAND = /^(Node|Document|Navigator|Blob|File|Event|Range|AbortSignal|Canvas\w+|IDB\w+|\w*Element)$/;
const SEVERAL_WORDS = /^[a-z]+[A-Z]\w+$/; // a single word may well be a method of our own

/** `browsers` is as { Safari: "16.4" }. */
function isInAll(feature, browsers) {
  return Object.entries(browsers).every(([name, oldest]) =>
    [feature.__compat.support[name.toLowerCase()]].flat().some((support) => {
      if (!support?.version_added || support.flags || support.prefix || support.alternative_name) return false;
      return parseFloat(support.version_added.replace("≤", "")) <= parseFloat(oldest);
    }),
  );
}

export function heldTo(browsers, ecmaVersion) {
  const listed = Object.entries(browsers).map((pair) => pair.join(" "));
  const message = `It must work in ${listed.join(", ")}.`;
  const members = Object.entries(api).flatMap(([owner, features]) =>
    Object.entries(features)
      .filter(([name]) => name !== "__compat")
      .map(([name, feature]) => ({ owner, name, works: isInAll(feature, browsers) })),
  );
  const missing = members.filter((member) => !member.works);
  const working = new Set(members.filter((member) => member.works).map((member) => member.name));

  const globals = [
    ...Object.keys(api).filter((name) => !isInAll(api[name], browsers)),
    ...missing.filter((member) => member.owner === "Window").map((member) => member.name),
  ];
  const statics = missing
    .filter((member) => member.name.endsWith(STATIC))
    .map((member) => ({ object: member.owner, property: member.name.replace(STATIC, ""), message }));
  const methods = missing
    .filter((member) => AT_HAND.test(member.owner) && SEVERAL_WORDS.test(member.name) && !working.has(member.name))
    .map((member) => member.name);
  // A call with `?.()` has a plan for a browser that lacks it.
  const calls = { selector: `CallExpression[optional!=true][callee.property.name=/^(${methods.join("|")})$/]`, message };
  return {
    languageOptions: { ecmaVersion },
    rules: {
      "no-restricted-globals": ["error", ...[...new Set(globals)].map((name) => ({ name, message }))],
      "no-restricted-properties": ["error", ...statics],
      "no-restricted-syntax": ["error", calls],
    },
  };
}
