"""The arithmetic of play: odds, prices, rosters and forecasts."""
