//! The texts of Help ▸ Rules and Help ▸ Keys.

use crate::widgets::screen::Keys;

pub const KEYS: Keys = &[
    ("Space", "Play or pause"),
    ("Left, Right, or comma, full stop", "One tick back or on"),
    ("Home, End", "Go to the start or the end"),
    ("1 to 4", "Select a robot"),
    ("F5", "Reload the robots and rerun the match"),
    ("W or Up", "Your robot: ahead with crumbs"),
    ("E or Shift+Up", "Your robot: ahead without crumbs"),
    ("A, D, or Left, Right", "Your robot: turn"),
    ("S or Down", "Your robot: skip"),
    ("Z, E, Q, D, S", "The same five on AZERTY, since these keys go by their places"),
];

pub const RULES: &str = "
Robots drive through a city and take its buildings by laying loops of breadcrumbs round them. The highest score wins.
# A tick
Each robot in turn senses the cells to its left, in front and to its right, and makes one move.
- Skip, turn left or turn right: its crumbs stay.
- Ahead with crumbs: it leaves a crumb and steps forward.
- Ahead without crumbs: it steps forward, and all its crumbs vanish.
A step into a building, a robot or the outer wall is illegal and becomes a skip. Other robots' crumbs are no obstacle.
# Loops
Stepping with crumbs onto one of your own closes a loop, and your crumbs vanish.
- You take every unowned building inside the loop, and score its value.
- If even one building inside belongs to another robot, you take nothing. A big loop is quick, and easily spoiled.
- Stepping back onto the cell that you came from takes nothing.
# The end
A match ends when every building is owned, or when its ticks run out. A robot program that is late or exits is \
retired: it stays where it is and keeps its points.
# Your own robot
On the New match page, Java starter and Python starter write a working robot into a folder. Edit it, then click \
Reload and rerun. Select it during a match to see what it senses, answers and prints.
";
