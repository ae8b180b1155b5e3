/** What a robot sees in one cell. Tests can make their own. */
public final class Sensor {
    private final CellType cellType;
    private final int owner;
    private final int pointValue;
    private final boolean adversary;
    private final boolean adversarysCrumbs;
    private final boolean myCrumbs;

    public Sensor(CellType cellType, int owner, int pointValue,
                  boolean adversary, boolean adversarysCrumbs, boolean myCrumbs) {
        this.cellType = cellType;
        this.owner = owner;
        this.pointValue = pointValue;
        this.adversary = adversary;
        this.adversarysCrumbs = adversarysCrumbs;
        this.myCrumbs = myCrumbs;
    }

    /** An empty street, the outer wall, or an unowned building worth 1. */
    public Sensor(CellType cellType) {
        this(cellType, 0, cellType == CellType.BUILDING ? 1 : 0, false, false, false);
    }

    public CellType getCellType() {
        return cellType;
    }

    /** The seat, 1 to 4, that owns this building, or 0 for nobody. */
    public int getOwner() {
        return owner;
    }

    /** What this building is worth, owned or not; 0 for any other cell. */
    public int getPointValue() {
        return pointValue;
    }

    /** Whether another robot stands here. */
    public boolean hasAdversary() {
        return adversary;
    }

    public boolean hasAdversarysCrumbs() {
        return adversarysCrumbs;
    }

    public boolean hasMyCrumbs() {
        return myCrumbs;
    }

    /** Whether you could step here: it is a street with no robot on it. */
    public boolean isOpen() {
        return cellType == CellType.STREET && !adversary;
    }

    @Override
    public String toString() {
        return cellType
            + (cellType == CellType.BUILDING ? " worth " + pointValue : "")
            + (owner != 0 ? ", owned by " + owner : "")
            + (adversary ? ", adversary" : "")
            + (adversarysCrumbs ? ", adversary's crumbs" : "")
            + (myCrumbs ? ", my crumbs" : "");
    }
}
