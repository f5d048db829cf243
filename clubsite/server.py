"""Serving the club with waitress."""

import errno
import os
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

from waitress.server import create_server

from tournaments.domain.errors import Refusal
from tournaments.network import USUAL_PORT

# Every phone keeps a connection open. Windows cannot watch more than 512.
CONNECTIONS = 480 if os.name == "nt" else 1500


def listen(host: str, port: int | None) -> socket.socket:
    """A socket on this port; with none given, on the usual one or the next that is free."""
    ports = [*range(USUAL_PORT, USUAL_PORT + 20), 0] if port is None else [port]
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for each in ports:
        try:
            return socket.create_server((host, each), family=family, backlog=1024)
        except (OSError, OverflowError) as error:
            taken = getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES)
            if not taken:
                raise Refusal(f"Cannot serve on {host}, port {each}: {error}") from None
    raise Refusal(f"Port {port} is taken. Choose another, or leave out --port and Upcard finds a free one.")


def serve(listener: socket.socket, ready: Callable[[], None]) -> None:
    """Serve until Ctrl+C."""
    from .wsgi import application

    server = create_server(
        application,
        sockets=[listener],
        threads=8,
        connection_limit=_connections_allowed(),
        channel_timeout=20,
        cleanup_interval=5,
        asyncore_use_poll=os.name != "nt",
        max_request_body_size=500_000_000,
        ident="Upcard",
    )
    ready()
    server.run()


def _connections_allowed() -> int:
    if sys.platform == "win32":
        return CONNECTIONS
    import resource

    # macOS starts a program with only 256 open files.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 3 * CONNECTIONS if hard == resource.RLIM_INFINITY else min(3 * CONNECTIONS, hard)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    return min(CONNECTIONS, resource.getrlimit(resource.RLIMIT_NOFILE)[0] - 100)
