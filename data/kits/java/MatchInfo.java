/** What a robot is told before a match. */
public final class MatchInfo {
    private final int seat;
    private final int robots;
    private final int rows;
    private final int columns;
    private final int ticks;
    private final int seed;

    public MatchInfo(int seat, int robots, int rows, int columns, int ticks, int seed) {
        this.seat = seat;
        this.robots = robots;
        this.rows = rows;
        this.columns = columns;
        this.ticks = ticks;
        this.seed = seed;
    }

    /**
     * Seat 1 starts north-west facing east, 2 south-east facing west, 3 north-east facing south,
     * and 4 south-west facing north.
     */
    public int getSeat() {
        return seat;
    }

    /** How many robots play, yours included. */
    public int getRobots() {
        return robots;
    }

    public int getRows() {
        return rows;
    }

    public int getColumns() {
        return columns;
    }

    /** The most ticks that the match can last. */
    public int getTicks() {
        return ticks;
    }

    /** Seed your dice with this, and the same match will play the same way twice. */
    public int getSeed() {
        return seed;
    }
}
