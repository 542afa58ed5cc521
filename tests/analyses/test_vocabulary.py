import numpy as np
import pytest
from scipy import integrate, special

import textropy
from textropy import InputError, Text, TooShortError
from textropy.analyses.vocabulary import models
from textropy.analyses.vocabulary.classical import ZipfMandelbrot
from textropy.analyses.vocabulary.models import Fit, fit_models
from textropy.analyses.vocabulary.ranks import RankTransform
from textropy.analyses.vocabulary.urn import Spectrum

RATES = [
    (models.constant, {"beta": 0.7}, lambda u: 0.7),
    (models.davis, {"alpha": 9.5}, lambda u: 1 / (u - 9.5) - 1 / np.expm1(u - 9.5)),
    (models.linear, {"alpha": 2, "gamma": 0.1}, lambda u: np.clip(1 - 0.1 * (u - 2), 0, 1)),
    (
        models.logistic,
        {"alpha": 9, "beta": 0.2, "gamma": 0.4},
        lambda u: 0.2 + 0.8 / (1 + np.exp(0.4 * (u - 9))),
    ),
]
FREQUENCIES = np.array([1, 2, 3, 300, 10**4, 10**6, 10**9])


@pytest.mark.parametrize(("model", "parameters", "rate"), RATES)
def test_types_are_the_integral_of_the_hapax_rate(model, parameters, rate):
    fit, logs = Fit(model, parameters), np.array([0.5, 5, 14])
    integrals = [integrate.quad(rate, 0, u)[0] for u in logs]
    assert np.log(fit.at(logs)) == pytest.approx(integrals)
    assert fit.hapax_rate(np.exp(logs)) == pytest.approx([rate(u) for u in logs], abs=1e-7)


@pytest.mark.parametrize(("model", "parameters", "rate"), RATES)
def test_a_fit_recovers_its_own_model(model, parameters, rate):
    lengths = 1.1 ** np.arange(130)
    fits = fit_models(lengths, Fit(model, parameters).types(lengths))
    (fit,) = (fit for fit in fits if fit.model is model)
    assert fit.parameters == pytest.approx(parameters, rel=1e-4)


@pytest.mark.parametrize("beta", [0.1, 0.5, 0.95])
def test_ranks_of_the_constant_model_have_a_closed_form(beta):
    fit, transform = Fit(models.constant, {"beta": beta}), RankTransform(FREQUENCIES)
    ranks = 1e10**beta * special.poch(FREQUENCIES, -beta) / special.gamma(1 - beta)
    assert transform.ranks(fit, 10**10) == pytest.approx(ranks, rel=1e-9)
    assert transform.spectrum(fit, 10**10) == pytest.approx(ranks * beta / FREQUENCIES, rel=1e-8)


def test_davis_gives_zipfs_law_at_its_turning_point():
    ranks = RankTransform(FREQUENCIES).ranks(Fit(models.davis, {"alpha": np.log(1e5)}), 10**5)
    assert ranks / ranks[0] == pytest.approx(1 / FREQUENCIES, rel=1e-9)


def test_the_logistic_spectrum_of_shakespeare():
    fit = Fit(models.logistic, {"alpha": 10.11132, "beta": 0.21827, "gamma": 0.31398})
    transform = RankTransform(np.array([1, 2, 100, 1000]))
    assert transform.spectrum(fit, 835_726)[:3] == pytest.approx(
        [11919.4, 4163.38, 7.9507], rel=1e-5
    )
    assert transform.ranks(fit, 835_726)[[0, 3]] == pytest.approx([28894.07, 91.096], rel=1e-5)


def test_a_finite_vocabulary_is_the_limit_of_the_types():
    for model, parameters in (
        (models.linear, RATES[2][1]),
        (models.logistic, RATES[3][1] | {"beta": 0}),
    ):
        fit = Fit(model, parameters)
        assert fit.limit == pytest.approx(fit.at(np.array(100.0)))


def test_the_urn_is_the_mean_of_random_samples(story):
    ids, rng = story.words.ids, np.random.default_rng(0)
    samples = np.array([np.bincount(rng.permutation(ids)[:500], minlength=300) for _ in range(400)])
    urn = Spectrum.of(story.words.counts)
    assert urn.expected_types(500) == pytest.approx((samples > 0).sum() / 400, rel=0.01)
    assert urn.expected_hapaxes(500) == pytest.approx((samples == 1).sum() / 400, rel=0.02)


def test_observed_curves_equal_a_count(story):
    result, words = textropy.vocabulary(story), story.words.ids
    counts = [np.bincount(words[:length]) for length in result["growth"].length]
    assert list(result["growth"].observed) == [np.count_nonzero(c) for c in counts]
    rates = [(c == 1).sum() / np.count_nonzero(c) for c in counts]
    assert list(result["hapax_rate"].observed) == pytest.approx(rates)


def test_zipf_mandelbrot_recovers_its_parameters():
    counts = np.round(1e9 * (np.arange(1, 5001) + 2.7) ** -1.2).astype(int)
    law = ZipfMandelbrot.fit(Spectrum.of(counts))
    assert (law.exponent, law.offset, law.factor) == pytest.approx((1.2, 2.7, 1e9), rel=1e-3)


def test_noise_turns_the_hapax_rate_upward(story):
    noisy = Text.from_tokens([*story.words.tolist(), *(f"x{n}" for n in range(150))])
    assert textropy.vocabulary(story).summary["upturn_at"] is None
    assert "turns upward" in textropy.vocabulary(noisy).findings[-1]


@pytest.mark.parametrize("words", [["a"] * 200, list(map(str, range(200))), ["a", "b", "a"]])
def test_a_text_without_growth_is_refused(words):
    with pytest.raises(TooShortError):
        textropy.vocabulary(Text.from_tokens(words))


LISTS = {
    "tabs.txt": ("", "{word}\t{count}\n"),
    "uniq.txt": ("", "   {count} {word}\n"),
    "excel.csv": ("My list\n\nWort;Häufigkeit\n", "{word};{count}\r\n"),
    "zipfr.tfl": ("k\tf\ttype\n", "1\t{count}\t{word}\n"),
    "ours.csv": ("word,count,per_million\n", "{word},{count},0.5\n"),
}


@pytest.mark.parametrize("name", LISTS)
def test_a_frequency_list_gives_the_texts_fits(story, write, name):
    header, line = LISTS[name]
    rows = textropy.frequencies(story).table.to_dict("records")
    listed = textropy.read(
        write(name, header + "".join(line.format(**r) for r in rows)), word_list=True
    )
    assert textropy.vocabulary(listed).table.equals(textropy.vocabulary(story).table)


def test_a_list_is_recognised_and_not_taken_for_running_text(write):
    listed = textropy.read(write("a.txt", "".join(f"W{n % 15}\t{n + 1}\n" for n in range(30))))
    assert listed.lexicon(1, "").counts.sum() == 465
    assert len(listed.lexicon(1, "").counts) == 15
    with pytest.raises(InputError, match="frequency list"):
        textropy.keywords(listed)


def test_zipfrs_spectrum_file(write):
    summary = textropy.vocabulary(
        textropy.read(write("a.spc", "m\tVm\n1\t60\n2\t20\n30\t1\n"))
    ).summary
    assert (summary["tokens"], summary["types"], summary["hapaxes"]) == (130, 81, 60)


@pytest.mark.parametrize("count", ["-3", "2.5", "1.000", "many", ""])
def test_a_bad_count_names_its_line(write, count):
    with pytest.raises(InputError, match="Line 3"):
        textropy.read(write("a.tsv", f"a\t1\nb\t2\nc\t{count}\n"), word_list=True)


def test_gullivers_published_parameters(data):
    fits = textropy.vocabulary(textropy.read(data / "hapax/gltrv10_27.txt.gz")).table.set_index(
        "model"
    )
    found = fits.beta.constant, fits.alpha.davis, fits.gamma.linear, fits.alpha.linear
    assert found == pytest.approx((0.796, 11.40, 0.0584, 2.22), rel=0.003)
    assert fits.rms.logistic <= 6.87
