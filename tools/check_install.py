"""Install the product outside the checkout, in each way that the manual gives, and run the main job with each.

Usage: python tools/check_install.py (the git URL installs the last commit)
"""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

CHECKOUT = Path(__file__).resolve().parent.parent
QUESTION = "美联储暂停加息，通胀回落，软着陆预期升温"


def run(*line: object, cwd: Path | None = None) -> str:
    words = [str(part) for part in line]
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, encoding="utf-8", cwd=cwd).stdout


def main_job(command: Path, scratch: Path) -> None:
    os.environ |= {name: str(scratch / name) for name in ("RHYMEBOOK_DIR", "RHYMEBOOK_CACHE", "XDG_CONFIG_HOME")}
    run(command, "init", "--demo")
    run(command, "log", "--trigger", QUESTION, "--decision", "Lengthen duration")
    assert len(json.loads(run(command, "list", "episodes", "--json"))["records"]) > 30
    found = json.loads(run(command, "like", QUESTION, "--top", 3, "--json"))["analogues"]
    assert "ME_1995_SOFT_LANDING" in [analogue["id"] for analogue in found], found
    run(command, "report", QUESTION, "-o", scratch / "report.html")
    assert "历史启示" in (scratch / "report.html").read_text("utf-8")


def serves(command: Path) -> None:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with subprocess.Popen([command, "serve", "--no-browser", "--port", str(port)], stdout=subprocess.DEVNULL) as server:
        try:
            for _attempt in range(120):
                time.sleep(0.5)
                try:
                    build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/", timeout=5).close()
                    return
                except OSError:
                    assert server.poll() is None, "the app stopped"
            raise AssertionError("the app did not start")
        finally:
            server.terminate()


def missing_files(environment: Path) -> set[str]:
    """Files of the package, such as styles and templates, that did not get installed."""
    (installed,) = environment.glob("lib/*/site-packages/rhymebook")
    tracked = run("git", "-C", CHECKOUT / "app" / "rhymebook", "ls-tree", "-r", "--name-only", "HEAD").splitlines()
    return {name for name in tracked if not (installed / name).exists()}


def with_tool_installers(environment: Path, scratch: Path) -> None:
    """The README's two commands for everyday use, and the one target that needs uv."""
    run(environment / "bin/pip", "install", "--quiet", "pipx", "uv")
    os.environ |= {
        "PATH": f"{environment / 'bin'}{os.pathsep}{os.environ['PATH']}",
        **{name: str(scratch / name) for name in ("PIPX_HOME", "PIPX_MAN_DIR", "UV_TOOL_DIR")},
        "PIPX_BIN_DIR": str(scratch / "pipx"),
        "UV_TOOL_BIN_DIR": str(scratch / "uv"),
        "UV_PYTHON": sys.executable,
        "UV_CONSTRAINT": str(CHECKOUT / "constraints.txt"),
    }
    for line in (("pipx", "install", "."), ("uv", "tool", "install", ".")):
        run(*line, cwd=CHECKOUT)
        main_job(scratch / line[0] / "rhymebook", scratch / line[0])
        print(f"Installed with {line[0]}, the main job runs.")
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(CHECKOUT / name, scratch)
    run("make", "constraints", cwd=scratch)
    assert "streamlit==" in (scratch / "constraints.txt").read_text("utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        os.chdir(scratch)
        run(sys.executable, "-m", "build", "--wheel", "--outdir", scratch, CHECKOUT)
        run(sys.executable, "-m", "venv", "env")
        pip, rhymebook = scratch / "env/bin/pip", scratch / "env/bin/rhymebook"
        for name, source in (("wheel", next(scratch.glob("*.whl"))), ("git URL", f"git+{CHECKOUT.as_uri()}")):
            run(pip, "install", "--quiet", "--no-compile", "--constraint", CHECKOUT / "constraints.txt", source)
            assert not missing_files(scratch / "env"), missing_files(scratch / "env")
            main_job(rhymebook, scratch / name)
            serves(rhymebook)
            run(pip, "uninstall", "--quiet", "--yes", "rhymebook")
            print(f"Installed from a {name}, the main job runs.")
        with_tool_installers(scratch / "env", scratch)
