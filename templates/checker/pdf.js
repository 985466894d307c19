// Joins the checker to a PDF's fields. Each worked-out field's calculate action calls workedOut.

function hideNotice(doc) {
  var notice = doc.getField("notice");
  if (notice && notice.display !== display.hidden) notice.display = display.hidden;
}

function fieldValue(field) {
  // A value is a number whenever it can be one. A lone space then becomes 0 in Chromium and NaN in Firefox.
  var value = field.value, text = field.valueAsString;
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
  // A field can show only Windows-1252, which has no minus sign, and Chromium spaces its dash badly.
  return text.replace(/[\u2212\u2013]/g, "-");
}

hideNotice(this);
