// The packing game's checker. Points, working, fit and the order of problems are looked up in Python's tables.

var RODS = ["white", "pink", "blue", "red", "yellow"];
var ROUND_FIELDS = RODS.concat(["figure", "layers", "left", "claim"]);
var LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
var FIELD_NAME = /^p(\d+)_(?:r(\d+)_)?(\w+)$/; // p1_r2_points, p1_total
var judged = {};

function mostRods(rod) {
  return Math.max.apply(null, DATA.dice[rod]);
}

function areaOf(shape) {
  return shape.replace(/[^X]/g, "").length;
}

function volumeOf(roll) {
  var volume = 0;
  for (var rod = 0; rod < RODS.length; rod++) volume += (rod + 1) * roll[rod];
  return volume;
}

// How a round that can have happened is scored. See ScoreTable in games/packing/tables.py.
function scored(area, volume, layers, left) {
  var empty = area * layers - (volume - left);
  var table = DATA.scores[layers];
  var entry = left || empty ? itemAt(table.partial[left], empty) : table.perfect[area];
  return { points: entry[0], text: filledIn(entry[1], { empty: empty }), layers: layers, left: left };
}

// A table is one hexadecimal number with a bit for each count of long rods, yellow varying fastest.
function longRodsFit(table, counts) {
  var bit = 0;
  for (var rod = 1; rod < RODS.length; rod++) bit = bit * DATA.counts[rod] + counts[rod];
  var digit = parseInt(table.charAt(table.length - 1 - (bit >> 2)) || "0", 16);
  return Boolean((digit >> (bit & 3)) & 1);
}

// For each volume that the roll can put on the figure, rods that do it. A white rod fits any free cell.
function placeable(shape, roll, layers) {
  var table = DATA.fits[shape][layers];
  var room = areaOf(shape) * layers;
  var found = [];
  for (var p = 0; p <= roll[1]; p++)
    for (var b = 0; b <= roll[2]; b++)
      for (var r = 0; r <= roll[3]; r++)
        for (var y = 0; y <= roll[4] && longRodsFit(table, [0, p, b, r, y]); y++) {
          var base = volumeOf([0, p, b, r, y]);
          for (var w = 0; w <= roll[0] && base + w <= room; w++) found[base + w] = found[base + w] || [w, p, b, r, y];
        }
  return found;
}

// The best score of a roll on a figure, and the rods that give it.
function bestScore(shape, roll) {
  var volume = volumeOf(roll);
  var best = null;
  for (var i = 0; i < DATA.layers.length; i++) {
    var found = placeable(shape, roll, DATA.layers[i]);
    var most = found.length - 1;
    var fullest = scored(areaOf(shape), volume, DATA.layers[i], volume - most);
    fullest.rods = found[most];
    if (!best || fullest.points > best.points) best = fullest;
  }
  return best;
}

// Some of the roll's rods that have exactly this volume, or undefined.
function rodsMaking(roll, volume) {
  var ways = [[0, 0, 0, 0, 0]];
  for (var rod = RODS.length - 1; rod >= 0; rod--)
    for (var n = 0; n < roll[rod]; n++)
      for (var sum = ways.length - 1; sum >= 0; sum--) {
        if (!ways[sum] || ways[sum + rod + 1]) continue;
        ways[sum + rod + 1] = ways[sum].slice();
        ways[sum + rod + 1][rod]++;
      }
  return ways[volume];
}

// The first rod whose die cannot give its count, or -1.
function impossibleRod(roll) {
  for (var rod = 0; rod < RODS.length; rod++) if (!includes(DATA.dice[rod], roll[rod])) return rod;
  return -1;
}

// Never more than the best score, so that holding a rod back does not pay.
function pointsGiven(result, best) {
  return best ? Math.min(result.points, best.points) : result.points;
}

// Each problem's phrase if the round has it, with the boxes to mend. As _FAULTS in judge.py.
var FAULTS = {
  "impossible-roll": function (round) {
    return round.badRod >= 0 && { phrase: "impossible-roll", fields: [RODS[round.badRod]] };
  },
  "does-not-fit": function (round) {
    if (round.badRod >= 0) return false;
    if (!includes(DATA.layers, round.layers)) return { phrase: "too-many-layers", fields: ["layers"] };
    if (!rodsMaking(round.roll, round.left)) return { phrase: "cannot-leave", fields: ["left"] };
    var fields = ["figure", "layers", "left"];
    if (round.placed > round.area * round.layers) return { phrase: "too-much", fields: fields };
    var fits = !round.shape || placeable(round.shape, round.roll, round.layers)[round.placed];
    return !fits && { phrase: "does-not-fit", fields: fields };
  },
  "figure-reused": function (round) {
    return round.reused && { phrase: "figure-reused", fields: ["figure"] };
  },
  "wrong-points": function (round, result, best) {
    return !includes([null, result.points, pointsGiven(result, best)], round.claim) && { phrase: "wrong-points", fields: ["claim"] };
  },
  withheld: function (round, result, best) {
    return pointsGiven(result, best) < result.points && { phrase: "withheld", fields: ["left"] };
  }
};

function findFaults(verdict, names, result) {
  var round = verdict.round;
  var facts = {
    figure: round.name, n: round.layers, left: round.left, claim: round.claim,
    best: verdict.best && verdict.best.points, placed: round.placed, room: round.area * round.layers,
    die: DATA.names[RODS[round.badRod]], count: round.roll[round.badRod]
  };
  for (var i = 0; i < names.length; i++) {
    var fault = FAULTS[names[i]](round, result, verdict.best);
    if (!fault) continue;
    verdict.problems.push(names[i]);
    verdict.fields = verdict.fields.concat(fault.fields);
    verdict.remarks.push(say("verdict." + fault.phrase, facts));
  }
}

// round.shape is null when only the figure's area is known.
function judge(round) {
  var volume = volumeOf(round.roll);
  round.placed = volume - round.left;
  round.badRod = impossibleRod(round.roll);
  var best = round.shape && round.badRod < 0 ? bestScore(round.shape, round.roll) : null;
  var verdict = { round: round, best: best, points: null, working: "", problems: [], fields: [], remarks: [] };
  findFaults(verdict, DATA.voiding);
  if (!verdict.problems.length) {
    var result = scored(round.area, volume, round.layers, round.left);
    verdict.points = pointsGiven(result, best);
    verdict.working = result.text;
    findFaults(verdict, DATA.remarked, result);
    if (!round.shape) verdict.remarks.push(say("verdict.unchecked"));
    if (!verdict.problems.length && round.claim !== null) verdict.remarks.push(say("verdict.right"));
  }
  var summary = say("verdict.summary", { roll: round.roll.join(" "), volume: volume, figure: round.name });
  var parts = verdict.working ? [verdict.working].concat(verdict.remarks) : verdict.remarks;
  verdict.text = summary + " " + parts.join(". ");
  return verdict;
}

// The figure that was typed: a letter on the board or, with no board, an area. Null if there is none such.
function figureOf(text, board) {
  if (!board) {
    var area = wholeNumber(text, 1, DATA.mostCells);
    return area && { shape: null, area: area, name: String(area) };
  }
  var letter = text.toUpperCase();
  var shape = /^[A-Za-z]$/.test(text) && board[LETTERS.indexOf(letter)];
  return shape ? { shape: shape, area: areaOf(shape), name: letter } : null;
}

// As _read_round in game.py.
function judgeTyped(typed, board, reused) {
  var numbers = {};
  var missing = [];
  var roll = [];
  var names = RODS.concat(["left", "claim"]);
  for (var i = 0; i < names.length; i++) {
    var name = names[i];
    if (typed[name]) numbers[name] = wholeNumber(typed[name], name === "claim" ? -DATA.mostTyped : 0, DATA.mostTyped);
    else if (i < RODS.length && mostRods(i)) missing.push(name);
    if (numbers[name] === null) return unjudged("not-a-number", [name]);
    if (i < RODS.length) roll.push(numbers[name] || 0);
  }
  var layersText = typed.layers || (DATA.layers.length === 1 ? String(DATA.layers[0]) : "");
  var layers = wholeNumber(layersText, 1, DATA.mostLayers);
  if (layersText && !layers) return unjudged("not-layers", ["layers"]);
  var round = figureOf(typed.figure, board);
  if (typed.figure && !round) {
    if (board) return unjudged("no-such-figure", ["figure"], { last: LETTERS.charAt(board.length - 1) });
    return unjudged("not-an-area", ["figure"], { most: DATA.mostCells });
  }
  if (!round) missing.push("figure");
  if (!layersText) missing.push("layers");
  if (missing.length) return unjudged("unfinished", missing);
  round.roll = roll;
  round.layers = layers;
  round.left = numbers.left || 0;
  round.claim = typed.claim ? numbers.claim : null;
  round.reused = reused;
  return judge(round);
}

function figuresBefore(get, player, turn) {
  var letters = [];
  for (var i = 1; i < turn; i++) letters.push(get("p" + player + "_r" + i + "_figure").toUpperCase());
  return letters;
}

// Null for a round that has not been started.
function judgeRound(get, player, turn) {
  var typed = {};
  var texts = [];
  for (var i = 0; i < ROUND_FIELDS.length; i++) {
    typed[ROUND_FIELDS[i]] = get("p" + player + "_r" + turn + "_" + ROUND_FIELDS[i]);
    texts.push(typed[ROUND_FIELDS[i]]);
  }
  if (!texts.join("")) return null;
  var taken = boardOf(get, player);
  if (DATA.boards.length && !taken) return noSuchBoard();
  var number = taken ? taken.number : 0;
  var reused = Boolean(taken) && includes(figuresBefore(get, player, turn), typed.figure.toUpperCase());
  // Every edit asks for every row again, so a row that has not changed is remembered.
  var key = [number, reused].concat(texts).join("\n");
  judged[key] = judged[key] || judgeTyped(typed, DATA.boards[number - 1], reused);
  return judged[key];
}

function isNamed(get, player) {
  return Boolean(get("p" + player + "_name") || get("p" + player + "_board"));
}

// A player is in the game once anything of theirs is typed, and the game is not over until they have finished.
function standing(get, player) {
  var total = null;
  var played = 0;
  var seated = isNamed(get, player);
  for (var turn = 1; turn <= DATA.rounds; turn++) {
    var verdict = judgeRound(get, player, turn);
    if (!verdict) continue;
    seated = true;
    if (verdict.round) total = (total || 0) + (verdict.points || 0);
    if (verdict.points !== null) played++;
  }
  return { total: total, seated: seated, done: !seated || played === DATA.rounds };
}

function boardText(get, player) {
  if (!DATA.boards.length || !(isNamed(get, player) || standing(get, player).seated)) return "";
  return (boardOf(get, player) || noSuchBoard()).text;
}

function roundText(verdict, name) {
  if (!verdict) return "";
  if (name === "verdict") return verdict.text;
  return verdict.points === null ? "" : String(verdict.points);
}

// The text of a field that the sheet fills in.
function fieldText(get, name) {
  var match = FIELD_NAME.exec(name);
  if (match && match[2]) return roundText(judgeRound(get, Number(match[1]), Number(match[2])), match[3]);
  if (match && match[3] === "board_taken") return boardText(get, Number(match[1]));
  if (match) {
    var total = standing(get, Number(match[1])).total;
    return total === null ? "" : String(total);
  }
  var totals = [];
  var over = true;
  for (var player = 1; player <= DATA.players; player++) {
    var own = standing(get, player);
    totals.push(own.total);
    over = over && own.done;
  }
  return winnerText(get, totals, over);
}
