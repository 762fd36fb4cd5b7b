"""The explorer tab: a model to choose, and a tab of controls for each of `views`."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import gradio as gr

from app.labels import page_words
from app.page import views
from app.page.models import Model, models_in
from app.page.templates import render
from app.schemas import MAX_CHARACTERS
from app.serving.store import Store
from engine.errors import MaepsiError, ModelError
from engine.explorer.hints import Hint
from engine.explorer.projection import METHODS
from engine.taxonomy import SLOTS

# No event waits in Gradio's queue, whose results only the worker that took the job could deliver.
_DIRECT: dict[str, Any] = {"queue": False, "api_visibility": "undocumented", "show_progress": "minimal"}
_REFRESH = "() => [...document.querySelectorAll('#explorer .go')].find(go => go.offsetParent)?.click()"
_FOLLOW_WORDS = """element.addEventListener("click", event => {
  const word = event.target.closest("[data-word]")?.dataset.word;
  if (word) trigger("select", { word });
});"""


def add_explorer(tab: gr.Tab, language: str, root: Path | None, store: Store) -> None:
    explorer = _Explorer(language, models_in(root))
    box, layout, view = explorer.box, explorer.layout, explorer.view
    slots = [page_words(language)["chat"][slot] for slot in SLOTS]
    with gr.Tabs(elem_id="views", overflow_behavior="wrap"):
        view("neighbours", views.neighbours, lambda: [box("word")], follow_words=True)
        view("map", views.word_map, lambda: [box("seeds"), *layout("PCA"), explorer.count()])
        view("axes", views.axes, lambda: [box("things"), box("pairs")])
        view("arithmetic", views.arithmetic, lambda: [box("expression")])
        view("similarity", views.similarity, lambda: [box("first"), box("second")])
        view("side_by_side", explorer.side_by_side, lambda: [box("word"), *explorer.other_side()])
        view("classes", partial(views.classes, root), lambda: layout("t-SNE"))
        view("catalogue", partial(views.catalogue, store, slots), lambda: layout("t-SNE"))
        view("search", partial(views.search, store), lambda: [box("phrase")])
    explorer.finish()
    tab.select(js=_REFRESH)


class _Explorer:
    """Builds the controls with one language's labels, and ties them to their views."""

    def __init__(self, language: str, models: dict[str, Model]) -> None:
        self._words = page_words(language)["explorer"]
        self._models = models
        self._boxes: list[tuple[str, gr.Textbox]] = []
        self._first = min(models, key=lambda key: models[key].language != language)
        self._model = self._chooser("model", self._first)

    def box(self, name: str) -> gr.Textbox:
        """A text box, whose example follows the chosen model's language."""
        box = self._textbox(name, self._first)
        self._boxes.append((name, box))
        return box

    def layout(self, method: str) -> list[gr.Radio]:
        return [
            gr.Radio(list(METHODS), value=method, label=self._words["method"]),
            gr.Radio([("2D", 2), ("3D", 3)], value=2, label=self._words["dimensions"]),
        ]

    def count(self) -> gr.Radio:
        return gr.Radio([100, 500, 1000], value=500, label=self._words["count"])

    def other_side(self) -> list[gr.components.Component]:
        others = [key for key in self._models if key != self._first] or [self._first]
        key = min(others, key=lambda key: self._models[key].language != self._models[self._first].language)
        model, word = self._chooser("other_model", key), self._textbox("other_word", key)
        model.change(partial(self._example, "other_word"), model, word, **_DIRECT).then(js=_REFRESH)
        return [model, word]

    def side_by_side(self, model: Model, word: str, other: str, other_word: str) -> views.Shown:
        return views.side_by_side(model, word, self._models[other], other_word)

    def view(
        self,
        name: str,
        compute: Callable[..., views.Shown],
        controls: Callable[[], Sequence[Any]],
        follow_words: bool = False,
    ) -> None:
        with gr.Tab(self._words["views"][name], elem_id=f"view-{name}") as tab:
            with gr.Row(elem_classes="controls"):
                inputs = controls()
                go = gr.Button(self._words["go"], variant="primary", elem_classes="go")
            result = gr.HTML(js_on_load=_FOLLOW_WORDS, apply_default_css=False, elem_classes="result")
        show = partial(self._show, name, compute)
        edits = [each.submit if isinstance(each, gr.Textbox) else each.change for each in inputs]
        events = [tab.select, go.click, *edits]
        gr.on(events, show, [self._model, *inputs], result, trigger_mode="always_last", **_DIRECT)
        if follow_words:
            result.select(_clicked, None, inputs[0], **_DIRECT).then(js=_REFRESH)

    def finish(self) -> None:
        """Add the downloads, and renew every box's example when the model changes."""
        links = render("explorer", "downloads", words=self._words, models=self._choices())
        gr.HTML(links, js_on_load=None, apply_default_css=False)
        boxes = [box for _, box in self._boxes]
        self._model.change(self._examples, [self._model, *boxes], boxes, **_DIRECT).then(js=_REFRESH)

    def _show(self, name: str, compute: Callable[..., views.Shown], key: str, *inputs: Any) -> str:
        try:
            shown = compute(self._models[key], *(value or "" for value in inputs))
        except Hint as hint:
            return render("explorer", "hint", text=self._words["hints"][hint.kind].format(hint.word))
        except ModelError:
            raise  # to the log, as it names a folder of the server's
        except MaepsiError as error:
            return render("explorer", "hint", text=str(error))
        return render("explorer", name, words=self._words, **shown)

    def _textbox(self, name: str, key: str) -> gr.Textbox:
        """A paste is cut to what a request may hold. What is left may still be too long, and get a hint."""
        label = self._words["boxes"][name]
        return gr.Textbox(self._example(name, key), label=label, max_lines=1, max_length=MAX_CHARACTERS)

    def _chooser(self, label: str, key: str) -> gr.Radio:
        return gr.Radio(self._choices(), value=key, label=self._words[label], elem_classes=label)

    def _choices(self) -> list[tuple[str, str]]:
        return [
            (page_words(model.language)["name"] + (f" · {self._words['custom']}" if model.root else ""), key)
            for key, model in self._models.items()
        ]

    def _example(self, name: str, key: str) -> str:
        return page_words(self._models[key].language)["examples"][name]

    def _examples(self, key: str, *typed: str) -> list[str]:
        """Only examples are replaced, never what the visitor typed."""
        return [
            self._example(name, key)
            if any(text == self._example(name, each) for each in self._models)
            else text
            for (name, _), text in zip(self._boxes, typed, strict=True)
        ]


def _clicked(event: gr.EventData) -> str:
    return str(event.word)
