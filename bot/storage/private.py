"""A PostgreSQL server of Sayso's own, for installations with no DATABASE_URL.

Three file locks hold all the state, because the kernel releases them however a process ends:
`gate.lock` lets one process at a time start or stop the server, every user shares `users.lock`,
and the server's processes inherit a lock on the cluster's folder.
"""

import fcntl
import hashlib
import os
import pwd
import shlex
import shutil
import signal
import stat
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from psycopg import pq

from bot.errors import SetupError
from bot.storage.postgres_programs import find_programs

_TIMEOUT = 120  # seconds; recovery after a crash can be slow
_SOCKET = ".s.PGSQL.5432"
_MAX_SOCKET_PATH = 103  # bytes, on macOS; Linux allows 107
_LOCALE = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"


@contextmanager
def private_postgres(data_dir: Path) -> Iterator[str]:
    """Yields the URL of the server under `data_dir`. The first user starts it and the last one stops it."""
    home = data_dir.expanduser().resolve()
    with ExitStack() as stack:
        try:
            home.mkdir(mode=0o700, parents=True, exist_ok=True)
            server = _Server(home)
            users = stack.enter_context(_opened(home / "users.lock"))
            stack.callback(_stop_if_last_user, server, users)
            with _locked(home / "gate.lock"):
                fcntl.flock(users, fcntl.LOCK_SH)
                server.start()
        except OSError as error:
            raise SetupError(
                f"The private database cannot use {error.filename or home}: {error.strerror}. "
                "Set SAYSO_DATA_DIR to a folder of your own, or set DATABASE_URL."
            ) from error
        yield server.url


def cluster_in(data_dir: Path) -> Path:
    return data_dir / "postgres"


def _stop_if_last_user(server: "_Server", users: int) -> None:
    with _locked(server.home / "gate.lock"):
        if _try_lock(users):
            server.stop()
        fcntl.flock(users, fcntl.LOCK_UN)


class _Server:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.cluster = cluster_in(home)
        self.log = home / "postgres.log"
        self.uid, self.gid = _server_account(self.cluster)
        self.sockets = _socket_folder(self.cluster)
        self.url = f"postgresql://sayso@/postgres?host={quote(os.fsencode(self.sockets))}&port=5432"

    def start(self) -> None:
        if not self.cluster.exists():
            self._create()
        if self.sockets != self.cluster:
            self._claim_socket_folder()
        launched = False
        deadline = time.monotonic() + _TIMEOUT
        while pq.PGconn.ping(self.url.encode()) != pq.Ping.OK:
            running = self._is_running()
            if (launched and not running) or time.monotonic() > deadline:
                raise self._failure("did not start")
            if not running:
                self._launch()
                launched = True
            time.sleep(0.02)

    def stop(self) -> None:
        if not self._is_running():
            return
        with suppress(FileNotFoundError, ProcessLookupError):
            pid = int((self.cluster / "postmaster.pid").read_text().partition("\n")[0])
            os.kill(pid, signal.SIGINT)  # PostgreSQL's "fast" shutdown
        deadline = time.monotonic() + _TIMEOUT
        while self._is_running():
            if time.monotonic() > deadline:
                raise self._failure("did not stop")
            time.sleep(0.02)
        if self.sockets != self.cluster:
            shutil.rmtree(self.sockets, ignore_errors=True)

    def _is_running(self) -> bool:
        if not self.cluster.exists():
            return False
        with _opened(self.cluster, os.O_RDONLY) as folder:
            return not _try_lock(folder)

    def _create(self) -> None:
        # Renamed when complete, so that a crash leaves no half-made cluster behind.
        draft = self.home / "postgres.new"
        draft.mkdir(mode=0o700, exist_ok=True)
        with _locked(draft, os.O_RDONLY):  # waits for the initdb of a process that was killed
            shutil.rmtree(draft)
        draft.mkdir(mode=0o700)
        os.chown(draft, self.uid, self.gid)
        with _locked(draft, os.O_RDONLY) as folder:
            options = ["--username=sayso", "--auth=trust", "--encoding=UTF8", f"--locale={_LOCALE}"]
            self._run("initdb", "-D", self._path_for_server(draft, folder), *options, inherit=folder)
        draft.rename(self.cluster)

    def _launch(self) -> None:
        with _locked(self.cluster, os.O_RDONLY) as folder:
            # Left by a crash. PostgreSQL would believe them if another process now has that pid.
            (self.cluster / "postmaster.pid").unlink(missing_ok=True)
            (self.sockets / f"{_SOCKET}.lock").unlink(missing_ok=True)
            cluster = self._path_for_server(self.cluster, folder)
            sockets = cluster if self.sockets == self.cluster else str(self.sockets)
            options = shlex.join(["-h", "", "-k", sockets, "-p", "5432", "-N", "200"])
            self._run("pg_ctl", "start", "--no-wait", "-D", cluster, "-o", options, inherit=folder)

    def _path_for_server(self, path: Path, descriptor: int) -> str:
        # The server's account cannot traverse a folder such as /root, but it can use an open descriptor.
        if self.uid != os.geteuid() and sys.platform == "linux":
            return f"/proc/self/fd/{descriptor}"
        return str(path)

    def _run(self, program: str, *arguments: str, inherit: int) -> None:
        as_root = os.geteuid() == 0
        command = [str(find_programs(self.cluster) / program), *arguments]
        with _opened(self.log, os.O_WRONLY | os.O_CREAT | os.O_APPEND) as log:
            result = subprocess.run(
                command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                cwd="/",
                env={"PATH": os.defpath, "LC_ALL": "C"},
                pass_fds=[inherit],
                start_new_session=True,  # out of reach of the terminal's Ctrl-C
                user=self.uid if as_root else None,
                group=self.gid if as_root else None,
                extra_groups=[] if as_root else None,
            )
        if result.returncode:
            raise self._failure(f"could not be set up ({program} failed)")

    def _claim_socket_folder(self) -> None:
        with suppress(FileExistsError):
            self.sockets.mkdir(mode=0o700)
            os.chown(self.sockets, self.uid, self.gid)
        found = self.sockets.lstat()
        if found.st_uid != self.uid or not stat.S_ISDIR(found.st_mode) or found.st_mode & 0o077:
            raise SetupError(
                f"{self.sockets} is open to other users, so the database's socket cannot go there. "
                "Remove it, or set SAYSO_DATA_DIR to a shorter path."
            )

    def _failure(self, what: str) -> SetupError:
        lines = self.log.read_text(errors="replace").strip().splitlines()[-5:]
        return SetupError("\n".join([f"The private database {what}. {self.log} ends with:", *lines]))


def _server_account(cluster: Path) -> tuple[int, int]:
    """Whom the server runs as. PostgreSQL refuses to be root."""
    if os.geteuid() != 0:
        return os.geteuid(), os.getegid()
    if cluster.exists() and (found := cluster.stat()).st_uid != 0:
        return found.st_uid, found.st_gid
    try:
        account = pwd.getpwnam("postgres")
    except KeyError:
        account = pwd.getpwnam("nobody")
    return account.pw_uid, account.pw_gid


def _socket_folder(cluster: Path) -> Path:
    path = os.fsencode(cluster / _SOCKET)
    if len(path) <= _MAX_SOCKET_PATH and b"," not in path:  # a comma would make it a list
        return cluster
    return Path("/tmp") / f"sayso-{hashlib.sha256(path).hexdigest()[:16]}"


@contextmanager
def _opened(path: Path, flags: int = os.O_RDWR | os.O_CREAT) -> Iterator[int]:
    descriptor = os.open(path, flags, 0o600)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


@contextmanager
def _locked(path: Path, flags: int = os.O_RDWR | os.O_CREAT) -> Iterator[int]:
    with _opened(path, flags) as descriptor:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield descriptor


def _try_lock(descriptor: int) -> bool:
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
