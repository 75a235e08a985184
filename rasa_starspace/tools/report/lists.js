// The findings on the training data.

// One example of each label leads, so that a cut hides no side.
function mixed(group, first) {
  const leads = new Map([...group].reverse().map((one) => [one.label, one]));
  const ordered = [...new Set([...[...leads.values()].reverse(), ...group])];
  return paged(div(), ordered, (one) => div(chip(one.label), " ", ...quote(one)), first);
}

function showLists() {
  const list = (id, headings, cells, first) => {
    byId(id).append(...table(headings, findings[id].rows, cells, first, findings[id].count));
  };
  list("confusions", ["Labels", "Examples that were taken for the other"], (pair) => [
    [
      div(chip(pair.labels[0]), " ⇄ ", chip(pair.labels[1])),
      small(pair.size ? `${pair.examples.length} of ${pair.size} mistaken. ` : `${pair.similarity.toFixed(2)} alike. `),
      button("Show both on the map", ({ target }) => showOnMap(pair.labels, target, pair)),
    ],
    mixed(pair.examples, 4),
  ]);
  list("suspects", ["Example", "Its label → the likelier one", "Nearest other examples"], (one) => [
    quote(one),
    [div(...scored(one.label, one.confidence)), div("→ ", ...scored(one.rival, one.rival_confidence))],
    one.near.map(neighbour),
  ]);
  list("repeats", ["Examples", "Labels"], ({ examples: group, conflict }) => [
    mixed(group),
    conflict ? element("span", { className: "bad number" }, "in conflict") : number("the same"),
  ]);
}
