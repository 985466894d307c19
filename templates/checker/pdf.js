// Joins the checker to a PDF's fields. Each worked-out field's calculate action calls workedOut.

function hideNotice(doc) {
  var notice = doc.getField("notice");
  if (notice && notice.display !== display.hidden) notice.display = display.hidden;
}

function workedOut(doc, name) {
  var read = {};
  if (name === "winner") hideNotice(doc);
  return fieldText(function (field) {
    if (read[field] === undefined) {
      // A field's value is a number whenever it can be one, and a lone space can then come back as 0.
      var box = doc.getField(field), text = box.valueAsString;
      read[field] = trimmed(typeof text === "string" ? text : box.value === null ? "" : box.value);
    }
    return read[field];
  }, name);
}

hideNotice(this);
