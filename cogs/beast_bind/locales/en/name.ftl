term-beast-bind = Beast Bind
    .aliases = BB
