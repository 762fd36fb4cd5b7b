"""`python app.py` is `maepsi serve`, for hosts of Gradio apps."""

import sys

from app.cli import main

if __name__ == "__main__":
    sys.exit(main(["serve", *sys.argv[1:]]))
