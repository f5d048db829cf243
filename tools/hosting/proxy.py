"""A real nginx on loopback, with the sample configuration and a certificate made for the occasion."""

import socket
import ssl
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def nginx(folder: Path, port: int, upstream: tuple[int, int]) -> Iterator[ssl.SSLContext]:
    """Gives a context that trusts its certificate. Its logs are in `folder`."""
    certificate = "req -x509 -newkey rsa:2048 -nodes -days 1 -keyout key.pem -out certificate.pem -subj /CN=127.0.0.1"
    openssl = ["openssl", *certificate.split(), "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(openssl, cwd=folder, check=True, capture_output=True)
    site = Path(__file__).with_name("nginx.conf").read_text(encoding="utf-8")
    for sample, ours in {
        ":8024;": f":{upstream[0]};",
        ":8025;": f":{upstream[1]};",
        "listen 443": f"listen 127.0.0.1:{port}",
        "euchre.example.org": "127.0.0.1",
        "/etc/ssl/upcard": str(folder),
        "/var/log/nginx": str(folder),
        "location / {": "location / { add_header X-Served-By $upstream_addr always;",
    }.items():
        site = site.replace(sample, ours)
    scratch = "".join(
        f"{use}_temp_path {folder / use};" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    whole = f"daemon off; master_process off; pid nginx.pid; events {{}} http {{ access_log off; {scratch}\n{site} }}"
    (folder / "nginx.conf").write_text(whole, encoding="utf-8")
    with subprocess.Popen(["nginx", "-p", str(folder), "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            while process.poll() is None:
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.1)
            else:
                raise RuntimeError("nginx did not start")
            yield ssl.create_default_context(cafile=folder / "certificate.pem")
        finally:
            process.terminate()
