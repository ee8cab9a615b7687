### The gomoku tab.
