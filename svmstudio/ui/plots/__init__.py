"""The middle of the window: the plane, the grid and the lift, and the mouse on them."""
