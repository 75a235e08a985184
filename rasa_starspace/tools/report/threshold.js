// The threshold that costs least, for the builder's own traffic and cost of a wrong reply.
function configLines({ selectors, fallback }, threshold) {
  const entry = (name, options) =>
    [`  - name: ${name}`, ...Object.entries(options).map(([key, value]) => `    ${key}: ${JSON.stringify(value)}`)];
  return [
    ...selectors.flatMap((options) =>
      entry("rasa_starspace.BiEncoderResponseSelector", { ...options, fallback_threshold: threshold })),
    ...entry("FallbackClassifier", { ...fallback, threshold }),
  ].join("\n");
}

// For each threshold, shares of real traffic. The test's two parts are weighted to match it.
function forecast({ counts, thresholds, accepted }, share, cost) {
  const inside = (1 - share) / (counts.in_scope || 1);
  const outside = share / (counts.out_of_scope || 1);
  return thresholds.map((threshold, n) => {
    const right = inside * accepted.right[n];
    const wrong = inside * accepted.wrong[n] + outside * accepted.out_of_scope[n];
    const needless = inside * (accepted.right[0] - accepted.right[n]);
    return { n, threshold, right, wrong, needless, cost: cost * wrong + needless };
  });
}

// Of several that tie, the middle one is the safest.
function cheapest(steps) {
  const least = Math.min(...steps.map((step) => step.cost));
  const tied = steps.filter((step) => step.cost <= least + 1e-12);
  return tied[Math.floor(tied.length / 2)];
}

function drawCurve(steps, { threshold }) {
  const line = (name, key, color) => ({
    name, x: steps.map((step) => step.threshold), y: steps.map((step) => step[key]), mode: "lines", line: { color, width: 2.5 },
  });
  const grid = { ticklabelstandoff: 6, fixedrange: true, gridcolor: "#eef0f5", zeroline: false };
  return Plotly.react("curve", [line("Right replies", "right", "#3558d4"), line("Wrong replies", "wrong", "#c62f3e")], {
    font: FONT, hovermode: "x unified", dragmode: false, margin: { l: 60, r: 12, t: 40, b: 44 },
    legend: { orientation: "h", y: 1.12, itemclick: false, itemdoubleclick: false },
    xaxis: { ...grid, title: { text: "Threshold" }, range: [0, 1] },
    yaxis: { ...grid, title: { text: "Share of your traffic" }, range: [-0.02, 1.02], tickformat: ".0%" },
    shapes: [{ type: "line", x0: threshold, x1: threshold, y0: 0, y1: 1, line: { dash: "dot", width: 1.5, color: "#5d667a" } }],
  }, { responsive: true, displayModeBar: false });
}

// A bot that is mostly wrong costs least when it is silent, and no threshold mends that.
function caution({ counts: { in_scope: inside }, accepted }, { n }) {
  if (!inside) return "The test has no message in scope, so it cannot suggest a threshold. Add some.";
  const refused = inside - accepted.right[n] - accepted.wrong[n];
  if (accepted.right[n] && refused <= inside / 2) return "";
  const part = refused === inside ? "everything" : `${figure(refused)} of the ${count(inside, "message")} in scope`;
  return `The threshold that costs least refuses ${part}. With no threshold, ` +
    `${percent(accepted.right[0], inside)} of the messages in scope are answered rightly. ` +
    "The data comes first: mend the errors above, add examples, and train again.";
}

function copyLines() {
  getSelection().selectAllChildren(byId("lines"));
  // Unlike navigator.clipboard, this also works on a page that is served without HTTPS.
  byId("copied").value = document.execCommand("copy") ? "Copied." : "The lines are selected. Copy them.";
}

// It returns the function that brings the advice up to date with its controls.
function setUpThreshold(test) {
  const { counts, accepted } = test;
  const [share, cost] = [byId("share"), byId("cost")];
  const headline = tile("threshold", "", "suggested threshold").firstChild;
  share.value = counts.out_of_scope ? Math.round(100 * test.out_of_scope_share) : 0;
  share.disabled = !counts.out_of_scope;
  byId("no-out-of-scope").hidden = !share.disabled;

  function show() {
    const invalid = [share, cost].find((input) => !input.checkValidity());
    byId("invalid").textContent = invalid?.validationMessage ?? "";
    byId("copied").value = "";
    byId("advice").style.visibility = invalid ? "hidden" : "";
    headline.textContent = "–";
    if (invalid) return;
    const steps = forecast(test, share.valueAsNumber / 100, cost.valueAsNumber);
    const best = cheapest(steps);
    const [right, wrong, out] = ["right", "wrong", "out_of_scope"].map((kind) => accepted[kind][best.n]);
    headline.textContent = right ? best.threshold.toFixed(2) : "None";
    byId("caution").textContent = caution(test, best);
    byId("paste").hidden = !right;
    byId("lines").textContent = configLines(test, best.threshold);
    byId("promise").textContent =
      `The test's ${count(counts.in_scope, "message")} in scope will then be: ${figure(right)} right, ` +
      `${figure(wrong)} wrong, ${figure(counts.in_scope - right - wrong)} refused.` +
      (counts.out_of_scope ? ` Of its ${figure(counts.out_of_scope)} out of scope: ${figure(out)} accepted.` : "");
    const line = (tag, cells, className = "") =>
      element("tr", { className }, ...cells.map((cell) => element(tag, {}, cell)));
    byId("steps").replaceChildren(
      line("th", ["Threshold", "Right replies", "Wrong replies", "Needless refusals"]),
      ...steps.filter((step) => step === best || (step.n % 10 === 0 && step.threshold < 1)).map((step) => line(
        "td", [step.threshold.toFixed(2), ...[step.right, step.wrong, step.needless].map((part) => percent(part, 1))],
        step === best && right ? "suggested" : "")));
    return drawCurve(steps, best);
  }
  share.oninput = cost.oninput = show;
  byId("copy").onclick = copyLines;
  return show;
}
