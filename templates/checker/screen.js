// The web page's frame, for both games: controls, recalculation and keeping the game over a reload.
// Users' text goes into the page only as text nodes and values, never as markup.

var painters = [];
var STORE = "rodprint:" + location.pathname + ":" + SCREEN.id;

function byId(id) {
  return document.getElementById(id);
}

function get(name) {
  return trimmed(byId(name).value);
}

function make(tag, attributes, children) {
  var drawn = includes(["svg", "rect", "text"], tag);
  var element = drawn ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (var name in attributes) element.setAttribute(name, attributes[name]);
  return fill(element, children || []);
}

function fill(element, children) {
  element.textContent = "";
  children.forEach(function (child) {
    element.appendChild(typeof child === "string" ? document.createTextNode(child) : child);
  });
  return element;
}

function labelled(text, control, attributes) {
  var label = make("label", attributes, [make("span", {}, [text]), control]);
  label.htmlFor = control.id;
  return label;
}

function textInput(id) {
  return make("input", { id: id, type: "text", autocomplete: "off", autocorrect: "off", spellcheck: "false", "data-typed": "" });
}

function numberInput(id) {
  var input = textInput(id);
  input.setAttribute("inputmode", "numeric");
  return input;
}

function workedOut(id, style) {
  var output = make("output", { id: id, "class": style || "" });
  painters.push(function () {
    var text = fieldText(get, id);
    if (output.textContent !== text) output.textContent = text;
  });
  return output;
}

function button(children, action) {
  var element = make("button", { type: "button" }, children);
  element.addEventListener("click", function () {
    action();
    update();
  });
  return element;
}

// A coloured box for a verdict. judgeIt gives the row's verdict, and isDone says whether it is finished.
function resultBox(outputs, judgeIt, isDone) {
  var box = make("div", {}, outputs);
  painters.push(function () {
    var verdict = judgeIt();
    box.className = "result" + (!verdict ? "" : verdict.problems.length ? " wrong" : isDone(verdict) ? " fine" : "");
  });
  return box;
}

function typedFields() {
  return Array.prototype.slice.call(document.querySelectorAll("[data-typed]"));
}

function update() {
  var values = {};
  painters.forEach(function (paint) { paint(); });
  typedFields().forEach(function (field) { values[field.id] = field.value; });
  try {
    localStorage.setItem(STORE, JSON.stringify(values));
  } catch (error) {
    byId("notice").textContent = say("screen.not-saved");
    byId("notice").hidden = false;
  }
}

function restore() {
  var values;
  try {
    values = JSON.parse(localStorage.getItem(STORE));
  } catch (error) {
    return; // update() tells the players if the game cannot be kept.
  }
  typedFields().forEach(function (field) { field.value = (values && values[field.id]) || ""; });
}

function start(players, sections) {
  for (var color in SCREEN.colors) document.documentElement.style.setProperty("--" + color, SCREEN.colors[color]);
  byId("notice").hidden = true;
  fill(byId("sheet"), sections);
  players.forEach(function (player) {
    var name = make("span");
    painters.push(function () { name.textContent = playerName(get, player); });
    byId("standings").appendChild(make("a", { href: "#p" + player + "_name" }, [name, workedOut("p" + player + "_total")]));
  });
  var again = button([say("screen.new-game")], function () {
    if (confirm(say("screen.confirm"))) typedFields().forEach(function (field) { field.value = ""; });
  });
  again.id = "new-game";
  fill(byId("end"), [workedOut("winner"), make("div", { "class": "row" }, [labelled(say("form.notes"), textInput("notes")), again])]);
  restore();
  document.addEventListener("input", update);
  document.addEventListener("change", update);
  update();
}

function upTo(count) {
  var numbers = [];
  while (numbers.length < count) numbers.push(numbers.length + 1);
  return numbers;
}
