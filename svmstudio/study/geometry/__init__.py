"""Where the model's colours, lines and planes lie, in the data's own coordinates."""
