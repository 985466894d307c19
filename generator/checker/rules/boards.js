// Which board a player has. As Register in games/packing/register.py, which makes the tables.

var ID_JOINTS = /[\s\-\u2010-\u2015]/g; // ABC-123, abc 123
var boardsTaken = {};

// Every object has such keys as "constructor", and a player may type one.
function entryOf(table, key) {
  return Object.prototype.hasOwnProperty.call(table, key) ? table[key] : null;
}

function foldedId(text) {
  return text.toLowerCase().replace(ID_JOINTS, "");
}

function boardsNamed(text) {
  return entryOf(DATA.register.by_name, fingerprint(text)) || [];
}

function boardsMeant(text) {
  var number = wholeNumber(text, 1, DATA.boards.length);
  if (number) return [number];
  return entryOf(DATA.register.by_id, foldedId(text)) || boardsNamed(text);
}

// The number of the board that has these figures, or 0.
function boardWith(figures) {
  for (var i = 0; i < DATA.boards.length; i++) if (DATA.boards[i].join(" ") === figures) return i + 1;
  return 0;
}

// It names nobody but the player, since it is saved with their result.
function boardLabel(number, player) {
  var id = DATA.register.unnumbered[number];
  if (!id) return say("board-taken.number", { number: number });
  var name = includes(boardsNamed(player), number) ? showable(player) : "";
  return say(name ? "board-taken.own" : "board-taken.id", { name: name, id: id });
}

function undoubted(number, name) {
  return { number: number, doubt: "", text: boardLabel(number, name) };
}

// Null if the config has no boards, or none by what was typed.
// The web page also keeps the figures on the player's paper, which go before what the class list now says.
function boardOf(get, player) {
  if (!DATA.boards.length) return null;
  var typed = get("p" + player + "_board");
  var name = get("p" + player + "_name");
  var paper = get("p" + player + "_paper");
  var confirmed = get("p" + player + "_confirmed");
  // Every round asks again at every edit.
  var key = [player, typed, name, paper, confirmed].join("\n");
  if (!(key in boardsTaken)) {
    var taken = boardTaken(typed, name, player, playerName(get, player));
    var kept = boardWith(paper);
    var overruled = kept && (confirmed || !taken || taken.number !== kept);
    boardsTaken[key] = overruled ? undoubted(kept, name) : taken;
  }
  return boardsTaken[key];
}

function boardTaken(typed, name, seat, shownName) {
  var count = DATA.boards.length;
  var own = boardsNamed(name);
  var meant = typed ? boardsMeant(typed) : own;
  if (typed && !meant.length) {
    var spare = entryOf(DATA.register.spare_ids, foldedId(typed));
    return spare ? undoubted(spare, name) : null;
  }
  var number = meant[0] || (DATA.register.by_seat ? ((seat - 1) % count) + 1 : 1);
  var numberless = DATA.register.unnumbered[number];
  var doubt = "";
  if (meant.length > 1) doubt = "namesakes";
  else if (own.length && !includes(own, number)) doubt = "differs";
  else if (!meant.length && numberless && count > 1) doubt = "guessed";
  else if (name && !own.length && numberless && wholeNumber(typed, 1, count)) doubt = "not-theirs";
  if (!doubt) return undoubted(number, name);
  var facts = { board: boardLabel(number, name), name: shownName, own: own.length ? boardLabel(own[0], name) : "" };
  return { number: number, doubt: doubt, text: say("board-taken." + doubt, facts) };
}

function noSuchBoard() {
  return unjudged("no-such-board", ["board"], { most: DATA.boards.length });
}
