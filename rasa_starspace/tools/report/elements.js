"use strict";
// What the page is made of. Users' text reaches it only as text nodes, and Plotly only through `inert`.
const findings = JSON.parse(document.getElementById("findings").textContent);
const FONT = { family: getComputedStyle(document.body).fontFamily, size: 12, color: "#1d2433" };
const FIRST_ROWS = 6;
const MORE_ROWS = 50;

const byId = (id) => document.getElementById(id);
const inert = (text) => text.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/>/g, "&gt;");
const shorten = (text, most) => (text.length > most ? text.slice(0, most - 1) + "…" : text);
const figure = (n) => n.toLocaleString("en");
const count = (n, noun, nouns = noun + "s") => `${figure(n)} ${n === 1 ? noun : nouns}`;
const percent = (part, whole) => (whole ? `${((100 * part) / whole).toFixed(1)}%` : "–");
// A search does not tell case, accents or kinds of quote apart.
const fold = (text) => text.normalize("NFKD").toLowerCase()
  .replace(/[\u0300-\u036f'‘’ʼ`"“”]/g, "").replace(/\s+/g, " ").trim();
// An exact match may differ in its punctuation too.
const words = (folded) => folded.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim() || folded;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const div = (...children) => element("div", {}, ...children);
const row = (...children) => element("div", { className: "row" }, ...children);
const small = (...children) => element("small", {}, ...children);
const number = (text) => element("span", { className: "number" }, text);
const button = (text, onclick, className = "link") => element("button", { className, onclick }, text);
const place = (one) => (one.place ? element("code", { className: "place" }, one.place) : "");
const quote = (one) => [element("bdi", {}, shorten(one.text, 300)), " ", place(one)];
const scored = (label, confidence) => [chip(label), " ", small(number(confidence.toFixed(2)))];
const neighbour = (near) => div(
  ...scored(near.label, near.similarity), " ", ...quote(near),
  near.is_description ? small("(name or answer)") : "");

const colours = new Map();
function colour(label) {
  if (!colours.has(label)) {
    // The golden angle keeps hues apart, however many there are.
    const n = colours.size;
    colours.set(label, `hsl(${Math.round(n * 137.508 + 220) % 360}, 66%, ${[50, 40, 58][n % 3]}%)`);
  }
  return colours.get(label);
}

function chip(label, tint = colour(label)) {
  const made = button(label, () => openLabel(label, made), "label");
  made.style.setProperty("--colour", tint);
  return made;
}

// The first items in `container`, and a footer that brings more.
function paged(container, items, draw, first = FIRST_ROWS, total = items.length) {
  const footer = element("p", {});
  let shown = 0;
  function show(extra) {
    const added = items.slice(shown, shown + extra).map(draw);
    container.append(...added);
    shown += added.length;
    const more = button("Show more", () => Object.assign(show(MORE_ROWS), { tabIndex: -1 }).focus());
    footer.replaceChildren(`${figure(shown)} of ${figure(total)}. `, shown < items.length ? more : "");
    footer.hidden = shown === total;
    return added[0];
  }
  show(first);
  return [container, footer];
}

// On a phone, each cell stands under its own heading.
function table(headings, rows, cells, first, total) {
  if (!rows.length) return [element("p", {}, element("b", {}, "None found."))];
  const head = element("tr", { className: "headings" }, ...headings.map((text) => element("th", {}, text)));
  const draw = (one) => element("tr", {}, ...cells(one).map((cell, n) => {
    const made = element("td", {}, ...[cell].flat());
    made.dataset.heading = headings[n];
    return made;
  }));
  return paged(element("table", { className: "list" }, head), rows, draw, first, total);
}

function tile(id, value, caption) {
  const made = element("a", { href: `#${id}` }, element("b", {}, value), caption);
  byId("tiles").append(made);
  return made;
}
