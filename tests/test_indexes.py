"""Packages come from where the user's own installer would take them, and no token in a URL is shown or stored."""

import subprocess

import pytest
from indexes import isolate, serving, wheel
from support import onnx_case
from uv import find_uv_bin

from harness.backend_kit.recipes import Recipe
from harness.environments import cache, listing, sources
from harness.environments.downloads import Allowance
from harness.environments.installer import HOST_PYTHON, NotAsked
from harness.errors import HarnessError
from harness.files import digest_of
from harness.urls import without_tokens

pytestmark = pytest.mark.slow


def forget():
    sources.configured.cache_clear()
    listing._listing.cache_clear()


@pytest.fixture
def server(monkeypatch, tmp_path):
    isolate(monkeypatch, tmp_path)
    forget()
    with serving() as indexes:
        monkeypatch.setenv("PIP_INDEX_URL", indexes.add("public"))
        yield indexes
    forget()


def installed(name, specifier=""):
    """Each pin, and the index that its file came from."""
    environment, in_use = cache.obtain(Recipe({name: name + specifier}, (name,)), print, Allowance(None, print))
    in_use.close()
    [site] = environment.folder.glob("lib/*/site-packages")
    return {pin: (site / f"{pin.partition('==')[0]}.py").read_text() for pin in environment.pins}


def configure(project, monkeypatch, settings, **urls):
    for where, text in settings.items():
        if where.isupper():
            monkeypatch.setenv(where, text.format(**urls))
        else:
            project.write(where, text.format(**urls))


DEFAULT = 'index-url = "{public}"\n'
UV_SETTINGS = {
    "variable": {"UV_INDEX": "mine={private}", "UV_DEFAULT_INDEX": "{public}"},
    "project": {"uv.toml": DEFAULT + '[[index]]\nurl = "{private}?token=abc"', "work/a.txt": ""},
    "user": {"xdg_config_home/uv/uv.toml": '[pip]\nextra-index-url = ["{private}"]\n' + DEFAULT, "work/a.txt": ""},
    "workspace": {
        "pyproject.toml": "[tool.uv]\n" + DEFAULT + 'extra-index-url = ["{private}"]\nworkspace.members = ["w*"]',
        "work/pyproject.toml": '[project]\nname = "work"\nversion = "1"\n[tool.uv]\npackage = false',
    },
}


@pytest.mark.parametrize("where", UV_SETTINGS)
def test_a_private_name_is_not_taken_from_the_public_index(server, project, monkeypatch, where):
    urls = {"public": server.add("public", "ours==9.0", "other==2.0")}
    urls["private"] = server.add("private", "ours==1.0", requires=["other"])
    configure(project, monkeypatch, UV_SETTINGS[where], **urls)
    monkeypatch.chdir(project.write("work/a.txt", "ours").parent)
    own = subprocess.run([find_uv_bin(), "pip", "compile", "a.txt"], capture_output=True, text=True, check=True)
    assert "ours==1.0" in own.stdout
    assert installed("ours") == {"ours==1.0": "private", "other==2.0": "public"}
    if where == "project":  # its URL has a query, which pip would put in the wrong place
        assert listing.releases("ours", HOST_PYTHON) == ("1.0",)


def test_an_explicit_index_alone_leaves_the_other_packages_to_pip_s_indexes(server, project, monkeypatch):
    monkeypatch.setenv("PIP_INDEX_URL", server.add("public", "ours==0.5"))
    monkeypatch.setenv("PIP_EXTRA_INDEX_URL", server.add("private", "ours==1.0"))
    special = server.add("special", "ours==9.0")
    project.write("uv.toml", f'index = [{{name = "special", url = "{special}", explicit = true}}]')
    assert installed("ours") == {"ours==1.0": "private"}


def test_a_package_that_is_tied_to_an_index_comes_from_there_alone(server, project, monkeypatch):
    public = server.add("public", "ours==1.0", "ours==9.0")
    server.add("public", "top==1.0", requires=["ours"])
    private = server.add("private", "ours==1.0", "top==5.0")
    server.logins["private"] = "me:p@ss word"
    text = f"""[tool.uv]
        index = [{{name = "my-own", url = "{private}", explicit = true}}, {{url = "{public}", default = true}}]
        sources.ours = {{index = "my-own"}}
        pip = {{target = "elsewhere", resolution = "lowest"}}
        override-dependencies = ["ours==9.0"]"""
    project.write("pyproject.toml", text)
    monkeypatch.setenv("UV_INDEX_MY_OWN_USERNAME", "me")
    monkeypatch.setenv("UV_INDEX_MY_OWN_PASSWORD", "p@ss word")
    assert installed("top") == {"top==1.0": "public", "ours==1.0": "private"}
    assert listing.releases("ours", HOST_PYTHON) == ("1.0",)


def test_a_private_index_that_refuses_is_not_passed_over(server, monkeypatch):
    server.add("public", "ours==9.0")
    monkeypatch.setenv("UV_INDEX", server.add("private", "ours==1.0"))
    server.logins["private"] = "me:secret"
    for ask in (lambda: installed("ours"), lambda: listing.releases("ours", HOST_PYTHON)):
        with pytest.raises(NotAsked):
            ask()


def test_pip_s_indexes_are_searched_as_pip_does_and_an_environment_belongs_to_its_indexes(server, monkeypatch):
    server.add("public", "ours==9.0")
    private = server.add("private", "ours==1.0")
    monkeypatch.setenv("PIP_EXTRA_INDEX_URL", private)
    assert installed("ours") == {"ours==9.0": "public"}
    assert listing.releases("ours", HOST_PYTHON) == ("1.0", "9.0")
    forget()
    monkeypatch.setenv("UV_INDEX", private)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    assert installed("ours") == {"ours==1.0": "private"}


def test_releases_are_listed_where_they_are_installed_from(server, project, monkeypatch):
    sections = {"global": "1.0", "install": "2.0", "index": "3.0"}
    text = "".join(f"[{name}]\nindex-url = {server.add(name, f'ours=={v}')}\n" for name, v in sections.items())
    links = project.write("more wheels/ours-4.0-py3-none-any.whl", wheel("ours", "4.0")).parent.as_uri()
    project.write("wheels/ours-1.5-py3-none-any.whl", wheel("ours", "1.5"))
    text = text.replace("[index]\n", f"find-links = wheels\n[index]\nfind-links = {links}\n")
    monkeypatch.setenv("PIP_CONFIG_FILE", str(project.write("pip.conf", text)))
    monkeypatch.setenv("PIP_INDEX_URL", "")  # pip takes an empty value for none
    assert listing.releases("ours", HOST_PYTHON) == ("1.5", "2.0")
    assert installed("ours") == {"ours==2.0": "install"}


@pytest.mark.parametrize(
    ("version", "numpys", "expected"),
    [("1.17.1", ["1.26.4", "2.4.0"], "1.26.4"), ("1.17.2", ["1.26.9", "2.4.0"], "1.26.9")],
    ids=["as proven", "from a mirror that lacks what was proven"],
)
def test_without_upload_times_dependencies_are_those_that_the_proofs_ran(server, version, numpys, expected):
    server.add("public", f"onnxruntime=={version}", requires=["numpy>=1.21"])
    server.add("public", *(f"numpy=={each}" for each in numpys))
    assert set(installed("onnxruntime", f"=={version}")) == {f"onnxruntime=={version}", f"numpy=={expected}"}


def stored(folder):
    """uv's own cache is not ours."""
    files = (path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())
    return [path.name for path in files if "uv_cache_dir" not in path.parts and b"SECRET" in path.read_bytes()]


def test_no_token_reaches_the_terminal_or_a_report(server, project, monkeypatch):
    server.refused["/t/"] = 500
    monkeypatch.setenv("PIP_INDEX_URL", f"http://SECRETu:SECRETp@{server.host}/t/SECRETa/simple?token=SECRETb#SECRETc")
    project.write("a", onnx_case(bugs="[{fixed: 1.21.0, symptom: {kind: value, got: {y: [0, 0]}}}]"))
    reports = [word for kind in ("junit", "html", "markdown") for word in (f"--{kind}", f"report.{kind}")]
    for words in (["run", "--with", "onnxruntime==1.20.1", *reports], ["prove"]):
        done = project.repro(*words)
        assert done.code == 1 and server.host in done.out
        assert ("SECRET" in done.out, stored(project.folder)) == (False, [])


@pytest.mark.parametrize(
    "settings",
    [
        {"PIP_FIND_LINKS": "{url}"},
        {"PIP_INDEX_URL": "{bare}"},
        {"uv.toml": '[[index]]\nurl = "{url}"'},
        {"uv.toml": '[[index]]\nurl = "{url}"\nauthenticate = "mistyped"'},
        {"pip.conf": "index-url = {url}", "PIP_CONFIG_FILE": "pip.conf"},
    ],
    ids=["find-links", "no scheme", "uv.toml", "invalid uv.toml", "invalid pip.conf"],
)
def test_no_token_is_in_an_error(server, project, monkeypatch, settings):
    server.refused["/t/"] = 500
    bare = f"{server.host}/t/SECRET%2Ba/simple?token=SECRETb"
    configure(project, monkeypatch, settings, url=f"http://{bare}", bare=bare)
    for ask in (lambda: installed("ours"), lambda: listing.releases("ours", HOST_PYTHON)):
        with pytest.raises(HarnessError) as raised:
            ask()
        assert "SECRET" not in str(raised.value)


def test_a_dependency_on_a_url_comes_from_there_and_its_token_is_not_stored(server, project):
    server.add("public", "ours==1.0")
    url = server.add("SECRETa", "ours==1.0") + "/ours/ours-1.0-py3-none-any.whl?token=SECRETb"
    server.files[url.split(server.host)[1].partition("?")[0]] = wheel("ours", "1.0", "the URL")
    path = project.write("top-1.0-py3-none-any.whl", wheel("top", "1.0", requires=[f"ours @ {url}"]))
    recipe = Recipe({"top": "top==1.0"}, ("top",), files={"top": (path, digest_of(path))})
    environment, in_use = cache.obtain(recipe, print, Allowance(None, print))
    in_use.close()
    assert next(environment.folder.rglob("ours.py")).read_text() == "the URL"
    assert stored(environment.folder) == ["METADATA"]  # the wheel's own


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("at `https://a:b@c@host:8/t/x?k=y#z`.", "at `https://host:8/***`."),
        (
            "(git+ssh://x@host/y@z), http://host?k=(y)z and http://host/",
            "(git+ssh://host/***), http://host/*** and http://host/",
        ),
        ("https://[::1]:80/x: refused; file:///wheels/a.whl", "https://[::1]:80/***: refused; file:///wheels/a.whl"),
    ],
)
def test_a_url_is_cut_to_its_host(text, expected):
    assert without_tokens(text) == expected
