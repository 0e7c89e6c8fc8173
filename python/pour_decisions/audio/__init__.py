"""Makes every sound and all the music from the recipes in `data/sound`. It knows nothing of the engine."""
