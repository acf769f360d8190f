"""The fixes that change the look. Apart from `editing`, a rule imports one only when it fires."""
