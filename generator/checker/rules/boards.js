// Which board a player has. As Register in games/packing/register.py, which makes the tables.

var ID_JOINTS = /[\s\-\u2010-\u2015]/g; // ABC-123, abc 123
var boardsTaken = {};

// The tables' keys start with a colon, so that no name is one that every object has.
function boardsNamed(text) {
  var name = text.normalize ? text.normalize("NFC") : text;
  return DATA.byName[":" + name.toLowerCase().replace(/\s+/g, " ")] || [];
}

function boardsMeant(text) {
  var number = wholeNumber(text, 1, DATA.boards.length);
  if (number) return [number];
  return DATA.byId[":" + text.toLowerCase().replace(ID_JOINTS, "")] || boardsNamed(text);
}

function boardLabel(number) {
  var own = DATA.unnumbered[number];
  if (!own) return say("board-taken.number", { number: number });
  var name = showable(own.name);
  return say(name ? "board-taken.own" : "board-taken.id", { name: name, id: own.id });
}

function ownerByNumber(typed) {
  var own = DATA.unnumbered[wholeNumber(typed, 1, DATA.boards.length)];
  return own ? own.name : "";
}

// Null if the config has no boards, or none by what was typed.
function boardOf(get, player) {
  if (!DATA.boards.length) return null;
  var typed = get("p" + player + "_board");
  var name = get("p" + player + "_name");
  // Every round asks again at every edit.
  var key = [player, typed, name].join("\n");
  if (!(key in boardsTaken)) boardsTaken[key] = boardTaken(typed, name, playerName(get, player));
  return boardsTaken[key];
}

function boardTaken(typed, name, shownName) {
  var own = boardsNamed(name);
  var meant = typed ? boardsMeant(typed) : own;
  if (typed && !meant.length) return null;
  var number = meant[0] || 1;
  var doubt = "";
  if (meant.length > 1) doubt = "namesakes";
  else if (own.length && !includes(own, number)) doubt = "differs";
  else if (!meant.length && DATA.unnumbered[number] && DATA.boards.length > 1) doubt = "guessed";
  else if (name && !own.length && ownerByNumber(typed)) doubt = "not-theirs";
  var facts = { board: boardLabel(number), name: shownName, own: own.length ? boardLabel(own[0]) : "" };
  return { number: number, doubt: doubt, text: doubt ? say("board-taken." + doubt, facts) : facts.board };
}

function noSuchBoard() {
  return unjudged("no-such-board", ["board"], { most: DATA.boards.length });
}
