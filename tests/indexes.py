"""Package indexes on loopback, and a process whose installers know only those."""

import base64
import contextlib
import http.server
import io
import os
import threading
import zipfile
from urllib.parse import urlsplit


def wheel(name, version, origin="", requires=()):
    """Its module says which index it came from."""
    metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
    files = {
        "METADATA": metadata + "".join(f"Requires-Dist: {each}\n" for each in requires),
        "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "RECORD": f"{name}.py,,\n",
    }
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr(f"{name}.py", origin)
        for file, text in files.items():
            archive.writestr(f"{name}-{version}.dist-info/{file}", text)
    return data.getvalue()


class Indexes(http.server.ThreadingHTTPServer):
    """Each is a path on one server. None gives upload times."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host, self.files, self.logins, self.refused = f"127.0.0.1:{self.server_port}", {}, {}, {}

    def add(self, index, *pins, requires=()):
        """Returns its URL."""
        for name, _, version in (pin.partition("==") for pin in pins):
            path = f"/{index}/simple/{name}/{name}-{version}-py3-none-any.whl"
            self.files[path] = wheel(name, version, index, requires)
        return f"http://{self.host}/{index}/simple"


class _Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        url, server = urlsplit(self.path), self.server
        path = url.path
        login = server.logins.get(path.split("/")[1])
        names = [file.removeprefix(path) for file in server.files if file.startswith(path)]
        if login and self.headers["Authorization"] != f"Basic {base64.b64encode(login.encode()).decode()}":
            return self.send_error(401)
        if status := next((status for part, status in server.refused.items() if part in path), None):
            return self.send_error(status, f"not for {self.path}")
        if not names or "/" in url.query:
            return self.send_error(404)
        body = server.files.get(path) or "".join(f'<a href="{name}">{name}</a>' for name in names).encode()
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return self.wfile.write(body) if self.command == "GET" else None

    do_HEAD = do_GET

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serving():
    with Indexes() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def isolate(monkeypatch, folder):
    """From the settings and the caches of whoever runs the tests."""
    for key in [key for key in os.environ if key.startswith(("PIP_", "UV_"))]:
        monkeypatch.delenv(key)
    for key in ("REPRO_CACHE_DIR", "UV_CACHE_DIR", "XDG_CONFIG_HOME", "XDG_CONFIG_DIRS"):
        monkeypatch.setenv(key, str(folder / key.lower()))
    quick = {"PIP_CONFIG_FILE": os.devnull, "PIP_RETRIES": "0", "PIP_NO_CACHE_DIR": "1", "UV_HTTP_RETRIES": "0"}
    for key, value in quick.items():
        monkeypatch.setenv(key, value)
    monkeypatch.chdir(folder)
