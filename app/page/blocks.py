"""The Gradio app: the same page once for each language of labels."""

import warnings

import gradio as gr
from fastapi import FastAPI
from starlette.types import ASGIApp

from app.labels import FRONT_LANGUAGE, page_languages, page_words
from app.page.chat import add_chat
from app.page.explorer import add_explorer
from app.page.templates import render
from app.page.theme import theme
from app.serving.settings import Settings
from app.serving.store import Store


def build_page(settings: Settings, store: Store) -> ASGIApp:
    title = store.shop.name or "maepsi"
    with gr.Blocks(title=title, analytics_enabled=False, fill_width=True) as blocks:
        _add_page(FRONT_LANGUAGE, title, settings, store)
    for language in page_languages():
        if language != FRONT_LANGUAGE:
            with blocks.route(language, language, show_in_navbar=False):
                _add_page(language, title, settings, store)
    blocks.state_session_capacity = 20  # Gradio copies its layout for each visitor, though we keep no state
    warnings.filterwarnings("ignore", "SSR mode is not supported")  # said even when it is not asked for
    return gr.mount_gradio_app(
        FastAPI(openapi_url=None),
        blocks,
        "",
        theme=theme(),
        head=render("page", "head"),
        footer_links=[],
        run_history=False,
        ssr_mode=False,
        mcp_server=False,
        show_error=False,
    )


def _add_page(language: str, title: str, settings: Settings, store: Store) -> None:
    words = page_words(language)
    links = {
        code: (page_words(code)["name"], f"./?lang={code}" if code == FRONT_LANGUAGE else f"./{code}")
        for code in page_languages()
    }
    header = render("page", "header", title=title, words=words, language=language, links=links)
    gr.HTML(header, js_on_load=None, apply_default_css=False, elem_id="masthead")
    if not settings.explorer:
        add_chat(language, settings.uploads)
        return
    with gr.Tabs(elem_id="tabs"):
        with gr.Tab(words["tabs"]["chat"]):
            add_chat(language, settings.uploads)
        with gr.Tab(words["tabs"]["explorer"], elem_id="explorer") as tab:
            add_explorer(tab, language, settings.models, store)
