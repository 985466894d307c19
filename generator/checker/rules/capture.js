// Grid capture's checker. What a throw does, and how a game ends, are looked up in Python's tables.

var SEPARATORS = /[\s,;.]+/; // A viewer may have turned "7,5" into 7.5.
var THROW = /^([0-9]{1,3})([xX]{0,2})$/; // 7, 9x, 4xx: see Throw in tally.py
var FIELD_NAME = /^(?:p(\d)_)?(?:g(\d+)_)?(\w+)$/; // p1_g2_free, g2_verdict, winner
var DEADLOCK_MARK = "=";
var GAME_FIELDS = [
  "p1_name", "p2_name", "g#_sheet", "g#_mode", "g#_starter", "g#_crossed",
  "p1_g#_throws", "p2_g#_throws", "p1_g#_cells", "p2_g#_cells"
];
var judged = {};

// Null if the text is not a list of throws.
function readThrows(text) {
  var words = text.split(DEADLOCK_MARK).join(" ").split(SEPARATORS);
  var found = [];
  for (var i = 0; i < words.length; i++) {
    var match = THROW.exec(words[i]);
    if (match) found.push({ sum: parseInt(match[1], 10), fitted: !match[2], canCross: match[2].length !== 1 });
    else if (words[i]) return null;
  }
  return found;
}

// What a throw does in a race. See race_table in games/capture/tables.py.
function raceCall(game, player, sum, canCross) {
  if (!sum) return "zero";
  var calls = itemAt(game.race.calls, canCross ? game.free[1 - player] : 0);
  var rest = game.free[player] - sum;
  var index = Math.min(rest + game.sums[game.sums.length - 1], calls.length - 1);
  return DATA.calls[calls.charAt(index)];
}

// Whether no throw can ever change the race again.
function deadlocked(game) {
  for (var player = 0; player < 2; player++) {
    for (var i = 0; i < game.sums.length; i++) {
      var call = raceCall(game, player, game.sums[i], true);
      if (includes(DATA.drawing, call) || call in game.race.winners) return false;
    }
  }
  return true;
}

function raceTurn(game, player, thrown) {
  var call = raceCall(game, player, thrown.sum, thrown.canCross);
  if (!thrown.fitted && includes(DATA.drawing, call)) call = "no-room";
  var drawn = includes(DATA.drawing, call);
  if (drawn) game.free[player] = Math.max(0, game.free[player] - thrown.sum);
  game.cells[player] = game.size - game.free[player];
  game.last = { player: player, sum: thrown.sum, call: call };
  if (call in game.race.winners) game.ending = { winner: (player + game.race.winners[call]) % 2, why: call };
  else if (!drawn && thrown.sum && deadlocked(game)) game.ending = DATA.deadlock;
}

// As race_from_throws in tally.py.
function playRace(game, lists, player) {
  while (!game.faults.length && (lists[player].length || (game.ending && lists[1 - player].length))) {
    if (!lists[player].length) player = 1 - player;
    var thrown = lists[player].shift();
    if (game.ending) game.faults.push({ name: "game-over", player: player, number: thrown.sum });
    else if (includes(game.sums, thrown.sum)) raceTurn(game, player, thrown);
    else game.faults.push({ name: "impossible-roll", player: player, number: thrown.sum });
    player = 1 - player;
  }
}

// Takes the throws in turn until both players have passed in a row. As _until_both_pass in tally.py.
function untilBothPass(lists, player) {
  var walk = { taken: [0, 0], over: false, last: null, late: null };
  var stuck = [false, false];
  while (!walk.over && walk.taken[player] < lists[player].length) {
    var thrown = lists[player][walk.taken[player]++];
    var call = !thrown.sum ? "zero" : thrown.fitted ? "drawn" : "no-room";
    if (call === "drawn") stuck = [false, false];
    if (call === "no-room") stuck[player] = true;
    walk.over = stuck[0] && stuck[1];
    walk.last = { player: player, sum: thrown.sum, call: call };
    player = 1 - player;
  }
  for (var i = 0; walk.over && !walk.late && i < 2; i++) {
    var late = lists[player][walk.taken[player]];
    if (late) walk.late = { name: "game-over", player: player, number: late.sum };
    player = 1 - player;
  }
  return walk;
}

function countCells(game, player, list, claim) {
  var impossible = null;
  for (var i = 0; i < list.length; i++) {
    if (impossible === null && !includes(game.sums, list[i].sum)) impossible = list[i].sum;
    if (list[i].fitted) game.cells[player] += list[i].sum;
  }
  if (impossible !== null) game.faults.push({ name: "impossible-roll", player: player, number: impossible });
  if (!list.length) game.cells[player] = claim || 0;
  if (claim !== null && claim !== game.cells[player]) {
    game.faults.push({ name: "wrong-cells", player: player, number: game.cells[player] });
  }
}

// As _territory in tally.py. `starter` and `crossed` are 1, 2 or null.
function playTerritory(game, lists, claimed, starter, crossed) {
  var counted = claimed[0] !== null && claimed[1] !== null;
  var walk = untilBothPass(lists, (starter || 1) - 1);
  if (walk.late && counted && !starter && !untilBothPass(lists, 1).late) walk = untilBothPass(lists, 1);
  if (walk.late) game.faults.push(walk.late);
  for (var player = 0; player < 2; player++) countCells(game, player, lists[player], claimed[player]);
  var free = 2 * game.size - game.cells[0] - game.cells[1];
  if (free < 0) game.faults.push({ name: "too-many-cells", player: 0, number: game.cells[0] + game.cells[1] });
  game.free = free < 0 ? null : [free, free];
  game.last = walk.last;
  if (game.faults.length || !(walk.over || counted)) return;
  var leader = 0; // nobody
  if (game.cells[0] > game.cells[1]) leader = 1;
  if (game.cells[1] > game.cells[0]) leader = 2;
  game.ending = DATA.territoryEndings[leader][crossed || 0];
}

// What the phrases about a throw may tell.
function turnFacts(game, names) {
  var last = game.last;
  var free = game.size - game.cells[last.player];
  var n = last.call === "stranding" ? free - last.sum : free;
  return { name: names[last.player], "throw": last.sum, cells: game.cells[last.player], n: n };
}

// As Tally.explain.
function explain(game, names) {
  var parts = [];
  for (var i = 0; i < game.faults.length; i++) {
    var fault = game.faults[i];
    var facts = { name: names[fault.player], number: fault.number, n: fault.number, most: 2 * game.size };
    parts.push(say("verdict.capture-" + fault.name, facts));
    if (!includes(game.problems, fault.name)) game.problems.push(fault.name);
  }
  if (parts.length) return parts.join(". ");
  if (game.ending) {
    var first = game.ending.winner || 0;
    var cells = game.cells[first];
    var score = { name: names[first], other: names[1 - first], cells: cells, n: cells, fewer: game.cells[1 - first] };
    return say("ending." + game.ending.why, score);
  }
  if (game.last && game.last.call !== "drawn") parts.push(say("call." + game.last.call, turnFacts(game, names)));
  parts.push(say("ending.open", { first: game.cells[0], second: game.cells[1] }));
  return parts.join(". ");
}

// A game before its first throw, or why its sheet and mode are not known.
function newGame(get, number) {
  var index = wholeNumber(get("g" + number + "_sheet") || "1", 1, DATA.sheets.length);
  if (!index) return unjudged("no-such-sheet", ["sheet"], { most: DATA.sheets.length });
  var sheet = DATA.sheets[index - 1];
  var typed = get("g" + number + "_mode").toLowerCase();
  var mode = typed ? DATA.modes[":" + typed] : sheet.mode;
  if (!mode) return unjudged(typed ? "no-such-mode" : "unfinished", ["mode"]);
  var size = sheet.columns * sheet.rows;
  var race = DATA.races[index - 1][mode];
  return {
    sheet: sheet, mode: mode, size: size, sums: DATA.sums[index - 1], race: race,
    cells: [0, 0], free: race ? [size, size] : [2 * size, 2 * size],
    ending: null, last: null, faults: [], problems: [], fields: []
  };
}

// Null for a game that has not been started. As judge_typed in tally.py.
function judgeTyped(get, number) {
  function shared(name) { return get("g" + number + "_" + name); }
  function both(name) { return [get("p1_g" + number + "_" + name), get("p2_g" + number + "_" + name)]; }
  var texts = both("throws");
  var counts = both("cells");
  if (!texts.concat(counts).join("")) return null;
  var game = newGame(get, number);
  if (!game.mode) return game;
  var starter = wholeNumber(shared("starter"), 1, 2);
  var crossed = wholeNumber(shared("crossed"), 1, 2);
  if (shared("starter") && !starter) return unjudged("not-a-player", ["starter"]);
  if (shared("crossed") && !crossed) return unjudged("not-a-player", ["crossed"]);
  var lists = [readThrows(texts[0]), readThrows(texts[1])];
  if (!lists[0] || !lists[1]) return unjudged("not-throws", ["throws"]);
  if (game.race) {
    playRace(game, lists, (starter || 1) - 1);
    if (!game.ending && texts.join("").indexOf(DEADLOCK_MARK) >= 0) game.ending = DATA.deadlock;
  } else {
    var claimed = [];
    for (var i = 0; i < 2; i++) {
      claimed.push(wholeNumber(counts[i], 0, DATA.mostTyped));
      if (counts[i] && claimed[i] === null) return unjudged("not-a-number", ["cells"]);
    }
    playTerritory(game, lists, claimed, starter, crossed);
  }
  game.text = explain(game, [playerName(get, 1), playerName(get, 2)]);
  return game;
}

// Every edit asks for every game many times, so one that has not changed is remembered.
function judgeGame(get, number) {
  var texts = [];
  for (var i = 0; i < GAME_FIELDS.length; i++) texts.push(get(GAME_FIELDS[i].replace("#", number)));
  var key = texts.join("\n|");
  if (!judged[number] || judged[number].key !== key) judged[number] = { key: key, game: judgeTyped(get, number) };
  return judged[number].game;
}

function endingOf(game) {
  return (game && !game.problems.length && game.ending) || null;
}

// Each player's wins, or nulls before any game has ended. A match may stop whenever no game is open.
function tally(get) {
  var wins = [null, null];
  var over = true;
  for (var number = 1; number <= DATA.games; number++) {
    var game = judgeGame(get, number);
    var ending = endingOf(game);
    if (game && !ending) over = false;
    if (!ending) continue;
    wins = [wins[0] || 0, wins[1] || 0];
    if (ending.winner !== null) wins[ending.winner]++;
  }
  return { wins: wins, over: over };
}

// The text of a field that the sheet fills in.
function fieldText(get, name) {
  var match = FIELD_NAME.exec(name);
  var player = Number(match[1]) - 1;
  if (match[2]) {
    var game = judgeGame(get, Number(match[2]));
    if (game && match[3] === "verdict") return game.text;
    return game && game.free ? String(game.free[player]) : "";
  }
  var games = tally(get);
  if (match[1]) return games.wins[player] === null ? "" : String(games.wins[player]);
  return winnerText(get, games.wins, games.over);
}
