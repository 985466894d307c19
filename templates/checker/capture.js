// Grid capture's checker: tally.py and race.py again, with what the dice can fill looked up in DATA.fillable.

// Null if the text is not a list of throws. A viewer may have turned "7,5" into 7.5.
function readThrows(text) {
  var words = text.split(/[\s,;.]+/), found = [];
  for (var i = 0; i < words.length; i++) {
    var match = /^([0-9]{1,3})([xX]?)$/.exec(words[i]);
    if (match) found.push({ sum: parseInt(match[1], 10), fitted: !match[2] });
    else if (words[i]) return null;
  }
  return found;
}

// As Setup.call in rules.py.
function callOf(game, free, sum, room) {
  if (game.mode === "overshoot") room = Math.max.apply(null, game.sums);
  if (!sum) return "zero";
  if (sum >= free) return sum <= free + room ? "filled" : "too-big";
  return game.mode === "overshoot" || game.fillable.slice(free - sum, free - sum + room + 1).indexOf("1") >= 0 ? "drawn" : "stranding";
}

function playRace(game, lists, player) {
  var free = [game.size, game.size], losing = DATA.losing[game.mode === "overshoot-if-room" ? game.exactRule : game.mode] || [];
  while (!game.faults.length && (lists[player].length || (game.ending && lists[1 - player].length))) {
    if (!lists[player].length) player = 1 - player;
    var thrown = lists[player].shift();
    if (game.ending || !includes(game.sums, thrown.sum)) {
      game.faults.push({ name: game.ending ? "game-over" : "impossible-roll", player: player, number: thrown.sum });
    } else {
      var call = callOf(game, free[player], thrown.sum, thrown.fitted && game.mode === "overshoot-if-room" ? free[1 - player] : 0);
      if (call === "drawn" || call === "filled") {
        if (thrown.fitted) free[player] = Math.max(0, free[player] - thrown.sum);
        else call = "no-room";
      }
      if (call === "filled") game.ending = { winner: player, why: call };
      else if (includes(losing, call)) game.ending = { winner: 1 - player, why: call };
      game.last = { player: player, sum: thrown.sum, call: call };
    }
    player = 1 - player;
  }
  game.cells = [game.size - free[0], game.size - free[1]];
  game.free = free;
}

function countTerritory(game, lists, claimed, crossed) {
  var cells = (game.cells = [0, 0]);
  for (var player = 0; player < 2; player++) {
    var impossible = null;
    for (var i = 0; i < lists[player].length; i++) {
      var thrown = lists[player][i];
      if (impossible === null && !includes(game.sums, thrown.sum)) impossible = thrown.sum;
      if (thrown.fitted) cells[player] += thrown.sum;
    }
    if (impossible !== null) game.faults.push({ name: "impossible-roll", player: player, number: impossible });
    if (!lists[player].length) cells[player] = claimed[player] || 0;
    if (claimed[player] !== null && claimed[player] !== cells[player]) game.faults.push({ name: "wrong-cells", player: player, number: cells[player] });
  }
  var taken = cells[0] + cells[1];
  if (taken > 2 * game.size) game.faults.push({ name: "too-many-cells", player: 0, number: taken });
  else game.free = [2 * game.size - taken, 2 * game.size - taken];
  if (game.faults.length || claimed[0] === null || claimed[1] === null) return;
  if (cells[0] !== cells[1]) game.ending = { winner: cells[1] > cells[0] ? 1 : 0, why: "most-cells" };
  else game.ending = crossed ? { winner: crossed - 1, why: "crossed-first" } : { winner: null, why: "tie" };
}

function explain(game, names) {
  var parts = [], ending = game.ending, last = game.last;
  for (var i = 0; i < game.faults.length; i++) {
    var fault = game.faults[i];
    parts.push(say("verdict.capture-" + fault.name, { name: names[fault.player], number: fault.number, most: 2 * game.size }));
    if (!includes(game.problems, fault.name)) game.problems.push(fault.name);
  }
  if (parts.length) return parts.join(". ");
  if (ending) {
    var first = ending.winner || 0;
    return say("ending." + ending.why, { name: names[first], other: names[1 - first], cells: game.cells[first], fewer: game.cells[1 - first] });
  }
  if (last && last.call !== "drawn") parts.push(say("call." + last.call, { name: names[last.player], "throw": last.sum }));
  return parts.concat([say("ending.open", { first: game.cells[0], second: game.cells[1] })]).join(". ");
}

// The index of the game's sheet, or -1.
function sheetOf(get, number) {
  return (wholeNumber(get("g" + number + "_sheet") || "1", 1, DATA.sheets.length) || 0) - 1;
}

// Null for a game that has not been started.
function judgeGame(get, number) {
  function shared(name) { return get("g" + number + "_" + name); }
  function both(name) { return [get("p1_g" + number + "_" + name), get("p2_g" + number + "_" + name)]; }
  var texts = both("throws"), counts = both("cells"), index = sheetOf(get, number), claimed = [], i;
  if (!texts.concat(counts).join("")) return null;
  if (index < 0) return unjudged("no-such-sheet", [], { most: DATA.sheets.length });
  var sheet = DATA.sheets[index], typed = shared("mode").toLowerCase(), mode = typed ? null : sheet.mode;
  for (var each in DATA.codes) if (typed && includes([each, DATA.codes[each], DATA.codes[each].replace(/a$/, "")], typed)) mode = each;
  if (!mode) return typed ? unjudged("no-such-mode", []) : unjudged("unfinished", ["mode"]);
  var starter = wholeNumber(shared("starter"), 1, 2), crossed = wholeNumber(shared("crossed"), 1, 2);
  if (shared("starter") && !starter) return unjudged("not-a-player", ["starter"]);
  if (shared("crossed") && !crossed) return unjudged("not-a-player", ["crossed"]);
  var lists = [readThrows(texts[0]), readThrows(texts[1])];
  if (!lists[0] || !lists[1]) return unjudged("not-throws", []);
  var game = {
    mode: mode, exactRule: sheet.exact_rule, size: sheet.columns * sheet.rows,
    sums: DATA.sums[index], fillable: DATA.fillable[index], faults: [], problems: []
  };
  if (includes(DATA.territory, mode)) {
    for (i = 0; i < 2; i++) {
      claimed.push(wholeNumber(counts[i], 0, 99999));
      if (counts[i] && claimed[i] === null) return unjudged("not-a-number", ["cells"]);
    }
    countTerritory(game, lists, claimed, crossed);
  } else {
    playRace(game, lists, (starter || 1) - 1);
  }
  game.text = explain(game, [playerName(get, 1), playerName(get, 2)]);
  return game;
}

// Each player's wins, or nulls before any game has ended.
function tally(get) {
  var wins = [null, null], over = true;
  for (var number = 1; number <= DATA.games; number++) {
    var game = judgeGame(get, number), ending = game && !game.problems.length && game.ending;
    if (ending) wins = [(wins[0] || 0) + (ending.winner === 0 ? 1 : 0), (wins[1] || 0) + (ending.winner === 1 ? 1 : 0)];
    else over = false;
  }
  return { wins: wins, over: over };
}

// The text of a field that the sheet fills in.
function fieldText(get, name) {
  var match = /^(?:p(\d)_)?(?:g(\d+)_)?(\w+)$/.exec(name), player = Number(match[1]) - 1;
  if (match[2]) {
    var game = judgeGame(get, Number(match[2]));
    return !game ? "" : match[3] === "verdict" ? game.text : game.free ? String(game.free[player]) : "";
  }
  var games = tally(get);
  if (match[1]) return games.wins[player] === null ? "" : String(games.wins[player]);
  return winnerText(get, games.wins, games.over);
}
