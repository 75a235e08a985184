// Picking points out on the map: by a search, by a label or by a confused pair.
let pendingSearch = null;

function light(matches, title, confused = null) {
  clearTimeout(pendingSearch);
  [matching, pair, pendingSearch] = [matches, confused, null];
  if (pair) matching.sort((a, b) => isMistaken(b) - isMistaken(a));
  const isAll = matching === points;
  read(null);
  byId("matches").replaceChildren(...title);
  byId("found").replaceChildren(...(isAll ? [] : paged(div(), matching, (point) => lead(point))));
  return redraw(isAll || !matching.length ? whole : bounds(matching, spans(whole).map((span) => span / 3)));
}

// The best matches are the whole text, then whole words, then a word's start, then any part, and last the label.
function ranked(wanted) {
  const [ranks, phrase] = [[[], [], [], [], []], words(wanted)];
  for (const point of points) {
    const text = fold(point.text || point.label);
    const padded = ` ${words(text)} `;
    const rank = text.includes(wanted) || padded === ` ${phrase} `
      ? [padded === ` ${phrase} `, padded.includes(` ${phrase} `), padded.includes(` ${phrase}`), true].indexOf(true)
      : fold(point.label).includes(wanted) && 4;
    ranks[rank]?.push(point);
  }
  return ranks.flat();
}

function search() {
  const wanted = fold(byId("search").value);
  const found = wanted ? ranked(wanted) : points;
  return light(found, wanted ? [count(found.length, "match", "matches")] : []);
}

function showOnMap(wanted, from, confused) {
  const [back, offset] = [byId("back"), from.getBoundingClientRect().top];
  const title = confused
    ? [chip(wanted[0], PAIR_COLOURS[0]), " and ", chip(wanted[1], PAIR_COLOURS[1])]
    : wanted;
  byId("search").value = "";
  light(points.filter((point) => wanted.includes(point.label)), title, confused);
  back.hidden = !from.isConnected;
  back.onclick = () => {
    back.hidden = true;
    // A change of the errors' filters may have replaced the row since.
    if (!from.isConnected) return byId("error-kind").focus();
    from.focus();
    scrollBy(0, from.getBoundingClientRect().top - offset);
  };
  byId("space").scrollIntoView();
  map.focus({ preventScroll: true });
}

function setUpSearch() {
  const box = byId("search");
  box.oninput = () => {
    clearTimeout(pendingSearch);
    pendingSearch = setTimeout(search, 150);
  };
  // A search that ran later would undo what was chosen meanwhile.
  box.addEventListener("blur", () => pendingSearch && search());
  box.addEventListener("keydown", ({ key: pressed, isComposing }) => {
    if (pressed !== "Enter" || isComposing || !fold(box.value)) return;
    search();
    if (!matching.length) return;
    map.focus({ preventScroll: true });
    choose(matching[0]);
  });
  byId("reset").onclick = () => {
    box.value = "";
    search();
  };
}
