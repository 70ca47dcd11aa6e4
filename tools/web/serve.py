#!/usr/bin/env python3
"""Serves a folder to this machine alone, as a plain static host would, and prints the address."""

import argparse
import contextlib
import functools
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    # Always the same one, because a browser keeps the games under the address.
    parser.add_argument("--port", type=int, default=8064)
    arguments = parser.parse_args()
    handler = functools.partial(QuietHandler, directory=arguments.folder)
    try:
        server = ThreadingHTTPServer(("127.0.0.1", arguments.port), handler)
    except OSError as error:
        parser.exit(1, f"Port {arguments.port}: {error.strerror}. Choose another with --port.\n")
    print(f"Ferz is at http://localhost:{server.server_port}/ (Ctrl+C stops the server)",
          flush=True)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()
