"""What the report finds."""

import json

from tests.integration.tools.shop import (
    MISLABELLED,
    PIPELINE,
    TEST,
    TRAIN,
    command,
    line_at,
    report,
    train,
)


def findings_of(page):
    _, _, rest = page.read_text("utf-8").partition('type="application/json">')
    return json.loads(rest.partition("</script>")[0])


def test_planted_faults_are_found(page):
    findings = findings_of(page)
    assert {(one["text"], one["rival"]) for one in findings["suspects"]["rows"][:2]} == {
        (MISLABELLED, "weather"),
        ("play some blues music", "music"),
    }
    confused = [set(pair["labels"]) for pair in findings["confusions"]["rows"]]
    assert confused[0] == {"music", "weather"} and {"faq/tin", "faq/box"} in confused
    (group,) = findings["repeats"]["rows"]
    assert {e["text"].lower().strip("!") for e in group["examples"]} == {"play some jazz music"}
    assert not group["conflict"]
    assert findings["unjudged"] == 3


def test_every_quoted_example_stands_at_its_place(page):
    def quotes(found):
        if isinstance(found, dict) and found.get("kind", "example") == "example":
            if "text" in found and not found.get("is_description"):
                yield found
            yield from quotes(list(found.values()))
        elif isinstance(found, list):
            yield from (one for item in found for one in quotes(item))

    findings = findings_of(page)
    for part in ("points", "confusions", "suspects", "repeats", "test"):
        assert (found := list(quotes(findings[part])))
        assert all(line_at(one["place"]) == f"    - {one['text']}" for one in found)


def test_a_suspect_comes_with_its_nearest_other_examples(page):
    [suspect] = [x for x in findings_of(page)["suspects"]["rows"] if x["text"] == MISLABELLED]
    assert [near["label"] for near in suspect["near"]] == ["weather"] * 3


def test_the_test_data_is_judged_as_check_judges_it(page, folder, tmp_path):
    test, out = findings_of(page)["test"], tmp_path / "check.json"
    command("check", folder / "models", "--test", folder / "test.yml", "--out", out)
    assert test["counts"].items() <= json.loads(out.read_bytes())["counts"].items()
    assert test["counts"]["out_of_scope"] == len(TEST["unheard_of"])
    errors = {error["text"]: error for error in test["errors"]}
    assert errors["play some soft music"]["outcome"] == "wrong"
    assert errors["play some soft music"]["near"][0]["label"] == "music"
    assert errors["zebras juggle quickly"]["outcome"] == "out_of_scope_refused"


def test_a_report_may_replace_a_report(page, folder, tmp_path):
    (tmp_path / "old.html").write_bytes(page.read_bytes())
    run = command("report", tmp_path, "--nlu", folder / "nlu.yml", "--out", tmp_path / "old.html")
    assert "There is no model" in run.err  # Which is checked after the output.


def test_a_selector_alone_gives_the_space(folder):
    train(folder, [*PIPELINE[:2], {"name": "KeywordIntentClassifier"}, PIPELINE[3]], "selector")
    points = findings_of(report(folder, "selector"))["points"]
    assert {point["label"] for point in points} == {name for name in TRAIN if "faq/" in name}
    assert {p["text"] for p in points if p["kind"] == "answer"} >= {"From ten.", "Five."}
