"""A whole evening at a table, with the inputs that it takes counted."""

from collections import Counter


class Evening:
    """A room that counts each person's commands and presses, and uses up just the dice given."""

    def __init__(self, room, faces):
        self.room, self.inputs, self._faces = room, Counter(), faces

    async def type(self, user, command, *dice, **options):
        return await self._input(user, dice, self.room.slash(user, command, **options))

    async def press(self, user, label, *dice, on=None):
        return await self._input(user, dice, self.room.press(user, label, on))

    async def _input(self, user, dice, action):
        """A list is faces, and a number is whatever the game's `faces` make of it."""
        throws = (self._faces(one) if isinstance(one, int) else one for one in dice)
        self.room.dice.load(*(face for throw in throws for face in throw))
        self.inputs["gm" if user is self.room.gm else "players"] += 1
        reply = await action
        assert not self.room.dice.script.remaining, reply.text
        return reply
