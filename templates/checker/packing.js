// The packing game's checker: judge.py and game.py again, with the solver's answers looked up in DATA.fits.

var RODS = ["white", "pink", "blue", "red", "yellow"];
var ROUND_FIELDS = RODS.concat(["figure", "layers", "left", "claim"]);
var LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
var judged = {};

function mostRods(rod) {
  return Math.max.apply(null, DATA.dice[rod]);
}

function areaOf(shape) {
  return shape.replace(/[^X]/g, "").length;
}

function volumeOf(roll) {
  return roll[0] + 2 * roll[1] + 3 * roll[2] + 4 * roll[3] + 5 * roll[4];
}

// As Result in scoring.py.
function scored(area, volume, layers, left) {
  var empty = area * layers - (volume - left);
  var outcome = left ? "left" : empty ? "empty" : "full";
  var points = left ? -DATA.penalty * left : empty ? DATA.allIn - empty : DATA.allIn + area;
  var values = { n: empty, base: DATA.allIn, penalty: -DATA.penalty, area: area, empty: empty, left: left, points: points };
  return { points: points, layers: layers, left: left, empty: empty, text: say("working." + outcome, values) };
}

// For each volume that the roll can put on the figure, rods that do it. A table is one hexadecimal
// number with a bit for each count of long rods, yellow varying fastest.
function placeable(shape, roll, layers) {
  var table = DATA.fits[shape][layers - 1], room = areaOf(shape) * layers, found = [];
  var blues = mostRods(2) + 1, reds = mostRods(3) + 1, yellows = mostRods(4) + 1;
  for (var p = 0; p <= roll[1]; p++)
    for (var b = 0; b <= roll[2]; b++)
      for (var r = 0; r <= roll[3]; r++)
        for (var y = 0; y <= roll[4]; y++) {
          var bit = ((p * blues + b) * reds + r) * yellows + y;
          if (!((parseInt(table.charAt(table.length - 1 - (bit >> 2)) || "0", 16) >> (bit & 3)) & 1)) break;
          var base = 2 * p + 3 * b + 4 * r + 5 * y;
          for (var w = 0; w <= roll[0] && base + w <= room; w++) found[base + w] = found[base + w] || [w, p, b, r, y];
        }
  return found;
}

function canLeave(roll, volume) {
  var sums = [true];
  for (var rod = 0; rod < RODS.length; rod++)
    for (var n = 0; n < roll[rod]; n++)
      for (var sum = sums.length - 1; sum >= 0; sum--) if (sums[sum]) sums[sum + rod + 1] = true;
  return Boolean(sums[volume]);
}

// round.shape is null when only the figure's area is known.
function judge(round, reused) {
  var roll = round.roll, volume = volumeOf(roll), problems = [], best = null, fits = true, i;
  var result = scored(round.area, volume, round.layers, round.left);
  for (i = 0; i < RODS.length; i++) if (!includes(DATA.dice[i], roll[i])) problems = ["impossible-roll"];
  if (!problems.length && round.shape) {
    for (var layers = 1; layers <= 2; layers++) {
      var found = placeable(round.shape, roll, layers);
      var fullest = scored(round.area, volume, layers, volume - (found.length - 1));
      fullest.rods = found[found.length - 1];
      if (!best || fullest.points > best.points) best = fullest;
      if (layers === round.layers) fits = Boolean(found[volume - round.left]);
    }
  } else if (!problems.length) {
    fits = result.empty >= 0 && canLeave(roll, round.left);
  }
  if (!fits) problems.push("does-not-fit");
  if (reused) problems.push("figure-reused");
  var happened = !problems.length;
  if (happened && round.claim !== null && round.claim !== result.points) problems.push("wrong-points");
  if (happened && best && result.points > best.points) problems.push("withheld");

  var facts = { figure: round.name, n: round.layers, left: round.left, claim: round.claim, best: best && best.points };
  var parts = happened ? [result.text] : [];
  for (i = 0; i < problems.length; i++) parts.push(say("verdict." + problems[i], facts));
  if (happened && !round.shape) parts.push(say("verdict.unchecked"));
  if (!problems.length && round.claim !== null) parts.push(say("verdict.right"));
  var summary = say("verdict.summary", { roll: roll.join(" "), volume: volume, figure: round.name });
  return { round: round, best: best, points: happened ? result.points : null, problems: problems, text: summary + " " + parts.join(". ") };
}

function judgeTyped(typed, board, reused) {
  var numbers = {}, missing = [], roll = [], names = RODS.concat(["left", "claim"]), name, i;
  for (i = 0; i < names.length; i++) {
    name = names[i];
    if (typed[name]) numbers[name] = wholeNumber(typed[name], name === "claim" ? -999 : 0, 999);
    else if (i < RODS.length && mostRods(i)) missing.push(name);
    if (numbers[name] === null) return unjudged("not-a-number", [name]);
    if (i < RODS.length) roll.push(numbers[name] || 0);
  }
  var layers = wholeNumber(typed.layers, 1, 2), shape = null, area, label;
  if (typed.layers && !layers) return unjudged("not-layers", []);
  if (board) {
    label = typed.figure.toUpperCase();
    shape = /^[A-Za-z]$/.test(typed.figure) ? board[LETTERS.indexOf(label)] : null;
    if (typed.figure && !shape) return unjudged("no-such-figure", [], { last: LETTERS.charAt(board.length - 1) });
    area = shape && areaOf(shape);
  } else {
    area = wholeNumber(typed.figure, 1, DATA.mostCells);
    label = String(area);
    if (typed.figure && !area) return unjudged("not-an-area", [], { most: DATA.mostCells });
  }
  if (!typed.figure) missing.push("figure");
  if (!typed.layers) missing.push("layers");
  if (missing.length) return unjudged("unfinished", missing);
  var claim = typed.claim ? numbers.claim : null;
  return judge({ shape: shape, area: area, name: label, roll: roll, layers: layers, left: numbers.left || 0, claim: claim }, reused);
}

// The number of the player's board, or null.
function boardOf(get, player) {
  return wholeNumber(get("p" + player + "_board") || "1", 1, DATA.boards.length);
}

// Null for a round that has not been started.
function judgeRound(get, player, turn) {
  var typed = {}, texts = [], reused = false, i;
  for (i = 0; i < ROUND_FIELDS.length; i++) texts.push((typed[ROUND_FIELDS[i]] = get("p" + player + "_r" + turn + "_" + ROUND_FIELDS[i])));
  if (!texts.join("")) return null;
  var number = boardOf(get, player);
  if (DATA.boards.length && !number) return unjudged("no-such-board", [], { most: DATA.boards.length });
  for (i = 1; number && i < turn; i++) reused = reused || get("p" + player + "_r" + i + "_figure").toUpperCase() === typed.figure.toUpperCase();
  // Every edit asks for every row again, so a row that has not changed is remembered.
  var key = [number, reused].concat(texts).join("\n");
  judged[key] = judged[key] || judgeTyped(typed, number && DATA.boards[number - 1], reused);
  return judged[key];
}

function standing(get, player) {
  var total = null, played = 0;
  for (var turn = 1; turn <= DATA.rounds; turn++) {
    var verdict = judgeRound(get, player, turn);
    if (verdict && verdict.round) total = (total || 0) + (verdict.points || 0);
    if (verdict && verdict.points !== null) played++;
  }
  return { total: total, done: total === null || played === DATA.rounds };
}

// The text of a field that the sheet fills in.
function fieldText(get, name) {
  var match = /^p(\d+)_(?:r(\d+)_)?(\w+)$/.exec(name);
  if (match && match[2]) {
    var verdict = judgeRound(get, Number(match[1]), Number(match[2]));
    return !verdict ? "" : match[3] === "verdict" ? verdict.text : verdict.points === null ? "" : String(verdict.points);
  }
  if (match) {
    var total = standing(get, Number(match[1])).total;
    return total === null ? "" : String(total);
  }
  var totals = [], over = true;
  for (var player = 1; player <= DATA.players; player++) {
    var own = standing(get, player);
    totals.push(own.total);
    over = over && own.done;
  }
  return winnerText(get, totals, over);
}
