// Shared by both games, in the PDF and on the web page. PDF viewers need ES5 and ASCII.
// DATA is written by Python. A form is read through get(name), which gives a field's text.

var BLANK = /\{([a-z_]+)\}/g; // {name}
var WHOLE_NUMBER = /^([-+\u2212\u2013]?) ?([0-9]{1,6})$/; // -8
var MINUS = "\u2212";

// The text as it can be shown, or "" if it cannot. pdf.js puts a stricter function here.
var showable = function (text) {
  return text;
};

function trimmed(text) {
  return String(text).replace(/^\s+|\s+$/g, "");
}

function includes(list, item) {
  for (var i = 0; i < list.length; i++) if (list[i] === item) return true;
  return false;
}

// As in games/names.py.
function foldedName(name) {
  return trimmed(name.normalize ? name.normalize("NFC") : name).toLowerCase().replace(/\s+/g, " ");
}

function fingerprint(name) {
  var folded = foldedName(name);
  var number = 0;
  for (var i = 0; i < folded.length; i++) number = (number * 65599 + folded.charCodeAt(i)) % 4294967291;
  return String(number);
}

// Python leaves the repeats off the end of a table, so its last item holds from there on.
function itemAt(table, index) {
  return table[Math.min(index, table.length - 1)];
}

// The language's own rules, such as {form: "few", low: 2, high: 4, modulo: 10}. The first that fits holds.
function pluralForm(count) {
  for (var i = 0; i < DATA.plural.length; i++) {
    var rule = DATA.plural[i];
    var compared = rule.modulo ? Math.abs(count) % rule.modulo : count;
    if (compared >= rule.low && compared <= rule.high) return rule.form;
  }
  return "";
}

function signed(number) {
  return String(number).replace("-", MINUS);
}

function filledIn(phrase, values) {
  return phrase.replace(BLANK, function (blank, name) {
    var value = values[name];
    return typeof value === "number" ? signed(value) : value || "";
  });
}

// As Wording in wording.py.
function say(key, values) {
  values = values || {};
  var form = typeof values.n === "number" ? pluralForm(values.n) : "";
  return filledIn(DATA.phrases[key + "-" + form] || DATA.phrases[key], values);
}

// As whole_number in typed.py. Null unless the text is a whole number in the range.
function wholeNumber(text, low, high) {
  var match = WHOLE_NUMBER.exec(text);
  if (!match) return null;
  var number = parseInt(match[2], 10);
  if (number && match[1] && match[1] !== "+") number = -number;
  return number >= low && number <= high ? number : null;
}

// A row that is half filled, or that has nonsense in a field. `fields` are the boxes to mend.
function unjudged(reason, fields, values) {
  var names = [];
  for (var i = 0; i < fields.length; i++) names.push(DATA.names[fields[i]]);
  values = values || {};
  values.fields = names.join(", ");
  var text = say("verdict." + reason, values);
  var problems = reason === "unfinished" ? [] : ["unreadable"];
  return { points: null, problems: problems, fields: fields, remarks: [text], text: text };
}

function playerName(get, player) {
  return showable(get("p" + player + "_name")) || say("score.player") + " " + player;
}

// totals has null for a player who has not played.
function winnerText(get, totals, over) {
  var best = null;
  var names = [];
  var i;
  for (i = 0; i < totals.length; i++) {
    if (totals[i] !== null && (best === null || totals[i] > best)) best = totals[i];
  }
  if (best === null) return "";
  for (i = 0; i < totals.length; i++) if (totals[i] === best) names.push(playerName(get, i + 1));
  return say(over ? "form.wins" : "form.leads", { n: names.length, names: names.join(", ") });
}
