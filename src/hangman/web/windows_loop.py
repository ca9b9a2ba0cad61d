"""The server's event loop on Windows.

Python's own closes the listener when one `accept` fails, as it does if a phone drops its connection
half-way. Its other loop stops at 512 sockets, and each browser holds up to six.
"""

import asyncio
import socket
import sys
from typing import Any

assert sys.platform == "win32"

PAUSE = 0.01  # Seconds, so that a fault that lasts does not take the whole processor.


class PatientProactor(asyncio.IocpProactor):
    def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
        return asyncio.ensure_future(self._next_connection(listener))

    async def _next_connection(self, listener: socket.socket) -> Any:
        while True:
            try:
                return await super().accept(listener)
            except OSError:
                if listener.fileno() == -1:
                    raise
                await asyncio.sleep(PAUSE)


class Loop(asyncio.ProactorEventLoop):
    def __init__(self) -> None:
        super().__init__(PatientProactor())

    def default_exception_handler(self, context: dict[str, Any]) -> None:
        """A dropped connection is not worth a traceback in the teacher's terminal."""
        if not isinstance(context.get("exception"), OSError):
            super().default_exception_handler(context)
