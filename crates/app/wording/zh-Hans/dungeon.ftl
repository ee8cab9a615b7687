### The dungeon tab.
