// The dialog that lists a label's own examples.
const dialog = byId("label");

function openLabel(label, from) {
  const own = pointsOf.get(label) ?? [];
  const listed = own.filter((point) => point.kind === "example");
  const answer = own.find((point) => point.kind === "answer")?.text;
  byId("label-name").textContent = label;
  byId("label-examples").replaceChildren(
    answer ? element("p", {}, "Answer: ", element("bdi", {}, shorten(answer, 600))) : "",
    element("p", {}, count(listed.length, "example"), examples.length < findings.examples ? " in the map's sample" : ""),
    ...paged(div(), listed, (one) => row(...quote(one)), MORE_ROWS));
  byId("label-map").hidden = !own.length;
  byId("label-map").onclick = () => {
    dialog.close();
    showOnMap([label], from);
  };
  // Closing returns the focus to where it was, and Safari gives a clicked button none.
  from.focus({ preventScroll: true });
  dialog.showModal();
  dialog.scrollTop = 0;
}

// A modal dialog would let Tab go on to the browser's own controls.
function keepFocus(event) {
  if (event.key !== "Tab") return;
  const stops = [...dialog.querySelectorAll("button")].filter((one) => one.offsetParent);
  const ahead = event.shiftKey ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING;
  if (stops.some((one) => event.target.compareDocumentPosition(one) & ahead)) return;
  event.preventDefault();
  stops.at(event.shiftKey ? -1 : 0).focus();
}

function setUpDialog() {
  dialog.addEventListener("keydown", keepFocus);
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog) dialog.close();
  });
}
