"""What Mhing and Red Mahjong share: patterns worth credits, a doubling scale of points, and jokers."""
