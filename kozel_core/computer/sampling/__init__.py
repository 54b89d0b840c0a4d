"""Makes up whole deals that fit what one seat knows."""
