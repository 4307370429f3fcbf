"""The WSGI entry point. `python app.py` serves, and takes the options of `sumdeck serve`."""

from sumdeck.commands.serve import serve
from sumdeck.factory import create_app

if __name__ == "__main__":
    serve()
elif __name__ != "__mp_main__":  # The name under which a worker that is not forked imports this file.
    app = create_app()
