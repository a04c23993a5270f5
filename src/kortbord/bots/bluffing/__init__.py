"""What the experts of Bløff and Bluffstopp share."""
