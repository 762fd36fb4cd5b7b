"""Gradio's own components in the colours of `page.css`, with the visitor's own fonts."""

import gradio as gr

_LOOK = {
    "body_background_fill": "var(--paper)",
    "body_text_color": "var(--ink)",
    "body_text_color_subdued": "var(--muted)",
    "background_fill_primary": "var(--card)",
    "background_fill_secondary": "var(--stage)",
    "block_background_fill": "transparent",
    "block_title_text_color": "var(--muted)",
    "border_color_primary": "var(--line)",
    "input_background_fill": "var(--card)",
    "input_background_fill_focus": "var(--card)",
    "input_border_color_focus": "var(--accent)",
    "checkbox_label_background_fill": "var(--card)",
    "checkbox_label_background_fill_hover": "var(--stage)",
    "checkbox_label_background_fill_selected": "var(--stage)",
    "checkbox_label_border_color_selected": "var(--ink)",
    "button_primary_background_fill": "var(--ink)",
    "button_primary_background_fill_hover": "var(--accent)",
    "button_primary_border_color": "transparent",
    "button_primary_border_color_hover": "transparent",
    "loader_color": "var(--accent)",
    "button_primary_text_color": "var(--paper)",
}


def theme() -> gr.themes.Base:
    fonts = [gr.themes.Font("sans-serif")]  # not the default's, which would be downloaded
    base = gr.themes.Base(primary_hue="stone", neutral_hue="stone", font=fonts, font_mono=fonts)
    return base.set(
        **_LOOK,
        **{f"{name}_dark": value for name, value in _LOOK.items()},
        color_accent="var(--accent)",
        block_border_width="0px",
        block_padding="2px",
        input_border_width="1px",
        input_radius="10px",
        checkbox_label_border_width="1px",
        checkbox_label_padding="9px 12px",
        button_large_radius="999px",
        button_large_text_size="14px",
        checkbox_label_gap="4px",
        block_title_text_size="12.5px",
    )
