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

function showTest(test) {
  const { in_scope: inside, out_of_scope: outside, out_of_scope_accepted: accepted, right, wrong, refused } = test.counts;
  byId("headline").hidden = byId("threshold").hidden = byId("errors").hidden = false;
  tile("errors", percent(right, inside), "in scope, answered rightly");
  byId("headline").append(
    `What customers get, with the bot's own fallbacks: of ${count(inside, "test message")} in scope, `,
    `${percent(right, inside)} are answered rightly, ${percent(wrong, inside)} wrongly, and ${percent(refused, inside)} are refused. `,
    outside ? `Of ${figure(outside)} out of scope, ${percent(accepted, outside)} are wrongly accepted.` : "None is out of scope.");
  showErrors(test);
  return showThreshold(test);
}

const drawn = drawMap();
showSummary();
showLists();
Promise.all([drawn, findings.test && showTest(findings.test)]).then(() => (document.body.dataset.ready = "yes"));
