// Joins the checker to a PDF's fields. Each worked-out field's calculate action calls workedOut.

// A field can show only Windows-1252. Python gives its letters beyond ASCII, and stand-ins for some others.
function withStandIns(text) {
  return text.replace(/[^ -~]/g, function (letter) {
    return letter in DATA.standIns ? DATA.standIns[letter] : letter;
  });
}

showable = function (text) {
  var shown = withStandIns(text);
  var others = shown.replace(/[ -~]/g, "");
  for (var i = 0; i < others.length; i++) if (DATA.letters.indexOf(others.charAt(i)) < 0) return "";
  return shown;
};

function hideNotice(doc) {
  var notice = doc.getField("notice");
  if (notice && notice.display !== display.hidden) notice.display = display.hidden;
}

// A form leaves out the fields that its rules have no use for, such as the layers of beginners.
function fieldValue(field) {
  if (!field) return "";
  // A value is a number whenever it can be one. A lone space then becomes 0 in Chromium and NaN in Firefox.
  var value = field.value;
  var text = field.valueAsString;
  if (text === "NaN" && typeof value === "number") return "";
  return trimmed(typeof text === "string" ? text : value === null ? "" : value);
}

function workedOut(doc, name) {
  var read = {};
  if (name === "winner") hideNotice(doc);
  var text = fieldText(function (field) {
    if (read[field] === undefined) read[field] = fieldValue(doc.getField(field));
    return read[field];
  }, name);
  return withStandIns(text);
}

hideNotice(this);
