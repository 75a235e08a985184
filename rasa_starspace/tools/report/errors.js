// The test messages that got no right reply, with the bot as it is.
const OUTCOMES = {
  wrong: "Wrong reply",
  refused: "Refused, though in scope",
  out_of_scope_accepted: "Out of scope, accepted",
  out_of_scope_refused: "Out of scope, rightly refused",
};
const ORDERS = {
  surest: (a, b) => b.confidence - a.confidence,
  least: (a, b) => a.confidence - b.confidence,
  label: (a, b) => a.label.localeCompare(b.label),
  place: (a, b) => a.place.localeCompare(b.place, "en", { numeric: true }),
};

function offer(select, options) {
  const before = select.value;
  select.replaceChildren(...options.map(([value, text, n]) => new Option(`${text} (${figure(n)})`, value)));
  if (options.some(([value]) => value === before)) select.value = before;
}

function showErrors({ errors }) {
  const [kind, label, order, text] = ["kind", "label", "order", "text"].map((name) => byId(`error-${name}`));
  const ofKind = (wanted) =>
    errors.filter(({ outcome }) => (wanted ? outcome === wanted : outcome !== "out_of_scope_refused"));
  offer(kind, [["", "All errors"], ...Object.entries(OUTCOMES)].map((one) => [...one, ofKind(one[0]).length]));

  function show() {
    const found = ofKind(kind.value).filter((one) => fold(one.text).includes(fold(text.value)));
    const tally = new Map();
    for (const one of found) tally.set(one.label, (tally.get(one.label) ?? 0) + 1);
    const worst = [...tally].sort((a, b) => b[1] - a[1]);
    offer(label, [["", "All labels", found.length], ...worst.map(([name, n]) => [name, name, n])]);
    byId("error-counts").textContent =
      worst.length > 1 ? `Most often: ${worst.slice(0, 5).map(([name, n]) => `${name} (${n})`).join(", ")}.` : "";
    const rows = found.filter((one) => !label.value || one.label === label.value).sort(ORDERS[order.value]);
    const headings = ["Message", "Expected", "The bot's best guess", "Nearest training examples"];
    byId("error-list").replaceChildren(...table(headings, rows, (one) => [
      quote(one),
      one.outcome.startsWith("out") ? small(`a refusal (${one.label})`) : chip(one.label),
      [div(...(one.predicted ? scored(one.predicted, one.confidence) : [])), small(OUTCOMES[one.outcome])],
      one.near.map(neighbour),
    ], 10));
  }
  kind.onchange = label.onchange = order.onchange = text.oninput = show;
  show();
}
