"""The chat tab: a custom component that keeps the conversation in the browser and calls the HTTP API.

Gradio's Chatbot reads text as Markdown, has no place for buttons on a card, and would tie a visitor to one
worker. The behaviour is in `assets/page/static/chat`.
"""

import gradio as gr

from app import schemas
from app.labels import page_words
from app.page.templates import render
from app.serving.uploads import MAX_BYTES
from engine.text import LANGUAGES

OPENERS = 4
_START = 'import(new URL("page/chat/main.js", document.baseURI)).then(chat => chat.start(element));'


def add_chat(language: str, uploads: bool) -> None:
    spoken = [language] if language in LANGUAGES else list(LANGUAGES)
    openers = [
        (code, text) for code in spoken for text in page_words(code)["openers"][: OPENERS // len(spoken)]
    ]
    words = page_words(language)["chat"]
    setup = {
        "words": words,
        "pageLanguage": language,
        "language": language if language in LANGUAGES else None,
        "limits": {"characters": schemas.MAX_CHARACTERS, "turns": schemas.MAX_TURNS, "file": MAX_BYTES},
    }
    markup = render("chat", "chat", words=words, openers=openers, uploads=uploads, setup=setup)
    gr.HTML(markup, js_on_load=_START, apply_default_css=False, elem_id="chat")
