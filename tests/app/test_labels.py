from string import Formatter

import pytest

from app.labels import page_languages, page_words


def shape(words):
    """The keys, and the blanks in each label."""
    if isinstance(words, dict):
        return {key: shape(value) for key, value in words.items() if key not in ("openers", "examples")}
    return [form for _, name, form, _ in Formatter().parse(words) if name is not None]


@pytest.mark.parametrize("language", page_languages())
def test_every_language_has_the_labels_that_english_has(language):
    assert shape(page_words(language)) == shape(page_words("en"))
