import pytest
from rasa.engine.graph import ExecutionContext
from rasa.engine.recipes.recipe import Recipe
from rasa.shared.data import TrainingType

from rasa_starspace import BiEncoderResponseSelector, SentenceEncoderFeaturizer
from tests.bots import FEATURIZERS, classifier, featurizer, selector


@pytest.mark.parametrize("schema", ["train_schema", "predict_schema"])
def test_the_featurizers_copy_for_a_policy_is_not_misplaced(schema):
    pipeline = [*FEATURIZERS, featurizer("unread"), classifier()]
    config = {"language": "en", "pipeline": pipeline, "policies": [{"name": "TEDPolicy"}]}
    recipe = Recipe.recipe_for_name("default.v1")
    graph = getattr(recipe.graph_config_for_recipe(config, {}, TrainingType.END_TO_END), schema)
    names = [name for name, node in graph.nodes.items() if node.uses is SentenceEncoderFeaturizer]
    assert any(name.startswith("e2e_") for name in names)
    for name in names:
        made = SentenceEncoderFeaturizer({}, None, None, ExecutionContext(graph, node_name=name))
        assert made.misplacement() is None


def selectors_warning(*components):
    config = {"language": "en", "pipeline": [*FEATURIZERS, *components]}
    recipe = Recipe.recipe_for_name("default.v1")
    graph = recipe.graph_config_for_recipe(config, {}, TrainingType.NLU).predict_schema
    [name] = [name for name, node in graph.nodes.items() if node.uses is BiEncoderResponseSelector]
    context = ExecutionContext(graph, node_name=name)
    made = BiEncoderResponseSelector(graph.nodes[name].config, None, None, context)
    return made.misplacement() or ""


@pytest.mark.parametrize("for_intents", [True, False])
def test_diet_for_entities_alone_is_no_classifier(for_intents):
    diet = {"name": "DIETClassifier", "intent_classification": for_intents}
    warning = selectors_warning(diet, selector(), classifier())
    assert ("stands before the intent classifier" in warning) != for_intents


@pytest.mark.parametrize("on_both", [True, False])
def test_context_on_the_selector_alone_is_warned_of(on_both):
    warning = selectors_warning(classifier(use_context=on_both), selector(use_context=True))
    assert ("Set it on StarSpaceClassifier too" in warning) != on_both
