"""Stands in for speech-dispatcher: it speaks just enough of SSIP, and writes down what it hears."""

import socketserver
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def dispatcher(address: Path) -> Iterator[list[str]]:
    """Yields the lines that it has been sent so far."""
    heard: list[str] = []

    class Client(socketserver.StreamRequestHandler):
        def handle(self) -> None:
            is_in_text = False
            for line in self.rfile:
                heard.append(line.decode().strip())
                if not is_in_text:
                    is_in_text = heard[-1].lower() == "speak"
                    self.wfile.write(b"230 OK\r\n" if is_in_text else b"200 OK\r\n")
                elif heard[-1] == ".":
                    is_in_text = False
                    self.wfile.write(b"225-1\r\n225 OK\r\n702-1\r\n702-1\r\n702 END\r\n")

    with socketserver.ThreadingUnixStreamServer(str(address), Client) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield heard
        finally:
            server.shutdown()
