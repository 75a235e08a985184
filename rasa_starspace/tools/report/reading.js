// Choosing a point by mouse, touch or keyboard, and reading it with its nearest examples.
const REACH = 24; // A tap means a point within this many pixels.
const NEAREST = 5;
const DIRECTIONS = { ArrowRight: [1, 0], ArrowLeft: [-1, 0], ArrowDown: [0, 1], ArrowUp: [0, -1] };

const wording = (point) => element("bdi", {}, shorten(point.text || point.label, 300));
const mistake = (point) => (isMistaken(point) ? `✕ ${pair.size ? "mistaken" : "alike"} ` : "");
const details = (point, note = point.kind === "example" ? "" : point.kind) => [
  chip(point.label, tint(point.label)), " ", element("small", { className: "bad" }, mistake(point)), small(note), " ", place(point),
];

// A row of a list, whose text leads to its point.
function lead(point, note) {
  const go = () => {
    choose(point);
    map.focus({ preventScroll: true });
  };
  return row(button(wording(point), go, "go"), ...details(point, note));
}

// A label's own mark has no text to compare, so its neighbours are those on the map.
function nearest(point) {
  if (point.near) return point.near.map(([n, similarity]) => lead(findings.points[n], `${similarity.toFixed(2)} alike`));
  const distance = ({ x, y }) => Math.hypot(x - point.x, y - point.y);
  return [...examples].sort((a, b) => distance(a) - distance(b)).slice(0, NEAREST).map((one) => lead(one));
}

function read(point) {
  chosen = point;
  const near = point ? nearest(point) : [];
  byId("point").replaceChildren(...(point ? [wording(point), ...details(point)] : []));
  byId("near").replaceChildren(
    point ? element("h3", {}, near.length ? "Nearest examples" : "No other example is like it") : "", ...near);
  byId("hint").hidden = Boolean(point) || matching !== points;
  byId("panel").scrollTop = 0;
}

function choose(point) {
  read(point);
  // Choosing a point near the edge is also how a finger moves the map.
  const stays = inView(point, 2 * REACH) || (inView(point) && spans(view())[0] > 0.99 * spans(whole)[0]);
  redraw(stays ? view() : around([point.x, point.y], spans(view())));
  for (const part of [map, byId("point")]) part.scrollIntoView({ block: "nearest" });
}

// Of the points whose offset in pixels is allowed, the one closest to the origin.
function closest(some, [left, top], isAllowed) {
  let [best, least] = [null, Infinity];
  for (const point of some) {
    const [x, y] = pixel(point);
    const distance = Math.hypot(x - left, y - top);
    if (distance < least && isAllowed(x - left, y - top)) [best, least] = [point, distance];
  }
  return best;
}

function onTap({ clientX, clientY }) {
  const { left, top } = map.getBoundingClientRect();
  const point = closest(points, [clientX - left, clientY - top], (x, y) => Math.hypot(x, y) <= REACH);
  if (point) choose(point);
}

// Each arrow has the quarter of the plane around its direction.
function toward([right, down], among) {
  if (!chosen) return matching[0] ?? points[0];
  const others = among.filter((point) => point !== chosen);
  return closest(others, pixel(chosen), (x, y) => x * right + y * down >= Math.abs(x * down + y * right));
}

function nextMatch(by) {
  const at = matching.indexOf(chosen);
  return at < 0 ? matching[0] : matching.at((at + by) % matching.length);
}

function onKey(event) {
  const go = (point) => point && choose(point);
  const others = () => labels.filter((mark) => mark.label !== chosen?.label);
  const action = event.key in DIRECTIONS ? () => go(toward(DIRECTIONS[event.key], event.shiftKey ? others() : points)) : {
    PageDown: () => go(nextMatch(1)), PageUp: () => go(nextMatch(-1)),
    "+": () => zoom(2), "=": () => zoom(2), "-": () => zoom(0.5), 0: () => redraw(whole),
  }[event.key];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
}

function showTooltip({ points: [{ customdata: point }], event }) {
  const tooltip = byId("tooltip");
  tooltip.replaceChildren(div(wording(point)), ...details(point));
  tooltip.hidden = false;
  tooltip.style.left = `${Math.max(0, Math.min(event.clientX + 14, innerWidth - 360))}px`;
  tooltip.style.top = `${Math.min(event.clientY + 14, innerHeight - tooltip.offsetHeight - 8)}px`;
}

function setUpReading() {
  map.on("plotly_hover", showTooltip);
  map.on("plotly_unhover", () => (byId("tooltip").hidden = true));
  Object.assign(map, { onclick: onTap, onkeydown: onKey });
}
