"""The classes that plug Python into the engine: language, script resource, loader and saver."""
