"""The rules of Pour Decisions. Nothing here needs the engine."""
