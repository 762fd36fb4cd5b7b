"""The web page: a Gradio app with a module for each tab."""
