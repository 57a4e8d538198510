import gc
import socket
import sys

import uvicorn

from benchmarks.peer.routes import create_app

listener = socket.create_server(("127.0.0.1", 0))
print(f"The peer is at http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
config = uvicorn.Config(
    create_app(sys.argv[1]),
    loop="uvloop",
    http="httptools",
    ws="none",
    log_config=None,
    access_log=False,
    proxy_headers=False,
    server_header=False,
    timeout_keep_alive=600,
)
gc.freeze()
uvicorn.Server(config).run([listener])
