"""Bags of words, and the account of what each word does."""

from dataclasses import replace

import numpy as np
import pytest
import sklearn.svm
from numpy.testing import assert_allclose
from sklearn.feature_extraction.text import TfidfVectorizer

from svmstudio.engine.problems import Settings
from svmstudio.files.datasets import read_dataset
from svmstudio.files.models.loaded import LoadedPredictor
from svmstudio.study.dataset import Dataset, Feature, table_of
from svmstudio.study.learning import evaluation, words
from svmstudio.study.learning.explanation import explain, weightiest
from svmstudio.study.learning.method import Method
from svmstudio.study.learning.preparation import Plan
from svmstudio.study.learning.words import Vocabulary, passages, words_of
from tests.corpus import TOPICS, messages
from tests.reference import public_data

MESSAGE = "Pluie, pluie et crème pour le zzz"


def vectoriser():
    return TfidfVectorizer(strip_accents="unicode", token_pattern=r"\w+|[$£€]", sublinear_tf=True)


def dataset(classes=2):
    texts, labels = messages(classes=classes)
    names, y = np.unique(labels, return_inverse=True)
    return Dataset(table_of([passages(texts)]), (Feature("text", "text"),), "classify", y, tuple(names.tolist()), "y")


def method(kernel, plan=None, **settings):
    return replace(Method(Settings(tolerance=1e-8, **settings)).with_kernel(kernel), plan=plan or Plan())


def test_case_accents_and_ligatures_make_no_difference():
    assert words_of("L'ÉTÉ, l’e\u0301te\u0301: Œuf à 5€!") == ["l", "ete", "l", "ete", "oeuf", "a", "5", "€"]


@pytest.mark.parametrize("seed", range(3))
def test_the_weights_are_those_of_scikit_learn(seed):
    texts = [text.replace("œ", "oe").replace("Œ", "Oe") for text in messages(seed=seed, classes=3)[0]]
    training, test = texts[:50], [*texts[50:], "", "inconnu"]
    theirs, ours = vectoriser().fit(training), Vocabulary.fit(0, passages(training))
    assert ours.words == tuple(theirs.get_feature_names_out())
    assert_allclose(ours.apply(passages(test)).toarray(), theirs.transform(test).toarray(), atol=1e-15)


def test_the_commonest_words_are_kept_when_there_are_too_many(monkeypatch):
    monkeypatch.setattr(words, "MOST_WORDS", 2)
    assert Vocabulary.fit(0, passages(["z a m", "z m", "z b"])).words == ("m", "z")


def test_folds_learn_their_own_words_but_split_each_text_once(monkeypatch):
    data, split = dataset(), []
    monkeypatch.setattr(words, "words_of", lambda text: split.append(text) or words_of(text))
    assert evaluation.cross_validate(method("linear"), data).mean["accuracy"] == 1
    assert len(split) == len(data)
    ready = method("linear").prepare(data.take(np.arange(10)))
    assert "n9" in ready.preparation.names and "n10" not in ready.preparation.names
    assert ready.X.format == "csr"


def test_a_linear_models_words_are_the_terms_of_its_sum():
    texts, labels = ([t.replace("œ", "oe").replace("Œ", "Oe") for t in each] for each in messages())
    bag = vectoriser().fit(texts)
    theirs = sklearn.svm.SVC(kernel="linear", tol=1e-8).fit(bag.transform(texts).toarray(), labels)
    terms = bag.transform([MESSAGE]).toarray()[0] * theirs.coef_[0]
    model = method("linear").fit(dataset())
    (vocabulary,) = model.preparation.vocabularies
    found = explain(model, vocabulary, MESSAGE)
    assert found.is_exact and found.unknown == ["zzz"] and found.words[0].word == "pluie"
    assert_allclose([w.value for w in found.words], [terms[bag.vocabulary_[w.word]] for w in found.words], atol=1e-5)
    assert_allclose(found.rest, theirs.intercept_[0], atol=1e-5)
    for weights, topic in zip(weightiest(vocabulary, found.normal, 6), TOPICS.values(), strict=False):
        assert {each.word for each in weights} == set(words_of(topic))


@pytest.mark.parametrize("scheme", ["ovo", "ovr"])
@pytest.mark.parametrize("pca", [None, 5])
def test_among_many_classes_the_words_add_up_to_the_winners_lead(scheme, pca):
    model = LoadedPredictor.of(method("linear", Plan(pca=pca), multiclass=scheme).fit(dataset(3)))
    found = explain(model, model.preparation.vocabularies[0], MESSAGE)
    assert found.answer == "météo" and found.sides == (0, 1) and found.f > 0
    empty = model.values(model.coded([""]))[0]
    assert_allclose(found.rest, empty[0] if scheme == "ovo" else empty[1] - empty[0], atol=1e-9)


def test_another_kernels_words_are_what_f_loses_without_them():
    model = LoadedPredictor.of(method("rbf").fit(dataset()))
    found = explain(model, model.preparation.vocabularies[0], MESSAGE)
    shorter = [" ".join(word for word in words_of(MESSAGE) if word != each.word) for each in found.words]
    assert not found.is_exact and len(shorter) == 5
    assert_allclose([w.value for w in found.words], model.decision_function(MESSAGE) - model.decision_function(shorter))
    assert explain(model, model.preparation.vocabularies[0], "zzz").words == []


def test_sms_spam_is_read_word_for_word_and_learnt():
    path = public_data("SMSSpamCollection.txt")
    data = read_dataset(path)
    lines = path.read_text("utf-8").rstrip("\n").split("\n")
    assert [words_of(text) for text in data.X[:, 0]] == [words_of(line.partition("\t")[2]) for line in lines]
    assert evaluation.cross_validate(Method(Settings()).with_kernel("rbf"), data).mean["accuracy"] >= 0.98
