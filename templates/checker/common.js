// Shared by both games, in the PDF and on the web page. PDF viewers need ES5 and ASCII.
// DATA is written by Python. A form is read through get(name), which gives a field's text.

function trimmed(text) {
  return String(text).replace(/^\s+|\s+$/g, "");
}

// As Wording in wording.py.
function say(key, values) {
  var phrase = values && values.n === 1 ? DATA.phrases[key + "-one"] : "";
  return (phrase || DATA.phrases[key]).replace(/\{([a-z_]+)\}/g, function (blank, name) {
    var value = values[name];
    return typeof value === "number" ? String(value).replace("-", "\u2212") : value;
  });
}

// As whole_number in typed.py. Null unless the text is a whole number in the range.
function wholeNumber(text, low, high) {
  var match = /^([-+\u2212\u2013]?) ?([0-9]{1,6})$/.exec(text);
  if (!match) return null;
  var number = parseInt(match[2], 10);
  if (number && match[1] && match[1] !== "+") number = -number;
  return number >= low && number <= high ? number : null;
}

function includes(list, item) {
  for (var i = 0; i < list.length; i++) if (list[i] === item) return true;
  return false;
}

// A row that is half filled, or that has nonsense in a field.
function unjudged(reason, fields, values) {
  var names = [];
  for (var i = 0; i < fields.length; i++) names.push(DATA.names[fields[i]]);
  values = values || {};
  values.fields = names.join(", ");
  return { points: null, problems: reason === "unfinished" ? [] : ["unreadable"], text: say("verdict." + reason, values) };
}

function playerName(get, player) {
  return get("p" + player + "_name") || say("score.player") + " " + player;
}

// totals has null for a player who has not played.
function winnerText(get, totals, over) {
  var best = null, names = [], i;
  for (i = 0; i < totals.length; i++) if (totals[i] !== null && (best === null || totals[i] > best)) best = totals[i];
  for (i = 0; i < totals.length; i++) if (best !== null && totals[i] === best) names.push(playerName(get, i + 1));
  return names.length ? say(over ? "form.wins" : "form.leads", { n: names.length, names: names.join(", ") }) : "";
}
