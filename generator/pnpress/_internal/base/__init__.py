"""What every stage shares: findings, limits, lengths and geometry."""
