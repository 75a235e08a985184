// The top of the page, and the start of everything else.
function showSummary() {
  const { model, intents, answers, untrained, unjudged } = findings;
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
  tile("confusions", figure(findings.confusions.count), "easily confused");
  tile("suspects", figure(findings.suspects.count), "may be mislabelled");
  tile("repeats", figure(findings.repeats.count), "repeated");
}

// It returns the functions that update its sections.
function showTest(test) {
  const { in_scope: inside, out_of_scope: outside, out_of_scope_accepted: accepted, right, wrong, refused } = test.counts;
  byId("headline").hidden = byId("threshold").hidden = byId("errors").hidden = false;
  tile("errors", percent(right, inside), "in scope, answered rightly");
  byId("headline").append(
    `What customers get, with the bot's own fallbacks: of ${count(inside, "test message")} in scope, `,
    `${percent(right, inside)} are answered rightly, ${percent(wrong, inside)} wrongly, and ${percent(refused, inside)} are refused. `,
    outside ? `Of ${figure(outside)} out of scope, ${percent(accepted, outside)} are wrongly accepted.` : "None is out of scope.");
  const unknown = test.unknown_labels.map(([label, n]) => `${label} (${figure(n)})`);
  byId("unknown").hidden = !unknown.length;
  byId("unknown").append(
    "The model lacks these labels of the test, so their messages count as out of scope in every figure: ",
    unknown.slice(0, 10).join(", "), unknown.length > 10 ? `, and ${figure(unknown.length - 10)} more.` : ".");
  return [setUpErrors(test), setUpThreshold(test)];
}

const drawn = drawMap().then(setUpReading).then(setUpSearch);
showSummary();
showLists();
setUpDialog();
const updates = [search, ...(findings.test ? showTest(findings.test) : [])];

// After Back, a browser refills the controls late and without any input event.
addEventListener("pageshow", async ({ persisted }) => {
  if (persisted) return;
  await drawn;
  await new Promise((resolve) => setTimeout(resolve));
  await Promise.all(updates.map((update) => update()));
  document.body.dataset.ready = "yes";
});
