// Grid capture's web page: a button for each sum, which goes to the player whose turn it is.

function choice(id, options) {
  return make("select", { id: id, "data-typed": "" }, options.map(function (option) {
    return make("option", { value: option[0] }, [option[1]]);
  }));
}

// The player, 1 or 2, whose throw comes next.
function inTurn(number) {
  var starter = Number(get("g" + number + "_starter")) || 1;
  function thrown(player) { return (readThrows(get("p" + player + "_g" + number + "_throws")) || []).length; }
  return thrown(starter) > thrown(3 - starter) ? 3 - starter : starter;
}

function throwButtons(number) {
  var whose = make("p"), sums = make("div", { "class": "choices", role: "group", "aria-label": DATA.names["throws"] }), shown;
  function edit(player, change) {
    var field = byId("p" + player + "_g" + number + "_throws");
    field.value = trimmed(change(trimmed(field.value)));
  }
  function editLast(change) {
    return function () { edit(3 - inTurn(number), change); };
  }
  painters.push(function () {
    var possible = DATA.sums[sheetOf(get, number)], game = judgeGame(get, number);
    if (possible !== shown) {
      fill(sums, (possible || []).map(function (sum) {
        return button([String(sum)], function () { edit(inTurn(number), function (text) { return text + " " + sum; }); });
      }));
    }
    shown = possible;
    var over = Boolean(game && game.ending);
    Array.prototype.forEach.call(sums.children, function (each) { each.disabled = over; });
    whose.textContent = over ? "\u00a0" : say("screen.throws-next", { name: playerName(get, inTurn(number)) });
  });
  var noRoom = button([say("screen.no-room")], editLast(function (text) { return text.replace(/\d$/, "$&x"); }));
  var undo = button([say("screen.undo")], editLast(function (text) { return text.replace(/[^\s,;.]*[\s,;.]*$/, ""); }));
  return make("div", { id: "g" + number + "_buttons" }, [whose, sums, make("div", { "class": "row" }, [noRoom, undo])]);
}

function gamePart(number) {
  var prefix = "g" + number + "_", modes = [["", say("screen.pick")]], sheet = numberInput(prefix + "sheet");
  for (var mode in SCREEN.modes) modes.push([DATA.codes[mode], SCREEN.modes[mode]]);
  var modeChoice = choice(prefix + "mode", modes);
  var crossed = labelled(DATA.names.crossed, choice(prefix + "crossed", [["", "\u2013"], ["1", "1"], ["2", "2"]]));
  var forTerritory = [crossed];
  sheet.placeholder = "1";
  var players = upTo(2).map(function (player) {
    var id = "p" + player + "_" + prefix, legend = make("legend");
    var cells = labelled(DATA.names.cells, numberInput(id + "cells"));
    forTerritory.push(cells);
    painters.push(function () { legend.textContent = playerName(get, player); });
    return make("fieldset", {}, [legend, make("div", { "class": "row" }, [
      labelled(DATA.names["throws"], make("textarea", { id: id + "throws", rows: 2, "data-typed": "" }), { "class": "wide" }),
      cells,
      labelled(SCREEN.free, workedOut(id + "free", "number"))
    ])]);
  });
  painters.push(function () {
    var printed = (DATA.sheets[sheetOf(get, number)] || {}).mode, code = modeChoice.value || DATA.codes[printed];
    var territory = DATA.territory.some(function (each) { return DATA.codes[each] === code; });
    modeChoice.firstChild.textContent = printed ? SCREEN.modes[printed] : say("screen.pick");
    forTerritory.forEach(function (label) { label.hidden = !territory; });
  });
  var head = make("div", { "class": "row wrap" }, [
    labelled(DATA.names.sheet, sheet),
    labelled(DATA.names.starter, choice(prefix + "starter", [["", "1"], ["2", "2"]])),
    labelled(DATA.names.mode, modeChoice, { "class": "wide" }),
    crossed
  ]);
  var result = resultBox([workedOut(prefix + "verdict")], function () { return judgeGame(get, number); }, function (game) { return game.ending; });
  return make("section", {}, [make("h2", {}, [say("score.game") + " " + number]), head, throwButtons(number)].concat(players, [result]));
}

start(upTo(2), [
  make("p", {}, [say("form.capture-lead")]),
  make("div", { "class": "row whole" }, upTo(2).map(function (player) {
    return labelled(say("score.player") + " " + player, textInput("p" + player + "_name"));
  }))
].concat(upTo(DATA.games).map(gamePart)));
