// The map, its search, and reading it by mouse, touch or keyboard.
const map = byId("map");
const labels = findings.points.filter((point) => point.kind !== "example");
const examples = findings.points.filter((point) => point.kind === "example");
const pointsOf = new Map(findings.points.map((point) => [point.label, []]));
for (const point of [...labels, ...examples]) pointsOf.get(point.label).push(point);
const points = [...pointsOf.values()].flat();
const suspected = new Set(findings.suspects.rows.map((row) => `${row.label}\n${row.text}`));
const large = points.length > 2000;
const type = large && document.createElement("canvas").getContext("webgl") ? "scattergl" : "scatter";
const REACH = 24; // Pixels from a tap to the point that it means.
let matching = points;
let chosen = null;

function trace(some, marker) {
  return {
    type, mode: "markers", hoverinfo: "none", customdata: some,
    x: some.map((point) => point.x),
    y: some.map((point) => point.y),
    marker: { color: some.map((point) => colour(point.label)), ...marker },
  };
}

function traces() {
  const lit = new Set(matching);
  const [found, named] = [examples, labels].map((some) => some.filter((point) => lit.has(point)));
  const rings = found.filter((point) => suspected.has(`${point.label}\n${point.text}`));
  const symbol = named.map((point) => (point.kind === "intent" ? "diamond" : "square"));
  const size = large || map.clientWidth < 600 ? 5 : 8;
  const ring = (color, width) => ({ symbol: "circle-open", color, line: { width } });
  return [
    trace(points.filter((point) => !lit.has(point)), { size: size - 1, color: "#dfe2ea" }),
    trace(found, { size, opacity: 0.8 }),
    trace(rings, { size: size + 5, ...ring("#c62f3e", 1.5) }),
    trace(named, { size: size + 3, symbol, line: { color: "#1d2433", width: 1 } }),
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
  const placed = [];
  for (const centre of centres.filter((one) => inView(one)).sort((a, b) => lit.has(b.label) - lit.has(a.label))) {
    const [text, [x, y]] = [shorten(centre.label, 36), pixel(centre)];
    const half = pen.measureText(text).width / 2 + 4;
    const inside = Math.min(Math.max(x, half), map.clientWidth - half);
    const free = (at) => at > 10 && at < map.clientHeight - 10 && placed.every((other) =>
      Math.abs(other.x - inside) > other.half + half + (large ? 24 : 0) || Math.abs(other.y - at) > (large ? 30 : 17));
    const yshift = (large ? [16, -16] : [24, -24]).find((shift) => free(y - shift));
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

const described = (point) => [chip(point.label), " ", small(point.kind), " ", ...quote(point)];

function choose(point) {
  chosen = point;
  byId("point").replaceChildren(...described(point));
  // Choosing a point near the edge is also how a finger moves the map.
  const stays = inView(point, 2 * REACH) || spans(view())[0] > 0.99 * spans(whole)[0];
  redraw(stays ? view() : around([point.x, point.y], spans(view())));
}

function light(matches) {
  matching = matches ? points.filter(matches) : points;
  const read = (point) => button("Show", () => (choose(point), map.focus()));
  const list = paged(div(), matching, (point) => div(...described(point), " ", read(point)));
  byId("found").replaceChildren(...(matches ? list : []));
  byId("matches").value = matches ? count(matching.length, "match", "matches") : "";
  return redraw(matches && matching.length ? bounds(matching, spans(whole).map((span) => span / 3)) : whole);
}

function search(typed) {
  const wanted = fold(typed);
  return light(wanted && ((point) => fold(point.text).includes(wanted) || fold(point.label).includes(wanted)));
}

function showOnMap(wanted, from) {
  const [back, offset] = [byId("back"), from.getBoundingClientRect().top];
  byId("search").value = "";
  light((point) => wanted.includes(point.label));
  byId("matches").value = wanted.join(" and ");
  back.hidden = !from.isConnected;
  back.onclick = () => {
    back.hidden = true;
    from.focus();
    scrollBy(0, from.getBoundingClientRect().top - offset);
  };
  byId("space").scrollIntoView();
  (back.hidden ? map : back).focus({ preventScroll: true });
}

function onTap({ clientX, clientY }) {
  const { left, top } = map.getBoundingClientRect();
  const distance = (point) => Math.hypot(...pixel(point).map((at, n) => at - [clientX - left, clientY - top][n]));
  const nearest = points.reduce((best, point) => (distance(point) < distance(best) ? point : best));
  if (distance(nearest) <= REACH) choose(nearest);
}

function onKey(event) {
  const step = (some, by) => {
    const at = some.indexOf(chosen);
    if (some.length) choose(at < 0 ? some[0] : some.at((at + by) % some.length));
  };
  const firsts = () => matching.filter((point, n) =>
    (point.label === chosen?.label ? point === chosen : point.label !== matching[n - 1]?.label));
  const action = {
    ArrowRight: () => step(matching, 1), ArrowLeft: () => step(matching, -1),
    ArrowDown: () => step(firsts(), 1), ArrowUp: () => step(firsts(), -1),
    "+": () => zoom(2), "=": () => zoom(2), "-": () => zoom(0.5), 0: () => redraw(whole),
  }[event.key];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
}

function showTooltip({ points: [{ customdata: point }], event }) {
  const tooltip = byId("tooltip");
  tooltip.replaceChildren(...described(point));
  tooltip.hidden = false;
  tooltip.style.left = `${Math.max(0, Math.min(event.clientX + 14, innerWidth - 360))}px`;
  tooltip.style.top = `${Math.min(event.clientY + 14, innerHeight - tooltip.offsetHeight - 8)}px`;
}

async function drawMap() {
  labels.forEach((point) => colour(point.label));
  const layout = {
    xaxis: { visible: false }, yaxis: { visible: false }, margin: { l: 0, r: 0, t: 0, b: 0 },
    font: FONT, showlegend: false, hovermode: "closest",
  };
  await Plotly.newPlot(map, [], layout, { responsive: true, displayModeBar: false, doubleClick: false, showTips: false });
  await redraw(whole);
  map.on("plotly_hover", showTooltip);
  map.on("plotly_unhover", () => (byId("tooltip").hidden = true));
  map.on("plotly_relayout", () => redraw());
  Object.assign(map, { onclick: onTap, onkeydown: onKey });
  byId("zoom-in").onclick = () => zoom(2);
  byId("zoom-out").onclick = () => zoom(0.5);
  byId("reset").onclick = () => search((byId("search").value = ""));
  let waiting;
  byId("search").oninput = ({ target }) => {
    clearTimeout(waiting);
    waiting = setTimeout(() => search(target.value), 150);
  };
}
