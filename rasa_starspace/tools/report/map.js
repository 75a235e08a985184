"use strict";
// Users' text reaches the page only as text nodes, and Plotly only through `inert`.
const findings = JSON.parse(document.getElementById("findings").textContent);
const byId = (id) => document.getElementById(id);
const inert = (text) => text.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/>/g, "&gt;");
const shorten = (text, most) => (text.length > most ? text.slice(0, most - 1) + "…" : text);
const count = (n, noun, nouns = noun + "s") => `${n.toLocaleString("en")} ${n === 1 ? noun : nouns}`;
const FONT = { family: getComputedStyle(document.body).fontFamily, size: 12, color: "#1d2433" };

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const colours = new Map();
function colour(label) {
  if (!colours.has(label)) {
    // The golden angle keeps hues apart, however many there are.
    const n = colours.size;
    colours.set(label, `hsl(${Math.round(n * 137.508 + 220) % 360}, 66%, ${[50, 40, 58][n % 3]}%)`);
  }
  return colours.get(label);
}

function chip(label) {
  const made = element("button", { className: "label" }, label);
  made.style.setProperty("--colour", colour(label));
  made.onclick = () => {
    search(label);
    byId("search").scrollIntoView({ behavior: "smooth" });
  };
  return made;
}

const map = byId("map");
const examples = findings.points.filter((point) => point.kind === "example");
const labels = findings.points.filter((point) => point.kind !== "example");
const suspected = new Set(findings.suspects.rows.map((row) => `${row.label}\n${row.text}`));
const large = findings.points.length > 2000;
const type = large && document.createElement("canvas").getContext("webgl") ? "scattergl" : "scatter";
let matches = () => true;

function trace(points, marker) {
  return {
    type, mode: "markers", hoverinfo: "none", customdata: points,
    x: points.map((point) => point.x),
    y: points.map((point) => point.y),
    marker: { color: points.map((point) => colour(point.label)), ...marker },
  };
}

function traces() {
  const [found, named] = [examples.filter(matches), labels.filter(matches)];
  const rings = found.filter((point) => suspected.has(`${point.label}\n${point.text}`));
  const symbol = named.map((point) => (point.kind === "intent" ? "diamond" : "square"));
  const size = large ? 5 : 8;
  return [
    trace(findings.points.filter((point) => !matches(point)), { size: size - 1, color: "#dfe2ea" }),
    trace(found, { size, opacity: 0.8 }),
    trace(rings, { size: size + 5, symbol: "circle-open", color: "#c62f3e", line: { width: 1.5 } }),
    trace(named, { size: large ? 9 : 10, symbol, line: { color: "#1d2433", width: 1 } }),
  ];
}

// A name belongs over the middle of its cluster, where the label's own mark need not be.
const clusters = new Map(labels.map((point) => [point.label, [point]]));
for (const point of examples) {
  const cluster = clusters.get(point.label);
  if (cluster && Math.hypot(point.x - cluster[0].x, point.y - cluster[0].y) < 40) cluster.push(point);
}

// As many names as fit without overlapping; zooming in makes room for more.
function names() {
  const [[left, right], [bottom, top]] = [map.layout.xaxis.range, map.layout.yaxis.range];
  const placed = [];
  for (const { label } of labels.filter(matches)) {
    const cluster = clusters.get(label);
    const middle = (name) => cluster.reduce((sum, one) => sum + one[name], 0) / cluster.length;
    const [text, point] = [shorten(label, 32), { x: middle("x"), y: middle("y") }];
    const x = ((point.x - left) / (right - left)) * map.clientWidth;
    const y = ((point.y - bottom) / (top - bottom)) * map.clientHeight;
    const half = text.length * 2.9 + (large ? 16 : 2);
    const inside = x >= 0 && x <= map.clientWidth && y >= 0 && y <= map.clientHeight;
    const free = (y) => placed.every((other) =>
      Math.abs(other.x - x) > other.half + half || Math.abs(other.y - y) > (large ? 30 : 17));
    const yshift = inside && placed.length < 80 && (large ? [16, -16] : [26, -26]).find((shift) => free(y + shift));
    if (yshift) placed.push({ x, y: y + yshift, half, yshift, text, point });
  }
  return placed.map(({ point, text, yshift }) => ({
    x: point.x, y: point.y, text: inert(text), yshift,
    font: { size: 11 }, showarrow: false, borderpad: 0, bgcolor: "rgba(255, 255, 255, 0.7)",
  }));
}

function axis(name, margin) {
  const values = findings.points.map((point) => point[name]);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const pad = (high - low) * margin || 1;
  return { visible: false, range: [low - pad, high + pad] };
}

const rename = () => Plotly.relayout(map, { annotations: names() });

async function search(typed) {
  byId("search").value = typed;
  const fold = (text) => text.normalize("NFKC").toLowerCase();
  const wanted = fold(typed.trim());
  matches = (point) => fold(`${point.label}\n${point.text}`).includes(wanted);
  await Plotly.react(map, traces(), map.layout);
  await rename();
  const found = findings.points.filter(matches).length;
  byId("matches").value = wanted && count(found, "match", "matches");
}

function showTooltip({ points: [{ customdata: point }], event }) {
  const tooltip = byId("tooltip");
  const kind = element("small", {}, ` ${point.kind}`);
  tooltip.replaceChildren(element("div", {}, shorten(point.text, 400)), chip(point.label), kind);
  tooltip.hidden = false;
  tooltip.style.left = `${Math.min(event.clientX + 14, innerWidth - 360)}px`;
  tooltip.style.top = `${Math.min(event.clientY + 14, innerHeight - tooltip.offsetHeight - 8)}px`;
}

async function drawMap() {
  labels.forEach((point) => colour(point.label));
  const layout = {
    xaxis: axis("x", 0.06), yaxis: axis("y", 0.07), margin: { l: 0, r: 0, t: 0, b: 0 },
    font: FONT, showlegend: false, hovermode: "closest",
  };
  const modeBarButtons = [["zoom2d", "pan2d", "zoomIn2d", "zoomOut2d", "resetScale2d"]];
  const config = { responsive: true, displaylogo: false, doubleClick: "reset", modeBarButtons };
  await Plotly.newPlot(map, traces(), layout, config);
  map.on("plotly_hover", showTooltip);
  map.on("plotly_unhover", () => (byId("tooltip").hidden = true));
  map.on("plotly_relayout", (change) => "annotations" in change || rename());
  let waiting;
  byId("search").oninput = ({ target }) => {
    clearTimeout(waiting);
    waiting = setTimeout(() => search(target.value), 150);
  };
  await rename();
}
