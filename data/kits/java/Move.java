/** The five things that a robot can do in a tick. A step that is blocked becomes {@link #SKIP}. */
public enum Move {
    /** Does nothing. */
    SKIP,
    /** Makes a quarter turn to the left. Crumbs stay. */
    TURN_LEFT,
    /** Makes a quarter turn to the right. Crumbs stay. */
    TURN_RIGHT,
    /** Leaves a crumb and steps forward. Arriving on a crumb of your own closes a loop. */
    AHEAD_WITH_CRUMBS,
    /** Steps forward, and all your crumbs vanish. */
    AHEAD_WITHOUT_CRUMBS
}
