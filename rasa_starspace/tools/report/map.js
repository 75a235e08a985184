// Drawing the map.
const map = byId("map");
const labels = findings.points.filter((point) => point.kind !== "example");
const examples = findings.points.filter((point) => point.kind === "example");
const pointsOf = new Map(findings.points.map((point) => [point.label, []]));
for (const point of [...labels, ...examples]) pointsOf.get(point.label).push(point);
const points = [...pointsOf.values()].flat();
const key = ({ label, text }) => `${label}\n${text}`;
const suspected = new Set(findings.suspects.rows.map(key));
const large = points.length > 2000;
const type = large && document.createElement("canvas").getContext("webgl") ? "scattergl" : "scatter";
// Blue and orange stay apart for the colour-blind too.
const PAIR_COLOURS = ["#1f5fd6", "#ee8100"];
let matching = points;
let chosen = null;
let pair = null; // This is the confused pair that is being shown.

const tint = (label) => PAIR_COLOURS[pair?.labels.indexOf(label)] ?? colour(label);
const isMistaken = (point) => pair?.examples.some((one) => one.text === point.text && one.label === point.label) ?? false;

function trace(some, marker) {
  return {
    type, mode: "markers", hoverinfo: "none", customdata: some,
    x: some.map((point) => point.x),
    y: some.map((point) => point.y),
    marker: { color: some.map((point) => tint(point.label)), ...marker },
  };
}

function traces() {
  const lit = new Set(matching);
  const [found, named] = [examples, labels].map((some) => some.filter((point) => lit.has(point)));
  const rings = found.filter((point) => suspected.has(key(point)));
  const symbol = named.map((point) => (point.kind === "intent" ? "diamond" : "square"));
  const size = large || map.clientWidth < 600 ? 5 : 8;
  const ring = (color, width) => ({ symbol: "circle-open", color, line: { width } });
  return [
    trace(points.filter((point) => !lit.has(point)), { size: size - 1, color: "#dfe2ea" }),
    trace(found, { size, opacity: 0.8 }),
    trace(rings, { size: size + 5, ...ring("#c62f3e", 1.5) }),
    trace(named, { size: size + 3, symbol, line: { color: "#1d2433", width: 1 } }),
    trace(found.filter(isMistaken), { size: size + 7, symbol: "x", line: { color: "#1d2433", width: 1 } }),
    trace(chosen ? [chosen] : [], { size: 20, ...ring("#1d2433", 2.5) }),
  ];
}

// A view is the range of x and the range of y.
const view = () => [map.layout.xaxis.range, map.layout.yaxis.range];
const spans = (ranges) => ranges.map(([low, high]) => high - low);
const around = (centre, sizes) => centre.map((middle, n) => [middle - sizes[n] / 2, middle + sizes[n] / 2]);
const middles = (ranges) => ranges.map(([low, high]) => (low + high) / 2);

function bounds(some, least) {
  const tight = ["x", "y"].map((axis) => some.map((point) => point[axis]))
    .map((values) => [Math.min(...values), Math.max(...values)]);
  return around(middles(tight), spans(tight).map((span, n) => Math.max(span * 1.16, least[n], 1)));
}

const whole = bounds(points, [0, 0]);

function pixel({ x, y }) {
  const [[left, right], [bottom, top]] = view();
  return [((x - left) / (right - left)) * map.clientWidth, ((top - y) / (top - bottom)) * map.clientHeight];
}

function inView(point, margin = 0) {
  const [x, y] = pixel(point);
  return Math.min(x, y, map.clientWidth - x, map.clientHeight - y) >= margin;
}

// A name belongs over the middle of its cluster, where the label's own mark need not be.
const centres = labels.map((mark) => {
  const near = pointsOf.get(mark.label).filter(({ x, y }) => Math.hypot(x - mark.x, y - mark.y) < 40);
  const mean = (axis) => near.reduce((sum, point) => sum + point[axis], 0) / near.length;
  return { label: mark.label, x: mean("x"), y: mean("y") };
});

// As many names as fit whole and without overlapping, those of matches first.
function names() {
  const lit = new Set(matching.map((point) => point.label));
  const pen = Object.assign(document.createElement("canvas").getContext("2d"), { font: `11px ${FONT.family}` });
  // No name may cover the chosen point or a mistake.
  const clear = [chosen ?? [], matching.filter(isMistaken)].flat().map(pixel).map(([x, y]) => ({ x, y, half: 8 }));
  const shifts = [...(large ? [16, -16] : [24, -24]), ...(pair ? [48, -48] : [])];
  const placed = [];
  for (const centre of centres.filter((one) => inView(one)).sort((a, b) => lit.has(b.label) - lit.has(a.label))) {
    const [text, [x, y]] = [shorten(centre.label, 36), pixel(centre)];
    const half = pen.measureText(text).width / 2 + 4;
    const inside = Math.min(Math.max(x, half), map.clientWidth - half);
    const free = (at) => at > 10 && at < map.clientHeight - 10 && [...clear, ...placed].every((other) =>
      Math.abs(other.x - inside) > other.half + half + (large ? 24 : 0) || Math.abs(other.y - at) > (large ? 30 : 17));
    const yshift = shifts.find((shift) => free(y - shift));
    if (yshift) placed.push({ x: inside, y: y - yshift, half, centre, text, yshift, xshift: inside - x });
    if (placed.length === 80) break;
  }
  return placed.map(({ centre: { label, x, y }, text, xshift, yshift }) => ({
    x, y, xshift, yshift, text: inert(text), xanchor: "center", yanchor: "middle", showarrow: false,
    font: { size: 11, color: lit.has(label) ? FONT.color : "#7c8497" }, borderpad: 0, bgcolor: "#ffffffb0",
  }));
}

function redraw([x, y] = view()) {
  Object.assign(map.layout.xaxis, { range: [...x], autorange: false });
  Object.assign(map.layout.yaxis, { range: [...y], autorange: false });
  return Plotly.react(map, traces(), { ...map.layout, annotations: names() });
}

function zoom(factor) {
  const centre = chosen && inView(chosen) ? [chosen.x, chosen.y] : middles(view());
  const sizes = spans(view()).map((span) => span / factor);
  redraw(sizes[0] < spans(whole)[0] ? around(centre, sizes) : whole);
}

async function drawMap() {
  labels.forEach((point) => colour(point.label));
  const layout = {
    xaxis: { visible: false }, yaxis: { visible: false }, margin: { l: 0, r: 0, t: 0, b: 0 },
    font: FONT, showlegend: false, hovermode: "closest",
  };
  await Plotly.newPlot(map, [], layout, { responsive: true, displayModeBar: false, doubleClick: false, showTips: false });
  await redraw(whole);
  map.on("plotly_relayout", () => redraw());
  byId("zoom-in").onclick = () => zoom(2);
  byId("zoom-out").onclick = () => zoom(0.5);
}
