"""What ``train_bluffstopp_expert.py`` is made of."""
