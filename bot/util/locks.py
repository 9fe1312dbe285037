"""One lock for each channel, kept only while it is in use."""

import asyncio
from weakref import WeakValueDictionary


class ChannelLocks:
    """A lock for each id, usually a channel's, that lasts only while it is in use."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, channel_id: int) -> asyncio.Lock:
        return self._locks.setdefault(channel_id, asyncio.Lock())
