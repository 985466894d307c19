// The packing game's web page: rounds, figures to tap, and the best packing from those that Python found.

function drawFigure(shape, rods) {
  var rows = shape.split("/"), parts = [];
  rows.forEach(function (row, y) {
    row.split("").forEach(function (mark, x) {
      if (mark === "X") parts.push(make("rect", { x: x, y: y, width: 1, height: 1, fill: "#c9d8de", stroke: SCREEN.colors.ink, "stroke-width": 0.05 }));
    });
  });
  rods.forEach(function (rod) {
    var width = rod.down ? 1 : rod.length, height = rod.down ? rod.length : 1;
    parts.push(make("rect", {
      "class": "rod", x: rod.x + 0.1, y: rod.y + 0.1, width: width - 0.2, height: height - 0.2, rx: 0.12,
      fill: SCREEN.rods[rod.length - 1], stroke: SCREEN.colors.ink, "stroke-width": 0.06
    }));
    parts.push(make("text", { x: rod.x + width / 2, y: rod.y + height / 2 + 0.18, "font-size": 0.5, "text-anchor": "middle" }, [String(rod.length)]));
  });
  var box = [-0.1, -0.1, rows[0].length + 0.2, rows.length + 0.2];
  return make("svg", { viewBox: box.join(" "), width: box[2] * 26, height: box[3] * 26, "aria-hidden": "true" }, parts);
}

// The rods of a stored packing that `wanted` still has, which are taken out of it.
function takeRods(packing, columns, wanted) {
  var rods = [];
  packing.forEach(function (code) {
    var cell = code >> 4, rod = { x: cell % columns, y: Math.floor(cell / columns), length: (code >> 1) & 7, down: code & 1 };
    if (wanted[rod.length - 1]) {
      wanted[rod.length - 1]--;
      rods.push(rod);
    }
  });
  return rods;
}

// Every packing is part of one of the greatest ones, so one of those, or a pair of them, holds the best rods.
function bestLayers(shape, best) {
  var packings = SCREEN.packings[shape], rows = shape.split("/"), uppers = best.layers === 2 ? packings : [[]];
  for (var i = 0; i < packings.length; i++) {
    for (var j = 0; j < uppers.length; j++) {
      var wanted = best.rods.slice();
      var layers = [takeRods(packings[i], rows[0].length, wanted), takeRods(uppers[j], rows[0].length, wanted)].slice(0, best.layers);
      if (volumeOf(wanted) === wanted[0]) return withWhites(rows, layers, wanted[0]);
    }
  }
}

function withWhites(rows, layers, whites) {
  layers.forEach(function (rods) {
    rows.forEach(function (row, y) {
      row.split("").forEach(function (mark, x) {
        var covered = rods.some(function (rod) {
          return rod.down ? x === rod.x && y >= rod.y && y < rod.y + rod.length : y === rod.y && x >= rod.x && x < rod.x + rod.length;
        });
        if (mark === "X" && !covered && whites-- > 0) rods.push({ x: x, y: y, length: 1 });
      });
    });
  });
  return layers;
}

function figureChoices(player, turn) {
  var holder = make("div", { "class": "choices", role: "group", "aria-label": DATA.names.figure }), shown;
  function field(round) { return "p" + player + "_r" + round + "_figure"; }
  painters.push(function () {
    var board = DATA.boards[boardOf(get, player) - 1];
    if (board !== shown) {
      fill(holder, (board || []).map(function (shape, n) {
        return button([drawFigure(shape, []), LETTERS[n]], function () { byId(field(turn)).value = LETTERS[n]; });
      }));
    }
    shown = board;
    var used = upTo(turn - 1).map(function (round) { return get(field(round)).toUpperCase(); });
    Array.prototype.forEach.call(holder.children, function (choice, n) {
      choice.setAttribute("aria-pressed", get(field(turn)).toUpperCase() === LETTERS[n]);
      choice.className = includes(used, LETTERS[n]) ? "used" : "";
    });
  });
  return holder;
}

function bestPacking(player, turn) {
  var id = "p" + player + "_r" + turn + "_best", picture = make("div", { id: id, "class": "best" }), openFor = null;
  var toggle = button([], function () { openFor = openFor ? null : judgeRound(get, player, turn); });
  toggle.id = id + "_button";
  toggle.setAttribute("aria-controls", id);
  painters.push(function () {
    var verdict = judgeRound(get, player, turn);
    if (verdict !== openFor) openFor = null;
    toggle.hidden = !(verdict && verdict.best);
    toggle.textContent = say(openFor ? "screen.hide-best" : "screen.show-best");
    toggle.setAttribute("aria-expanded", Boolean(openFor));
    if (!openFor) return fill(picture, []);
    var shape = verdict.round.shape, best = verdict.best;
    var layers = bestLayers(shape, best).map(function (rods, n) {
      return make("figure", {}, [drawFigure(shape, rods), make("figcaption", {}, best.layers > 1 ? [say(n ? "layer.upper" : "layer.lower")] : [])]);
    });
    fill(picture, [make("p", {}, [say("verdict.best", { best: best.points }) + ": " + best.text])].concat(layers));
  });
  return make("div", {}, [make("div", { "class": "row" }, [toggle]), picture]);
}

function roundPart(player, turn) {
  var prefix = "p" + player + "_r" + turn + "_";
  var rods = RODS.map(function (rod, n) {
    var label = labelled(SCREEN.labels[n], numberInput(prefix + rod), { style: "--rod:" + SCREEN.rods[n] });
    label.hidden = !mostRods(n);
    return label;
  });
  var rest = ROUND_FIELDS.slice(RODS.length).map(function (name) {
    // A tablet's number pad has no minus sign and no letters.
    var input = name === "claim" || (name === "figure" && DATA.boards.length) ? textInput(prefix + name) : numberInput(prefix + name);
    input.className = "centred";
    return labelled(DATA.names[name], input);
  });
  var outputs = [workedOut(prefix + "points", "points"), workedOut(prefix + "verdict")];
  return make("fieldset", {}, [
    make("legend", {}, [say("score.round") + " " + turn]),
    make("div", { "class": "row rods" }, rods),
    figureChoices(player, turn),
    make("div", { "class": "row" }, rest),
    resultBox(outputs, function () { return judgeRound(get, player, turn); }, function (verdict) { return verdict.round; }),
    bestPacking(player, turn)
  ]);
}

function playerPart(player) {
  var board = labelled(say("score.board"), numberInput("p" + player + "_board"));
  board.hidden = !DATA.boards.length;
  board.lastChild.placeholder = "1";
  var head = make("div", { "class": "row" }, [labelled(say("screen.name"), textInput("p" + player + "_name"), { "class": "wide" }), board]);
  var rounds = upTo(DATA.rounds).map(function (turn) { return roundPart(player, turn); });
  return make("section", {}, [make("h2", {}, [say("score.player") + " " + player]), head].concat(rounds));
}

start(upTo(DATA.players), [make("p", {}, [say("form.packing-lead")])].concat(upTo(DATA.players).map(playerPart)));
