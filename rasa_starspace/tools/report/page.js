const FIRST_ROWS = 6;
const MORE_ROWS = 50;

const div = (...children) => element("div", {}, ...children);
const small = (...children) => element("small", {}, ...children);
const number = (text) => element("span", { className: "number" }, text);
const quote = (text) => element("bdi", {}, shorten(text, 300));
const scored = (label, confidence) => [chip(label), " ", small(number(confidence.toFixed(2)))];
const percent = (part, whole) => (whole ? `${((100 * part) / whole).toFixed(1)}%` : "–");
const row = (tag, cells) =>
  element("tr", {}, ...cells.map((cell) => element(tag, {}, ...[cell].flat())));

function list(id, { count: total, rows }, headings, cells, first = FIRST_ROWS) {
  if (!total) return byId(id).append(element("p", {}, element("b", {}, "None found.")));
  const table = element("table", {}, row("th", headings));
  const [footer, more] = [element("p", {}), element("button", { className: "more" }, "Show more")];
  let shown = 0;
  function show(extra) {
    table.append(...rows.slice(shown, shown + extra).map((one) => row("td", cells(one))));
    shown = Math.min(shown + extra, rows.length);
    footer.replaceChildren(`${shown} of ${total.toLocaleString("en")}. `, shown < rows.length ? more : "");
    footer.hidden = shown === total;
  }
  more.onclick = () => show(MORE_ROWS);
  show(first);
  byId(id).append(table, footer);
}

function tile(id, figure, caption) {
  const made = element("a", { href: `#${id}` }, element("b", {}, figure.toLocaleString("en")), caption);
  byId("tiles").append(made);
}

function showData() {
  const { model, intents, answers, untrained, unjudged, confusions, suspects, repeats } = findings;
  byId("summary").append([
    count(findings.examples, "example"), count(intents, "intent"), count(answers, "answer"), model,
  ].join(" · "));
  byId("untrained").hidden = !untrained;
  byId("untrained").append(
    `The model was not trained on ${count(untrained, "example")} in this data. Train again to bring it up to date.`);
  if (unjudged) byId("unjudged").append(`${count(unjudged, "example")} had no others to be judged against.`);
  if (examples.length < findings.examples) {
    byId("sampled").append(`It shows a sample of ${count(examples.length, "example")}.`);
  }
  tile("confusions", confusions.count, "easily confused");
  tile("suspects", suspects.count, "may be mislabelled");
  tile("repeats", repeats.count, "repeated");

  list("confusions", confusions, ["Labels", "Mistaken"], (pair) => [
    [
      div(chip(pair.labels[0]), " ⇄ ", chip(pair.labels[1])),
      ...pair.worst.map((one) => div(small("“", quote(one.text), `” is under ${one.label}`))),
    ],
    number(pair.mistakes ? `${pair.mistakes} of ${pair.examples}` : `${pair.similarity.toFixed(2)} alike`),
  ]);
  list("suspects", suspects, ["Example", "Its label → the likelier one"], (one) => [
    quote(one.text),
    [div(...scored(one.label, one.confidence)), div("→ ", ...scored(one.rival, one.rival_confidence))],
  ], 8);
  list("repeats", repeats, ["Examples", "Labels"], ({ examples: group, conflict }) => {
    // One example of each label leads, so that a cut hides no conflict.
    const leads = new Map(group.map((one) => [one.label, one]));
    const shown = [...new Set([...leads.values(), ...group])].slice(0, FIRST_ROWS);
    const rest = group.length - shown.length;
    return [
      [...shown.map((one) => div(chip(one.label), " ", quote(one.text))), rest ? small(`and ${rest} more`) : ""],
      conflict ? element("span", { className: "bad number" }, "in conflict") : number("the same"),
    ];
  });
}

function showTest({ messages, in_scope: inScope, right, thresholds, accepted, wrong, suggested, errors }) {
  byId("threshold").hidden = byId("errors").hidden = false;
  tile("errors", percent(right, inScope), "right on the test");
  tile("threshold", suggested.toFixed(2), "suggested threshold");
  byId("advice").append(
    element("b", {}, `Try ${suggested.toFixed(2)}`),
    " as FallbackClassifier's threshold and the selector's fallback_threshold. It makes the fewest ",
    `mistakes (wrong replies plus right ones refused) on ${count(messages, "test message")}. `,
    inScope < messages
      ? `Out of scope, with a label that the model lacks: ${(messages - inScope).toLocaleString("en")}.`
      : "None is out of scope, so real traffic may need a higher one.");

  const steps = thresholds.flatMap((threshold, n) => {
    if (threshold !== suggested && (n % 10 || threshold === 1)) return [];
    const refused = right - (accepted[n] - wrong[n]);
    const shares = [accepted[n], wrong[n], refused].map((part) => percent(part, messages));
    const made = row("td", [threshold.toFixed(2), ...shares]);
    return Object.assign(made, { className: threshold === suggested ? "suggested" : "" });
  });
  const headings = row("th", ["Threshold", "Accepted", "Accepted but wrong", "Refused but right"]);
  byId("steps").append(element("table", {}, headings, ...steps));

  list("errors", errors, ["Message", "Expected", "Predicted", "Nearest training examples"], (one) => [
    quote(one.text),
    one.in_scope ? chip(one.label) : small(`out of scope (${one.label})`),
    one.predicted && scored(one.predicted, one.confidence),
    one.near.map((near) => div(
      chip(near.label), " ", quote(near.text), " ",
      small(near.similarity.toFixed(2), near.is_description ? " (name or answer)" : ""))),
  ]);

  const line = (name, counts, color) =>
    ({ name, x: thresholds, y: counts.map((n) => n / messages), mode: "lines", line: { color, width: 2.5 } });
  const grid = { ticklabelstandoff: 6, fixedrange: true, gridcolor: "#eef0f5", zeroline: false };
  return Plotly.newPlot("curve", [line("Accepted", accepted, "#3558d4"), line("Accepted but wrong", wrong, "#c62f3e")], {
    font: FONT, hovermode: "x unified", margin: { l: 60, r: 24, t: 40, b: 44 },
    legend: { orientation: "h", y: 1.1 },
    xaxis: { ...grid, title: { text: "Threshold" }, range: [0, 1] },
    yaxis: { ...grid, title: { text: "Share of test messages" }, range: [-0.02, 1.02], tickformat: ".0%" },
    shapes: [{ type: "line", x0: suggested, x1: suggested, y0: 0, y1: 1, line: { dash: "dot", width: 1.5, color: "#5d667a" } }],
  }, { responsive: true, displayModeBar: false });
}

const drawn = drawMap();
showData();
Promise.all([drawn, findings.test && showTest(findings.test)]).then(() => (document.body.dataset.ready = "yes"));
