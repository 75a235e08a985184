// The test messages that got no right reply, with the bot as it is.
const OUTCOMES = {
  wrong: "Wrong reply",
  refused: "Refused, though in scope",
  out_of_scope_accepted: "Out of scope, accepted",
  mistyped: "Mistyped label in the test",
  out_of_scope_refused: "Out of scope, rightly refused",
};
const ORDERS = {
  surest: (a, b) => b.confidence - a.confidence,
  least: (a, b) => a.confidence - b.confidence,
  label: (a, b) => a.label.localeCompare(b.label),
  place: (a, b) => a.place.localeCompare(b.place, "en", { numeric: true }),
};

function tally(errors) {
  const counts = new Map();
  for (const { label } of errors) counts.set(label, (counts.get(label) ?? 0) + 1);
  return new Map([...counts].sort((a, b) => b[1] - a[1]));
}

function expected({ outcome, label }) {
  if (outcome === "mistyped") return element("bdi", { className: "bad" }, label);
  return outcome.startsWith("out") ? small(`a refusal (${label})`) : chip(label);
}

// It returns the function that brings the list up to date with its controls.
function setUpErrors({ errors }) {
  const [kind, label, order, text] = ["kind", "label", "order", "text"].map((name) => byId(`error-${name}`));
  const ofKind = (wanted) =>
    errors.filter(({ outcome }) => (wanted ? outcome === wanted : outcome !== "out_of_scope_refused"));
  kind.append(...[["", "All errors"], ...Object.entries(OUTCOMES)].map(([value, name]) =>
    new Option(`${name} (${figure(ofKind(value).length)})`, value)));
  // The options never change, so that no other filter can undo the choice of a label.
  label.append(...["", ...new Set([...tally(ofKind("")).keys(), ...tally(errors).keys()])].map((name) => new Option(name, name)));

  function show() {
    const wanted = fold(text.value);
    const found = ofKind(kind.value).filter((one) => fold(one.text).includes(wanted));
    const counts = tally(found);
    for (const option of label.options) {
      const n = option.value ? counts.get(option.value) ?? 0 : found.length;
      option.text = `${option.value || "All labels"} (${figure(n)})`;
      option.hidden = Boolean(option.value) && !n && !option.selected;
    }
    const isExact = (one) => words(fold(one.text)) === words(wanted);
    const rows = found.filter((one) => !label.value || one.label === label.value)
      .sort((a, b) => isExact(b) - isExact(a) || ORDERS[order.value](a, b));
    const worst = [...counts].slice(0, 5).map(([name, n]) => `${name} (${n})`).join(", ");
    byId("error-counts").textContent =
      `${count(rows.length, "message")}.${counts.size > 1 && !label.value ? ` Most often: ${worst}.` : ""}`;
    const headings = ["Message", "Expected", "What the bot did, and why", "Nearest training examples"];
    byId("error-list").replaceChildren(...(rows.length ? table(headings, rows, (one) => [
      quote(one),
      expected(one),
      [
        div(...(one.predicted ? scored(one.predicted, one.confidence) : [])),
        element("small", { className: "cause" }, element("b", {}, `${OUTCOMES[one.outcome]}.`), " ", one.cause),
      ],
      one.near.map(neighbour),
    ], 10) : []));
  }
  kind.onchange = label.onchange = order.onchange = text.oninput = show;
  return show;
}
