term-beast-bind = Beast Bind
